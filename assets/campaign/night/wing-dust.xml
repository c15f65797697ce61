<!-- A moth sheds specks of dust, which stop, wake up and turn on the hero. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">$rand * 360</direction><speed>2</speed><bulletRef label="seed-pink"/></fire>
    <repeat><times>(1 + ($rank * 2.1 - $rank * 2.1 % 1)) - 1</times><action>
      <fire>
        <direction type="sequence">360 / (1 + ($rank * 2.1 - $rank * 2.1 % 1))</direction>
        <speed>2</speed>
        <bulletRef label="seed-pink"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="seed-pink">
    <action>
      <changeSpeed><speed>0.01</speed><term>24</term></changeSpeed>
      <wait>26</wait>
      <changeDirection><direction>$rand * 16 - 8</direction><term>12</term></changeDirection>
      <wait>20</wait>
      <changeSpeed><speed>2.2 + $rank * 0.9</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
