<!-- A lamp's beam goes out in a shower of rays, long and short by turns, on either side of it. -->
<bulletml>
  <action label="top">
    <wait>70</wait>
    <actionRef label="rays"><param>1</param></actionRef>
    <actionRef label="rays"><param>-1</param></actionRef>
  </action>
  <action label="rays">
    <fire><direction type="relative">$1 * 16</direction><speed>2.4</speed><bullet label="chalk"/></fire>
    <repeat><times>1 + $rank * 3.1</times><action>
      <fire>
        <direction type="sequence">$1 * (15 - $rank * 6)</direction>
        <speed>1.8</speed>
        <bullet label="chalk"/>
      </fire>
      <fire>
        <direction type="sequence">$1 * (15 - $rank * 6)</direction>
        <speed>2.4</speed>
        <bullet label="chalk"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
