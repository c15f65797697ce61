<!-- A bell gives one small chime: an arc of rings at the hero. -->
<bulletml>
  <action label="top">
    <fire>
      <direction>((1 + $rank * 2.14 - $rank * 2.14 % 1)) * -7</direction>
      <speed>2.3</speed>
      <bullet label="ring-green"/>
    </fire>
    <repeat><times>(1 + $rank * 2.14 - $rank * 2.14 % 1) * 2</times><action>
      <fire><direction type="sequence">7</direction><speed>2.3</speed><bullet label="ring-green"/></fire>
    </action></repeat>
  </action>
</bulletml>
