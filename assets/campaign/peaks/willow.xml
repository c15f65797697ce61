<!-- A willow: strands arch out to both sides and hang down, with a blot dropped at the hero between them. -->
<bulletml>
  <action label="top1">
    <repeat><times>4 + $rank * 5</times><action>
      <actionRef label="bough"><param>1</param></actionRef>
      <actionRef label="bough"><param>-1</param></actionRef>
      <wait>6</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <wait>40</wait>
    <fire><direction>0</direction><speed>2.2 + $rank * 0.6</speed><bullet label="blot"/></fire>
  </action>
  <action label="bough">
    <fire>
      <direction type="absolute">180 - $1 * 42</direction>
      <speed>2.1</speed>
      <bulletRef label="seed-green"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>1 + $rank * 2.1</times><action>
      <fire>
        <direction type="sequence">$1 * (-44 + $rank * 18)</direction>
        <speed type="sequence">0.3</speed>
        <bulletRef label="seed-green"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="seed-green">
    <action>
      <changeDirection><direction type="absolute">180 - $1 * 5</direction><term>75</term></changeDirection>
      <changeSpeed><speed>2 + $rank * 0.5</speed><term>75</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
