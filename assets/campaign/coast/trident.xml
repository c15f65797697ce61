<!-- An aimed fan with an odd number of prongs, so that one always comes straight at the hero. $1 is the angle
     between them. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.3 + $rank * 0.7</speed><bullet label="dart"/></fire>
    <actionRef label="wing"><param>$1</param></actionRef>
    <actionRef label="wing"><param>0 - $1</param></actionRef>
  </action>
  <action label="wing">
    <fire><direction>$1</direction><speed>2.1 + $rank * 0.7</speed><bullet label="dart"/></fire>
    <repeat><times>1 + $rank * 3.1</times><action>
      <fire>
        <direction type="sequence">$1 * 0.6</direction>
        <speed type="sequence">-0.15</speed>
        <bullet label="pellet-red"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
