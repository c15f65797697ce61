<!-- The letter B heads its column for $1 ticks. It then moves down at speed $2, which is negative for the right
     answer. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">180</direction>
      <speed>84</speed>
      <bulletRef label="hidden"><param>$1</param><param>$2</param></bulletRef>
    </fire>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="absolute">213</direction>
        <speed>3.5</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">224</direction>
        <speed>2.73</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">243</direction>
        <speed>2.13</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">27</direction>
        <speed>1.89</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">297</direction>
        <speed>2.13</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">316</direction>
        <speed>2.73</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">327</direction>
        <speed>3.5</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">344</direction>
        <speed>3.07</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">4</direction>
        <speed>2.94</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">25</direction>
        <speed>2.76</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">45</direction>
        <speed>2.23</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">61</direction>
        <speed>1.32</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">43</direction>
        <speed>0.31</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">284</direction>
        <speed>0.87</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">93</direction>
        <speed>1.3</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">113</direction>
        <speed>2.18</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">134</direction>
        <speed>2.76</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">155</direction>
        <speed>2.96</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">175</direction>
        <speed>2.96</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">196</direction>
        <speed>3.07</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-violet">
    <action>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>$1</wait>
      <accel><vertical>$2</vertical><term>25</term></accel>
    </action>
  </bullet>
</bulletml>
