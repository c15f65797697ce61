<!-- A tanker goes up in a comic-book blast: a jagged outline that leaps out, then slows. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>1</speed><bulletRef label="hidden"/></fire>
    <repeat><times>4 + $rank * 6.1</times><action>
      <fire>
        <direction type="sequence">360 / (5 + $rank * 6.1 - (5 + $rank * 6.1) % 1)</direction>
        <speed>1</speed>
        <bulletRef label="hidden"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>4.2</speed>
        <bulletRef label="dart"><param>2.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">45 / (5 + $rank * 6)</direction>
        <speed>3.5</speed>
        <bulletRef label="seed-pink"><param>1.925</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-45 / (5 + $rank * 6)</direction>
        <speed>3.5</speed>
        <bulletRef label="seed-pink"><param>1.925</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">110 / (5 + $rank * 6)</direction>
        <speed>2.8</speed>
        <bulletRef label="seed-pink"><param>1.54</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-110 / (5 + $rank * 6)</direction>
        <speed>2.8</speed>
        <bulletRef label="seed-pink"><param>1.54</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="dart">
    <actionRef label="slow"><param>$1</param></actionRef>
  </bullet>
  <bullet label="seed-pink">
    <actionRef label="slow"><param>$1</param></actionRef>
  </bullet>
  <action label="slow"><changeSpeed><speed>$1 * (0.75 + $rank * 0.25)</speed><term>30</term></changeSpeed></action>
</bulletml>
