<!-- A tumbleweed sheds a wheel of burrs, which curl as they leave it. -->
<bulletml>
  <action label="top">
    <fire><direction type="relative">0</direction><speed>1.5</speed><bulletRef label="saw"/></fire>
    <repeat><times>2 + $rank * 3.1</times><action>
      <fire>
        <direction type="sequence">360 / (3 + $rank * 3.1 - (3 + $rank * 3.1) % 1)</direction>
        <speed>1.5</speed>
        <bulletRef label="saw"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="saw">
    <action><changeDirection><direction type="relative">70</direction><term>70</term></changeDirection></action>
  </bullet>
</bulletml>
