<!-- The icy planet dashes in its orbit behind it. The dashes hang, and then fall as snow. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>2 + $rank * 2.1</times><action>
        <fire><direction type="absolute">180</direction><speed>0.01</speed><bulletRef label="cross-violet"/></fire>
        <wait>10</wait>
      </action></repeat>
      <wait>44 - $rank * 20</wait>
    </action></repeat>
  </action>
  <bullet label="cross-violet">
    <action>
      <wait>130</wait>
      <changeSpeed><speed>1.9 + $rank * 0.3</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
