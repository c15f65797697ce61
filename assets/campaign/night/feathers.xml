<!-- A beat of the wing spreads a fan of quills. They stop, and drift down rocking from side to side. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="beat"><param>0</param><param>1</param></actionRef>
      <wait>175 - $rank * 85</wait>
      <actionRef label="beat"><param>9</param><param>-1</param></actionRef>
      <wait>175 - $rank * 85</wait>
    </action></repeat>
  </action>
  <action label="beat">
    <fire>
      <direction type="absolute">20 + $1 + $rand * 8</direction>
      <speed>0</speed>
      <bulletRef label="hidden"><param>$2</param></bulletRef>
    </fire>
    <repeat><times>(4 + ($rank * 3.1 - $rank * 3.1 % 1))</times><action>
      <wait>2</wait>
      <fire>
        <direction type="sequence">150 / (4 + ($rank * 3.1 - $rank * 3.1 % 1))</direction>
        <speed>0</speed>
        <bulletRef label="hidden"><param>$2</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>7.4</speed>
        <bulletRef label="petal-pink"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>6.5</speed>
        <bulletRef label="petal-violet"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>1 + $rank * 5.1</times><action>
        <fire>
          <direction type="relative">0</direction>
          <speed type="sequence">-0.55</speed>
          <bulletRef label="petal-violet"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal-pink">
    <actionRef label="drift"><param>$1</param></actionRef>
  </bullet>
  <bullet label="petal-violet">
    <actionRef label="drift"><param>$1</param></actionRef>
  </bullet>
  <action label="drift">
    <changeSpeed><speed>0.01</speed><term>40</term></changeSpeed>
    <wait>62</wait>
    <accel><vertical>1.4 + $rank * 0.3</vertical><term>40</term></accel>
    <repeat><times>9</times><action>
      <accel><horizontal>$1 * 0.55</horizontal><term>40</term></accel>
      <wait>50</wait>
      <accel><horizontal>$1 * -0.55</horizontal><term>40</term></accel>
      <wait>50</wait>
    </action></repeat>
  </action>
</bulletml>
