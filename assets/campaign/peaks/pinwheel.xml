<!-- A lantern's halo: a ring of sparks, each with a tail, that curls as it widens. $1 is the way it turns. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>0.01</speed><bulletRef label="hidden"><param>$1</param></bulletRef></fire>
    <repeat><times>5 + $rank * 9.1</times><action>
      <fire>
        <direction type="sequence">360 / (6 + $rank * 9.1 - (6 + $rank * 9.1) % 1)</direction>
        <speed>0.01</speed>
        <bulletRef label="hidden"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.9</speed>
        <bulletRef label="orb-red"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>1 + $rank * 1.6</times><action>
        <wait>6</wait>
        <fire>
          <direction type="relative">0</direction>
          <speed>1.9</speed>
          <bulletRef label="pellet-red"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-red">
    <actionRef label="curl"><param>$1</param></actionRef>
  </bullet>
  <bullet label="pellet-red">
    <actionRef label="curl"><param>$1</param></actionRef>
  </bullet>
  <action label="curl">
    <changeDirection><direction type="sequence">$1 * 1.5</direction><term>60</term></changeDirection>
  </action>
</bulletml>
