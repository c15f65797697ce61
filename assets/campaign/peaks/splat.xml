<!-- A splash: blots in a ring, with a thinner spatter between them. The first comes at the hero. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>1.9</speed><bullet label="blot"/></fire>
    <repeat><times>2 + $rank * 6.1</times><action>
      <fire>
        <direction type="sequence">180 / (3 + $rank * 6.1 - (3 + $rank * 6.1) % 1)</direction>
        <speed>1.4</speed>
        <bullet label="pellet-violet"/>
      </fire>
      <fire>
        <direction type="sequence">180 / (3 + $rank * 6.1 - (3 + $rank * 6.1) % 1)</direction>
        <speed>1.9</speed>
        <bullet label="blot"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">180 / (3 + $rank * 6.1 - (3 + $rank * 6.1) % 1)</direction>
      <speed>1.4</speed>
      <bullet label="pellet-violet"/>
    </fire>
  </action>
</bulletml>
