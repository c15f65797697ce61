<!-- Circle the Mistake: the mistake is the hero. An unseen point finds them, and a ring with three breaks is
     drawn round it. The ring waits, closes on its centre and opens out again. Higher ranks go over it more
     times, and leave smaller breaks. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>40</speed><bulletRef label="hidden-seeker"/></fire>
  </action>
  <bullet label="hidden-seeker">
    <action>
      <repeat><times>14</times><action>
        <changeDirection><direction>0</direction><term>1</term></changeDirection>
        <wait>1</wait>
      </action></repeat>
      <changeSpeed><speed>6</speed><term>1</term></changeSpeed>
      <repeat><times>9</times><action>
        <changeDirection><direction>0</direction><term>1</term></changeDirection>
        <wait>1</wait>
      </action></repeat>
      <fire><direction type="absolute">$rand * 120</direction><speed>0</speed><bulletRef label="hidden-pen"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-pen">
    <action>
      <actionRef label="stroke"><param>0</param></actionRef>
      <actionRef label="stroke"><param>120</param></actionRef>
      <actionRef label="stroke"><param>240</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="stroke">
    <fire><direction type="relative">$1</direction><speed>118</speed><bulletRef label="hidden-spot"/></fire>
    <repeat><times>(8 + $rank * 3.16 - $rank * 3.16 % 1)</times><action>
      <wait>1</wait>
      <fire><direction type="sequence">7.5</direction><speed>118</speed><bulletRef label="hidden-spot"/></fire>
    </action></repeat>
  </action>
  <bullet label="hidden-spot">
    <action>
      <fire><direction type="relative">180</direction><speed>0.01</speed><bulletRef label="orb-red"/></fire>
      <fire><direction type="relative">0</direction><speed>12</speed><bulletRef label="hidden-outer"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-outer">
    <action>
      <repeat><times>1 + $rank * 1.12</times><action>
        <fire><direction type="relative">180</direction><speed>0.01</speed><bulletRef label="petal-red"/></fire>
        <wait>1</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-red">
    <actionRef label="close"/>
  </bullet>
  <bullet label="petal-red">
    <actionRef label="close"/>
  </bullet>
  <action label="close">
    <wait>60 - $rank * 20</wait>
    <changeSpeed><speed>1.8 + $rank * 0.8</speed><term>60</term></changeSpeed>
  </action>
</bulletml>
