<!-- The Cane: a stroke whose tip flies fastest lashes across the hero, from the left and then from the right. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="lash"><param>1</param></actionRef>
      <wait>70 - $rank * 34</wait>
      <actionRef label="lash"><param>-1</param></actionRef>
      <wait>70 - $rank * 34</wait>
    </action></repeat>
  </action>
  <action label="lash">
    <actionRef label="slat"><param>$1 * -48</param></actionRef>
    <repeat><times>6 + $rank * 6.1</times><action>
      <wait>3</wait>
      <fire>
        <direction type="sequence">$1 * 96 / (6 + $rank * 6.1 - $rank * 6.1 % 1)</direction>
        <speed>1.7</speed>
        <bullet label="needle"/>
      </fire>
      <repeat><times>2 + $rank * 3.1</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.3</speed>
          <bullet label="needle"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="slat"><fire><direction>$1</direction><speed>1.7</speed><bullet label="needle"/></fire></action>
</bulletml>
