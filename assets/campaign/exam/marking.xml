<!-- Right and Wrong: a giant cross unfolds and cartwheels down one side of the page, while a giant tick sails
     down the other. The cross falls apart near the foot, and then they change sides. Both grow with the rank. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="mark"><param>1</param></actionRef>
      <actionRef label="mark"><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="mark">
    <fire>
      <direction type="absolute">$rand * 90</direction>
      <speed>0</speed>
      <bulletRef label="hidden-wrong"><param>$1 * (0.3 + $rand * 0.3)</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 + $1 * (12 + $rand * 12)</direction>
      <speed>1</speed>
      <bulletRef label="hidden-right"/>
    </fire>
    <wait>190 - $rank * 65</wait>
  </action>
  <bullet label="hidden-wrong">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>0</speed>
        <bulletRef label="hidden-arm"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">90</direction>
        <speed>0</speed>
        <bulletRef label="hidden-arm"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">180</direction>
        <speed>0</speed>
        <bulletRef label="hidden-arm"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">270</direction>
        <speed>0</speed>
        <bulletRef label="hidden-arm"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0</speed>
        <bulletRef label="blot-red"><param>0</param><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-arm">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1 * (0.3 + $rank * 0.09)</speed>
        <bulletRef label="cross-red"><param>1 * (0.3 + $rank * 0.09)</param><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>2 * (0.3 + $rank * 0.09)</speed>
        <bulletRef label="cross-red"><param>2 * (0.3 + $rank * 0.09)</param><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>3 * (0.3 + $rank * 0.09)</speed>
        <bulletRef label="cross-red"><param>3 * (0.3 + $rank * 0.09)</param><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>4 * (0.3 + $rank * 0.09)</speed>
        <bulletRef label="cross-red"><param>4 * (0.3 + $rank * 0.09)</param><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>5 * (0.3 + $rank * 0.09)</speed>
        <bulletRef label="cross-red"><param>5 * (0.3 + $rank * 0.09)</param><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>6 * (0.3 + $rank * 0.09)</speed>
        <bulletRef label="cross-red"><param>6 * (0.3 + $rank * 0.09)</param><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>7 * (0.3 + $rank * 0.09)</speed>
        <bulletRef label="cross-red"><param>7 * (0.3 + $rank * 0.09)</param><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>8 * (0.3 + $rank * 0.09)</speed>
        <bulletRef label="cross-red"><param>8 * (0.3 + $rank * 0.09)</param><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="cross-red">
    <actionRef label="wheel"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <bullet label="blot-red">
    <actionRef label="wheel"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <action label="wheel">
    <accel><horizontal>$2</horizontal><vertical>1.6 + $rank * 0.5</vertical><term>40</term></accel>
    <wait>35</wait>
    <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
    <changeSpeed><speed>$1 * 0.355</speed><term>1</term></changeSpeed>
    <wait>1</wait>
    <changeDirection><direction type="sequence">0.55</direction><term>900</term></changeDirection>
    <wait>135 - $rank * 35</wait>
    <changeDirection><direction type="relative">-90</direction><term>1</term></changeDirection>
    <changeSpeed><speed>$1 * 1.2</speed><term>1</term></changeSpeed>
  </action>
  <bullet label="hidden-right">
    <action>
      <fire>
        <direction type="relative">31.2</direction>
        <speed>2.23</speed>
        <bulletRef label="orb-green"><param>-31.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">25.3</direction>
        <speed>2.32</speed>
        <bulletRef label="orb-green"><param>-25.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">20</direction>
        <speed>2.43</speed>
        <bulletRef label="orb-green"><param>-20</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">15.1</direction>
        <speed>2.55</speed>
        <bulletRef label="orb-green"><param>-15.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">10.8</direction>
        <speed>2.7</speed>
        <bulletRef label="orb-green"><param>-10.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">8.7</direction>
        <speed>2.5</speed>
        <bulletRef label="orb-green"><param>-8.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">6.5</direction>
        <speed>2.27</speed>
        <bulletRef label="orb-green"><param>-6.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">3.9</direction>
        <speed>2.05</speed>
        <bulletRef label="orb-green"><param>-3.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-0.1</direction>
        <speed>1.84</speed>
        <bulletRef label="orb-green"><param>0.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-5.5</direction>
        <speed>1.66</speed>
        <bulletRef label="orb-green"><param>5.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-12.1</direction>
        <speed>1.49</speed>
        <bulletRef label="orb-green"><param>12.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-20.2</direction>
        <speed>1.35</speed>
        <bulletRef label="orb-green"><param>20.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-30.5</direction>
        <speed>1.29</speed>
        <bulletRef label="orb-green"><param>30.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-41.5</direction>
        <speed>1.29</speed>
        <bulletRef label="orb-green"><param>41.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-52.1</direction>
        <speed>1.33</speed>
        <bulletRef label="orb-green"><param>52.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-61.8</direction>
        <speed>1.41</speed>
        <bulletRef label="orb-green"><param>61.8</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-green">
    <action>
      <wait>32 + $rank * 10</wait>
      <changeDirection><direction type="relative">$1</direction><term>16</term></changeDirection>
      <changeSpeed><speed>1.7 + $rank * 0.4</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
