<!-- Circle the Mistake: a cross is thrown to each side in turn and circled. The circle closes like an iris, and
     its spokes fly out across the page. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="throw"><param>1</param><param>140 + $rand * 16</param><param>11</param></actionRef>
      <actionRef label="throw"><param>-1</param><param>84 + $rand * 20</param><param>8</param></actionRef>
      <actionRef label="throw"><param>1</param><param>165 + $rand * 20</param><param>10</param></actionRef>
      <actionRef label="throw"><param>-1</param><param>140 + $rand * 16</param><param>11</param></actionRef>
      <actionRef label="throw"><param>1</param><param>84 + $rand * 20</param><param>8</param></actionRef>
      <actionRef label="throw"><param>-1</param><param>150 + $rand * 16</param><param>12.5</param></actionRef>
    </action></repeat>
  </action>
  <action label="throw">
    <fire>
      <direction type="absolute">$1 * $2</direction>
      <speed>$3</speed>
      <bulletRef label="cross-violet"><param>$1</param></bulletRef>
    </fire>
    <wait>88 - $rank * 44</wait>
  </action>
  <bullet label="cross-violet">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <fire><direction type="absolute">45</direction><speed>1.6</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">135</direction><speed>1.6</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">225</direction><speed>1.6</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">315</direction><speed>1.6</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">45</direction><speed>2.9</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">135</direction><speed>2.9</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">225</direction><speed>2.9</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">315</direction><speed>2.9</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">45</direction><speed>4.2</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">135</direction><speed>4.2</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">225</direction><speed>4.2</speed><bulletRef label="pellet-violet"/></fire>
      <fire><direction type="absolute">315</direction><speed>4.2</speed><bulletRef label="pellet-violet"/></fire>
      <wait>10</wait>
      <fire>
        <direction type="absolute">$rand * 360</direction>
        <speed>50</speed>
        <bulletRef label="hidden"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>(18 + $rank * 10.3 - $rank * 10.3 % 1) - 1</times><action>
        <wait>1</wait>
        <fire>
          <direction type="sequence">$1 * 360 / (18 + $rank * 10.3 - $rank * 10.3 % 1)</direction>
          <speed>50</speed>
          <bulletRef label="hidden"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>111 - (18 + $rank * 10.3 - $rank * 10.3 % 1)</wait>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pellet-violet">
    <action>
      <changeSpeed><speed>0</speed><term>12</term></changeSpeed>
      <wait>119</wait>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">180 - $1 * 9</direction>
        <speed>0.01</speed>
        <bulletRef label="orb-red"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>11</speed>
        <bulletRef label="hidden-outer"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-outer">
    <action>
      <repeat><times>1 + $rank * 2.14</times><action>
        <fire>
          <direction type="relative">180 - $1 * 9</direction>
          <speed>0.01</speed>
          <bulletRef label="pellet-red"><param>$1</param></bulletRef>
        </fire>
        <wait>1</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-red">
    <actionRef label="close"><param>$1</param></actionRef>
  </bullet>
  <bullet label="pellet-red">
    <actionRef label="close"><param>$1</param></actionRef>
  </bullet>
  <action label="close">
    <wait>66</wait>
    <changeSpeed><speed>1.6</speed><term>60</term></changeSpeed>
    <wait>60</wait>
    <fire>
      <direction type="relative">0</direction>
      <speed>2 + $rank * 0.4</speed>
      <bulletRef label="seed-violet"><param>$1</param></bulletRef>
    </fire>
    <vanish/>
  </action>
  <bullet label="seed-violet">
    <action>
      <changeDirection><direction type="relative">$1 * (10 + $rank * 20)</direction><term>120</term></changeDirection>
    </action>
  </bullet>
</bulletml>
