<!-- Pencils Down: a clock face with Roman numerals opens, holds still to be read, and then swells off the page.
     Each is turned a little from the last. -->
<bulletml>
  <action label="top">
    <actionRef label="face"><param>0</param></actionRef>
  </action>
  <action label="face">
    <fire><direction type="absolute">$1 + 0</direction><speed>0.01</speed><bulletRef label="hidden-XII"/></fire>
    <fire><direction type="absolute">$1 + 30</direction><speed>0.01</speed><bulletRef label="hidden-I"/></fire>
    <fire><direction type="absolute">$1 + 60</direction><speed>0.01</speed><bulletRef label="hidden-II"/></fire>
    <fire><direction type="absolute">$1 + 90</direction><speed>0.01</speed><bulletRef label="hidden-III"/></fire>
    <fire><direction type="absolute">$1 + 120</direction><speed>0.01</speed><bulletRef label="hidden-IV"/></fire>
    <fire><direction type="absolute">$1 + 150</direction><speed>0.01</speed><bulletRef label="hidden-V"/></fire>
    <fire><direction type="absolute">$1 + 180</direction><speed>0.01</speed><bulletRef label="hidden-VI"/></fire>
    <fire><direction type="absolute">$1 + 210</direction><speed>0.01</speed><bulletRef label="hidden-VII"/></fire>
    <fire><direction type="absolute">$1 + 240</direction><speed>0.01</speed><bulletRef label="hidden-VIII"/></fire>
    <fire><direction type="absolute">$1 + 270</direction><speed>0.01</speed><bulletRef label="hidden-IX"/></fire>
    <fire><direction type="absolute">$1 + 300</direction><speed>0.01</speed><bulletRef label="hidden-X"/></fire>
    <fire><direction type="absolute">$1 + 330</direction><speed>0.01</speed><bulletRef label="hidden-XI"/></fire>
    <fire>
      <direction type="absolute">$1</direction>
      <speed>5.7</speed>
      <bulletRef label="needle-green"><param>2.28</param></bulletRef>
    </fire>
    <repeat><times>12 * (2 + $rank * 3.1 - (2 + $rank * 3.1) % 1) - 1</times><action>
      <fire>
        <direction type="sequence">30 / (2 + $rank * 3.1 - (2 + $rank * 3.1) % 1)</direction>
        <speed>5.7</speed>
        <bulletRef label="needle-green"><param>2.28</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>210 - $rank * 105</wait>
    <actionRef label="face"><param>$1 + 13</param></actionRef>
  </action>
  <bullet label="hidden-XII">
    <action>
      <actionRef label="X"><param>-4.524</param></actionRef>
      <actionRef label="I"><param>2.563</param></actionRef>
      <actionRef label="I"><param>7.087</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-I">
    <action>
      <actionRef label="I"><param>0</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-II">
    <action>
      <actionRef label="I"><param>-2.262</param></actionRef>
      <actionRef label="I"><param>2.262</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-III">
    <action>
      <actionRef label="I"><param>-4.524</param></actionRef>
      <actionRef label="I"><param>0</param></actionRef>
      <actionRef label="I"><param>4.524</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-IV">
    <action>
      <actionRef label="I"><param>-4.825</param></actionRef>
      <actionRef label="V"><param>2.262</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-V">
    <action>
      <actionRef label="V"><param>0</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-VI">
    <action>
      <actionRef label="V"><param>-2.262</param></actionRef>
      <actionRef label="I"><param>4.825</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-VII">
    <action>
      <actionRef label="V"><param>-4.524</param></actionRef>
      <actionRef label="I"><param>2.563</param></actionRef>
      <actionRef label="I"><param>7.087</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-VIII">
    <action>
      <actionRef label="V"><param>-6.786</param></actionRef>
      <actionRef label="I"><param>0.302</param></actionRef>
      <actionRef label="I"><param>4.825</param></actionRef>
      <actionRef label="I"><param>9.349</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-IX">
    <action>
      <actionRef label="I"><param>-4.825</param></actionRef>
      <actionRef label="X"><param>2.262</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-X">
    <action>
      <actionRef label="X"><param>0</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-XI">
    <action>
      <actionRef label="X"><param>-2.262</param></actionRef>
      <actionRef label="I"><param>4.825</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="I">
    <fire>
      <direction type="relative">0 + $1</direction>
      <speed>4.25</speed>
      <bulletRef label="pellet-violet"><param>1.7</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">0 + $1</direction>
      <speed>4.5</speed>
      <bulletRef label="pellet-violet"><param>1.8</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">0 + $1</direction>
      <speed>4.75</speed>
      <bulletRef label="pellet-violet"><param>1.9</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">0 + $1</direction>
      <speed>5</speed>
      <bulletRef label="pellet-violet"><param>2</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">0 + $1</direction>
      <speed>5.25</speed>
      <bulletRef label="pellet-violet"><param>2.1</param></bulletRef>
    </fire>
  </action>
  <action label="V">
    <fire>
      <direction type="relative">0 + $1</direction>
      <speed>4.25</speed>
      <bulletRef label="pellet-violet"><param>1.7</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">0.884 + $1</direction>
      <speed>4.501</speed>
      <bulletRef label="pellet-violet"><param>1.8</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-0.884 + $1</direction>
      <speed>4.501</speed>
      <bulletRef label="pellet-violet"><param>1.8</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">1.675 + $1</direction>
      <speed>4.752</speed>
      <bulletRef label="pellet-violet"><param>1.901</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-1.675 + $1</direction>
      <speed>4.752</speed>
      <bulletRef label="pellet-violet"><param>1.901</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">2.386 + $1</direction>
      <speed>5.004</speed>
      <bulletRef label="pellet-violet"><param>2.002</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-2.386 + $1</direction>
      <speed>5.004</speed>
      <bulletRef label="pellet-violet"><param>2.002</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">3.029 + $1</direction>
      <speed>5.257</speed>
      <bulletRef label="pellet-violet"><param>2.103</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-3.029 + $1</direction>
      <speed>5.257</speed>
      <bulletRef label="pellet-violet"><param>2.103</param></bulletRef>
    </fire>
  </action>
  <action label="X">
    <fire>
      <direction type="relative">0 + $1</direction>
      <speed>4.75</speed>
      <bulletRef label="pellet-violet"><param>1.9</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-3.366 + $1</direction>
      <speed>4.257</speed>
      <bulletRef label="pellet-violet"><param>1.703</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">3.366 + $1</direction>
      <speed>4.257</speed>
      <bulletRef label="pellet-violet"><param>1.703</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-1.591 + $1</direction>
      <speed>4.502</speed>
      <bulletRef label="pellet-violet"><param>1.801</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">1.591 + $1</direction>
      <speed>4.502</speed>
      <bulletRef label="pellet-violet"><param>1.801</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">1.432 + $1</direction>
      <speed>5.002</speed>
      <bulletRef label="pellet-violet"><param>2.001</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-1.432 + $1</direction>
      <speed>5.002</speed>
      <bulletRef label="pellet-violet"><param>2.001</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">2.726 + $1</direction>
      <speed>5.256</speed>
      <bulletRef label="pellet-violet"><param>2.102</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">-2.726 + $1</direction>
      <speed>5.256</speed>
      <bulletRef label="pellet-violet"><param>2.102</param></bulletRef>
    </fire>
  </action>
  <bullet label="pellet-violet">
    <actionRef label="hold"><param>$1</param></actionRef>
  </bullet>
  <bullet label="needle-green">
    <actionRef label="hold"><param>$1</param></actionRef>
  </bullet>
  <action label="hold">
    <changeSpeed><speed>0.01</speed><term>78</term></changeSpeed>
    <wait>100</wait>
    <changeSpeed><speed>$1 * (0.8 + $rank * 0.2)</speed><term>40</term></changeSpeed>
  </action>
</bulletml>
