<!-- Detention: four arms of bars wind out from the core and cross four that wind the other way, making cells to
     wait in. -->
<bulletml>
  <action label="top1">
    <actionRef label="wind"><param>1</param></actionRef>
  </action>
  <action label="top2">
    <actionRef label="wind2"><param>-1</param></actionRef>
  </action>
  <action label="wind">
    <fire><direction type="absolute">0</direction><speed>1.7</speed><bullet label="square-violet"/></fire>
    <repeat><times>9999</times><action>
      <repeat><times>3 + $rank * 3.1</times><action>
        <fire>
          <direction type="sequence">360 / (3 + $rank * 3.1 - $rank * 3.1 % 1) + $1 * 2.3</direction>
          <speed>1.7</speed>
          <bullet label="square-violet"/>
        </fire>
      </action></repeat>
      <wait>13 - $rank * 6</wait>
    </action></repeat>
  </action>
  <action label="wind2">
    <fire><direction type="absolute">0</direction><speed>1.7</speed><bullet label="square-green"/></fire>
    <repeat><times>9999</times><action>
      <repeat><times>3 + $rank * 3.1</times><action>
        <fire>
          <direction type="sequence">360 / (3 + $rank * 3.1 - $rank * 3.1 % 1) + $1 * 2.3</direction>
          <speed>1.7</speed>
          <bullet label="square-green"/>
        </fire>
      </action></repeat>
      <wait>13 - $rank * 6</wait>
    </action></repeat>
  </action>
</bulletml>
