<!-- Rubber Rings: red and green hoops are thrown to each side in turn, and float down whole. Their middles are
     clear. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="throw"><param>0.4 + $rand * 0.7</param></actionRef>
      <actionRef label="throw"><param>-0.4 - $rand * 0.7</param></actionRef>
      <actionRef label="throw"><param>$rand * 0.6 - 0.3</param></actionRef>
    </action></repeat>
  </action>
  <action label="throw">
    <fire>
      <direction type="absolute">$rand * 360</direction>
      <speed>2.6 + $rank</speed>
      <bulletRef label="orb-red"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>3 + $rank * 2.1 * 1.5</times><action>
      <fire>
        <direction type="sequence">90 / (3 + ($rank * 3.15 - $rank * 3.15 % 1))</direction>
        <speed>2.6 + $rank</speed>
        <bulletRef label="orb-red"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="sequence">90 / (3 + ($rank * 3.15 - $rank * 3.15 % 1))</direction>
        <speed>2.6 + $rank</speed>
        <bulletRef label="orb-green"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="sequence">90 / (3 + ($rank * 3.15 - $rank * 3.15 % 1))</direction>
        <speed>2.6 + $rank</speed>
        <bulletRef label="orb-green"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="sequence">90 / (3 + ($rank * 3.15 - $rank * 3.15 % 1))</direction>
        <speed>2.6 + $rank</speed>
        <bulletRef label="orb-red"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>74 - $rank * 40</wait>
  </action>
  <bullet label="orb-red">
    <actionRef label="float"><param>$1</param></actionRef>
  </bullet>
  <bullet label="orb-green">
    <actionRef label="float"><param>$1</param></actionRef>
  </bullet>
  <action label="float">
    <changeSpeed><speed>0.12</speed><term>40</term></changeSpeed>
    <accel><horizontal>$1</horizontal><vertical>1.6 + $rank * 0.3</vertical><term>50</term></accel>
  </action>
</bulletml>
