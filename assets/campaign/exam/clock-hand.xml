<!-- A clock's hand throws a copy of itself, with an arrowhead, along the way that it points and the other
     quarters of the dial. -->
<bulletml>
  <action label="top">
    <fire><direction type="relative">180</direction><speed>1</speed><bulletRef label="hidden"/></fire>
    <repeat><times>(2 + $rank * 3.16 - $rank * 3.16 % 1) - 1</times><action>
      <fire>
        <direction type="sequence">360 / (2 + $rank * 3.16 - $rank * 3.16 % 1)</direction>
        <speed>1</speed>
        <bulletRef label="hidden"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire><direction type="relative">0</direction><speed>3.1</speed><bullet label="dart-red"/></fire>
      <fire><direction type="relative">2.2</direction><speed>2.95</speed><bullet label="dart-red"/></fire>
      <fire><direction type="relative">-2.2</direction><speed>2.95</speed><bullet label="dart-red"/></fire>
      <fire><direction type="relative">0</direction><speed>2.9</speed><bullet label="needle-red"/></fire>
      <repeat><times>3 + $rank * 3.16</times><action>
        <fire>
          <direction type="relative">0</direction>
          <speed type="sequence">-0.17</speed>
          <bullet label="needle-red"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
