<!-- A lock nut's own outline, growing, with a corner to the hero. An unseen shot sets the first corner's
     direction and speed, and the rest follow in sequence. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2 + $rank * 0.5</speed><bullet label="hidden"/></fire>
    <actionRef label="hexagon">
      <param>1 + ($rank * 1.6 - $rank * 1.6 % 1)</param>
      <param>2 + $rank * 0.5</param>
    </actionRef>
  </action>
  <action label="hexagon">
    <repeat><times>6</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">30 / $1</direction>
          <speed type="sequence">-0.134 * $2 / $1</speed>
          <bullet label="pellet-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">30 / $1</direction>
          <speed type="sequence">0.134 * $2 / $1</speed>
          <bullet label="pellet-green"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
