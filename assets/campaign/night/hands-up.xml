<!-- A saucer's wheel: spokes open, stop, and all turn a right angle. $1 is 1 or -1, for which way. -->
<bulletml>
  <action label="top">
    <actionRef label="wheel"><param>4.8</param><param>$1</param></actionRef>
    <wait>(0.3 - $rank) * 99999</wait>
    <actionRef label="wheel"><param>3.7</param><param>$1</param></actionRef>
    <wait>(0.6 - $rank) * 99999</wait>
    <actionRef label="wheel"><param>2.6</param><param>$1</param></actionRef>
  </action>
  <action label="wheel">
    <fire>
      <direction type="absolute">0</direction>
      <speed>$1</speed>
      <bulletRef label="dart-violet"><param>$2</param></bulletRef>
    </fire>
    <repeat><times>(10 + ($rank * 6.1 - $rank * 6.1 % 1)) - 1</times><action>
      <fire>
        <direction type="sequence">360 / (10 + ($rank * 6.1 - $rank * 6.1 % 1))</direction>
        <speed>$1</speed>
        <bulletRef label="dart-violet"><param>$2</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="dart-violet">
    <action>
      <changeSpeed><speed>0.01</speed><term>40</term></changeSpeed>
      <wait>42</wait>
      <changeDirection><direction type="relative">90 * $1</direction><term>14</term></changeDirection>
      <wait>24</wait>
      <changeSpeed><speed>2 + $rank * 0.6</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
