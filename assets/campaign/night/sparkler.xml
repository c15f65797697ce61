<!-- A rocket's trail: pairs of sparks hang where it passed, and then fall like a willow firework. -->
<bulletml>
  <action label="top">
    <repeat><times>5 + $rank * 9</times><action>
      <fire><direction type="relative">140</direction><speed>1.2</speed><bulletRef label="drop-pink"/></fire>
      <fire><direction type="relative">-140</direction><speed>1.2</speed><bulletRef label="drop-pink"/></fire>
      <wait>20 - $rank * 12</wait>
    </action></repeat>
  </action>
  <bullet label="drop-pink">
    <action>
      <changeSpeed><speed>0.15</speed><term>30</term></changeSpeed>
      <wait>45</wait>
      <accel><vertical>1.9 + $rank * 0.6</vertical><term>70</term></accel>
    </action>
  </bullet>
</bulletml>
