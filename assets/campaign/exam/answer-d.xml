<!-- The letter D heads its column for $1 ticks. It then moves down at speed $2, which is negative for the right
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
        <direction type="absolute">225</direction>
        <speed>2.69</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">245</direction>
        <speed>2.08</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">275</direction>
        <speed>1.9</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">303</direction>
        <speed>2.25</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">32</direction>
        <speed>2.94</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">332</direction>
        <speed>3.33</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">35</direction>
        <speed>2.99</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">1</direction>
        <speed>2.77</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">32</direction>
        <speed>2.56</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">56</direction>
        <speed>2.4</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">81</direction>
        <speed>2.32</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">107</direction>
        <speed>2.34</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">132</direction>
        <speed>2.44</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">155</direction>
        <speed>2.63</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">176</direction>
        <speed>2.84</speed>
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
