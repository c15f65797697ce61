<!-- A short string of shots at the hero, led by a wider arrowhead as the rank rises. $1 is how many follow. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.4 + $rank</speed><bullet label="seed"/></fire>
    <repeat><times>$1 + $rank * 2</times><action>
      <wait>5</wait>
      <fire><direction type="sequence">0</direction><speed>2.4 + $rank</speed><bullet label="seed"/></fire>
    </action></repeat>
  </action>
</bulletml>
