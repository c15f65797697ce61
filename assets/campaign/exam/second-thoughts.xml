<!-- Caught in the light: a ring of guesses stops, and each turns towards the hero. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>3</speed><bulletRef label="seed-green"><param>1</param></bulletRef></fire>
    <repeat><times>(5 + $rank * 7.24 - $rank * 7.24 % 1) - 1</times><action>
      <fire>
        <direction type="sequence">360 / (5 + $rank * 7.24 - $rank * 7.24 % 1)</direction>
        <speed>3</speed>
        <bulletRef label="seed-green"><param>1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="seed-green">
    <action>
      <changeSpeed><speed>0.01</speed><term>36</term></changeSpeed>
      <wait>44</wait>
      <changeDirection><direction>0</direction><term>12</term></changeDirection>
      <wait>16</wait>
      <changeSpeed><speed>2.4 + $rank * 1.4</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
