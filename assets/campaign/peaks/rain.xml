<!-- Wet Break: a link of the body lets fall slanting streaks of rain. The wind turns every six seconds. -->
<bulletml>
  <action label="top">
    <wait>$rand * (150 - $rank * 105)</wait>
    <repeat><times>99</times><action>
      <actionRef label="shower"><param>13</param></actionRef>
      <actionRef label="shower"><param>-13</param></actionRef>
    </action></repeat>
  </action>
  <action label="shower">
    <repeat><times>2 + $rank * 6.1</times><action>
      <fire>
        <direction type="absolute">$rand * 360</direction>
        <speed>$rand * 50</speed>
        <bulletRef label="hidden"><param>$1</param></bulletRef>
      </fire>
      <wait>360 / (2 + $rank * 6.1 - (2 + $rank * 6.1) % 1)</wait>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire><direction type="absolute">180 + $1</direction><speed>2.9</speed><bullet label="needle-violet"/></fire>
      <repeat><times>2 + $rank * 6.1</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">-0.06</speed>
          <bullet label="needle-violet"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
