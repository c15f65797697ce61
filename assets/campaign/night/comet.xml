<!-- A comet at the hero: a red head, and a tail that fans out behind it. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.8 + $rank * 0.5</speed><bullet label="blot-red"/></fire>
    <actionRef label="tail"><param>1</param></actionRef>
    <actionRef label="tail"><param>-1</param></actionRef>
  </action>
  <action label="tail">
    <fire><direction>$1</direction><speed>2.6 + $rank * 0.5</speed><bullet label="seed-red"/></fire>
    <repeat><times>1 + $rank * 5.1</times><action>
      <fire>
        <direction type="sequence">$1 * 1.1</direction>
        <speed type="sequence">-0.16</speed>
        <bullet label="seed-red"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
