<!-- A governor's flyball sheds short arcs as it whirls, which together wind a dashed spiral. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>3 + $rank * 4.1</times><action>
        <fire>
          <direction type="relative">-40</direction>
          <speed>1.7 + $rank * 0.6</speed>
          <bullet label="orb-pink"/>
        </fire>
        <wait>3</wait>
      </action></repeat>
      <wait>50 - $rank * 28</wait>
    </action></repeat>
  </action>
</bulletml>
