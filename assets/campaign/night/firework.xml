<!-- A rocket that is shot down goes off as a five-pointed star. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">$rand * 72</direction>
      <speed>0</speed>
      <bulletRef label="hidden"><param>1.9 + $rank * 0.7</param></bulletRef>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">360 / 5</direction>
        <speed>0</speed>
        <bulletRef label="hidden"><param>1.9 + $rank * 0.7</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire><direction type="relative">0</direction><speed>$1</speed><bullet label="cross-green"/></fire>
      <fire><direction type="relative">36</direction><speed>$1 * 0.5</speed><bullet label="pellet-green"/></fire>
      <fire><direction type="relative">12</direction><speed>$1 * 0.72</speed><bullet label="pellet-green"/></fire>
      <fire><direction type="relative">-12</direction><speed>$1 * 0.72</speed><bullet label="pellet-green"/></fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
