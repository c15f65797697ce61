<!-- A string of bubbles wriggles towards the hero like a fish. -->
<bulletml>
  <action label="top"><fire><direction>30</direction><speed>0.01</speed><bulletRef label="hidden"/></fire></action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.3 + $rank * 0.6</speed>
        <bulletRef label="ring-green"/>
      </fire>
      <repeat><times>1 + $rank * 5</times><action>
        <wait>6</wait>
        <fire>
          <direction type="relative">0</direction>
          <speed>2.3 + $rank * 0.6</speed>
          <bulletRef label="pellet-green"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="ring-green">
    <actionRef label="swim"/>
  </bullet>
  <bullet label="pellet-green">
    <actionRef label="swim"/>
  </bullet>
  <action label="swim">
    <repeat><times>6</times><action>
      <changeDirection><direction type="sequence">-2</direction><term>30</term></changeDirection>
      <wait>30</wait>
      <changeDirection><direction type="sequence">2</direction><term>30</term></changeDirection>
      <wait>30</wait>
    </action></repeat>
  </action>
</bulletml>
