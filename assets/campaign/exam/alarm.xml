<!-- Pens Down!: a bell rings out in two colours by turns. Each ring shivers as it spreads, and the two bells'
     rings cross. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>0</speed><bulletRef label="hidden-green"/></fire>
      <wait>96 - $rank * 44</wait>
      <fire><direction type="absolute">$rand * 360</direction><speed>0</speed><bulletRef label="hidden-pink"/></fire>
      <wait>96 - $rank * 44</wait>
    </action></repeat>
  </action>
  <bullet label="hidden-green">
    <action>
      <repeat><times>3 + $rank * 2.14</times><action>
        <fire>
          <direction type="relative">0</direction>
          <speed>1.9 + $rank * 0.7</speed>
          <bulletRef label="seed-green"><param>1</param></bulletRef>
        </fire>
        <repeat><times>(11 + $rank * 11.32 - $rank * 11.32 % 1) - 1</times><action>
          <fire>
            <direction type="sequence">360 / (11 + $rank * 11.32 - $rank * 11.32 % 1)</direction>
            <speed>1.9 + $rank * 0.7</speed>
            <bulletRef label="seed-green"><param>1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>6</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-pink">
    <action>
      <repeat><times>3 + $rank * 2.14</times><action>
        <fire>
          <direction type="relative">0</direction>
          <speed>1.9 + $rank * 0.7</speed>
          <bulletRef label="seed-pink"><param>1</param></bulletRef>
        </fire>
        <repeat><times>(11 + $rank * 11.32 - $rank * 11.32 % 1) - 1</times><action>
          <fire>
            <direction type="sequence">360 / (11 + $rank * 11.32 - $rank * 11.32 % 1)</direction>
            <speed>1.9 + $rank * 0.7</speed>
            <bulletRef label="seed-pink"><param>1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>6</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="seed-green">
    <actionRef label="shiver"/>
  </bullet>
  <bullet label="seed-pink">
    <actionRef label="shiver"/>
  </bullet>
  <action label="shiver">
    <changeDirection><direction type="relative">22</direction><term>6</term></changeDirection>
    <wait>6</wait>
    <repeat><times>30</times><action>
      <changeDirection><direction type="relative">-44</direction><term>10</term></changeDirection>
      <wait>12</wait>
      <changeDirection><direction type="relative">44</direction><term>10</term></changeDirection>
      <wait>12</wait>
    </action></repeat>
  </action>
</bulletml>
