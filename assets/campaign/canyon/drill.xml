<!-- A drill bit: two strands twist round each other on their way to the hero. -->
<bulletml>
  <action label="top"><fire><direction>0</direction><speed>0.01</speed><bulletRef label="hidden"/></fire></action>
  <bullet label="hidden">
    <action>
      <repeat><times>3 + $rank * 6</times><action>
        <fire>
          <direction type="relative">30</direction>
          <speed>2.1 + $rank</speed>
          <bulletRef label="seed-green"><param>1</param></bulletRef>
        </fire>
        <fire>
          <direction type="relative">-30</direction>
          <speed>2.1 + $rank</speed>
          <bulletRef label="seed-green"><param>-1</param></bulletRef>
        </fire>
        <wait>5</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="seed-green">
    <action>
      <repeat><times>9</times><action>
        <changeDirection><direction type="relative">$1 * -60</direction><term>30</term></changeDirection>
        <wait>30</wait>
        <changeDirection><direction type="relative">$1 * 60</direction><term>30</term></changeDirection>
        <wait>30</wait>
      </action></repeat>
    </action>
  </bullet>
</bulletml>
