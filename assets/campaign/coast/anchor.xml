<!-- An anchor is thrown at the hero, crown first. -->
<bulletml>
  <action label="top"><fire><direction>0</direction><speed>50</speed><bulletRef label="hidden"/></fire></action>
  <bullet label="hidden">
    <action>
      <actionRef label="anchor"><param>1.7 + $rank * 0.8</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="anchor">
    <actionRef label="iron"><param>0</param><param>30</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>0</param><param>21</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>0</param><param>12</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>0</param><param>3</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>180</param><param>6</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>180</param><param>15</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>180</param><param>24</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>152.1</param><param>19.2</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>133.4</param><param>24.8</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>17.8</param><param>29.4</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>36.5</param><param>28.6</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>55.2</param><param>28</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>72.9</param><param>27.2</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>-152.1</param><param>19.2</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>-133.4</param><param>24.8</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>-17.8</param><param>29.4</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>-36.5</param><param>28.6</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>-55.2</param><param>28</param><param>$1</param></actionRef>
    <actionRef label="iron"><param>-72.9</param><param>27.2</param><param>$1</param></actionRef>
    <actionRef label="eye"><param>180</param><param>36</param><param>$1</param></actionRef>
  </action>
  <action label="iron">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 20</speed>
      <bulletRef label="pellet-violet"><param>$1</param><param>$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="pellet-violet">
    <action>
      <wait>19</wait>
      <changeDirection><direction type="relative">0 - $1</direction><term>1</term></changeDirection>
      <changeSpeed><speed>0.01</speed><term>1</term></changeSpeed>
      <wait>8</wait>
      <changeSpeed><speed>$2</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
  <action label="eye">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 20</speed>
      <bulletRef label="ring-violet"><param>$1</param><param>$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="ring-violet">
    <action>
      <wait>19</wait>
      <changeDirection><direction type="relative">0 - $1</direction><term>1</term></changeDirection>
      <changeSpeed><speed>0.01</speed><term>1</term></changeSpeed>
      <wait>8</wait>
      <changeSpeed><speed>$2</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
