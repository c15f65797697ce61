<!-- A swallow's tail: two tines part, and bend back towards the hero. -->
<bulletml>
  <action label="top">
    <repeat><times>1 + $rank * 2.1</times><action>
      <fire>
        <direction>34</direction>
        <speed>2.5 + $rank * 0.7</speed>
        <bulletRef label="seed-red"><param>-1</param></bulletRef>
      </fire>
      <fire>
        <direction>-34</direction>
        <speed>2.5 + $rank * 0.7</speed>
        <bulletRef label="seed-red"><param>1</param></bulletRef>
      </fire>
      <wait>5</wait>
    </action></repeat>
  </action>
  <bullet label="seed-red">
    <action>
      <changeDirection><direction type="sequence">$1 * 0.85</direction><term>46</term></changeDirection>
    </action>
  </bullet>
</bulletml>
