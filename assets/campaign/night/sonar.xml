<!-- A bat's squeak: nested arcs at the hero, each wider than the one before. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.5 + $rank * 0.6</speed><bullet label="pellet-green"/></fire>
    <wait>7</wait>
    <actionRef label="arc"><param>1</param></actionRef>
    <wait>(0.3 - $rank) * 99999</wait>
    <wait>7</wait>
    <actionRef label="arc"><param>2</param></actionRef>
    <wait>(0.9 - $rank) * 99999</wait>
    <wait>7</wait>
    <actionRef label="arc"><param>4</param></actionRef>
  </action>
  <action label="arc">
    <fire><direction>$1 * -2</direction><speed>2.5 + $rank * 0.6</speed><bullet label="pellet-green"/></fire>
    <repeat><times>$1</times><action>
      <fire>
        <direction type="sequence">4</direction>
        <speed type="sequence">0</speed>
        <bullet label="pellet-green"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
