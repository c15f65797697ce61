<!-- An insertion mark, point first at the hero, to show where something is missing. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.5 + $rank * 0.6</speed><bullet label="dart-green"/></fire>
    <actionRef label="leg"><param>1</param></actionRef>
    <actionRef label="leg"><param>-1</param></actionRef>
  </action>
  <action label="leg">
    <fire><direction>$1 * 1.3</direction><speed>2.39 + $rank * 0.6</speed><bullet label="dart-green"/></fire>
    <repeat><times>1 + $rank * 2.14</times><action>
      <fire>
        <direction type="sequence">$1 * 1.4</direction>
        <speed type="sequence">-0.11</speed>
        <bullet label="dart-green"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
