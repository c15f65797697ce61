<!-- The monitor's badge: a six-pointed star with a stud on each point. It opens with one point at the hero. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>1</speed><bulletRef label="hidden"/></fire>
    <repeat><times>5</times><action>
      <fire><direction type="sequence">60</direction><speed>1</speed><bulletRef label="hidden"/></fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire><direction type="relative">0</direction><speed>2.7</speed><bullet label="orb-pink"/></fire>
      <fire><direction type="relative">4.715</direction><speed>2.371</speed><bullet label="pellet-pink"/></fire>
      <fire><direction type="relative">-4.715</direction><speed>2.371</speed><bullet label="pellet-pink"/></fire>
      <fire><direction type="relative">10.893</direction><speed>2.062</speed><bullet label="pellet-pink"/></fire>
      <fire><direction type="relative">-10.893</direction><speed>2.062</speed><bullet label="pellet-pink"/></fire>
      <fire><direction type="relative">19.107</direction><speed>1.786</speed><bullet label="pellet-pink"/></fire>
      <fire><direction type="relative">-19.107</direction><speed>1.786</speed><bullet label="pellet-pink"/></fire>
      <fire><direction type="relative">30</direction><speed>1.559</speed><bullet label="pellet-pink"/></fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
