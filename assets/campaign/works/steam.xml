<!-- A boiler lets off steam: a plume of puffs bursts out at the hero, billows and drifts on. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>3.6</speed><bulletRef label="blot"/></fire>
    <repeat><times>1 + $rank * 2.1</times><action>
      <wait>9</wait>
      <fire><direction>-4 - $rand * 9</direction><speed>3.2</speed><bulletRef label="ring-violet"/></fire>
      <fire><direction>4 + $rand * 9</direction><speed>3.2</speed><bulletRef label="ring-violet"/></fire>
    </action></repeat>
  </action>
  <bullet label="blot">
    <actionRef label="billow"/>
  </bullet>
  <bullet label="ring-violet">
    <actionRef label="billow"/>
  </bullet>
  <action label="billow"><changeSpeed><speed>1.6 + $rank * 0.5</speed><term>50</term></changeSpeed></action>
</bulletml>
