<!-- Three blasts of the whistle: arcs at the hero, each wider than the last. -->
<bulletml>
  <action label="top">
    <actionRef label="blast"><param>1</param></actionRef>
    <wait>14</wait>
    <actionRef label="blast"><param>2</param></actionRef>
    <wait>14</wait>
    <actionRef label="blast"><param>3</param></actionRef>
  </action>
  <action label="blast">
    <fire><direction>0</direction><speed>2.5</speed><bullet label="seed"/></fire>
    <actionRef label="side"><param>$1</param><param>1</param></actionRef>
    <actionRef label="side"><param>$1</param><param>-1</param></actionRef>
  </action>
  <action label="side">
    <fire><direction>$2 * (14 - $rank * 7)</direction><speed>2.45</speed><bullet label="seed"/></fire>
    <repeat><times>$1 * $rank * 1.6</times><action>
      <fire>
        <direction type="sequence">$2 * (14 - $rank * 7)</direction>
        <speed type="sequence">-0.06</speed>
        <bullet label="seed"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
