<!-- A feather drops, and rocks from side to side as it falls. -->
<bulletml>
  <action label="top">
    <wait>$rand * 70</wait>
    <fire>
      <direction type="absolute">205</direction>
      <speed>1.5 + $rank * 0.6</speed>
      <bulletRef label="petal-pink"/>
    </fire>
  </action>
  <bullet label="petal-pink">
    <action>
      <repeat><times>12</times><action>
        <changeDirection><direction type="absolute">155</direction><term>30</term></changeDirection>
        <wait>34</wait>
        <changeDirection><direction type="absolute">205</direction><term>30</term></changeDirection>
        <wait>34</wait>
      </action></repeat>
    </action>
  </bullet>
</bulletml>
