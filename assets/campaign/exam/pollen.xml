<!-- Full Marks: pollen is shaken from the heart of the flower in rings, which wheel against the petals. Higher
     ranks shed more. -->
<bulletml>
  <action label="top">
    <fire>
      <direction>0</direction>
      <speed>2.6 + $rank * 1</speed>
      <bulletRef label="orb-green-grain"><param>1</param></bulletRef>
    </fire>
    <repeat><times>(20 + $rank * 14.38 - $rank * 14.38 % 1) - 1</times><action>
      <fire>
        <direction type="sequence">360 / (20 + $rank * 14.38 - $rank * 14.38 % 1)</direction>
        <speed>2.6 + $rank * 1</speed>
        <bulletRef label="orb-green-grain"><param>1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="orb-green-grain">
    <action>
      <changeDirection><direction type="relative">-34 - $rank * 14</direction><term>150</term></changeDirection>
    </action>
  </bullet>
</bulletml>
