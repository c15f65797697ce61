<!-- Iron filings trace a magnet's field: lines leave each pole, red for north and violet for south, and bend
     back to cross below it. -->
<bulletml>
  <action label="top"><fire><direction>0</direction><speed>0.01</speed><bulletRef label="hidden"/></fire></action>
  <bullet label="hidden">
    <action>
      <repeat><times>4 + $rank * 4.1</times><action>
        <actionRef label="pair"><param>32</param></actionRef>
        <actionRef label="pair"><param>62</param></actionRef>
        <wait>5</wait>
      </action></repeat>
      <actionRef label="outer"/>
      <vanish/>
    </action>
  </bullet>
  <action label="outer">
    <fire><direction type="relative">0</direction><speed>2.2</speed><bullet label="orb-pink"/></fire>
    <repeat><times>1 + $rank * 4</times><action>
      <fire>
        <direction type="relative">0</direction>
        <speed type="sequence">0.25</speed>
        <bullet label="orb-pink"/>
      </fire>
    </action></repeat>
  </action>
  <action label="pair">
    <fire>
      <direction type="relative">$1</direction>
      <speed>2.5 + $rank * 0.5</speed>
      <bulletRef label="needle-red"><param>0 - $1</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">0 - $1</direction>
      <speed>2.5 + $rank * 0.5</speed>
      <bulletRef label="needle-violet"><param>$1</param></bulletRef>
    </fire>
  </action>
  <bullet label="needle-red">
    <actionRef label="bend"><param>$1</param></actionRef>
  </bullet>
  <bullet label="needle-violet">
    <actionRef label="bend"><param>$1</param></actionRef>
  </bullet>
  <action label="bend">
    <changeDirection><direction type="relative">$1 * 1.45</direction><term>110</term></changeDirection>
  </action>
</bulletml>
