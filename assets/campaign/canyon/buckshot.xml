<!-- A wagon's gun: a slug at the hero, with a row of pellets behind it. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>1.9 + $rank</speed><bullet label="blot-red"/></fire>
    <wait>6</wait>
    <fire>
      <direction>-4 * (1 + $rank * 3.1 - (1 + $rank * 3.1) % 1)</direction>
      <speed>1.75 + $rank * 0.9</speed>
      <bullet label="pellet-red"/>
    </fire>
    <repeat><times>1 + $rank * 3.1</times><action>
      <fire>
        <direction type="sequence">8</direction>
        <speed type="sequence">0</speed>
        <bullet label="pellet-red"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
