<!-- A water lily: each petal is two strings that bow apart and meet again at its tip. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>0.01</speed><bulletRef label="hidden"/></fire>
    <repeat><times>3 + $rank * 4.1</times><action>
      <fire>
        <direction type="sequence">360 / (4 + $rank * 4.1 - (4 + $rank * 4.1) % 1)</direction>
        <speed>0.01</speed>
        <bulletRef label="hidden"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <repeat><times>3 + $rank * 3.1</times><action>
        <fire>
          <direction type="relative">42</direction>
          <speed>2.2</speed>
          <bulletRef label="petal"><param>-1</param></bulletRef>
        </fire>
        <fire>
          <direction type="relative">-42</direction>
          <speed>2.2</speed>
          <bulletRef label="petal"><param>1</param></bulletRef>
        </fire>
        <wait>7</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal">
    <action><changeDirection><direction type="sequence">$1 * 1.7</direction><term>36</term></changeDirection></action>
  </bullet>
</bulletml>
