<!-- A skein of geese: a wedge of darts wheels round, and flies at the hero point first. $1 is the side it starts
     on. -->
<bulletml>
  <action label="top">
    <fire>
      <direction>$1 * 36</direction>
      <speed>0.01</speed>
      <bulletRef label="hidden"><param>$1</param></bulletRef>
    </fire>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>3</speed>
        <bulletRef label="dart-red"><param>$1</param></bulletRef>
      </fire>
      <actionRef label="wing"><param>$1</param><param>1</param></actionRef>
      <actionRef label="wing"><param>$1</param><param>-1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="wing">
    <fire>
      <direction type="relative">$2 * 2.6</direction>
      <speed>2.86</speed>
      <bulletRef label="dart-red"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>1 + $rank * 4</times><action>
      <fire>
        <direction type="sequence">$2 * 2.6</direction>
        <speed type="sequence">-0.13</speed>
        <bulletRef label="dart-red"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="dart-red">
    <action>
      <changeDirection><direction type="sequence">$1 * -0.9</direction><term>46</term></changeDirection>
    </action>
  </bullet>
</bulletml>
