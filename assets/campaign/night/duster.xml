<!-- With no mop, the Caretaker claps out his duster: a scalloped cloud of dust, which stalls and rolls on. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>0</speed><bulletRef label="hidden"/></fire>
    <repeat><times>(5 + ($rank * 4.1 - $rank * 4.1 % 1)) - 1</times><action>
      <fire>
        <direction type="sequence">360 / (5 + ($rank * 4.1 - $rank * 4.1 % 1))</direction>
        <speed>0</speed>
        <bulletRef label="hidden"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">-110 / (5 + ($rank * 4.1 - $rank * 4.1 % 1))</direction>
        <speed>2.9</speed>
        <bulletRef label="orb-green"><param>2.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-60 / (5 + ($rank * 4.1 - $rank * 4.1 % 1))</direction>
        <speed>3.5</speed>
        <bulletRef label="orb-green"><param>3.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0 / (5 + ($rank * 4.1 - $rank * 4.1 % 1))</direction>
        <speed>3.75</speed>
        <bulletRef label="orb-green"><param>3.75</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">60 / (5 + ($rank * 4.1 - $rank * 4.1 % 1))</direction>
        <speed>3.5</speed>
        <bulletRef label="orb-green"><param>3.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">110 / (5 + ($rank * 4.1 - $rank * 4.1 % 1))</direction>
        <speed>2.9</speed>
        <bulletRef label="orb-green"><param>2.9</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-green">
    <action>
      <changeSpeed><speed>0.2</speed><term>45</term></changeSpeed>
      <wait>60</wait>
      <changeSpeed><speed>$1 * (0.55 + $rank * 0.15)</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
