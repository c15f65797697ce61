<!-- Roll Call: the headmaster picks out the hero, and a tick mark of shots flies at them point first. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>3</speed><bullet label="seed"/></fire>
    <actionRef label="stroke"><param>-1</param><param>2 + $rank * 4</param></actionRef>
    <actionRef label="stroke"><param>1</param><param>4 + $rank * 8</param></actionRef>
  </action>
  <action label="stroke">
    <fire><direction>$1 * 2.6</direction><speed>2.86</speed><bullet label="seed"/></fire>
    <repeat><times>$2</times><action>
      <fire>
        <direction type="sequence">$1 * 2.6</direction>
        <speed type="sequence">-0.14 + $rank * 0.04</speed>
        <bullet label="seed"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
