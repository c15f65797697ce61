<!-- Get into Gear: eight-toothed wheels grow to the left and right by turns, and roll down the page in mesh. The
     way in and out is between two teeth. The teeth mesh only if hubs are 200 apart across the page and 160 down
     it, which the boss's path keeps to. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">270</direction>
        <speed>80</speed>
        <bulletRef label="hidden-green">
          <param>10 + $rank * $rank * 5.5</param>
          <param>2 + ($rank * 4.1 - $rank * 4.1 % 1)</param>
        </bulletRef>
      </fire>
      <wait>110</wait>
      <fire>
        <direction type="absolute">90</direction>
        <speed>80</speed>
        <bulletRef label="hidden-pink">
          <param>10 + $rank * $rank * 5.5</param>
          <param>2 + ($rank * 4.1 - $rank * 4.1 % 1)</param>
        </bulletRef>
      </fire>
      <wait>110</wait>
    </action></repeat>
  </action>
  <bullet label="hidden-green">
    <action>
      <fire><direction type="absolute">0 + $1</direction><speed>4</speed><bullet label="hidden"/></fire>
      <repeat><times>8</times><action>
        <fire>
          <direction type="sequence">45 - $1 * 2</direction>
          <speed>2.727</speed>
          <bulletRef label="pellet-green"><param>109.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">$1 - 10</direction>
          <speed>2.727</speed>
          <bulletRef label="pellet-green"><param>109.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">2</direction>
          <speed>3.002</speed>
          <bulletRef label="pellet-green"><param>120.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">1.7</direction>
          <speed>3.277</speed>
          <bulletRef label="pellet-green"><param>131.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">1.5</direction>
          <speed>3.552</speed>
          <bulletRef label="pellet-green"><param>142.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.8</direction>
          <speed>3.552</speed>
          <bulletRef label="pellet-green"><param>142.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.8</direction>
          <speed>3.552</speed>
          <bulletRef label="pellet-green"><param>142.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">1.5</direction>
          <speed>3.277</speed>
          <bulletRef label="pellet-green"><param>131.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">1.7</direction>
          <speed>3.002</speed>
          <bulletRef label="pellet-green"><param>120.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">2</direction>
          <speed>2.727</speed>
          <bulletRef label="pellet-green"><param>109.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">$1 - 10</direction>
          <speed>2.727</speed>
          <bulletRef label="pellet-green"><param>109.1</param></bulletRef>
        </fire>
      </action></repeat>
      <repeat><times>8</times><action>
        <fire>
          <direction type="sequence">45</direction>
          <speed>0.5</speed>
          <bulletRef label="orb-green"><param>20</param></bulletRef>
        </fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire>
          <direction type="sequence">360 / $2</direction>
          <speed>0.85</speed>
          <bulletRef label="pellet-green"><param>34</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">0</direction>
          <speed>(40 + $rank * 8) / 40</speed>
          <bulletRef label="pellet-green"><param>40 + $rank * 8</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">0</direction>
          <speed>(46 + $rank * 16) / 40</speed>
          <bulletRef label="pellet-green"><param>46 + $rank * 16</param></bulletRef>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-green">
    <actionRef label="turn"><param>$1</param><param>1</param></actionRef>
  </bullet>
  <bullet label="pellet-green">
    <actionRef label="turn"><param>$1</param><param>1</param></actionRef>
  </bullet>
  <bullet label="hidden-pink">
    <action>
      <fire><direction type="absolute">0 + $1</direction><speed>4</speed><bullet label="hidden"/></fire>
      <repeat><times>8</times><action>
        <fire>
          <direction type="sequence">45 - $1 * 2</direction>
          <speed>2.727</speed>
          <bulletRef label="pellet-pink"><param>109.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">$1 - 10</direction>
          <speed>2.727</speed>
          <bulletRef label="pellet-pink"><param>109.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">2</direction>
          <speed>3.002</speed>
          <bulletRef label="pellet-pink"><param>120.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">1.7</direction>
          <speed>3.277</speed>
          <bulletRef label="pellet-pink"><param>131.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">1.5</direction>
          <speed>3.552</speed>
          <bulletRef label="pellet-pink"><param>142.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.8</direction>
          <speed>3.552</speed>
          <bulletRef label="pellet-pink"><param>142.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">4.8</direction>
          <speed>3.552</speed>
          <bulletRef label="pellet-pink"><param>142.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">1.5</direction>
          <speed>3.277</speed>
          <bulletRef label="pellet-pink"><param>131.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">1.7</direction>
          <speed>3.002</speed>
          <bulletRef label="pellet-pink"><param>120.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">2</direction>
          <speed>2.727</speed>
          <bulletRef label="pellet-pink"><param>109.1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">$1 - 10</direction>
          <speed>2.727</speed>
          <bulletRef label="pellet-pink"><param>109.1</param></bulletRef>
        </fire>
      </action></repeat>
      <repeat><times>8</times><action>
        <fire>
          <direction type="sequence">45</direction>
          <speed>0.5</speed>
          <bulletRef label="orb-pink"><param>20</param></bulletRef>
        </fire>
      </action></repeat>
      <repeat><times>$2</times><action>
        <fire>
          <direction type="sequence">360 / $2</direction>
          <speed>0.85</speed>
          <bulletRef label="pellet-pink"><param>34</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">0</direction>
          <speed>(40 + $rank * 8) / 40</speed>
          <bulletRef label="pellet-pink"><param>40 + $rank * 8</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">0</direction>
          <speed>(46 + $rank * 16) / 40</speed>
          <bulletRef label="pellet-pink"><param>46 + $rank * 16</param></bulletRef>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-pink">
    <actionRef label="turn"><param>$1</param><param>-1</param></actionRef>
  </bullet>
  <bullet label="pellet-pink">
    <actionRef label="turn"><param>$1</param><param>-1</param></actionRef>
  </bullet>
  <action label="turn">
    <accel><vertical>1.4545454545454546</vertical><term>1</term></accel>
    <wait>38</wait>
    <changeDirection><direction type="relative">$2 * 90</direction><term>1</term></changeDirection>
    <changeSpeed><speed>$1 * 0.00558</speed><term>1</term></changeSpeed>
    <wait>2</wait>
    <changeDirection><direction type="sequence">$2 * 0.3198</direction><term>900</term></changeDirection>
  </action>
</bulletml>
