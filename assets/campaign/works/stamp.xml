<!-- A press stamps out a square plate, and then a diamond. An unseen shot sets the first corner's direction and
     speed, and the rest follow in sequence. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">45</direction><speed>2.4 + $rank * 0.5</speed><bullet label="hidden"/></fire>
    <actionRef label="plate">
      <param>1 + ($rank * 1.1 - $rank * 1.1 % 1)</param>
      <param>2.4 + $rank * 0.5</param>
    </actionRef>
    <wait>40</wait>
    <fire><direction type="absolute">0</direction><speed>2.4 + $rank * 0.5</speed><bullet label="hidden"/></fire>
    <actionRef label="diamond">
      <param>1 + ($rank * 1.6 - $rank * 1.6 % 1)</param>
      <param>2.4 + $rank * 0.5</param>
    </actionRef>
  </action>
  <action label="plate">
    <repeat><times>4</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">18.435 / $1</direction>
          <speed type="sequence">-0.2094 * $2 / $1</speed>
          <bullet label="square"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">26.565 / $1</direction>
          <speed type="sequence">-0.0835 * $2 / $1</speed>
          <bullet label="square"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">26.565 / $1</direction>
          <speed type="sequence">0.0835 * $2 / $1</speed>
          <bullet label="square"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">18.435 / $1</direction>
          <speed type="sequence">0.2094 * $2 / $1</speed>
          <bullet label="square"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="diamond">
    <repeat><times>4</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">45 / $1</direction>
          <speed type="sequence">-0.2929 * $2 / $1</speed>
          <bullet label="pellet-pink"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">45 / $1</direction>
          <speed type="sequence">0.2929 * $2 / $1</speed>
          <bullet label="pellet-pink"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
