<!-- A whisker cracks like a whip: a string of seeds swings wide and curls in on the hero. -->
<bulletml>
  <action label="top">
    <repeat><times>4 + $rank * 10</times><action>
      <fire><direction>-70</direction><speed>2.8 + $rank * 0.5</speed><bulletRef label="seed-red"/></fire>
      <wait>4</wait>
    </action></repeat>
  </action>
  <bullet label="seed-red">
    <actionRef label="hook"/>
  </bullet>
  <action label="hook">
    <changeDirection><direction>0</direction><term>34</term></changeDirection>
    <wait>34</wait>
    <changeDirection><direction>0</direction><term>14</term></changeDirection>
    <wait>14</wait>
    <changeDirection><direction>0</direction><term>4</term></changeDirection>
  </action>
</bulletml>
