<!-- See Margin: great question marks sink down the lane, to the left and right in turn. Each lets go of its dot,
     which bursts into a ring. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="ask"><param>4 + $rand * 14</param></actionRef>
      <actionRef label="ask"><param>-4 - $rand * 14</param></actionRef>
    </action></repeat>
  </action>
  <action label="ask">
    <fire><direction type="absolute">180 + $1</direction><speed>1</speed><bulletRef label="hidden"/></fire>
    <wait>120 - $rank * 70</wait>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">23.9</direction>
        <speed>1.28</speed>
        <bulletRef label="orb-violet"><param>-23.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">27.1</direction>
        <speed>1.06</speed>
        <bulletRef label="orb-violet"><param>-27.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">24.3</direction>
        <speed>0.83</speed>
        <bulletRef label="orb-violet"><param>-24.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">11.4</direction>
        <speed>0.66</speed>
        <bulletRef label="orb-violet"><param>-11.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-9</direction>
        <speed>0.65</speed>
        <bulletRef label="orb-violet"><param>9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-23.2</direction>
        <speed>0.8</speed>
        <bulletRef label="orb-violet"><param>23.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-27.1</direction>
        <speed>1.03</speed>
        <bulletRef label="orb-violet"><param>27.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-24.5</direction>
        <speed>1.25</speed>
        <bulletRef label="orb-violet"><param>24.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-18.5</direction>
        <speed>1.44</speed>
        <bulletRef label="orb-violet"><param>18.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-10.9</direction>
        <speed>1.56</speed>
        <bulletRef label="orb-violet"><param>10.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-3.7</direction>
        <speed>1.68</speed>
        <bulletRef label="orb-violet"><param>3.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.88</speed>
        <bulletRef label="orb-violet"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.12</speed>
        <bulletRef label="orb-violet"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.66</speed>
        <bulletRef label="blot-violet"><param>0</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-violet">
    <action>
      <wait>42</wait>
      <changeDirection><direction type="relative">$1</direction><term>16</term></changeDirection>
      <changeSpeed><speed>1.7 + $rank * 0.7</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="blot-violet">
    <action>
      <wait>42</wait>
      <changeDirection><direction type="relative">$1</direction><term>16</term></changeDirection>
      <changeSpeed><speed>1.7 + $rank * 0.7</speed><term>16</term></changeSpeed>
      <wait>30</wait>
      <fire><direction>0</direction><speed>1.8 + $rank * 0.9</speed><bullet label="pellet-violet"/></fire>
      <repeat><times>(5 + $rank * 11.32 - $rank * 11.32 % 1) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (5 + $rank * 11.32 - $rank * 11.32 % 1)</direction>
          <speed>1.8 + $rank * 0.9</speed>
          <bullet label="pellet-violet"/>
        </fire>
      </action></repeat>
    </action>
  </bullet>
</bulletml>
