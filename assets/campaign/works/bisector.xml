<!-- Two arms open an angle round the hero, and a third line halves it. -->
<bulletml>
  <action label="top">
    <actionRef label="arm"><param>-15</param></actionRef>
    <actionRef label="arm"><param>15</param></actionRef>
    <wait>12</wait>
    <actionRef label="arm"><param>0</param></actionRef>
  </action>
  <action label="arm">
    <fire><direction>$1</direction><speed>2.9 + $rank * 0.4</speed><bullet label="dart-pink"/></fire>
    <repeat><times>1 + $rank * 3.1</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">-0.2</speed><bullet label="pellet"/></fire>
    </action></repeat>
  </action>
</bulletml>
