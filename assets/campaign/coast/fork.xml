<!-- Two streams pass either side of the hero, and then one shot comes between them. -->
<bulletml>
  <action label="top">
    <fire><direction>-11</direction><speed>2.8</speed><bullet label="drop"/></fire>
    <fire><direction type="sequence">22</direction><speed>2.8</speed><bullet label="drop"/></fire>
    <repeat><times>3 + $rank * 6</times><action>
      <wait>6</wait>
      <fire><direction type="sequence">-22 + $rank * 0.6</direction><speed>2.8</speed><bullet label="drop"/></fire>
      <fire><direction type="sequence">22 - $rank * 1.2</direction><speed>2.8</speed><bullet label="drop"/></fire>
    </action></repeat>
    <wait>16</wait>
    <fire><direction>0</direction><speed>2.4 + $rank</speed><bullet label="orb-pink"/></fire>
  </action>
</bulletml>
