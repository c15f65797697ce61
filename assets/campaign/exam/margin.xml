<!-- See Margin: line after line of corrections runs from a moving mark to the edge of the page, and sinks. The
     two margins leave a winding lane. Higher ranks write smaller. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">270</direction>
        <speed>24 - $rank * 12.5</speed>
        <bulletRef label="hidden-a"/>
      </fire>
      <wait>15 - $rank * 7</wait>
      <fire>
        <direction type="absolute">270</direction>
        <speed>24 - $rank * 12.5</speed>
        <bulletRef label="hidden-b"/>
      </fire>
      <wait>15 - $rank * 7</wait>
      <fire>
        <direction type="absolute">270</direction>
        <speed>24 - $rank * 12.5</speed>
        <bulletRef label="hidden-c"/>
      </fire>
      <wait>15 - $rank * 7</wait>
    </action></repeat>
  </action>
  <bullet label="hidden-a">
    <action>
      <fire><direction type="absolute">180</direction><speed>2</speed><bullet label="cross-red"/></fire>
      <repeat><times>18</times><action>
        <wait>1</wait>
        <fire><direction type="absolute">180</direction><speed>2</speed><bullet label="pellet-red"/></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-b">
    <action>
      <fire><direction type="absolute">180</direction><speed>2</speed><bullet label="cross-red"/></fire>
      <repeat><times>18</times><action>
        <wait>1</wait>
        <fire><direction type="absolute">180</direction><speed>2</speed><bullet label="square-pink"/></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-c">
    <action>
      <fire><direction type="absolute">180</direction><speed>2</speed><bullet label="cross-red"/></fire>
      <repeat><times>18</times><action>
        <wait>1</wait>
        <fire><direction type="absolute">180</direction><speed>2</speed><bullet label="pellet-pink"/></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
