<!-- A pencil rules a dashed line to the hero. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.8 + $rank * 0.5</speed><bullet label="chalk"/></fire>
    <repeat><times>2 + $rank * 4.1</times><action>
      <wait>8</wait>
      <fire><direction type="sequence">0</direction><speed type="sequence">0</speed><bullet label="chalk"/></fire>
    </action></repeat>
  </action>
</bulletml>
