<!-- A length of barbed wire is paid out straight down, to divide the page into lanes. The pause after it is the
     gate. -->
<bulletml>
  <action label="top">
    <repeat><times>2 + $rank * 3.1</times><action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>2.3 + $rank * 0.6</speed>
        <bullet label="cross-violet"/>
      </fire>
      <wait>6</wait>
      <fire>
        <direction type="absolute">180</direction>
        <speed>2.3 + $rank * 0.6</speed>
        <bullet label="needle-violet"/>
      </fire>
      <wait>6</wait>
    </action></repeat>
  </action>
</bulletml>
