<!-- Parcels are tossed up and out to both sides, and fall in arcs. -->
<bulletml>
  <action label="top">
    <repeat><times>3 + $rank * 7</times><action>
      <fire>
        <direction type="absolute">$rand * 120 - 60</direction>
        <speed>1.2 + $rand</speed>
        <bulletRef label="square"/>
      </fire>
      <wait>9 - $rank * 5</wait>
    </action></repeat>
  </action>
  <bullet label="square">
    <action><accel><vertical>3.8</vertical><term>90</term></accel></action>
  </bullet>
</bulletml>
