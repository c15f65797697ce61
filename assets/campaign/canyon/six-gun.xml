<!-- A cowboy fans his hammer: the shots walk in from one side and end on the hero. His other gun mirrors them. -->
<bulletml>
  <action label="top">
    <fire><direction>-18 - $rank * 18.6</direction><speed>2 + $rank</speed><bullet label="dart"/></fire>
    <repeat><times>2 + $rank * 3.1</times><action>
      <wait>7</wait>
      <fire>
        <direction type="sequence">9 - $rank * 1.7</direction>
        <speed type="sequence">0.08</speed>
        <bullet label="dart"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
