<!-- Art Class: a blot is blown along the page into a crooked plum branch. Its twigs bud and flower, the ink
     dries away, and the blossoms drift down whole. The blot ends by coming at the hero. -->
<bulletml>
  <action label="top">
    <repeat><times>99</times><action>
      <fire><direction>24</direction><speed>3.4</speed><bulletRef label="ball"><param>1</param></bulletRef></fire>
      <wait>112 - $rank * 62 + ($rank - $rank % 1) * 14</wait>
      <fire><direction>-24</direction><speed>3.4</speed><bulletRef label="ball"><param>-1</param></bulletRef></fire>
      <wait>112 - $rank * 62 + ($rank - $rank % 1) * 14</wait>
    </action></repeat>
  </action>
  <bullet label="ball">
    <action>
      <repeat><times>5</times><action>
        <fire><direction type="relative">0</direction><speed>0.01</speed><bulletRef label="blot"/></fire>
        <wait>4</wait>
      </action></repeat>
      <fire>
        <direction type="relative">$1 * 60</direction>
        <speed>3</speed>
        <bulletRef label="hidden-twig"><param>$1 * 1</param><param>5</param></bulletRef>
      </fire>
      <changeDirection><direction type="relative">$1 * -44</direction><term>1</term></changeDirection>
      <repeat><times>5</times><action>
        <fire><direction type="relative">0</direction><speed>0.01</speed><bulletRef label="blot"/></fire>
        <wait>4</wait>
      </action></repeat>
      <fire>
        <direction type="relative">$1 * -52</direction>
        <speed>3</speed>
        <bulletRef label="hidden-twig"><param>$1 * -1</param><param>5</param></bulletRef>
      </fire>
      <changeDirection><direction type="relative">$1 * 40</direction><term>1</term></changeDirection>
      <repeat><times>6</times><action>
        <fire><direction type="relative">0</direction><speed>0.01</speed><bulletRef label="orb"/></fire>
        <wait>3</wait>
      </action></repeat>
      <fire>
        <direction type="relative">$1 * 48</direction>
        <speed>3</speed>
        <bulletRef label="hidden-twig"><param>$1 * 1</param><param>4</param></bulletRef>
      </fire>
      <changeDirection><direction type="relative">$1 * -50</direction><term>1</term></changeDirection>
      <repeat><times>6</times><action>
        <fire><direction type="relative">0</direction><speed>0.01</speed><bulletRef label="orb"/></fire>
        <wait>3</wait>
      </action></repeat>
      <fire>
        <direction type="relative">$1 * -42</direction>
        <speed>3</speed>
        <bulletRef label="hidden-twig"><param>$1 * -1</param><param>4</param></bulletRef>
      </fire>
      <changeDirection><direction type="relative">$1 * 34</direction><term>1</term></changeDirection>
      <repeat><times>4</times><action>
        <fire><direction type="relative">0</direction><speed>0.01</speed><bulletRef label="orb"/></fire>
        <wait>3</wait>
      </action></repeat>
      <fire><direction type="absolute">$rand * 72</direction><speed>0.01</speed><bulletRef label="pellet-red"/></fire>
      <changeSpeed><speed>0.6</speed><term>10</term></changeSpeed>
      <wait>16</wait>
      <changeDirection><direction>0</direction><term>1</term></changeDirection>
      <changeSpeed><speed>3</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="hidden-twig">
    <action>
      <repeat><times>1.4 + $rank * 1.9</times><action>
        <repeat><times>$2 + 1 - $rank</times><action>
          <fire><direction type="relative">0</direction><speed>0.01</speed><bulletRef label="pellet-violet"/></fire>
          <wait>4</wait>
        </action></repeat>
        <fire>
          <direction type="absolute">$rand * 72</direction>
          <speed>0.01</speed>
          <bulletRef label="pellet-red"/>
        </fire>
        <changeDirection><direction type="relative">$1 * (20 - $rand * 70)</direction><term>1</term></changeDirection>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot">
    <actionRef label="dry"/>
  </bullet>
  <bullet label="orb">
    <actionRef label="dry"/>
  </bullet>
  <bullet label="pellet-violet">
    <actionRef label="dry"/>
  </bullet>
  <action label="dry">
    <wait>125</wait>
    <vanish/>
  </action>
  <bullet label="pellet-red">
    <action>
      <wait>12</wait>
      <actionRef label="open"><param>$rand * 1.6 - 0.8</param></actionRef>
    </action>
  </bullet>
  <action label="open">
    <fire>
      <direction type="relative">36</direction>
      <speed>1.95</speed>
      <bulletRef label="pellet-pink"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">72</direction>
        <speed>1.95</speed>
        <bulletRef label="pellet-pink"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <fire>
      <direction type="relative">0</direction>
      <speed>1.15</speed>
      <bulletRef label="orb-pink"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">72</direction>
        <speed>1.15</speed>
        <bulletRef label="orb-pink"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <fire>
      <direction type="relative">0</direction>
      <speed>0</speed>
      <bulletRef label="pellet-green"><param>$1</param></bulletRef>
    </fire>
    <vanish/>
  </action>
  <bullet label="orb-pink">
    <actionRef label="drift"><param>$1</param></actionRef>
  </bullet>
  <bullet label="pellet-pink">
    <actionRef label="drift"><param>$1</param></actionRef>
  </bullet>
  <bullet label="pellet-green">
    <actionRef label="drift"><param>$1</param></actionRef>
  </bullet>
  <action label="drift">
    <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
    <wait>70</wait>
    <accel><horizontal>$1</horizontal><vertical>1.85</vertical><term>70</term></accel>
    <wait>110</wait>
    <accel><horizontal>$1 * -0.5</horizontal><term>120</term></accel>
  </action>
</bulletml>
