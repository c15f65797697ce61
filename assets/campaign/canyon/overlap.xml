<!-- The overlap of two circles, a pointed lens, flies at the hero. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.9</speed><bullet label="seed-pink"/></fire>
    <fire><direction>2.083 * (0.7 + $rank)</direction><speed>2.752</speed><bullet label="seed-pink"/></fire>
    <fire><direction>-2.083 * (0.7 + $rank)</direction><speed>2.752</speed><bullet label="seed-pink"/></fire>
    <fire><direction>3.811 * (0.7 + $rank)</direction><speed>2.606</speed><bullet label="seed-pink"/></fire>
    <fire><direction>-3.811 * (0.7 + $rank)</direction><speed>2.606</speed><bullet label="seed-pink"/></fire>
    <fire><direction>4.667 * (0.7 + $rank)</direction><speed>2.458</speed><bullet label="seed-pink"/></fire>
    <fire><direction>-4.667 * (0.7 + $rank)</direction><speed>2.458</speed><bullet label="seed-pink"/></fire>
    <fire><direction>4.307 * (0.7 + $rank)</direction><speed>2.307</speed><bullet label="seed-pink"/></fire>
    <fire><direction>-4.307 * (0.7 + $rank)</direction><speed>2.307</speed><bullet label="seed-pink"/></fire>
    <fire><direction>2.663 * (0.7 + $rank)</direction><speed>2.152</speed><bullet label="seed-pink"/></fire>
    <fire><direction>-2.663 * (0.7 + $rank)</direction><speed>2.152</speed><bullet label="seed-pink"/></fire>
    <fire><direction>0</direction><speed>2</speed><bullet label="seed-pink"/></fire>
    <fire><direction>0</direction><speed>2.45</speed><bullet label="blot-pink"/></fire>
  </action>
</bulletml>
