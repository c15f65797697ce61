<!-- Wet Floor: the mop scrubs a row of loops across the page, one way and then the other. The wet trail lies
     until the row is done, and then runs down. The way through is between the loops. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">204 + $rand * 14</direction>
        <speed>5.4</speed>
        <bulletRef label="blot-green"><param>1</param></bulletRef>
      </fire>
      <wait>150 - $rank * 70</wait>
      <fire>
        <direction type="absolute">114 + $rand * 6</direction>
        <speed>10 + $rand * 2</speed>
        <bulletRef label="blot-green"><param>-1</param></bulletRef>
      </fire>
      <wait>150 - $rank * 70</wait>
    </action></repeat>
  </action>
  <bullet label="blot-green">
    <action>
      <changeSpeed><speed>1</speed><term>44</term></changeSpeed>
      <wait>44</wait>
      <changeDirection><direction type="absolute">$1 * 90</direction><term>1</term></changeDirection>
      <changeSpeed><speed>6.4</speed><term>1</term></changeSpeed>
      <accel><horizontal>$1 * 2.5</horizontal><vertical>0</vertical><term>1</term></accel>
      <wait>2</wait>
      <changeDirection><direction type="sequence">$1 * -8.18</direction><term>999</term></changeDirection>
      <actionRef label="loop"><param>176</param></actionRef>
      <actionRef label="loop"><param>132</param></actionRef>
      <actionRef label="loop"><param>88</param></actionRef>
      <actionRef label="loop"><param>44</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="loop">
    <wait>5</wait>
    <actionRef label="drips"><param>$1 - 0</param></actionRef>
    <actionRef label="drips"><param>$1 - 6</param></actionRef>
    <actionRef label="drips"><param>$1 - 12</param></actionRef>
    <actionRef label="drips"><param>$1 - 18</param></actionRef>
    <actionRef label="drips"><param>$1 - 24</param></actionRef>
    <actionRef label="drips"><param>$1 - 30</param></actionRef>
    <wait>3</wait>
  </action>
  <action label="drips">
    <repeat><times>6 / (3 - ($rank * 1.6 - $rank * 1.6 % 1))</times><action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>0.01</speed>
        <bulletRef label="drop-green"><param>$1</param></bulletRef>
      </fire>
      <wait>(3 - ($rank * 1.6 - $rank * 1.6 % 1))</wait>
    </action></repeat>
  </action>
  <bullet label="drop-green">
    <action>
      <wait>$1</wait>
      <changeSpeed><speed>1.8 + $rank * 0.5</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
