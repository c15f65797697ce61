<!-- Shh! A trail of three hisses widens on its way to the hero. -->
<bulletml>
  <action label="top">
    <actionRef label="hiss"><param>1</param></actionRef>
    <wait>9</wait>
    <actionRef label="hiss"><param>2</param></actionRef>
    <wait>9</wait>
    <actionRef label="hiss"><param>3</param></actionRef>
  </action>
  <action label="hiss">
    <fire><direction>$1 * -2</direction><speed>2.2 + $rank * 0.8</speed><bullet label="orb-red"/></fire>
    <repeat><times>$1</times><action>
      <fire><direction type="sequence">4</direction><speed>2.2 + $rank * 0.8</speed><bullet label="orb-red"/></fire>
    </action></repeat>
  </action>
</bulletml>
