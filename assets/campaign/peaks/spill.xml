<!-- A ball of ink slows and splits into blots, and each of those into drops. -->
<bulletml>
  <action label="top"><fire><direction>0</direction><speed>2.8</speed><bulletRef label="ball"/></fire></action>
  <bullet label="ball">
    <action>
      <changeSpeed><speed>0.6</speed><term>42</term></changeSpeed>
      <wait>42</wait>
      <fire><direction type="relative">-26 - $rank * 22</direction><speed>2.4</speed><bulletRef label="blot"/></fire>
      <repeat><times>1 + $rank * 2.1</times><action>
        <fire>
          <direction type="sequence">(52 + $rank * 44) / (1 + $rank * 2.1 - (1 + $rank * 2.1) % 1)</direction>
          <speed>2.4</speed>
          <bulletRef label="blot"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot">
    <action>
      <changeSpeed><speed>0.8</speed><term>32</term></changeSpeed>
      <wait>32</wait>
      <fire>
        <direction type="relative">-26</direction>
        <speed>2 + $rank * 0.6</speed>
        <bullet label="drop-violet"/>
      </fire>
      <repeat><times>1 + $rank * 3.1</times><action>
        <fire>
          <direction type="sequence">52 / (1 + $rank * 3.1 - (1 + $rank * 3.1) % 1)</direction>
          <speed>2 + $rank * 0.6</speed>
          <bullet label="drop-violet"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
