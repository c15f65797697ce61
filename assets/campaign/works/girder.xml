<!-- A press drops a straight girder, which lengthens as it falls. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">168</direction>
      <speed>(2 + $rank * 0.8) * 1.04</speed>
      <bullet label="hidden"/>
    </fire>
    <actionRef label="girder">
      <param>1 + ($rank * 1.1 - $rank * 1.1 % 1)</param>
      <param>2 + $rank * 0.8</param>
    </actionRef>
  </action>
  <action label="girder">
    <fire><direction type="sequence">0</direction><speed type="sequence">0</speed><bullet label="square-red"/></fire>
    <repeat><times>$1</times><action>
      <fire>
        <direction type="sequence">5.933 / $1</direction>
        <speed type="sequence">-0.017 * $2 / $1</speed>
        <bullet label="square-red"/>
      </fire>
    </action></repeat>
    <repeat><times>$1</times><action>
      <fire>
        <direction type="sequence">6.067 / $1</direction>
        <speed type="sequence">-0.0057 * $2 / $1</speed>
        <bullet label="square-red"/>
      </fire>
    </action></repeat>
    <repeat><times>$1</times><action>
      <fire>
        <direction type="sequence">6.067 / $1</direction>
        <speed type="sequence">0.0057 * $2 / $1</speed>
        <bullet label="square-red"/>
      </fire>
    </action></repeat>
    <repeat><times>$1</times><action>
      <fire>
        <direction type="sequence">5.933 / $1</direction>
        <speed type="sequence">0.017 * $2 / $1</speed>
        <bullet label="square-red"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
