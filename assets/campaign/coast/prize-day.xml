<!-- Prize Day: a rosette of closed petals opens towards the hero. Higher ranks add petals all round, and a
     smaller rosette between them. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="rosette"><param>0</param><param>1</param></actionRef>
      <wait>92 - $rank * 38</wait>
      <actionRef label="rosette">
        <param>180 / (5 + ($rank * 6.1 - $rank * 6.1 % 1))</param>
        <param>0.85</param>
      </actionRef>
      <wait>92 - $rank * 38</wait>
    </action></repeat>
  </action>
  <action label="rosette">
    <fire>
      <direction>$1</direction>
      <speed>6</speed>
      <bulletRef label="hidden"><param>$2</param><param>1.15 - $rank * 0.45</param></bulletRef>
    </fire>
    <repeat><times>4 + $rank * 6.1</times><action>
      <fire>
        <direction type="sequence">360 / (5 + ($rank * 6.1 - $rank * 6.1 % 1))</direction>
        <speed>6</speed>
        <bulletRef label="hidden"><param>$2</param><param>1.15 - $rank * 0.45</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire><direction type="relative">0</direction><speed>2.42 * $1</speed><bullet label="seed"/></fire>
      <fire><direction type="relative">0</direction><speed>1.85 * $1</speed><bullet label="blot"/></fire>
      <fire><direction type="relative">0</direction><speed>1.5 * $1</speed><bullet label="orb"/></fire>
      <actionRef label="pair"><param>4 * $2</param><param>2.3 * $1</param></actionRef>
      <actionRef label="pair"><param>8 * $2</param><param>2.17 * $1</param></actionRef>
      <actionRef label="pair"><param>11.5 * $2</param><param>2.02 * $1</param></actionRef>
      <actionRef label="pair"><param>14 * $2</param><param>1.86 * $1</param></actionRef>
      <actionRef label="pair"><param>15.5 * $2</param><param>1.7 * $1</param></actionRef>
      <actionRef label="pair"><param>16 * $2</param><param>1.53 * $1</param></actionRef>
      <actionRef label="pair"><param>15 * $2</param><param>1.36 * $1</param></actionRef>
      <actionRef label="pair"><param>12.5 * $2</param><param>1.2 * $1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="pair">
    <fire><direction type="relative">$1</direction><speed>$2</speed><bullet label="seed"/></fire>
    <fire><direction type="relative">0 - $1</direction><speed>$2</speed><bullet label="seed"/></fire>
  </action>
</bulletml>
