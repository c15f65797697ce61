<!-- Five Minutes Left: clock faces grow a step at each tick of the clock, and turn a notch as they do. Big blots
     mark the hours, and higher ranks mark more of the minutes. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="face"><param>1</param></actionRef>
      <wait>34 * (8 - (4 + $rank * 2.14 - $rank * 2.14 % 1))</wait>
      <actionRef label="face"><param>-1</param></actionRef>
      <wait>34 * (8 - (4 + $rank * 2.14 - $rank * 2.14 % 1))</wait>
    </action></repeat>
  </action>
  <action label="face">
    <fire><direction>0</direction><speed>0</speed><bulletRef label="hidden"><param>$1</param></bulletRef></fire>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.7 + $rank * 1.3</speed>
        <bulletRef label="blot-violet"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>11</times><action>
        <actionRef label="minutes"><param>$1</param></actionRef>
        <fire>
          <direction type="sequence">30 / (2 + $rank * 3.16 - $rank * 3.16 % 1)</direction>
          <speed>2.7 + $rank * 1.3</speed>
          <bulletRef label="blot-violet"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <actionRef label="minutes"><param>$1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="minutes">
    <repeat><times>(2 + $rank * 3.16 - $rank * 3.16 % 1) - 1</times><action>
      <fire>
        <direction type="sequence">30 / (2 + $rank * 3.16 - $rank * 3.16 % 1)</direction>
        <speed>2.7 + $rank * 1.3</speed>
        <bulletRef label="pellet-violet"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="blot-violet">
    <actionRef label="tick"><param>$1</param></actionRef>
  </bullet>
  <bullet label="pellet-violet">
    <actionRef label="tick"><param>$1</param></actionRef>
  </bullet>
  <action label="tick">
    <repeat><times>30</times><action>
      <wait>12</wait>
      <changeSpeed><speed>0.7 - $rank * 0.5</speed><term>4</term></changeSpeed>
      <wait>14</wait>
      <changeDirection><direction type="relative">$1 * 2.5</direction><term>1</term></changeDirection>
      <changeSpeed><speed>2.7 + $rank * 1.3</speed><term>4</term></changeSpeed>
      <wait>4</wait>
    </action></repeat>
  </action>
</bulletml>
