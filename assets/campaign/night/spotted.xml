<!-- Being seen: bursts of red tracer at the hero, for as long as the light is on them. Higher ranks bracket each
     burst. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <repeat><times>3 + $rank * 3.1</times><action>
        <fire><direction>0</direction><speed>3.1 + $rank * 0.9</speed><bullet label="needle-red"/></fire>
        <wait>5</wait>
      </action></repeat>
      <wait>22 - $rank * 12</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <wait>(0.3 - $rank) * 99999</wait>
    <repeat><times>9999</times><action>
      <fire><direction>-13</direction><speed>2.6 + $rank * 0.7</speed><bullet label="pellet-red"/></fire>
      <fire><direction>13</direction><speed>2.6 + $rank * 0.7</speed><bullet label="pellet-red"/></fire>
      <wait>25 - $rank * 16</wait>
    </action></repeat>
  </action>
</bulletml>
