<!-- The Pearl of Wisdom: tongues of fire waver out from the pearl, and one of them licks at the hero. -->
<bulletml>
  <action label="top">
    <fire><direction>36</direction><speed>0.01</speed><bulletRef label="hidden"/></fire>
    <repeat><times>3 + $rank * 4.1</times><action>
      <fire>
        <direction type="sequence">360 / (4 + $rank * 4.1 - (4 + $rank * 4.1) % 1)</direction>
        <speed>0.01</speed>
        <bulletRef label="hidden"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire><direction type="relative">0</direction><speed>2.7</speed><bulletRef label="blot-red"/></fire>
      <repeat><times>2 + $rank * 6</times><action>
        <wait>5</wait>
        <fire><direction type="relative">0</direction><speed>2.7</speed><bulletRef label="petal-red"/></fire>
      </action></repeat>
      <repeat><times>1 + $rank * 2.1</times><action>
        <wait>4</wait>
        <fire><direction type="relative">0</direction><speed>2.7</speed><bulletRef label="pellet-red"/></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot-red">
    <actionRef label="waver"/>
  </bullet>
  <bullet label="petal-red">
    <actionRef label="waver"/>
  </bullet>
  <bullet label="pellet-red">
    <actionRef label="waver"/>
  </bullet>
  <action label="waver">
    <repeat><times>8</times><action>
      <changeDirection><direction type="sequence">-3</direction><term>24</term></changeDirection>
      <wait>24</wait>
      <changeDirection><direction type="sequence">3</direction><term>24</term></changeDirection>
      <wait>24</wait>
    </action></repeat>
  </action>
</bulletml>
