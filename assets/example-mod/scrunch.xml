<!-- A ring spreads out, is scrunched back in, and springs open again. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>16 + $rank * 24</times><action>
        <fire>
          <direction type="sequence">360 / (16 + $rank * 24)</direction>
          <speed>3.5</speed>
          <bulletRef label="square-green"/>
        </fire>
      </action></repeat>
      <wait>50</wait>
    </action></repeat>
  </action>
  <bullet label="square-green">
    <action>
      <changeSpeed><speed>-1.5</speed><term>70</term></changeSpeed>
      <wait>70</wait>
      <changeSpeed><speed>2</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
