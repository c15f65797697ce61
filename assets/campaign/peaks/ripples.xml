<!-- Wet Break: a heavy drop lands on the river, and flat rings spread from it, drift downstream and thin out.
     Low ranks throw the third ring off the page. -->
<bulletml>
  <action label="top">
    <wait>$rand * 70</wait>
    <fire><direction>$rand * 70 - 35</direction><speed>3.4 + $rand</speed><bulletRef label="blot-green"/></fire>
  </action>
  <bullet label="blot-green">
    <action>
      <changeSpeed><speed>0.01</speed><term>80</term></changeSpeed>
      <wait>84</wait>
      <actionRef label="ring"><param>1.15</param><param>999</param><param>130</param></actionRef>
      <actionRef label="ring"><param>0.8</param><param>115</param><param>115 + $rank * 60</param></actionRef>
      <fire>
        <direction type="absolute">0</direction>
        <speed>2000 * (1 - ($rank + 0.4) + ($rank + 0.4) % 1)</speed>
        <bulletRef label="hidden"/>
      </fire>
      <changeSpeed><speed>0.01</speed><term>1</term></changeSpeed>
      <wait>50</wait>
      <accel><vertical>1.35</vertical><term>70</term></accel>
    </action>
  </bullet>
  <bullet label="hidden">
    <action>
      <actionRef label="ring"><param>0.45</param><param>100</param><param>999</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="ring">
    <actionRef label="four"><param>86.1</param><param>$1 * 1.54</param><param>$3</param><param>$2</param></actionRef>
    <actionRef label="four"><param>77.9</param><param>$1 * 1.46</param><param>$2</param><param>$3</param></actionRef>
    <actionRef label="four"><param>68.4</param><param>$1 * 1.32</param><param>$3</param><param>$2</param></actionRef>
    <actionRef label="four"><param>56.1</param><param>$1 * 1.14</param><param>$2</param><param>$3</param></actionRef>
    <actionRef label="four"><param>38.7</param><param>$1 * 0.95</param><param>$3</param><param>$2</param></actionRef>
    <actionRef label="four"><param>14.3</param><param>$1 * 0.82</param><param>$2</param><param>$3</param></actionRef>
  </action>
  <action label="four">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>$2</speed>
      <bulletRef label="pellet-green"><param>$2</param><param>$3</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">0 - $1</direction>
      <speed>$2</speed>
      <bulletRef label="pellet-green"><param>$2</param><param>$4</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 + $1</direction>
      <speed>$2</speed>
      <bulletRef label="pellet-green"><param>$2</param><param>$3</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 - $1</direction>
      <speed>$2</speed>
      <bulletRef label="pellet-green"><param>$2</param><param>$4</param></bulletRef>
    </fire>
  </action>
  <bullet label="pellet-green">
    <action>
      <changeSpeed><speed>$1 * 0.12</speed><term>60</term></changeSpeed>
      <wait>50</wait>
      <accel><vertical>1.35</vertical><term>70</term></accel>
      <wait>$2</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
