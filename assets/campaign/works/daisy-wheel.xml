<!-- Going Round in Circles: leads leave the pencil's point and draw a daisy wheel of circles through it. Once
     they close, each circle swells from its own centre. A lead counts its dots in $2, and after the last it
     waits until it has flown off the page. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="wheel-pink">
        <param>4 + ($rank * 3.1 - $rank * 3.1 % 1)</param>
        <param>18 + ($rank * 13.1 - $rank * 13.1 % 1)</param>
      </actionRef>
      <wait>205 - $rank * 100</wait>
      <actionRef label="wheel-green">
        <param>4 + ($rank * 3.1 - $rank * 3.1 % 1)</param>
        <param>18 + ($rank * 13.1 - $rank * 13.1 % 1)</param>
      </actionRef>
      <wait>180 - $rank * 45 - $rank * $rank * 35</wait>
    </action></repeat>
  </action>
  <action label="wheel-pink">
    <fire><direction type="absolute">$rand * 360</direction><speed>4</speed><bullet label="hidden"/></fire>
    <repeat><times>$1</times><action>
      <fire>
        <direction type="sequence">360 / $1</direction>
        <speed>150 / $2</speed>
        <bulletRef label="saw-pink"><param>$2</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="saw-pink">
    <action>
      <changeDirection><direction type="sequence">120 / $1</direction><term>$1 * 3</term></changeDirection>
      <actionRef label="lay-pink"><param>$1</param><param>1</param></actionRef>
    </action>
  </bullet>
  <action label="lay-pink">
    <wait>3</wait>
    <fire>
      <direction type="relative">-90</direction>
      <speed>0.01</speed>
      <bulletRef label="orb-pink"><param>($1 - $2) * 3 + 24</param></bulletRef>
    </fire>
    <wait>($2 - $2 % $1) * 99</wait>
    <actionRef label="lay-pink"><param>$1</param><param>$2 + 1</param></actionRef>
  </action>
  <bullet label="orb-pink">
    <actionRef label="swell"><param>$1</param></actionRef>
  </bullet>
  <action label="wheel-green">
    <fire><direction type="absolute">$rand * 360</direction><speed>4</speed><bullet label="hidden"/></fire>
    <repeat><times>$1</times><action>
      <fire>
        <direction type="sequence">360 / $1</direction>
        <speed>150 / $2</speed>
        <bulletRef label="saw-green"><param>$2</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="saw-green">
    <action>
      <changeDirection><direction type="sequence">-120 / $1</direction><term>$1 * 3</term></changeDirection>
      <actionRef label="lay-green"><param>$1</param><param>1</param></actionRef>
    </action>
  </bullet>
  <action label="lay-green">
    <wait>3</wait>
    <fire>
      <direction type="relative">90</direction>
      <speed>0.01</speed>
      <bulletRef label="seed-green"><param>($1 - $2) * 3 + 24</param></bulletRef>
    </fire>
    <wait>($2 - $2 % $1) * 99</wait>
    <actionRef label="lay-green"><param>$1</param><param>$2 + 1</param></actionRef>
  </action>
  <bullet label="seed-green">
    <actionRef label="swell"><param>$1</param></actionRef>
  </bullet>
  <action label="swell">
    <wait>$1</wait>
    <changeSpeed><speed>1.8 + $rank * 0.4</speed><term>50</term></changeSpeed>
  </action>
</bulletml>
