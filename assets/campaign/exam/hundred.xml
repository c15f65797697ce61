<!-- Full Marks: a green 100 is handed to the hero. -->
<bulletml>
  <action label="top"><fire><direction>0</direction><speed>1</speed><bulletRef label="hidden"/></fire></action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">33.1</direction>
        <speed>2.05</speed>
        <bulletRef label="orb-green"><param>-33.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">31.8</direction>
        <speed>1.86</speed>
        <bulletRef label="orb-green"><param>-31.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">29.8</direction>
        <speed>1.77</speed>
        <bulletRef label="orb-green"><param>-29.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">26.9</direction>
        <speed>1.94</speed>
        <bulletRef label="orb-green"><param>-26.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">24.5</direction>
        <speed>2.12</speed>
        <bulletRef label="orb-green"><param>-24.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">22.5</direction>
        <speed>2.3</speed>
        <bulletRef label="orb-green"><param>-22.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">20.7</direction>
        <speed>2.48</speed>
        <bulletRef label="orb-green"><param>-20.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">19.2</direction>
        <speed>2.67</speed>
        <bulletRef label="orb-green"><param>-19.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">4.6</direction>
        <speed>1.48</speed>
        <bulletRef label="orb-green"><param>-4.6</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-2.1</direction>
        <speed>1.57</speed>
        <bulletRef label="orb-green"><param>2.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-5.2</direction>
        <speed>1.75</speed>
        <bulletRef label="orb-green"><param>5.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-5.8</direction>
        <speed>1.96</speed>
        <bulletRef label="orb-green"><param>5.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-4.9</direction>
        <speed>2.16</speed>
        <bulletRef label="orb-green"><param>4.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-2.9</direction>
        <speed>2.35</speed>
        <bulletRef label="orb-green"><param>2.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0.5</direction>
        <speed>2.49</speed>
        <bulletRef label="orb-green"><param>-0.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">5</direction>
        <speed>2.5</speed>
        <bulletRef label="orb-green"><param>-5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">8.7</direction>
        <speed>2.37</speed>
        <bulletRef label="orb-green"><param>-8.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">11.2</direction>
        <speed>2.19</speed>
        <bulletRef label="orb-green"><param>-11.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">12.7</direction>
        <speed>2</speed>
        <bulletRef label="orb-green"><param>-12.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">12.9</direction>
        <speed>1.79</speed>
        <bulletRef label="orb-green"><param>-12.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">10.8</direction>
        <speed>1.6</speed>
        <bulletRef label="orb-green"><param>-10.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-28.4</direction>
        <speed>1.68</speed>
        <bulletRef label="orb-green"><param>28.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-31.9</direction>
        <speed>1.85</speed>
        <bulletRef label="orb-green"><param>31.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-31.7</direction>
        <speed>2.05</speed>
        <bulletRef label="orb-green"><param>31.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-29.8</direction>
        <speed>2.25</speed>
        <bulletRef label="orb-green"><param>29.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-27.2</direction>
        <speed>2.42</speed>
        <bulletRef label="orb-green"><param>27.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-23.9</direction>
        <speed>2.57</speed>
        <bulletRef label="orb-green"><param>23.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-19.8</direction>
        <speed>2.65</speed>
        <bulletRef label="orb-green"><param>19.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-15.7</direction>
        <speed>2.59</speed>
        <bulletRef label="orb-green"><param>15.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-13.5</direction>
        <speed>2.41</speed>
        <bulletRef label="orb-green"><param>13.5</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-12.9</direction>
        <speed>2.21</speed>
        <bulletRef label="orb-green"><param>12.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-13.9</direction>
        <speed>2.01</speed>
        <bulletRef label="orb-green"><param>13.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-16.6</direction>
        <speed>1.82</speed>
        <bulletRef label="orb-green"><param>16.6</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-21.6</direction>
        <speed>1.69</speed>
        <bulletRef label="orb-green"><param>21.6</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-green">
    <action>
      <wait>40</wait>
      <changeDirection><direction type="relative">$1</direction><term>16</term></changeDirection>
      <changeSpeed><speed>1.7 + $rank * 0.3</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
