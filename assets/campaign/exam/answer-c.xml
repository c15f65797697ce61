<!-- The letter C heads its column for $1 ticks. It then moves down at speed $2, which is negative for the right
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
        <direction type="absolute">44</direction>
        <speed>2.89</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">23</direction>
        <speed>2.96</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">3</direction>
        <speed>2.95</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">342</direction>
        <speed>2.8</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">32</direction>
        <speed>2.58</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">296</direction>
        <speed>2.39</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">27</direction>
        <speed>2.32</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">244</direction>
        <speed>2.39</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">22</direction>
        <speed>2.58</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">198</direction>
        <speed>2.8</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">177</direction>
        <speed>2.95</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">157</direction>
        <speed>2.96</speed>
        <bulletRef label="orb-violet"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">136</direction>
        <speed>2.89</speed>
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
