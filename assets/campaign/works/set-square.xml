<!-- A right-angled triangle flies at the hero, square corner first. It grows faster as the rank rises. -->
<bulletml>
  <action label="top">
    <fire>
      <direction>0 * (1 + $rank * 0.9)</direction>
      <speed>(2.6 + $rank * 0.6) * (1 - 0 * (1 + $rank * 0.9))</speed>
      <bullet label="dart-pink"/>
    </fire>
    <fire>
      <direction>-2.34 * (1 + $rank * 0.9)</direction>
      <speed>(2.6 + $rank * 0.6) * (1 - 0.038 * (1 + $rank * 0.9))</speed>
      <bullet label="seed"/>
    </fire>
    <fire>
      <direction>-4.87 * (1 + $rank * 0.9)</direction>
      <speed>(2.6 + $rank * 0.6) * (1 - 0.075 * (1 + $rank * 0.9))</speed>
      <bullet label="seed"/>
    </fire>
    <fire>
      <direction>-7.61 * (1 + $rank * 0.9)</direction>
      <speed>(2.6 + $rank * 0.6) * (1 - 0.11 * (1 + $rank * 0.9))</speed>
      <bullet label="seed"/>
    </fire>
    <fire>
      <direction>-2.55 * (1 + $rank * 0.9)</direction>
      <speed>(2.6 + $rank * 0.6) * (1 - 0.117 * (1 + $rank * 0.9))</speed>
      <bullet label="seed"/>
    </fire>
    <fire>
      <direction>2.55 * (1 + $rank * 0.9)</direction>
      <speed>(2.6 + $rank * 0.6) * (1 - 0.117 * (1 + $rank * 0.9))</speed>
      <bullet label="seed"/>
    </fire>
    <fire>
      <direction>7.61 * (1 + $rank * 0.9)</direction>
      <speed>(2.6 + $rank * 0.6) * (1 - 0.11 * (1 + $rank * 0.9))</speed>
      <bullet label="seed"/>
    </fire>
    <fire>
      <direction>4.87 * (1 + $rank * 0.9)</direction>
      <speed>(2.6 + $rank * 0.6) * (1 - 0.075 * (1 + $rank * 0.9))</speed>
      <bullet label="seed"/>
    </fire>
    <fire>
      <direction>2.34 * (1 + $rank * 0.9)</direction>
      <speed>(2.6 + $rank * 0.6) * (1 - 0.038 * (1 + $rank * 0.9))</speed>
      <bullet label="seed"/>
    </fire>
  </action>
</bulletml>
