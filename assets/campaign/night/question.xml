<!-- The dunce asks a question: a question mark opens and hangs, and then its dots make for the hero one by one. -->
<bulletml>
  <action label="top">
    <actionRef label="dot"><param>-147.1</param><param>40.6</param><param>70</param></actionRef>
    <actionRef label="dot"><param>-142.5</param><param>25.7</param><param>75</param></actionRef>
    <actionRef label="dot"><param>-172.2</param><param>14.1</param><param>80</param></actionRef>
    <actionRef label="dot"><param>144.7</param><param>21.9</param><param>85</param></actionRef>
    <actionRef label="dot"><param>144.8</param><param>37</param><param>90</param></actionRef>
    <actionRef label="dot"><param>156.2</param><param>49.6</param><param>95</param></actionRef>
    <actionRef label="dot"><param>168.7</param><param>56.2</param><param>100</param></actionRef>
    <actionRef label="dot"><param>178.9</param><param>65.9</param><param>105</param></actionRef>
    <actionRef label="dot"><param>180</param><param>80.2</param><param>110</param></actionRef>
    <fire><direction type="absolute">180</direction><speed>6.3</speed><bulletRef label="blot-pink"/></fire>
  </action>
  <action label="dot">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>$2 / 16.5</speed>
      <bulletRef label="orb-pink"><param>$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="orb-pink">
    <action>
      <changeSpeed><speed>0.01</speed><term>30</term></changeSpeed>
      <wait>$1</wait>
      <changeDirection><direction>($1 - 90) * $rank * 0.9</direction><term>1</term></changeDirection>
      <changeSpeed><speed>2.3 + $rank * 0.9</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="blot-pink">
    <action>
      <changeSpeed><speed>0.01</speed><term>30</term></changeSpeed>
      <wait>120</wait>
      <fire><direction>0</direction><speed>1.9</speed><bullet label="pellet-pink"/></fire>
      <repeat><times>(5 + ($rank * 15.1 - $rank * 15.1 % 1)) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (5 + ($rank * 15.1 - $rank * 15.1 % 1))</direction>
          <speed>1.9</speed>
          <bullet label="pellet-pink"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
