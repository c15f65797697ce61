<!-- Marked on a Scale: a link of the body sheds a scale of nested arcs, which rocks from side to side as it
     falls. $1 is the ticks between scales on Easy. -->
<bulletml>
  <action label="top">
    <wait>$rand * $1 * (1 - $rank * 0.6)</wait>
    <repeat><times>99</times><action>
      <actionRef label="scale"><param>$rand * 1.1 - 0.55</param></actionRef>
      <wait>$1 * (0.9 + $rand * 0.2) / (1 + $rank * 1.7)</wait>
    </action></repeat>
  </action>
  <action label="scale">
    <fire>
      <direction type="absolute">180</direction>
      <speed>0.01</speed>
      <bulletRef label="orb-violet"><param>$1</param><param>0.01</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">100</direction>
      <speed>1.7</speed>
      <bulletRef label="seed-green"><param>$1</param><param>0.035</param></bulletRef>
    </fire>
    <repeat><times>4 + $rank * 6.1</times><action>
      <fire>
        <direction type="sequence">160 / (4 + $rank * 6.1 - (4 + $rank * 6.1) % 1)</direction>
        <speed>1.7</speed>
        <bulletRef label="seed-green"><param>$1</param><param>0.035</param></bulletRef>
      </fire>
    </action></repeat>
    <fire>
      <direction type="absolute">115</direction>
      <speed>0.95</speed>
      <bulletRef label="pellet-green"><param>$1</param><param>0.02</param></bulletRef>
    </fire>
    <repeat><times>2 + $rank * 4.1</times><action>
      <fire>
        <direction type="sequence">130 / (2 + $rank * 4.1 - (2 + $rank * 4.1) % 1)</direction>
        <speed>0.95</speed>
        <bulletRef label="pellet-green"><param>$1</param><param>0.02</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="orb-violet">
    <actionRef label="fall"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <bullet label="seed-green">
    <actionRef label="fall"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <bullet label="pellet-green">
    <actionRef label="fall"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <action label="fall">
    <changeSpeed><speed>$2</speed><term>26</term></changeSpeed>
    <wait>30</wait>
    <accel><vertical>1.8</vertical><term>60</term></accel>
    <repeat><times>4</times><action>
      <accel><horizontal>$1 + 0.6</horizontal><term>55</term></accel>
      <wait>55</wait>
      <accel><horizontal>$1 - 0.6</horizontal><term>55</term></accel>
      <wait>55</wait>
    </action></repeat>
  </action>
</bulletml>
