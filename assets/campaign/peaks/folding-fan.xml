<!-- A fan is flicked open, rib by rib, and its gust bends the ribs back the other way. Then it is flicked shut. -->
<bulletml>
  <action label="top">
    <actionRef label="flick"><param>1</param></actionRef>
    <wait>60 - $rank * 30</wait>
    <actionRef label="flick"><param>-1</param></actionRef>
  </action>
  <action label="flick">
    <fire>
      <direction>$1 * -42</direction>
      <speed>0.01</speed>
      <bulletRef label="hidden"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>5 + $rank * 7</times><action>
      <wait>3</wait>
      <fire>
        <direction type="sequence">$1 * 120 / (5 + $rank * 7 - (5 + $rank * 7) % 1)</direction>
        <speed>0.01</speed>
        <bulletRef label="hidden"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.7</speed>
        <bulletRef label="petal-pink"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>2 + $rank * 2.1</times><action>
        <fire>
          <direction type="relative">0</direction>
          <speed type="sequence">-0.2</speed>
          <bulletRef label="needle-violet"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal-pink">
    <actionRef label="gust"><param>$1</param></actionRef>
  </bullet>
  <bullet label="needle-violet">
    <actionRef label="gust"><param>$1</param></actionRef>
  </bullet>
  <action label="gust">
    <wait>20</wait>
    <changeDirection><direction type="sequence">$1 * -0.4</direction><term>70</term></changeDirection>
  </action>
</bulletml>
