<!-- An envelope with a red seal is posted to the hero. -->
<bulletml>
  <action label="top"><fire><direction>0</direction><speed>60</speed><bulletRef label="hidden"/></fire></action>
  <bullet label="hidden">
    <action>
      <actionRef label="envelope"><param>1.6 + $rank * 0.8</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="envelope">
    <actionRef label="edge"><param>-56.3</param><param>36.1</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-45</param><param>28.3</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-26.6</param><param>22.4</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>0</param><param>20</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>26.6</param><param>22.4</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>45</param><param>28.3</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>56.3</param><param>36.1</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>71.6</param><param>31.6</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>90</param><param>30</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>108.4</param><param>31.6</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>123.7</param><param>36.1</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>135</param><param>28.3</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>153.4</param><param>22.4</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>180</param><param>20</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-153.4</param><param>22.4</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-135</param><param>28.3</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-123.7</param><param>36.1</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-108.4</param><param>31.6</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-90</param><param>30</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-71.6</param><param>31.6</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>122.5</param><param>26.1</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-122.5</param><param>26.1</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>119.7</param><param>16.1</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-119.7</param><param>16.1</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>111.4</param><param>7.5</param><param>$1</param></actionRef>
    <actionRef label="edge"><param>-111.4</param><param>7.5</param><param>$1</param></actionRef>
    <actionRef label="seal"><param>0</param><param>3</param><param>$1</param></actionRef>
  </action>
  <action label="edge">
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
  <action label="seal">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 20</speed>
      <bulletRef label="orb-red"><param>$1</param><param>$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="orb-red">
    <action>
      <wait>19</wait>
      <changeDirection><direction type="relative">0 - $1</direction><term>1</term></changeDirection>
      <changeSpeed><speed>0.01</speed><term>1</term></changeSpeed>
      <wait>8</wait>
      <changeSpeed><speed>$2</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
