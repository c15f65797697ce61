<!-- Right and Wrong: little crosses for little mistakes wind out on every side, evenly spaced like the seeds of
     a sunflower. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">137.5</direction><speed>70</speed><bulletRef label="hidden"/></fire>
      <wait>40 / (2.8 + $rank * 12.2)</wait>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.5</speed>
        <bulletRef label="pellet-violet"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-8.1</direction>
        <speed>1.77</speed>
        <bulletRef label="pellet-violet"><param>8.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-11.3</direction>
        <speed>1.27</speed>
        <bulletRef label="pellet-violet"><param>11.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">8.1</direction>
        <speed>1.77</speed>
        <bulletRef label="pellet-violet"><param>-8.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">11.3</direction>
        <speed>1.27</speed>
        <bulletRef label="pellet-violet"><param>-11.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-14</direction>
        <speed>2.06</speed>
        <bulletRef label="pellet-violet"><param>14</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-26.6</direction>
        <speed>1.12</speed>
        <bulletRef label="pellet-violet"><param>26.6</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">14</direction>
        <speed>2.06</speed>
        <bulletRef label="pellet-violet"><param>-14</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">26.6</direction>
        <speed>1.12</speed>
        <bulletRef label="pellet-violet"><param>-26.6</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pellet-violet">
    <action>
      <wait>16</wait>
      <changeDirection><direction type="relative">$1</direction><term>16</term></changeDirection>
      <changeSpeed><speed>1.5 + $rank * 0.4</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
