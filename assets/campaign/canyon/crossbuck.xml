<!-- The sign at a level crossing: a saltire that spreads, and then flies whole at the hero. -->
<bulletml>
  <action label="top"><fire><direction>0</direction><speed>0.01</speed><bulletRef label="hidden"/></fire></action>
  <bullet label="hidden">
    <action>
      <fire><direction type="relative">0</direction><speed>2.5</speed><bullet label="blot-pink"/></fire>
      <fire><direction type="relative">2.215</direction><speed>2.587</speed><bullet label="cross-pink"/></fire>
      <fire><direction type="relative">2.371</direction><speed>2.417</speed><bullet label="cross-pink"/></fire>
      <fire><direction type="relative">-2.215</direction><speed>2.587</speed><bullet label="cross-pink"/></fire>
      <fire><direction type="relative">-2.371</direction><speed>2.417</speed><bullet label="cross-pink"/></fire>
      <fire><direction type="relative">4.284</direction><speed>2.677</speed><bullet label="cross-pink"/></fire>
      <fire><direction type="relative">4.906</direction><speed>2.339</speed><bullet label="cross-pink"/></fire>
      <fire><direction type="relative">-4.284</direction><speed>2.677</speed><bullet label="cross-pink"/></fire>
      <fire><direction type="relative">-4.906</direction><speed>2.339</speed><bullet label="cross-pink"/></fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
