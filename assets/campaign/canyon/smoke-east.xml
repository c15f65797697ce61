<!-- Venn Diagram: the east funnel blows green smoke rings with billowing edges. The way through is between two
     billows. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>1</speed><bulletRef label="hidden"/></fire>
      <repeat><times>(7 + $rank * 6.1 - (7 + $rank * 6.1) % 1) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</direction>
          <speed>1</speed>
          <bulletRef label="hidden"/>
        </fire>
      </action></repeat>
      <wait>130 - $rank * 67</wait>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">-124.924 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</direction>
        <speed>3 + 0.174 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</speed>
        <bulletRef label="pellet-green">
          <param>1.35 + 0.059 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="relative">-103.63 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</direction>
        <speed>3 + 2.796 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</speed>
        <bulletRef label="orb-green">
          <param>1.35 + 0.951 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="relative">-69.899 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</direction>
        <speed>3 + 4.145 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</speed>
        <bulletRef label="ring-green">
          <param>1.35 + 1.409 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="relative">-23.851 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</direction>
        <speed>3 + 4.908 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</speed>
        <bulletRef label="ring-green">
          <param>1.35 + 1.669 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="relative">23.851 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</direction>
        <speed>3 + 4.908 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</speed>
        <bulletRef label="ring-green">
          <param>1.35 + 1.669 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="relative">69.899 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</direction>
        <speed>3 + 4.145 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</speed>
        <bulletRef label="ring-green">
          <param>1.35 + 1.409 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="relative">103.63 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</direction>
        <speed>3 + 2.796 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</speed>
        <bulletRef label="orb-green">
          <param>1.35 + 0.951 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="relative">124.924 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</direction>
        <speed>3 + 0.174 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</speed>
        <bulletRef label="pellet-green">
          <param>1.35 + 0.059 / (7 + $rank * 6.1 - (7 + $rank * 6.1) % 1)</param>
        </bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="ring-green">
    <actionRef label="drift"><param>$1</param></actionRef>
  </bullet>
  <bullet label="orb-green">
    <actionRef label="drift"><param>$1</param></actionRef>
  </bullet>
  <bullet label="pellet-green">
    <actionRef label="drift"><param>$1</param></actionRef>
  </bullet>
  <action label="drift"><changeSpeed><speed>$1 + $rank * 0.4</speed><term>50</term></changeSpeed></action>
</bulletml>
