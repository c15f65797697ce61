<!-- Show Your Hall Pass: a rope snakes out and ties a loop. The loop is pulled tight and unwinds through its own
     middle, while the rope frays to both sides. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="throw"><param>0</param><param>1</param><param>3</param></actionRef>
      <actionRef label="throw"><param>26</param><param>-1</param><param>2</param></actionRef>
      <actionRef label="throw"><param>-26</param><param>1</param><param>2</param></actionRef>
      <actionRef label="throw"><param>0</param><param>-1</param><param>3</param></actionRef>
      <actionRef label="throw"><param>-40</param><param>1</param><param>1</param></actionRef>
      <actionRef label="throw"><param>40</param><param>-1</param><param>1</param></actionRef>
    </action></repeat>
  </action>
  <action label="throw">
    <fire>
      <direction>$1</direction>
      <speed>4.4</speed>
      <bulletRef label="blot-red"><param>$2</param><param>$3</param></bulletRef>
    </fire>
    <wait>112 - $rank * 58</wait>
  </action>
  <bullet label="blot-red">
    <action>
      <changeDirection><direction type="relative">$1 * 16</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <repeat><times>$2</times><action>
        <changeDirection><direction type="relative">$1 * -32</direction><term>9</term></changeDirection>
        <actionRef label="rope"/>
        <changeDirection><direction type="relative">$1 * 32</direction><term>9</term></changeDirection>
        <actionRef label="rope"/>
      </action></repeat>
      <changeDirection><direction type="relative">$1 * -106</direction><term>1</term></changeDirection>
      <changeSpeed><speed>5.6</speed><term>1</term></changeSpeed>
      <wait>1</wait>
      <changeDirection><direction type="sequence">$1 * 5</direction><term>72</term></changeDirection>
      <repeat><times>72 / (4.5 - $rank * 2.4 - (4.5 - $rank * 2.4) % 1)</times><action>
        <fire><direction type="relative">$1 * 90</direction><speed>0.01</speed><bulletRef label="orb-green"/></fire>
        <wait>4.5 - $rank * 2.4</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="rope">
    <fire><direction type="relative">28</direction><speed>0.01</speed><bulletRef label="pellet-red"/></fire>
    <wait>3</wait>
    <fire><direction type="relative">-28</direction><speed>0.01</speed><bulletRef label="pellet-red"/></fire>
    <wait>3</wait>
    <fire><direction type="relative">0</direction><speed>0.01</speed><bulletRef label="pellet-red"/></fire>
    <wait>3</wait>
  </action>
  <bullet label="pellet-red">
    <action>
      <wait>160</wait>
      <changeSpeed><speed>1.5 + $rank * 0.8</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="orb-green">
    <action>
      <wait>78</wait>
      <changeSpeed><speed>2</speed><term>30</term></changeSpeed>
      <wait>52</wait>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.6 + $rank * 0.8</speed>
        <bullet label="seed-violet"/>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.55 + $rank * 0.15</speed>
        <bullet label="seed-violet"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
