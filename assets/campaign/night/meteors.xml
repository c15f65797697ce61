<!-- A meteor shower: streaks slant down from along the top of the page, and one comes for the hero. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">303</direction><speed>8</speed><bulletRef label="hidden"/></fire>
    <wait>40</wait>
    <actionRef label="streak"/>
  </action>
  <action label="streak">
    <fire><direction>0</direction><speed>3.4</speed><bullet label="dart-red"/></fire>
    <repeat><times>2 + $rank * 3.1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">-0.14</speed>
        <bullet label="needle-red"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <wait>26</wait>
      <changeDirection><direction type="absolute">90</direction><term>1</term></changeDirection>
      <wait>1 + $rand * 8</wait>
      <repeat><times>2 + $rank * 3.1</times><action>
        <fire><direction type="absolute">164</direction><speed>3.4</speed><bullet label="dart-red"/></fire>
        <repeat><times>2 + $rank * 3.1</times><action>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">-0.14</speed>
            <bullet label="needle-red"/>
          </fire>
        </action></repeat>
        <wait>22 - $rank * 12</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
