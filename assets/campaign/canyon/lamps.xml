<!-- A warning lamp flashes a thin ring. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.3</speed><bullet label="seed-pink"/></fire>
    <repeat><times>7 + $rank * 27.3</times><action>
      <fire>
        <direction type="sequence">360 / (8 + $rank * 27.3 - (8 + $rank * 27.3) % 1)</direction>
        <speed>2.3</speed>
        <bullet label="seed-pink"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
