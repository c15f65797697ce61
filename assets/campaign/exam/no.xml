<!-- The stamp prints a block of crosses straight down its lane, and flicks a blob of ink at the hero. Higher
     ranks print longer blocks. -->
<bulletml>
  <action label="top">
    <repeat><times>3 + $rank * 5.2</times><action>
      <fire><direction type="absolute">180</direction><speed>3.3</speed><bullet label="cross-red"/></fire>
      <fire>
        <direction type="absolute">150</direction>
        <speed>3.8</speed>
        <bulletRef label="cross-red-edge"><param>30</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">210</direction>
        <speed>3.8</speed>
        <bulletRef label="cross-red-edge"><param>-30</param></bulletRef>
      </fire>
      <wait>7</wait>
    </action></repeat>
    <wait>12</wait>
    <fire><direction>0</direction><speed>2.2 + $rank * 0.8</speed><bullet label="orb-pink"/></fire>
  </action>
  <bullet label="cross-red-edge">
    <action>
      <wait>8</wait>
      <changeDirection><direction type="relative">$1</direction><term>1</term></changeDirection>
      <changeSpeed><speed>3.3</speed><term>1</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
