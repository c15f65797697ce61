<!-- A satellite rules lines out of a solar panel. Each stops and turns a right angle down the page, a step
     further out than the last. -->
<bulletml>
  <action label="top">
    <actionRef label="line"><param>1</param></actionRef>
    <wait>10</wait>
    <actionRef label="line"><param>4</param></actionRef>
    <wait>10</wait>
    <actionRef label="line"><param>7</param></actionRef>
    <wait>(0.6 - $rank) * 99999</wait>
    <wait>10</wait>
    <actionRef label="line"><param>10</param></actionRef>
  </action>
  <action label="line">
    <repeat><times>3 + $rank * 3.1</times><action>
      <fire><direction type="absolute">90</direction><speed>$1 * 0.8</speed><bulletRef label="chalk-green"/></fire>
      <wait>6</wait>
    </action></repeat>
  </action>
  <bullet label="chalk-green">
    <action>
      <changeSpeed><speed>0.01</speed><term>36</term></changeSpeed>
      <wait>38</wait>
      <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
      <wait>2</wait>
      <changeSpeed><speed>2.6 + $rank * 0.6</speed><term>6</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
