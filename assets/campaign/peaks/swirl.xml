<!-- True or False: green tails stream from the rim of the turning disc, and curl against it. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>100</speed><bulletRef label="hidden"/></fire>
    <repeat><times>999</times><action>
      <wait>25 - $rank * 13</wait>
      <fire>
        <direction type="sequence">180 + (25 - $rank * 13) * 1.43</direction>
        <speed>100</speed>
        <bulletRef label="hidden"/>
      </fire>
      <fire><direction type="sequence">180</direction><speed>100</speed><bulletRef label="hidden"/></fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire><direction type="relative">30</direction><speed>2.6</speed><bulletRef label="seed-green"/></fire>
      <repeat><times>5 + $rank * 9</times><action>
        <fire>
          <direction type="sequence">-2.2</direction>
          <speed type="sequence">-0.11 + $rank * 0.04</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="seed-green">
    <action><changeDirection><direction type="sequence">-0.6</direction><term>80</term></changeDirection></action>
  </bullet>
</bulletml>
