<!-- Shells leave together at rising speeds, and stretch into a line on their way to the hero. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>1.9</speed><bullet label="needle"/></fire>
    <repeat><times>2 + $rank * 4</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">0.4 - $rank * 0.1</speed>
        <bullet label="needle"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
