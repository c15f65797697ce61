<!-- Lights Out: a corona stands round the Professor's disc, and streams away in wavy rays. One wedge lies in the
     moon's shadow, edged with violet, and it swings slowly from side to side. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="corona"><param>0</param></actionRef>
      <actionRef label="corona"><param>4.2</param></actionRef>
      <actionRef label="corona"><param>8.2</param></actionRef>
      <actionRef label="corona"><param>11.8</param></actionRef>
      <actionRef label="corona"><param>14.9</param></actionRef>
      <actionRef label="corona"><param>17.1</param></actionRef>
      <actionRef label="corona"><param>18.5</param></actionRef>
      <actionRef label="corona"><param>19</param></actionRef>
      <actionRef label="corona"><param>18.5</param></actionRef>
      <actionRef label="corona"><param>17.1</param></actionRef>
      <actionRef label="corona"><param>14.9</param></actionRef>
      <actionRef label="corona"><param>11.8</param></actionRef>
      <actionRef label="corona"><param>8.2</param></actionRef>
      <actionRef label="corona"><param>4.2</param></actionRef>
      <actionRef label="corona"><param>0</param></actionRef>
      <actionRef label="corona"><param>-4.2</param></actionRef>
      <actionRef label="corona"><param>-8.2</param></actionRef>
      <actionRef label="corona"><param>-11.8</param></actionRef>
      <actionRef label="corona"><param>-14.9</param></actionRef>
      <actionRef label="corona"><param>-17.1</param></actionRef>
      <actionRef label="corona"><param>-18.5</param></actionRef>
      <actionRef label="corona"><param>-19</param></actionRef>
      <actionRef label="corona"><param>-18.5</param></actionRef>
      <actionRef label="corona"><param>-17.1</param></actionRef>
      <actionRef label="corona"><param>-14.9</param></actionRef>
      <actionRef label="corona"><param>-11.8</param></actionRef>
      <actionRef label="corona"><param>-8.2</param></actionRef>
      <actionRef label="corona"><param>-4.2</param></actionRef>
    </action></repeat>
  </action>
  <action label="corona">
    <fire>
      <direction type="absolute">192 - $rank * 2 + $1</direction>
      <speed>12</speed>
      <bulletRef label="hidden-edge"/>
    </fire>
    <repeat><times>(13 + ($rank * 9.1 - $rank * 9.1 % 1)) - 1</times><action>
      <fire>
        <direction type="sequence">(168 + $rank * 2) / (13 + ($rank * 9.1 - $rank * 9.1 % 1))</direction>
        <speed>13</speed>
        <bulletRef label="hidden-long"/>
      </fire>
      <fire>
        <direction type="sequence">(168 + $rank * 2) / (13 + ($rank * 9.1 - $rank * 9.1 % 1))</direction>
        <speed>12</speed>
        <bulletRef label="hidden-short"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">(168 + $rank * 2) / (13 + ($rank * 9.1 - $rank * 9.1 % 1))</direction>
      <speed>13</speed>
      <bulletRef label="hidden-long"/>
    </fire>
    <fire>
      <direction type="sequence">(168 + $rank * 2) / (13 + ($rank * 9.1 - $rank * 9.1 % 1))</direction>
      <speed>12</speed>
      <bulletRef label="hidden-edge"/>
    </fire>
    <wait>23 - $rank * 11</wait>
  </action>
  <bullet label="petal-red">
    <actionRef label="flare"/>
  </bullet>
  <bullet label="petal-pink">
    <actionRef label="flare"/>
  </bullet>
  <bullet label="blot-violet">
    <actionRef label="flare"/>
  </bullet>
  <bullet label="hidden-edge">
    <action>
      <wait>8</wait>
      <fire><direction type="relative">0</direction><speed>0.2</speed><bulletRef label="blot-violet"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-long">
    <action>
      <wait>8</wait>
      <fire><direction type="relative">0</direction><speed>0.2</speed><bulletRef label="petal-red"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-short">
    <action>
      <wait>8</wait>
      <fire><direction type="relative">0</direction><speed>0.2</speed><bulletRef label="petal-pink"/></fire>
      <vanish/>
    </action>
  </bullet>
  <action label="flare">
    <wait>70</wait>
    <changeSpeed><speed>1.8 + $rank * 0.3</speed><term>40</term></changeSpeed>
  </action>
</bulletml>
