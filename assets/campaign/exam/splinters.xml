<!-- A broken pin's splinters hook in towards the hero from either side. -->
<bulletml>
  <action label="top">
    <actionRef label="side"><param>1</param></actionRef>
    <actionRef label="side"><param>-1</param></actionRef>
  </action>
  <action label="side">
    <fire>
      <direction>$1 * 30</direction>
      <speed>2.2 + $rank * 1</speed>
      <bulletRef label="needle-pink"><param>$1</param></bulletRef>
    </fire>
  </action>
  <bullet label="needle-pink">
    <action><changeDirection><direction type="relative">$1 * -36</direction><term>70</term></changeDirection></action>
  </bullet>
</bulletml>
