<!-- Six Demerits: a revolver's cylinder spins out of the gun. Its six chambers go off at the hero one by one,
     and then its rim flies apart. -->
<bulletml>
  <action label="top">
    <fire><direction type="relative">0</direction><speed>2 + $rand * 3</speed><bulletRef label="ring-red"/></fire>
  </action>
  <bullet label="ring-red">
    <action>
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>50</wait>
      <fire>
        <direction type="absolute">0</direction>
        <speed>2.6</speed>
        <bulletRef label="blot-violet"><param>44</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">60</direction>
        <speed>2.6</speed>
        <bulletRef label="blot-violet"><param>55</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">120</direction>
        <speed>2.6</speed>
        <bulletRef label="blot-violet"><param>66</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">180</direction>
        <speed>2.6</speed>
        <bulletRef label="blot-violet"><param>77</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">240</direction>
        <speed>2.6</speed>
        <bulletRef label="blot-violet"><param>88</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">300</direction>
        <speed>2.6</speed>
        <bulletRef label="blot-violet"><param>99</param></bulletRef>
      </fire>
      <fire><direction type="absolute">0</direction><speed>5</speed><bulletRef label="seed-green"/></fire>
      <repeat><times>(12 + $rank * 18.3 - (12 + $rank * 18.3) % 1) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (12 + $rank * 18.3 - (12 + $rank * 18.3) % 1)</direction>
          <speed>5</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <wait>120</wait>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot-violet">
    <action>
      <wait>9</wait>
      <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.36</speed><term>1</term></changeSpeed>
      <wait>1</wait>
      <changeDirection><direction type="sequence">3</direction><term>200</term></changeDirection>
      <wait>$1</wait>
      <fire><direction>0</direction><speed>1.9 + $rank * 0.7</speed><bullet label="dart"/></fire>
      <repeat><times>1 + $rank * 3.1</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.24</speed><bullet label="dart"/></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="seed-green">
    <action>
      <wait>9</wait>
      <changeDirection><direction type="relative">-90</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.75</speed><term>1</term></changeSpeed>
      <wait>1</wait>
      <changeDirection><direction type="sequence">-2</direction><term>112</term></changeDirection>
      <wait>112</wait>
      <changeSpeed><speed>1.8 + $rank * 0.5</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
