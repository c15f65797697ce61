<!-- A Hundred Lines: an unseen hand writes a row of words across the page, which then sinks. The spaces between
     the words are the way through. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire><direction type="absolute">270</direction><speed>8</speed><bulletRef label="hidden"/></fire>
      <wait>105 - $rank * 52</wait>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <wait>28</wait>
      <changeDirection><direction type="absolute">90</direction><term>1</term></changeDirection>
      <wait>1 + $rand * 2</wait>
      <repeat><times>14</times><action>
        <repeat><times>2 + $rand * 4 + $rank * 3</times><action>
          <fire>
            <direction type="absolute">170 + $rand * 20</direction>
            <speed>0</speed>
            <bulletRef label="chalk-violet"/>
          </fire>
          <wait>2</wait>
        </action></repeat>
        <wait>7 - $rank * 3</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="chalk-violet">
    <action>
      <wait>30</wait>
      <accel><vertical>1.5 + $rank * 0.4</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
