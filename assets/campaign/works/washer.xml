<!-- A nut spits a washer at the hero. Higher ranks stack more behind it. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.2 + $rank * 0.8</speed><bullet label="ring"/></fire>
    <repeat><times>1 + $rank * 2.1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">-0.2</speed>
        <bullet label="pellet-green"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
