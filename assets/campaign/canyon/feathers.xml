<!-- A vulture moults: feathers leave for the hero, rocking from side to side. -->
<bulletml>
  <action label="top">
    <repeat><times>1 + $rank * 3.1</times><action>
      <fire><direction>-22</direction><speed>1.7 + $rank * 0.8</speed><bulletRef label="petal-violet"/></fire>
      <wait>9</wait>
    </action></repeat>
  </action>
  <bullet label="petal-violet">
    <action>
      <changeDirection><direction type="relative">44</direction><term>20</term></changeDirection>
      <wait>20</wait>
      <repeat><times>8</times><action>
        <changeDirection><direction type="relative">-44</direction><term>24</term></changeDirection>
        <wait>24</wait>
        <changeDirection><direction type="relative">44</direction><term>24</term></changeDirection>
        <wait>24</wait>
      </action></repeat>
    </action>
  </bullet>
</bulletml>
