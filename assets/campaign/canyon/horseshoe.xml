<!-- A horseshoe is pitched at the hero, open end first, and grows as it flies. Higher ranks pitch one to each
     side as well. $1 is the angle off the hero. -->
<bulletml>
  <action label="top"><fire><direction>$1</direction><speed>1</speed><bulletRef label="hidden"/></fire></action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.88 * (1 + $rank * 0.2)</speed>
        <bullet label="pellet-pink"/>
      </fire>
      <fire>
        <direction type="relative">4.851</direction>
        <speed>1.933 * (1 + $rank * 0.2)</speed>
        <bullet label="pellet-pink"/>
      </fire>
      <fire>
        <direction type="relative">-4.851</direction>
        <speed>1.933 * (1 + $rank * 0.2)</speed>
        <bullet label="pellet-pink"/>
      </fire>
      <fire>
        <direction type="relative">8.074</direction>
        <speed>2.074 * (1 + $rank * 0.2)</speed>
        <bullet label="pellet-pink"/>
      </fire>
      <fire>
        <direction type="relative">-8.074</direction>
        <speed>2.074 * (1 + $rank * 0.2)</speed>
        <bullet label="pellet-pink"/>
      </fire>
      <fire>
        <direction type="relative">9.042</direction>
        <speed>2.262 * (1 + $rank * 0.2)</speed>
        <bullet label="pellet-pink"/>
      </fire>
      <fire>
        <direction type="relative">-9.042</direction>
        <speed>2.262 * (1 + $rank * 0.2)</speed>
        <bullet label="pellet-pink"/>
      </fire>
      <fire>
        <direction type="relative">8.021</direction>
        <speed>2.454 * (1 + $rank * 0.2)</speed>
        <bullet label="pellet-pink"/>
      </fire>
      <fire>
        <direction type="relative">-8.021</direction>
        <speed>2.454 * (1 + $rank * 0.2)</speed>
        <bullet label="pellet-pink"/>
      </fire>
      <fire>
        <direction type="relative">5.598</direction>
        <speed>2.609 * (1 + $rank * 0.2)</speed>
        <bullet label="orb-pink"/>
      </fire>
      <fire>
        <direction type="relative">-5.598</direction>
        <speed>2.609 * (1 + $rank * 0.2)</speed>
        <bullet label="orb-pink"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
