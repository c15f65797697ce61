<!-- A cannon's round: a heavy shell at the hero, with a tail that grows with the rank. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.1 + $rank</speed><bullet label="blot-pink"/></fire>
    <repeat><times>1 + $rank * 3.1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">-0.17</speed>
        <bullet label="seed-pink"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
