<!-- With each tick of the clock, the hand throws a copy of itself: a shaft with an arrowhead. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="relative">0</direction><speed>3</speed><bullet label="dart-red"/></fire>
      <fire><direction type="relative">2.2</direction><speed>2.88</speed><bullet label="dart-red"/></fire>
      <fire><direction type="relative">-2.2</direction><speed>2.88</speed><bullet label="dart-red"/></fire>
      <fire><direction type="relative">0</direction><speed>2.8</speed><bullet label="needle-red"/></fire>
      <repeat><times>2 + $rank * 4</times><action>
        <fire>
          <direction type="relative">0</direction>
          <speed type="sequence">-0.17</speed>
          <bullet label="needle-red"/>
        </fire>
      </action></repeat>
      <wait>30 - $rank * 23</wait>
    </action></repeat>
  </action>
</bulletml>
