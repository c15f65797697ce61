<!-- Two jaws of teeth swing out and snap shut where the hero was. -->
<bulletml>
  <action label="top">
    <actionRef label="jaw"><param>1</param></actionRef>
    <actionRef label="jaw"><param>-1</param></actionRef>
  </action>
  <action label="jaw">
    <fire>
      <direction>$1 * 40</direction>
      <speed>3 + $rank * 0.9</speed>
      <bulletRef label="dart-pink"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>1 + $rank * 4.18</times><action>
      <fire>
        <direction type="sequence">$1 * 4</direction>
        <speed type="sequence">-0.2</speed>
        <bulletRef label="dart-pink"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="dart-pink">
    <action>
      <wait>15</wait>
      <changeDirection><direction type="relative">$1 * -62</direction><term>60</term></changeDirection>
    </action>
  </bullet>
</bulletml>
