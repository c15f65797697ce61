<!-- The World Revolves Around Me: a sun is thrown out and stops, and its system opens and floats down the page.
     Each world wheels with a dotted track behind it, and the next one out wheels the other way. $1 is 1 for an
     outer orbit, or 0. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">230 + $rand * 12</direction>
        <speed>7</speed>
        <bulletRef label="ball-red"><param>$1</param></bulletRef>
      </fire>
      <wait>138 - $rank * 72</wait>
      <fire>
        <direction type="absolute">122 + $rand * 12</direction>
        <speed>6.6</speed>
        <bulletRef label="ball-red"><param>$1</param></bulletRef>
      </fire>
      <wait>138 - $rank * 72</wait>
      <fire>
        <direction type="absolute">174 + $rand * 12</direction>
        <speed>4.2</speed>
        <bulletRef label="ball-red"><param>$1</param></bulletRef>
      </fire>
      <wait>138 - $rank * 72</wait>
      <fire>
        <direction type="absolute">244 + $rand * 12</direction>
        <speed>7.4</speed>
        <bulletRef label="ball-red"><param>$1</param></bulletRef>
      </fire>
      <wait>138 - $rank * 72</wait>
      <fire>
        <direction type="absolute">140 + $rand * 12</direction>
        <speed>5.2</speed>
        <bulletRef label="ball-red"><param>$1</param></bulletRef>
      </fire>
      <wait>138 - $rank * 72</wait>
      <fire>
        <direction type="absolute">206 + $rand * 12</direction>
        <speed>5</speed>
        <bulletRef label="ball-red"><param>$1</param></bulletRef>
      </fire>
      <wait>138 - $rank * 72</wait>
      <fire>
        <direction type="absolute">106 + $rand * 12</direction>
        <speed>7.4</speed>
        <bulletRef label="ball-red"><param>$1</param></bulletRef>
      </fire>
      <wait>138 - $rank * 72</wait>
    </action></repeat>
  </action>
  <bullet label="ball-red">
    <action>
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>52</wait>
      <actionRef label="sink"/>
      <fire>
        <direction type="absolute">$rand * 360</direction>
        <speed>1.23</speed>
        <bulletRef label="blot-green"><param>32</param><param>2.2</param></bulletRef>
      </fire>
      <repeat><times>(5 + ($rank * 11.1 - $rank * 11.1 % 1)) - 1</times><action>
        <fire>
          <direction type="sequence">-1 * 250 / (5 + ($rank * 11.1 - $rank * 11.1 % 1))</direction>
          <speed>1.23</speed>
          <bulletRef label="pellet-green"><param>32</param><param>2.2</param></bulletRef>
        </fire>
      </action></repeat>
      <fire>
        <direction type="absolute">$rand * 360</direction>
        <speed>2.08</speed>
        <bulletRef label="blot-violet"><param>54</param><param>-1.3</param></bulletRef>
      </fire>
      <repeat><times>(6 + ($rank * 22.1 - $rank * 22.1 % 1)) - 1</times><action>
        <fire>
          <direction type="sequence">1 * 250 / (6 + ($rank * 22.1 - $rank * 22.1 % 1))</direction>
          <speed>2.08</speed>
          <bulletRef label="pellet-violet"><param>54</param><param>-1.3</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>(1 - $1) * 99999</wait>
      <fire>
        <direction type="absolute">$rand * 360</direction>
        <speed>3</speed>
        <bulletRef label="blot-pink"><param>78</param><param>0.8</param></bulletRef>
      </fire>
      <repeat><times>(2 + ($rank * 34.1 - $rank * 34.1 % 1)) - 1</times><action>
        <fire>
          <direction type="sequence">-1 * 250 / (2 + ($rank * 34.1 - $rank * 34.1 % 1))</direction>
          <speed>3</speed>
          <bulletRef label="pellet-pink"><param>78</param><param>0.8</param></bulletRef>
        </fire>
      </action></repeat>
    </action>
  </bullet>
  <bullet label="blot-green">
    <actionRef label="wheel"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <bullet label="pellet-green">
    <actionRef label="wheel"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <bullet label="blot-violet">
    <actionRef label="wheel"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <bullet label="pellet-violet">
    <actionRef label="wheel"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <bullet label="blot-pink">
    <actionRef label="wheel"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <bullet label="pellet-pink">
    <actionRef label="wheel"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <action label="sink"><accel><vertical>1.45</vertical><term>90 + $rank * 90</term></accel></action>
  <action label="wheel">
    <actionRef label="sink"/>
    <wait>24</wait>
    <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
    <changeSpeed><speed>$1 * $2 * 0.01745</speed><term>1</term></changeSpeed>
    <wait>1</wait>
    <changeDirection><direction type="sequence">$2</direction><term>900</term></changeDirection>
  </action>
</bulletml>
