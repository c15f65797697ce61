<!-- With her bells gone, the mainspring flies out in coils, wound one way and then the other. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="coil"><param>1</param></actionRef>
      <actionRef label="coil"><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="coil">
    <fire><direction>0</direction><speed>1.6 + $rank * 0.6</speed><bullet label="ring-pink"/></fire>
    <repeat><times>(44 + $rank * 67.42 - $rank * 67.42 % 1)</times><action>
      <fire>
        <direction type="sequence">$1 * 735 / (44 + $rank * 67.42 - $rank * 67.42 % 1)</direction>
        <speed type="sequence">1.1 / (44 + $rank * 67.42 - $rank * 67.42 % 1)</speed>
        <bullet label="ring-pink"/>
      </fire>
    </action></repeat>
    <wait>100 - $rank * 52</wait>
  </action>
</bulletml>
