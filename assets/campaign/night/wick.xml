<!-- A lantern spits a flame at the hero, in the shape of a candle's. $1 flames fly side by side. -->
<bulletml>
  <action label="top">
    <fire><direction>($1 - 1) * -14</direction><speed>0</speed><bulletRef label="hidden"/></fire>
    <wait>(2 - $1) * 99999</wait>
    <repeat><times>$1 - 1</times><action>
      <fire><direction type="sequence">28</direction><speed>0</speed><bulletRef label="hidden"/></fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire><direction type="relative">0</direction><speed>2.9 + $rank * 0.6</speed><bullet label="drop-red"/></fire>
      <fire>
        <direction type="relative">-1.7</direction>
        <speed>2.7 + $rank * 0.6</speed>
        <bullet label="drop-red"/>
      </fire>
      <fire>
        <direction type="relative">1.7</direction>
        <speed>2.7 + $rank * 0.6</speed>
        <bullet label="drop-red"/>
      </fire>
      <fire><direction type="relative">0</direction><speed>2.5 + $rank * 0.6</speed><bullet label="drop-red"/></fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
