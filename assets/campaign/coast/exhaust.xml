<!-- An engine coughs a few puffs straight down, which part and leave lanes between the engines. -->
<bulletml>
  <action label="top">
    <wait>$rand * 50</wait>
    <fire>
      <direction type="absolute">176 + $rand * 8</direction>
      <speed>1.7</speed>
      <bullet label="pellet-red"/>
    </fire>
    <repeat><times>1 + $rank * 3.1</times><action>
      <wait>9</wait>
      <fire><direction type="sequence">$rank * 3</direction><speed>1.7</speed><bullet label="pellet-red"/></fire>
    </action></repeat>
  </action>
</bulletml>
