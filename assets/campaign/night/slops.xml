<!-- The bucket slops: a sheet of water is flung up, and comes down in an arch. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">-60</direction><speed>2</speed><bulletRef label="ring-violet"/></fire>
    <repeat><times>(4 + ($rank * 6.1 - $rank * 6.1 % 1))</times><action>
      <fire>
        <direction type="sequence">120 / (4 + ($rank * 6.1 - $rank * 6.1 % 1))</direction>
        <speed>2</speed>
        <bulletRef label="ring-violet"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="ring-violet">
    <action>
      <changeSpeed><speed>0.6</speed><term>80</term></changeSpeed>
      <accel><vertical>2.5</vertical><term>80</term></accel>
    </action>
  </bullet>
</bulletml>
