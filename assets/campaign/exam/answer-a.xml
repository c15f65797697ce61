<!-- The letter A heads its column for $1 ticks. It then moves down at speed $2, which is negative for the right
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
        <direction type="absolute">218</direction>
        <speed>3.75</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">224</direction>
        <speed>2.75</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">238</direction>
        <speed>1.83</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">27</direction>
        <speed>1.16</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">322</direction>
        <speed>1.25</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">349</direction>
        <speed>2</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">0</direction>
        <speed>2.95</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">11</direction>
        <speed>2</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">38</direction>
        <speed>1.25</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">9</direction>
        <speed>1.16</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">122</direction>
        <speed>1.83</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">136</direction>
        <speed>2.75</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">142</direction>
        <speed>3.75</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">204</direction>
        <speed>1.27</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">156</direction>
        <speed>1.27</speed>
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
