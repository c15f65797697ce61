<!-- Locking Up: lines of chalk run out along the top, and come down the page by right angles, like the plan of
     the school's corridors. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="line"><param>56 + $rand * 8</param><param>-1</param></actionRef>
      <wait>10 - $rank * 14</wait>
      <actionRef label="line"><param>14 + $rand * 8</param><param>1</param></actionRef>
      <wait>10 - $rank * 14</wait>
      <actionRef label="line"><param>36 + $rand * 8</param><param>1</param></actionRef>
      <wait>10 - $rank * 14</wait>
      <actionRef label="line"><param>2 + $rand * 8</param><param>1</param></actionRef>
      <wait>10 - $rank * 14</wait>
      <actionRef label="line"><param>52 + $rand * 8</param><param>-1</param></actionRef>
      <wait>10 - $rank * 14</wait>
      <actionRef label="line"><param>26 + $rand * 8</param><param>-1</param></actionRef>
      <wait>10 - $rank * 14</wait>
      <actionRef label="line"><param>42 + $rand * 8</param><param>1</param></actionRef>
      <wait>10 - $rank * 14</wait>
      <actionRef label="line"><param>38 + $rand * 8</param><param>-1</param></actionRef>
      <wait>10 - $rank * 14</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <wait>(0.3 - $rank) * 99999</wait>
    <repeat><times>999</times><action>
      <wait>130 - $rank * 120</wait>
      <actionRef label="line"><param>24 + $rand * 30</param><param>-1</param></actionRef>
      <wait>130 - $rank * 120</wait>
      <actionRef label="line"><param>$rand * 30</param><param>1</param></actionRef>
    </action></repeat>
  </action>
  <action label="line">
    <fire>
      <direction type="absolute">90</direction>
      <speed>3</speed>
      <bulletRef label="blot-violet"><param>$1</param><param>$2</param></bulletRef>
    </fire>
    <wait>2</wait>
    <repeat><times>5 + $rank * 3.1</times><action>
      <wait>5</wait>
      <fire>
        <direction type="absolute">90</direction>
        <speed>3</speed>
        <bulletRef label="chalk-green"><param>$1</param><param>$2</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="blot-violet">
    <actionRef label="walk"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <bullet label="chalk-green">
    <actionRef label="walk"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <action label="walk">
    <wait>$1</wait>
    <actionRef label="corner"><param>$2</param><param>28</param></actionRef>
    <actionRef label="corner"><param>0 - $2</param><param>14</param></actionRef>
    <actionRef label="corner"><param>$2</param><param>18</param></actionRef>
    <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
  </action>
  <action label="corner">
    <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
    <wait>27 + $rank * 8</wait>
    <changeDirection><direction type="absolute">$1 * 90</direction><term>1</term></changeDirection>
    <wait>$2</wait>
  </action>
</bulletml>
