<!-- A slow shell bursts halfway to the hero. Its splinters are long and short by turns. -->
<bulletml>
  <action label="top"><fire><direction>0</direction><speed>3</speed><bulletRef label="blot"/></fire></action>
  <bullet label="blot">
    <action>
      <changeSpeed><speed>0.5</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <fire><direction type="relative">0</direction><speed>2.3</speed><bullet label="pellet-violet"/></fire>
      <repeat><times>5 + $rank * 9</times><action>
        <fire>
          <direction type="sequence">180 / (5 + $rank * 9)</direction>
          <speed>1.5</speed>
          <bullet label="pellet-violet"/>
        </fire>
        <fire>
          <direction type="sequence">180 / (5 + $rank * 9)</direction>
          <speed>2.3</speed>
          <bullet label="pellet-violet"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
