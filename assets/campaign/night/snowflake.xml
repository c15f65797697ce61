<!-- With the icy planet gone, its frost opens from the Professor as a six-armed snowflake. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">$rand * 60</direction><speed>0</speed><bulletRef label="hidden"/></fire>
    <repeat><times>5</times><action>
      <fire><direction type="sequence">360 / 6</direction><speed>0</speed><bulletRef label="hidden"/></fire>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire><direction type="relative">0</direction><speed>2.1</speed><bullet label="cross-violet"/></fire>
      <repeat><times>1 + $rank * 3.1</times><action>
        <fire>
          <direction type="relative">0</direction>
          <speed type="sequence">-0.16</speed>
          <bullet label="cross-violet"/>
        </fire>
      </action></repeat>
      <fire><direction type="relative">6</direction><speed>2</speed><bullet label="cross-violet"/></fire>
      <fire><direction type="relative">-6</direction><speed>2</speed><bullet label="cross-violet"/></fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
