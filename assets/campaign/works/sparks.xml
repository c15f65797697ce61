<!-- Sparks leave a turning cog's teeth in short curved arms. $1 is 1 or -1, as the cog turns. -->
<bulletml>
  <action label="top">
    <repeat><times>3 + $rank * 3.1</times><action>
      <actionRef label="teeth"><param>4 + ($rank * 4.1 - $rank * 4.1 % 1)</param><param>$1</param></actionRef>
      <wait>7</wait>
    </action></repeat>
  </action>
  <action label="teeth">
    <fire><direction type="relative">$2 * 60</direction><speed>1.8 + $rank * 0.5</speed><bullet label="drop"/></fire>
    <repeat><times>$1 - 1</times><action>
      <fire>
        <direction type="sequence">360 / $1</direction>
        <speed type="sequence">0</speed>
        <bullet label="drop"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
