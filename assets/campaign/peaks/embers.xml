<!-- A burst lantern's embers are tossed up, and fall in a bell. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">-60</direction><speed>1.6</speed><bulletRef label="pellet-pink"/></fire>
    <repeat><times>2 + $rank * 5</times><action>
      <fire>
        <direction type="sequence">120 / (2 + $rank * 5 - (2 + $rank * 5) % 1)</direction>
        <speed>1.6</speed>
        <bulletRef label="pellet-pink"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="pellet-pink">
    <action>
      <changeSpeed><speed>0.5</speed><term>80</term></changeSpeed>
      <accel><vertical>2.3</vertical><term>80</term></accel>
    </action>
  </bullet>
</bulletml>
