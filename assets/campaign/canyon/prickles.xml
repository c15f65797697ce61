<!-- A cactus fires its own outline: a trunk at the hero, and an arm on each side that lengthens with the rank. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.6 + $rank * 0.6</speed><bullet label="needle"/></fire>
    <repeat><times>3 + $rank * 3.1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">-0.19</speed>
        <bullet label="needle"/>
      </fire>
    </action></repeat>
    <actionRef label="arm"><param>1</param><param>0.2</param></actionRef>
    <actionRef label="arm"><param>-1</param><param>0</param></actionRef>
  </action>
  <action label="arm">
    <fire><direction>$1 * 5</direction><speed>1.95 + $2</speed><bullet label="pellet-green"/></fire>
    <fire><direction>$1 * 10</direction><speed>2 + $2</speed><bullet label="pellet-green"/></fire>
    <repeat><times>1 + $rank * 3.1</times><action>
      <fire><direction>$1 * 11</direction><speed type="sequence">0.19</speed><bullet label="needle"/></fire>
    </action></repeat>
  </action>
</bulletml>
