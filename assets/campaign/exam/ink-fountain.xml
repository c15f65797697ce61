<!-- Ink is shaken out in a fan of strokes, which arch over and rain down the page. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">-50 + $rand * 14</direction><speed>0</speed><bulletRef label="hidden"/></fire>
    <repeat><times>(4 + $rank * 2.14 - $rank * 2.14 % 1) - 1</times><action>
      <fire>
        <direction type="sequence">120 / (4 + $rank * 2.14 - $rank * 2.14 % 1)</direction>
        <speed>0</speed>
        <bulletRef label="hidden"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <repeat><times>4 + $rank * 9.28</times><action>
        <fire><direction type="relative">0</direction><speed>2.2</speed><bulletRef label="drop-green"/></fire>
        <wait>4</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="drop-green">
    <action>
      <accel><vertical>2.2</vertical><term>110</term></accel>
      <changeSpeed><speed>0.35</speed><term>110</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
