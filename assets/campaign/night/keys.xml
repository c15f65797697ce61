<!-- A key is cut in the air, and thrown at the hero teeth first. Higher ranks throw the whole bunch. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>0</speed><bulletRef label="hidden"/></fire>
    <wait>(0.6 - $rank) * 99999</wait>
    <wait>10</wait>
    <fire><direction>-38</direction><speed>0</speed><bulletRef label="hidden"/></fire>
    <fire><direction>38</direction><speed>0</speed><bulletRef label="hidden"/></fire>
  </action>
  <bullet label="hidden">
    <action>
      <actionRef label="dot"><param>180</param><param>11</param></actionRef>
      <actionRef label="dot"><param>145.4</param><param>18.7</param></actionRef>
      <actionRef label="dot"><param>150</param><param>30</param></actionRef>
      <actionRef label="dot"><param>163.8</param><param>38.1</param></actionRef>
      <actionRef label="dot"><param>180</param><param>41</param></actionRef>
      <actionRef label="dot"><param>-163.8</param><param>38.1</param></actionRef>
      <actionRef label="dot"><param>-150</param><param>30</param></actionRef>
      <actionRef label="dot"><param>-145.4</param><param>18.7</param></actionRef>
      <actionRef label="dot"><param>0</param><param>0</param></actionRef>
      <actionRef label="dot"><param>0</param><param>11</param></actionRef>
      <actionRef label="dot"><param>0</param><param>22</param></actionRef>
      <actionRef label="dot"><param>0</param><param>33</param></actionRef>
      <actionRef label="dot"><param>0</param><param>44</param></actionRef>
      <actionRef label="dot"><param>14</param><param>45.4</param></actionRef>
      <actionRef label="dot"><param>24.4</param><param>48.3</param></actionRef>
      <actionRef label="dot"><param>22.9</param><param>28.2</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="dot">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 11.5</speed>
      <bulletRef label="pellet-pink"><param>$1</param></bulletRef>
    </fire>
  </action>
  <bullet label="pellet-pink">
    <action>
      <changeSpeed><speed>0.01</speed><term>20</term></changeSpeed>
      <wait>24</wait>
      <changeDirection><direction type="relative">0 - $1</direction><term>1</term></changeDirection>
      <wait>6</wait>
      <changeSpeed><speed>2.4 + $rank * 0.7</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
