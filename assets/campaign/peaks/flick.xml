<!-- A flick of the brush: a tapering stroke swings wide and hooks back at the hero. -->
<bulletml>
  <action label="top">
    <fire><direction>-55</direction><speed>3.4</speed><bulletRef label="blot-green"/></fire>
    <repeat><times>2 + $rank * 5</times><action>
      <wait>4</wait>
      <fire><direction>-55</direction><speed>3.4</speed><bulletRef label="drop-green"/></fire>
    </action></repeat>
  </action>
  <bullet label="blot-green">
    <actionRef label="hook"/>
  </bullet>
  <bullet label="drop-green">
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
