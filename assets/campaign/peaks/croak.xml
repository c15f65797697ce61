<!-- A croak: a bow of rings swells from the throat, with its middle on the hero. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.5</speed><bullet label="ring-green"/></fire>
    <actionRef label="side"><param>1</param></actionRef>
    <actionRef label="side"><param>-1</param></actionRef>
  </action>
  <action label="side">
    <fire><direction>$1 * (20 - $rank * 9)</direction><speed>2.4</speed><bullet label="ring-green"/></fire>
    <repeat><times>1 + $rank * 3.1</times><action>
      <fire>
        <direction type="sequence">$1 * (20 - $rank * 9)</direction>
        <speed type="sequence">-0.1</speed>
        <bullet label="ring-green"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
