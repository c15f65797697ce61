<!-- Acute Angle: a protractor's scale, with a long red mark after every few green ones, swells from the vertex.
     Each is turned a little from the last. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="scale">
        <param>2 + ($rank * 2.1 - $rank * 2.1 % 1)</param>
        <param>$rand * 20 - 10</param>
      </actionRef>
      <wait>108 - $rank * 28 - $rank * $rank * 28</wait>
    </action></repeat>
  </action>
  <action label="scale">
    <fire><direction type="absolute">80 + $2</direction><speed>2</speed><bullet label="hidden"/></fire>
    <actionRef label="long"/>
    <repeat><times>10</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">20 / ($1 + 1)</direction>
          <speed>2 + $rank * 0.4</speed>
          <bullet label="needle-green"/>
        </fire>
      </action></repeat>
      <fire><direction type="sequence">20 / ($1 + 1)</direction><speed>2</speed><bullet label="hidden"/></fire>
      <actionRef label="long"/>
    </action></repeat>
  </action>
  <action label="long">
    <fire><direction type="sequence">0</direction><speed>2 + $rank * 0.4</speed><bullet label="orb-red"/></fire>
    <repeat><times>2 + $rank * 1.6</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">-0.11</speed>
        <bullet label="needle-red"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
