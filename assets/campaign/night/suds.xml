<!-- Soap bubbles wobble towards the hero, stop, and pop into rings of froth. -->
<bulletml>
  <action label="top">
    <fire>
      <direction>0</direction>
      <speed>3.4</speed>
      <bulletRef label="ball-violet"><param>70</param></bulletRef>
    </fire>
    <fire>
      <direction>-34</direction>
      <speed>2.8</speed>
      <bulletRef label="ring-violet"><param>85</param></bulletRef>
    </fire>
    <fire>
      <direction>34</direction>
      <speed>2.8</speed>
      <bulletRef label="ring-violet"><param>100</param></bulletRef>
    </fire>
  </action>
  <bullet label="ball-violet">
    <action>
      <changeSpeed><speed>0.1</speed><term>70</term></changeSpeed>
      <wait>$1 + 20</wait>
      <fire><direction>0</direction><speed>1.8 + $rank * 0.5</speed><bullet label="ring-violet-froth"/></fire>
      <repeat><times>(8 + ($rank * 12.1 - $rank * 12.1 % 1)) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (8 + ($rank * 12.1 - $rank * 12.1 % 1))</direction>
          <speed>1.8 + $rank * 0.5</speed>
          <bullet label="ring-violet-froth"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="ring-violet">
    <action>
      <changeSpeed><speed>0.1</speed><term>70</term></changeSpeed>
      <wait>$1 + 20</wait>
      <fire>
        <direction type="absolute">$rand * 360</direction>
        <speed>1.5 + $rank * 0.4</speed>
        <bullet label="pellet-violet"/>
      </fire>
      <repeat><times>(4 + ($rank * 10.1 - $rank * 10.1 % 1)) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (4 + ($rank * 10.1 - $rank * 10.1 % 1))</direction>
          <speed>1.5 + $rank * 0.4</speed>
          <bullet label="pellet-violet"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
