<!-- A mole throws up earth on both sides. It settles into a furrow that passes with the ground. -->
<bulletml>
  <action label="top">
    <repeat><times>99</times><action>
      <repeat><times>2 + $rank * 3.1</times><action>
        <fire>
          <direction type="relative">90</direction>
          <speed>1.2 + $rank * 1.2</speed>
          <bulletRef label="square-red"/>
        </fire>
        <fire>
          <direction type="relative">-90</direction>
          <speed>1.2 + $rank * 1.2</speed>
          <bulletRef label="square-red"/>
        </fire>
        <wait>11</wait>
      </action></repeat>
      <wait>52 - $rank * 22</wait>
    </action></repeat>
  </action>
  <bullet label="square-red">
    <action>
      <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
      <accel><vertical>1.5</vertical><term>30</term></accel>
    </action>
  </bullet>
</bulletml>
