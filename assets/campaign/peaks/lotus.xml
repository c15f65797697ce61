<!-- The Pearl of Wisdom: from six points of its loop the dragon throws a seed to the middle of the page, where
     it opens as a lotus. Each petal is two strings that bow apart and meet at its tip, round a violet vein.
     Green leaves part the petals. -->
<bulletml>
  <action label="top">
    <repeat><times>99</times><action>
      <actionRef label="sow"><param>180</param><param>6.98</param><param>1</param></actionRef>
      <actionRef label="sow"><param>128.7</param><param>6.79</param><param>-1</param></actionRef>
      <actionRef label="sow"><param>151.4</param><param>11.06</param><param>1</param></actionRef>
      <actionRef label="sow"><param>180</param><param>6.98</param><param>-1</param></actionRef>
      <actionRef label="sow"><param>231.3</param><param>6.79</param><param>1</param></actionRef>
      <actionRef label="sow"><param>208.6</param><param>11.06</param><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="sow">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>$2</speed>
      <bulletRef label="ball-pink"><param>$3</param></bulletRef>
    </fire>
    <wait>130</wait>
  </action>
  <bullet label="ball-pink">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>42</wait>
      <fire><direction>0</direction><speed>11</speed><bulletRef label="hidden"><param>$1</param></bulletRef></fire>
      <repeat><times>5 + $rank * 5.1</times><action>
        <fire>
          <direction type="sequence">360 / (6 + $rank * 5.1 - (6 + $rank * 5.1) % 1)</direction>
          <speed>11</speed>
          <bulletRef label="hidden"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>80</wait>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden">
    <action>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <fire>
        <direction type="relative">0</direction>
        <speed>0</speed>
        <bulletRef label="hidden-vein"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">180 / (6 + $rank * 5.1 - (6 + $rank * 5.1) % 1)</direction>
        <speed>50</speed>
        <bulletRef label="hidden-leaf"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>8 + $rank * 19</times><action>
        <fire>
          <direction type="relative">48</direction>
          <speed>2.6</speed>
          <bulletRef label="seed"><param>-1</param><param>$1</param></bulletRef>
        </fire>
        <fire>
          <direction type="relative">-48</direction>
          <speed>2.6</speed>
          <bulletRef label="seed"><param>1</param><param>$1</param></bulletRef>
        </fire>
        <wait>8.9 - $rank * 4.9</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-vein">
    <action>
      <repeat><times>3 + $rank * 15</times><action>
        <fire>
          <direction type="relative">20</direction>
          <speed>1.6</speed>
          <bulletRef label="pellet-violet"><param>-1</param><param>$1</param></bulletRef>
        </fire>
        <fire>
          <direction type="relative">-20</direction>
          <speed>1.6</speed>
          <bulletRef label="pellet-violet"><param>1</param><param>$1</param></bulletRef>
        </fire>
        <wait>6</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-leaf">
    <action>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>40</wait>
      <repeat><times>2 + $rank * 9</times><action>
        <fire><direction type="relative">0</direction><speed>1.5</speed><bullet label="drop-green"/></fire>
        <wait>7</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="seed">
    <action>
      <changeDirection><direction type="sequence">$1 * 1.6</direction><term>56</term></changeDirection>
      <wait>56</wait>
      <changeDirection><direction type="sequence">$1 * -2.5</direction><term>14</term></changeDirection>
      <wait>14</wait>
      <changeSpeed><speed>2</speed><term>30</term></changeSpeed>
      <changeDirection><direction type="sequence">$2 * 0.2</direction><term>110</term></changeDirection>
    </action>
  </bullet>
  <bullet label="pellet-violet">
    <action>
      <changeDirection><direction type="sequence">$1 * 0.7</direction><term>54</term></changeDirection>
      <wait>54</wait>
      <changeDirection><direction type="sequence">$1 * -1.1</direction><term>14</term></changeDirection>
      <wait>40</wait>
      <changeDirection><direction type="sequence">$2 * -0.15</direction><term>110</term></changeDirection>
    </action>
  </bullet>
</bulletml>
