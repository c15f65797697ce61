<!-- A few drops at the hero, stretching as they go. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.3 + $rank * 0.6</speed><bullet label="drop-violet"/></fire>
    <repeat><times>1 + $rank * 2.1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">-0.2</speed>
        <bullet label="pellet-violet"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
