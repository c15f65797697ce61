<!-- The swinging pointer traces its own wave in rings. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire><direction type="relative">0</direction><speed>2.4</speed><bullet label="ring-pink"/></fire>
      <wait>34 - $rank * 20</wait>
    </action></repeat>
  </action>
</bulletml>
