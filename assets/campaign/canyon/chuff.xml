<!-- Puffs leave the funnel to left and right in turn, and roll down beside the track. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="puff"><param>1</param></actionRef>
      <actionRef label="puff"><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="puff">
    <fire><direction type="absolute">$1 * 70</direction><speed>1.6</speed><bulletRef label="ring"/></fire>
    <repeat><times>1 + $rank * 2.1</times><action>
      <fire>
        <direction type="sequence">$1 * 6</direction>
        <speed type="sequence">0.9</speed>
        <bulletRef label="ring"/>
      </fire>
    </action></repeat>
    <wait>84 - $rank * 58</wait>
  </action>
  <bullet label="ring">
    <action>
      <changeSpeed><speed>0.15</speed><term>70</term></changeSpeed>
      <accel><vertical>2</vertical><term>70</term></accel>
    </action>
  </bullet>
</bulletml>
