<!-- A crescent moon opens, and sails at the hero. At higher ranks another follows it. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>0</speed><bulletRef label="hidden"/></fire>
    <wait>(0.6 - $rank) * 99999</wait>
    <wait>40</wait>
    <fire><direction>0</direction><speed>0</speed><bulletRef label="hidden"/></fire>
  </action>
  <bullet label="hidden">
    <action>
      <actionRef label="dot"><param>-100</param><param>34</param></actionRef>
      <actionRef label="dot"><param>-80</param><param>34</param></actionRef>
      <actionRef label="dot"><param>-60</param><param>34</param></actionRef>
      <actionRef label="dot"><param>-40</param><param>34</param></actionRef>
      <actionRef label="dot"><param>-20</param><param>34</param></actionRef>
      <actionRef label="dot"><param>0</param><param>34</param></actionRef>
      <actionRef label="dot"><param>20</param><param>34</param></actionRef>
      <actionRef label="dot"><param>40</param><param>34</param></actionRef>
      <actionRef label="dot"><param>60</param><param>34</param></actionRef>
      <actionRef label="dot"><param>80</param><param>34</param></actionRef>
      <actionRef label="dot"><param>100</param><param>34</param></actionRef>
      <actionRef label="dot"><param>-78</param><param>22.5</param></actionRef>
      <actionRef label="dot"><param>-43.3</param><param>16</param></actionRef>
      <actionRef label="dot"><param>0</param><param>14</param></actionRef>
      <actionRef label="dot"><param>43.3</param><param>16</param></actionRef>
      <actionRef label="dot"><param>78</param><param>22.5</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="dot">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 11.5</speed>
      <bulletRef label="orb-green"><param>$1</param></bulletRef>
    </fire>
  </action>
  <bullet label="orb-green">
    <action>
      <changeSpeed><speed>0.01</speed><term>20</term></changeSpeed>
      <wait>24</wait>
      <changeDirection><direction type="relative">0 - $1</direction><term>1</term></changeDirection>
      <wait>10</wait>
      <changeSpeed><speed>2.3 + $rank * 0.6</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
