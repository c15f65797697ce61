<!-- True or False: two fish of ink, each with an eye of the other's colour, turn inside the dragon's coil and
     then unwind, the outer rings first. A ring's $1 is its radius, $2 the angle at which the fish meet, and $3
     the dots in each half. -->
<bulletml>
  <action label="top">
    <repeat><times>99</times><action>
      <actionRef label="disc"><param>$rand * 360</param></actionRef>
      <wait>222 - $rank * 95</wait>
    </action></repeat>
  </action>
  <action label="disc">
    <actionRef label="ring">
      <param>14</param>
      <param>$1 + 81.2</param>
      <param>43.98 / (24 - $rank * 13) + 1</param>
    </actionRef>
    <actionRef label="ring">
      <param>29</param>
      <param>$1 + 71.6</param>
      <param>91.11 / (24 - $rank * 13) + 1</param>
    </actionRef>
    <actionRef label="ring">
      <param>44</param>
      <param>$1 + 61.4</param>
      <param>138.23 / (24 - $rank * 13) + 1</param>
    </actionRef>
    <actionRef label="ring">
      <param>59</param>
      <param>$1 + 50.1</param>
      <param>185.35 / (24 - $rank * 13) + 1</param>
    </actionRef>
    <actionRef label="ring">
      <param>74</param>
      <param>$1 + 36.5</param>
      <param>232.48 / (24 - $rank * 13) + 1</param>
    </actionRef>
    <actionRef label="ring">
      <param>89</param>
      <param>$1 + 14.7</param>
      <param>279.6 / (24 - $rank * 13) + 1</param>
    </actionRef>
    <fire>
      <direction type="absolute">$1 + 180</direction>
      <speed>46</speed>
      <bulletRef label="hidden-yin-eye"><param>46</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1</direction>
      <speed>46</speed>
      <bulletRef label="hidden-yang-eye"><param>46</param></bulletRef>
    </fire>
  </action>
  <action label="ring">
    <actionRef label="halves"><param>$1</param><param>$2</param><param>$3 - $3 % 1</param></actionRef>
  </action>
  <action label="halves">
    <fire>
      <direction type="absolute">$2 + 90 / $3</direction>
      <speed>$1</speed>
      <bulletRef label="hidden-yin"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>$3 - 1</times><action>
      <fire>
        <direction type="sequence">180 / $3</direction>
        <speed>$1</speed>
        <bulletRef label="hidden-yin"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>$3</times><action>
      <fire>
        <direction type="sequence">180 / $3</direction>
        <speed>$1</speed>
        <bulletRef label="hidden-yang"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden-yin">
    <action>
      <fire>
        <direction type="relative">90</direction>
        <speed>$1 * 0.02618</speed>
        <bulletRef label="orb-violet"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-yang">
    <action>
      <fire>
        <direction type="relative">90</direction>
        <speed>$1 * 0.02618</speed>
        <bulletRef label="orb-red"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-yin-eye">
    <action>
      <fire>
        <direction type="relative">90</direction>
        <speed>$1 * 0.02618</speed>
        <bulletRef label="ball-red"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-yang-eye">
    <action>
      <fire>
        <direction type="relative">90</direction>
        <speed>$1 * 0.02618</speed>
        <bulletRef label="ball-violet"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-violet">
    <actionRef label="wheel"><param>$1</param></actionRef>
  </bullet>
  <bullet label="orb-red">
    <actionRef label="wheel"><param>$1</param></actionRef>
  </bullet>
  <bullet label="ball-red">
    <actionRef label="wheel"><param>$1</param></actionRef>
  </bullet>
  <bullet label="ball-violet">
    <actionRef label="wheel"><param>$1</param></actionRef>
  </bullet>
  <action label="wheel">
    <changeDirection>
      <direction type="sequence">1.5</direction>
      <term>225 - $rank * 95 - $1 * 0.4</term>
    </changeDirection>
    <wait>225 - $rank * 95 - $1 * 0.4</wait>
    <changeSpeed><speed>1.8 + $1 * 0.008</speed><term>30</term></changeSpeed>
  </action>
</bulletml>
