<!-- An engine pushes a wedge of shots ahead of it, point first, that clears its own track. -->
<bulletml>
  <action label="top">
    <fire><direction type="relative">0</direction><speed>2.9</speed><bullet label="dart-violet"/></fire>
    <actionRef label="side"><param>1</param></actionRef>
    <actionRef label="side"><param>-1</param></actionRef>
  </action>
  <action label="side">
    <fire><direction type="relative">$1 * 5</direction><speed>2.76</speed><bullet label="dart-violet"/></fire>
    <repeat><times>2 + $rank * 6.1</times><action>
      <fire>
        <direction type="sequence">$1 * 5.5</direction>
        <speed type="sequence">-0.11</speed>
        <bullet label="dart-violet"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
