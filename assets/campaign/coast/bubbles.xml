<!-- A ring that swells, hangs for a moment and drifts apart. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.6</speed><bulletRef label="ring"/></fire>
    <repeat><times>7 + $rank * 18</times><action>
      <fire>
        <direction type="sequence">360 / (8 + ($rank * 18 - $rank * 18 % 1))</direction>
        <speed>2.6</speed>
        <bulletRef label="ring"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="ring">
    <action>
      <changeSpeed><speed>0.2</speed><term>30</term></changeSpeed>
      <wait>45</wait>
      <changeSpeed><speed>1.6 + $rank * 0.6</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
