<!-- The needle marks a centre: a small cross of needles is stabbed at the hero. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>3.3</speed><bullet label="needle"/></fire>
    <repeat><times>4</times><action>
      <fire><direction>0</direction><speed type="sequence">-0.17</speed><bullet label="needle"/></fire>
    </action></repeat>
    <actionRef label="bar"><param>1</param></actionRef>
    <actionRef label="bar"><param>-1</param></actionRef>
  </action>
  <action label="bar">
    <fire><direction>$1 * 3.2</direction><speed>2.96</speed><bullet label="pellet-red"/></fire>
    <repeat><times>1 + $rank * 2.1</times><action>
      <fire>
        <direction type="sequence">$1 * 3.2</direction>
        <speed type="sequence">0.012</speed>
        <bullet label="pellet-red"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
