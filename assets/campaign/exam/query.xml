<!-- A question mark floats at the hero and stops to think. Its hook then carries on, and its dot takes fresh
     aim. -->
<bulletml>
  <action label="top"><fire><direction>0</direction><speed>1</speed><bulletRef label="hidden"/></fire></action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">16.8</direction>
        <speed>1.92</speed>
        <bulletRef label="pellet-violet"><param>-16.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">17.9</direction>
        <speed>1.67</speed>
        <bulletRef label="pellet-violet"><param>-17.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">14.7</direction>
        <speed>1.44</speed>
        <bulletRef label="pellet-violet"><param>-14.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">6.3</direction>
        <speed>1.29</speed>
        <bulletRef label="pellet-violet"><param>-6.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-4.9</direction>
        <speed>1.28</speed>
        <bulletRef label="pellet-violet"><param>4.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-13.8</direction>
        <speed>1.41</speed>
        <bulletRef label="pellet-violet"><param>13.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-17.8</direction>
        <speed>1.64</speed>
        <bulletRef label="pellet-violet"><param>17.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-17.1</direction>
        <speed>1.89</speed>
        <bulletRef label="pellet-violet"><param>17.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-13.4</direction>
        <speed>2.1</speed>
        <bulletRef label="pellet-violet"><param>13.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-8.1</direction>
        <speed>2.25</speed>
        <bulletRef label="pellet-violet"><param>8.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-2.8</direction>
        <speed>2.38</speed>
        <bulletRef label="pellet-violet"><param>2.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.59</speed>
        <bulletRef label="pellet-violet"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.84</speed>
        <bulletRef label="pellet-violet"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>3.4</speed>
        <bulletRef label="orb-red"><param>0</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pellet-violet">
    <action>
      <wait>28</wait>
      <changeDirection><direction type="relative">$1</direction><term>16</term></changeDirection>
      <changeSpeed><speed>2</speed><term>16</term></changeSpeed>
      <wait>20</wait>
      <changeSpeed><speed>0.01</speed><term>15</term></changeSpeed>
      <wait>45</wait>
      <changeSpeed><speed>1.9 + $rank * 1.3</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="orb-red">
    <action>
      <wait>28</wait>
      <changeDirection><direction type="relative">$1</direction><term>16</term></changeDirection>
      <changeSpeed><speed>2</speed><term>16</term></changeSpeed>
      <wait>20</wait>
      <changeSpeed><speed>0.01</speed><term>15</term></changeSpeed>
      <wait>40</wait>
      <changeDirection><direction>0</direction><term>1</term></changeDirection>
      <changeSpeed><speed>2.4 + $rank * 1</speed><term>20</term></changeSpeed>
      <wait>2</wait>
      <repeat><times>1 + $rank * 3.16</times><action>
        <wait>7</wait>
        <fire>
          <direction type="relative">0</direction>
          <speed>2.2 + $rank * 0.8</speed>
          <bullet label="pellet-red"/>
        </fire>
      </action></repeat>
    </action>
  </bullet>
</bulletml>
