<!-- A ball of ink curves towards the hero and splits into blots, and each of those into drops. -->
<bulletml>
  <action label="top">
    <fire><direction>32</direction><speed>2.8</speed><bulletRef label="ball-violet"/></fire>
  </action>
  <bullet label="ball-violet">
    <action>
      <changeDirection><direction type="relative">-50</direction><term>55</term></changeDirection>
      <changeSpeed><speed>1</speed><term>55</term></changeSpeed>
      <wait>55</wait>
      <fire>
        <direction type="relative">0</direction>
        <speed>2</speed>
        <bulletRef label="blot-violet"><param>1</param></bulletRef>
      </fire>
      <repeat><times>(3 + $rank * 3.16 - $rank * 3.16 % 1) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (3 + $rank * 3.16 - $rank * 3.16 % 1)</direction>
          <speed>2</speed>
          <bulletRef label="blot-violet"><param>1</param></bulletRef>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot-violet">
    <action>
      <changeSpeed><speed>0.8</speed><term>40</term></changeSpeed>
      <wait>40</wait>
      <fire>
        <direction type="relative">((2 + $rank * 2.14 - $rank * 2.14 % 1) - 1) * -13</direction>
        <speed>2.1 + $rank * 1.1</speed>
        <bullet label="drop-green"/>
      </fire>
      <repeat><times>(2 + $rank * 2.14 - $rank * 2.14 % 1) - 1</times><action>
        <fire>
          <direction type="sequence">26</direction>
          <speed>2.1 + $rank * 1.1</speed>
          <bullet label="drop-green"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
