<!-- A broken funnel throws up a fountain of cinders, which rain down in an arch. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">-75 + $rand * 14</direction>
      <speed>1.7</speed>
      <bulletRef label="drop-red"/>
    </fire>
    <repeat><times>4 + $rank * 8</times><action>
      <wait>2</wait>
      <fire>
        <direction type="sequence">140 / (4 + $rank * 8)</direction>
        <speed>1.7</speed>
        <bulletRef label="drop-red"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="drop-red">
    <action>
      <changeSpeed><speed>0.7</speed><term>90</term></changeSpeed>
      <accel><vertical>2.9</vertical><term>90</term></accel>
    </action>
  </bullet>
</bulletml>
