<!-- No Splashing: a ball of water lands on the page and goes up as a fountain, whose jets arch over and rain
     down. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="squirt"><param>168</param></actionRef>
      <actionRef label="squirt"><param>192</param></actionRef>
      <actionRef label="squirt"><param>150</param></actionRef>
    </action></repeat>
  </action>
  <action label="squirt">
    <fire>
      <direction type="absolute">$1 - 6 + $rand * 12</direction>
      <speed>6</speed>
      <bulletRef label="ball-violet"/>
    </fire>
    <wait>190 - $rank * 100</wait>
  </action>
  <bullet label="ball-violet">
    <action>
      <changeSpeed><speed>0.01</speed><term>50</term></changeSpeed>
      <wait>50</wait>
      <repeat><times>3 + $rank * 4.1</times><action>
        <actionRef label="jets"><param>7</param><param>3.6</param></actionRef>
        <actionRef label="jets"><param>20</param><param>3.1</param></actionRef>
        <actionRef label="jets"><param>38</param><param>2.4</param></actionRef>
        <wait>9</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="jets">
    <fire><direction type="absolute">$1</direction><speed>$2</speed><bulletRef label="drop-violet"/></fire>
    <fire><direction type="absolute">0 - $1</direction><speed>$2</speed><bulletRef label="drop-violet"/></fire>
  </action>
  <bullet label="drop-violet">
    <action><accel><vertical>5.2</vertical><term>130</term></accel></action>
  </bullet>
</bulletml>
