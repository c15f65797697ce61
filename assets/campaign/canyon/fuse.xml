<!-- A fuse spits a turning spray of sparks. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>1.6</speed><bullet label="pellet-pink"/></fire>
    <repeat><times>999</times><action>
      <wait>26 - $rank * 18</wait>
      <fire><direction type="sequence">137.5</direction><speed>1.6</speed><bullet label="pellet-pink"/></fire>
    </action></repeat>
  </action>
</bulletml>
