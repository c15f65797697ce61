<!-- Stop, Look and Listen: striped barriers with hanging skirts reach out from posts beside the outer tracks,
     and swing down as they sink. Each pair ends as a funnel: go through its mouth, or squeeze round a post. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="gate"><param>240</param></actionRef>
      <actionRef label="gate"><param>190</param></actionRef>
      <actionRef label="gate"><param>250</param></actionRef>
      <actionRef label="gate"><param>300</param></actionRef>
      <actionRef label="gate"><param>240</param></actionRef>
      <actionRef label="gate"><param>180</param></actionRef>
      <actionRef label="gate"><param>230</param></actionRef>
      <actionRef label="gate"><param>290</param></actionRef>
    </action></repeat>
  </action>
  <action label="gate">
    <fire>
      <direction type="absolute">270</direction>
      <speed>176</speed>
      <bulletRef label="hidden-post"><param>1</param><param>$1 - 128 + $rank * 48</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>176</speed>
      <bulletRef label="hidden-post"><param>-1</param><param>352 - $1 + $rank * 48</param></bulletRef>
    </fire>
    <wait>124 - $rank * 66</wait>
  </action>
  <bullet label="hidden-post">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>(1.3 + $rank * 0.5)</speed>
        <bulletRef label="ball-red"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="ball-red">
    <action>
      <actionRef label="slat-0"><param>$1</param><param>$2</param><param>22</param><param>0</param></actionRef>
    </action>
  </bullet>
  <action label="slat-0">
    <fire>
      <direction type="absolute">$1 * (63.2 + $4 * 0.32)</direction>
      <speed>$3</speed>
      <bulletRef label="hidden-red"><param>$1</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <wait>1 + ($3 / $2 - $3 / $2 % 1) * 999</wait>
    <actionRef label="slat-1">
      <param>$1</param>
      <param>$2</param>
      <param>$3 + 13</param>
      <param>$4 + 1</param>
    </actionRef>
  </action>
  <action label="slat-1">
    <fire>
      <direction type="absolute">$1 * (63.2 + $4 * 0.32)</direction>
      <speed>$3</speed>
      <bulletRef label="hidden-red"><param>$1</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 * (63.2 + $4 * 0.32)</direction>
      <speed>$3</speed>
      <bulletRef label="hidden-skirt"><param>$1</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <wait>1 + ($3 / $2 - $3 / $2 % 1) * 999</wait>
    <actionRef label="slat-2">
      <param>$1</param>
      <param>$2</param>
      <param>$3 + 13</param>
      <param>$4 + 1</param>
    </actionRef>
  </action>
  <action label="slat-2">
    <fire>
      <direction type="absolute">$1 * (63.2 + $4 * 0.32)</direction>
      <speed>$3</speed>
      <bulletRef label="hidden-green"><param>$1</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <wait>1 + ($3 / $2 - $3 / $2 % 1) * 999</wait>
    <actionRef label="slat-3">
      <param>$1</param>
      <param>$2</param>
      <param>$3 + 13</param>
      <param>$4 + 1</param>
    </actionRef>
  </action>
  <action label="slat-3">
    <fire>
      <direction type="absolute">$1 * (63.2 + $4 * 0.32)</direction>
      <speed>$3</speed>
      <bulletRef label="hidden-green"><param>$1</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 * (63.2 + $4 * 0.32)</direction>
      <speed>$3</speed>
      <bulletRef label="hidden-skirt"><param>$1</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <wait>1 + ($3 / $2 - $3 / $2 % 1) * 999</wait>
    <actionRef label="slat-0">
      <param>$1</param>
      <param>$2</param>
      <param>$3 + 13</param>
      <param>$4 + 1</param>
    </actionRef>
  </action>
  <bullet label="hidden-red">
    <action>
      <fire>
        <direction type="relative">$1 * 90</direction>
        <speed>$2 * 0.00559</speed>
        <bulletRef label="square-red"><param>$1</param><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-green">
    <action>
      <fire>
        <direction type="relative">$1 * 90</direction>
        <speed>$2 * 0.00559</speed>
        <bulletRef label="square-green"><param>$1</param><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-skirt">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>14</speed>
        <bulletRef label="hidden-link"><param>$1</param><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <repeat><times>1 + $rank * 2.1</times><action>
        <fire>
          <direction type="absolute">180</direction>
          <speed type="sequence">10</speed>
          <bulletRef label="hidden-link"><param>$1</param><param>$2</param><param>$3</param></bulletRef>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-link">
    <action>
      <fire>
        <direction type="absolute">$1 * (153.2 + $3 * 0.32)</direction>
        <speed>$2 * 0.00559</speed>
        <bulletRef label="pellet-violet"><param>$1</param><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="square-red">
    <actionRef label="swing"><param>$1</param><param>$2</param><param>$3</param></actionRef>
  </bullet>
  <bullet label="square-green">
    <actionRef label="swing"><param>$1</param><param>$2</param><param>$3</param></actionRef>
  </bullet>
  <bullet label="pellet-violet">
    <actionRef label="swing"><param>$1</param><param>$2</param><param>$3</param></actionRef>
  </bullet>
  <action label="swing">
    <accel><vertical>(1.3 + $rank * 0.5)</vertical><term>1</term></accel>
    <changeDirection><direction type="sequence">$1 * 0.32</direction><term>190 - $3</term></changeDirection>
    <wait>190 - $3</wait>
    <changeSpeed><speed>0</speed><term>4</term></changeSpeed>
  </action>
</bulletml>
