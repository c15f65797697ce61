<!-- Losing the Plot: six nozzles print graph paper with cells 80 wide and a door in every side, and two pens
     plot crossing waves on it. The doors narrow as the rank rises. Nozzles and pens are renewed every four rows,
     when the boss is back at home, so a bomb does not end the pattern. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="sheet"><param>90</param></actionRef>
      <actionRef label="sheet"><param>270</param></actionRef>
    </action></repeat>
  </action>
  <action label="sheet">
    <fire>
      <direction type="absolute">270</direction>
      <speed>6.667</speed>
      <bulletRef label="square-green">
        <param>2 + ($rank * 1.6 - $rank * 1.6 % 1)</param>
        <param>17 + $rank * 8</param>
      </bulletRef>
    </fire>
    <fire>
      <direction type="absolute">270</direction>
      <speed>4</speed>
      <bulletRef label="square-green">
        <param>2 + ($rank * 1.6 - $rank * 1.6 % 1)</param>
        <param>17 + $rank * 8</param>
      </bulletRef>
    </fire>
    <fire>
      <direction type="absolute">270</direction>
      <speed>1.333</speed>
      <bulletRef label="square-green">
        <param>2 + ($rank * 1.6 - $rank * 1.6 % 1)</param>
        <param>17 + $rank * 8</param>
      </bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>1.333</speed>
      <bulletRef label="square-green">
        <param>2 + ($rank * 1.6 - $rank * 1.6 % 1)</param>
        <param>17 + $rank * 8</param>
      </bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>4</speed>
      <bulletRef label="square-green">
        <param>2 + ($rank * 1.6 - $rank * 1.6 % 1)</param>
        <param>17 + $rank * 8</param>
      </bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>6.667</speed>
      <bulletRef label="square-green">
        <param>2 + ($rank * 1.6 - $rank * 1.6 % 1)</param>
        <param>17 + $rank * 8</param>
      </bulletRef>
    </fire>
    <wait>30</wait>
    <fire><direction type="absolute">$1</direction><speed>4</speed><bulletRef label="saw-red"/></fire>
    <fire><direction type="absolute">$1 + 180</direction><speed>4</speed><bulletRef label="saw-pink"/></fire>
    <wait>178</wait>
  </action>
  <bullet label="square-green">
    <action>
      <wait>28</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <repeat><times>4</times><action>
        <actionRef label="crossing"><param>$1</param><param>$2 / $1</param></actionRef>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="crossing">
    <fire><direction type="absolute">180</direction><speed>0.01</speed><bulletRef label="orb-green"/></fire>
    <actionRef label="arm"><param>0</param><param>$1</param><param>$2</param></actionRef>
    <actionRef label="arm"><param>90</param><param>$1</param><param>$2</param></actionRef>
    <actionRef label="arm"><param>180</param><param>$1</param><param>$2</param></actionRef>
    <actionRef label="arm"><param>270</param><param>$1</param><param>$2</param></actionRef>
    <wait>52</wait>
  </action>
  <action label="arm">
    <fire><direction type="absolute">$1</direction><speed>$3 / 12</speed><bulletRef label="pellet-green"/></fire>
    <repeat><times>$2 - 1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">$3 / 12</speed>
        <bulletRef label="pellet-green"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="orb-green">
    <actionRef label="feed"/>
  </bullet>
  <bullet label="pellet-green">
    <actionRef label="feed"/>
  </bullet>
  <action label="feed">
    <wait>10</wait>
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <accel><vertical>80 / 52</vertical><term>1</term></accel>
  </action>
  <bullet label="saw-red">
    <action>
      <changeSpeed><speed>0</speed><term>104</term></changeSpeed>
      <actionRef label="plot-red"><param>3 + ($rank * 3.1 - $rank * 3.1 % 1)</param></actionRef>
      <changeSpeed><speed>-4</speed><term>104</term></changeSpeed>
      <actionRef label="plot-red"><param>3 + ($rank * 3.1 - $rank * 3.1 % 1)</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="plot-red">
    <repeat><times>$1</times><action>
      <fire><direction type="absolute">180</direction><speed>80 / 52</speed><bullet label="cross-red"/></fire>
      <wait>104 / $1</wait>
    </action></repeat>
    <wait>104 % $1</wait>
  </action>
  <bullet label="saw-pink">
    <action>
      <changeSpeed><speed>0</speed><term>104</term></changeSpeed>
      <actionRef label="plot-pink"><param>3 + ($rank * 3.1 - $rank * 3.1 % 1)</param></actionRef>
      <changeSpeed><speed>-4</speed><term>104</term></changeSpeed>
      <actionRef label="plot-pink"><param>3 + ($rank * 3.1 - $rank * 3.1 % 1)</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="plot-pink">
    <repeat><times>$1</times><action>
      <fire><direction type="absolute">180</direction><speed>80 / 52</speed><bullet label="seed-pink"/></fire>
      <wait>104 / $1</wait>
    </action></repeat>
    <wait>104 % $1</wait>
  </action>
</bulletml>
