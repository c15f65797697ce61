<!-- Two dotted lines open like blades, and cross as they close on the hero. -->
<bulletml>
  <action label="top1">
    <actionRef label="blade"><param>1</param></actionRef>
  </action>
  <action label="top2">
    <actionRef label="blade"><param>-1</param></actionRef>
  </action>
  <action label="blade">
    <fire><direction>$1 * 34</direction><speed>2.7</speed><bullet label="chalk-violet"/></fire>
    <repeat><times>(4 + $rank * 7.24 - $rank * 7.24 % 1)</times><action>
      <wait>9 - $rank * 5</wait>
      <fire>
        <direction type="sequence">$1 * -48 / (4 + $rank * 7.24 - $rank * 7.24 % 1)</direction>
        <speed>2.7</speed>
        <bullet label="chalk-violet"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
