<!-- A drawing pin at the hero: a point, and a round head behind it. Higher ranks lengthen the point. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.5 + $rank * 1.4</speed><bullet label="needle-red"/></fire>
    <repeat><times>1 + $rank * 2.14</times><action>
      <wait>5</wait>
      <fire>
        <direction type="sequence">0</direction>
        <speed>2.5 + $rank * 1.4</speed>
        <bullet label="needle-red"/>
      </fire>
    </action></repeat>
    <wait>5</wait>
    <fire><direction type="sequence">0</direction><speed>2.5 + $rank * 1.4</speed><bullet label="orb-red"/></fire>
  </action>
</bulletml>
