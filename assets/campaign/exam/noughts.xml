<!-- A Big Fat Zero: tall noughts, drawn in dashes, swell out one inside another. Their gaps shift a little each
     time, and make curved corridors. Higher ranks lengthen the dashes. -->
<bulletml>
  <action label="top">
    <actionRef label="sway"><param>360 + $rand * 24</param></actionRef>
  </action>
  <action label="sway">
    <actionRef label="nought"><param>$1 + 0</param></actionRef>
    <wait>96 - $rank * 56</wait>
    <actionRef label="nought"><param>$1 + 9</param></actionRef>
    <wait>96 - $rank * 56</wait>
    <actionRef label="nought"><param>$1 + 18</param></actionRef>
    <wait>96 - $rank * 56</wait>
    <actionRef label="nought"><param>$1 + 27</param></actionRef>
    <wait>96 - $rank * 56</wait>
    <actionRef label="nought"><param>$1 + 18</param></actionRef>
    <wait>96 - $rank * 56</wait>
    <actionRef label="nought"><param>$1 + 9</param></actionRef>
    <wait>96 - $rank * 56</wait>
    <actionRef label="sway"><param>$1 + 5</param></actionRef>
  </action>
  <action label="nought">
    <actionRef label="dash"><param>$1 + 0</param></actionRef>
    <actionRef label="dash"><param>$1 + 24</param></actionRef>
    <actionRef label="dash"><param>$1 + 48</param></actionRef>
    <actionRef label="dash"><param>$1 + 72</param></actionRef>
    <actionRef label="dash"><param>$1 + 96</param></actionRef>
    <actionRef label="dash"><param>$1 + 120</param></actionRef>
    <actionRef label="dash"><param>$1 + 144</param></actionRef>
    <actionRef label="dash"><param>$1 + 168</param></actionRef>
    <actionRef label="dash"><param>$1 + 192</param></actionRef>
    <actionRef label="dash"><param>$1 + 216</param></actionRef>
    <actionRef label="dash"><param>$1 + 240</param></actionRef>
    <actionRef label="dash"><param>$1 + 264</param></actionRef>
    <actionRef label="dash"><param>$1 + 288</param></actionRef>
    <actionRef label="dash"><param>$1 + 312</param></actionRef>
    <actionRef label="dash"><param>$1 + 336</param></actionRef>
  </action>
  <action label="dash">
    <actionRef label="ends">
      <param>$1</param>
      <param>$1 % 180 / 90 - 1</param>
      <param>($1 + (4 + $rank * 5.2 - $rank * 5.2 % 1) * (1.55 - $rank * 0.35)) % 180 / 90 - 1</param>
    </actionRef>
  </action>
  <action label="ends">
    <actionRef label="dots">
      <param>$1</param>
      <param>1.05 + 0.55 * $2 * $2 * (1.7 - 0.7 * $2 * $2 * $2 * $2)</param>
      <param>1.05 + 0.55 * $3 * $3 * (1.7 - 0.7 * $3 * $3 * $3 * $3)</param>
    </actionRef>
  </action>
  <action label="dots">
    <fire><direction type="absolute">$1</direction><speed>$2</speed><bullet label="pellet-violet"/></fire>
    <repeat><times>(4 + $rank * 5.2 - $rank * 5.2 % 1)</times><action>
      <fire>
        <direction type="sequence">1.55 - $rank * 0.35</direction>
        <speed type="sequence">($3 - $2) / (4 + $rank * 5.2 - $rank * 5.2 % 1)</speed>
        <bullet label="pellet-violet"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
