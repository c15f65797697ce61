<!-- No Splashing: a jet is waved from side to side, and its drops bend down as they fly. It comes in squirts,
     with gaps to slip through. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">105</direction><speed>2.4</speed><bulletRef label="drop"/></fire>
    <repeat><times>999</times><action>
      <actionRef label="squirt"><param>5</param></actionRef>
      <actionRef label="squirt"><param>5</param></actionRef>
      <actionRef label="squirt"><param>5</param></actionRef>
      <actionRef label="squirt"><param>-5</param></actionRef>
      <actionRef label="squirt"><param>-5</param></actionRef>
      <actionRef label="squirt"><param>-5</param></actionRef>
    </action></repeat>
  </action>
  <action label="squirt">
    <repeat><times>3 + $rank * 3.1</times><action>
      <fire>
        <direction type="sequence">$1 * 5 / (3 + $rank * 3.1)</direction>
        <speed>2.4</speed>
        <bulletRef label="drop"/>
      </fire>
      <wait>4</wait>
    </action></repeat>
    <fire><direction type="sequence">$1 * 3.4</direction><speed>2.4</speed><bulletRef label="drop"/></fire>
    <wait>26 - $rank * 20</wait>
  </action>
  <bullet label="drop">
    <action>
      <wait>20</wait>
      <changeSpeed><speed>0.9</speed><term>110</term></changeSpeed>
      <accel><vertical>1.4 + $rank * 0.5</vertical><term>110</term></accel>
    </action>
  </bullet>
</bulletml>
