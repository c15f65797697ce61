<!-- Eyes on Your Own Paper: a pair of spectacles opens and flies at the hero. Twice it stops, folds up and looks
     again. -->
<bulletml>
  <action label="top"><fire><direction>0</direction><speed>0.01</speed><bulletRef label="blot-green"/></fire></action>
  <bullet label="blot-green">
    <action>
      <actionRef label="look"><param>44</param></actionRef>
      <actionRef label="look"><param>44</param></actionRef>
      <actionRef label="look"><param>999</param></actionRef>
    </action>
  </bullet>
  <action label="look">
    <changeDirection><direction>0</direction><term>1</term></changeDirection>
    <wait>2</wait>
    <actionRef label="rim"><param>-52.1</param><param>45.6</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-42.2</param><param>32.7</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-40</param><param>18.3</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-140</param><param>18.3</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-137.8</param><param>32.7</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-127.9</param><param>45.6</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-115.9</param><param>55.6</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-103.1</param><param>61.9</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-90</param><param>64</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-76.9</param><param>61.9</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-64.1</param><param>55.6</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>52.1</param><param>45.6</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>64.1</param><param>55.6</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>76.9</param><param>61.9</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>90</param><param>64</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>103.1</param><param>61.9</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>115.9</param><param>55.6</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>127.9</param><param>45.6</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>137.8</param><param>32.7</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>140</param><param>18.3</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>40</param><param>18.3</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>42.2</param><param>32.7</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-99.5</param><param>73</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-109.1</param><param>79.4</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>-117.8</param><param>85.9</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>99.5</param><param>73</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>109.1</param><param>79.4</param><param>$1</param></actionRef>
    <actionRef label="rim"><param>117.8</param><param>85.9</param><param>$1</param></actionRef>
    <wait>29</wait>
    <changeSpeed><speed>2.6 + $rank * 0.5</speed><term>10</term></changeSpeed>
    <wait>$1</wait>
    <changeSpeed><speed>0.01</speed><term>10</term></changeSpeed>
    <wait>28</wait>
  </action>
  <action label="rim">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 11.5</speed>
      <bulletRef label="orb-green"><param>$1</param><param>$2</param><param>$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="orb-green">
    <action>
      <changeSpeed><speed>0.01</speed><term>20</term></changeSpeed>
      <wait>22</wait>
      <changeDirection><direction type="relative">0 - $1</direction><term>1</term></changeDirection>
      <wait>6</wait>
      <changeSpeed><speed>2.6 + $rank * 0.5</speed><term>10</term></changeSpeed>
      <wait>$3</wait>
      <changeSpeed><speed>0.01</speed><term>10</term></changeSpeed>
      <wait>12</wait>
      <changeDirection><direction type="relative">$1 + 180</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeSpeed><speed>$2 / 12</speed><term>1</term></changeSpeed>
      <wait>12</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
