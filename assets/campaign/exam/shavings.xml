<!-- Pencil shavings peel off in a spiral, and curl as they go. Higher ranks add arms. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2</speed><bulletRef label="petal-pink"/></fire>
    <repeat><times>7 + $rank * 5</times><action>
      <repeat><times>(2 + $rank * 3.16 - $rank * 3.16 % 1)</times><action>
        <fire>
          <direction type="sequence">360 / (2 + $rank * 3.16 - $rank * 3.16 % 1) + 9 / (2 + $rank * 3.16 - $rank * 3.16 % 1)</direction>
          <speed>2.1 + $rank * 0.7</speed>
          <bulletRef label="petal-pink"/>
        </fire>
      </action></repeat>
      <wait>5</wait>
    </action></repeat>
  </action>
  <bullet label="petal-pink">
    <action><changeDirection><direction type="relative">-70</direction><term>100</term></changeDirection></action>
  </bullet>
</bulletml>
