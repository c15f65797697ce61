<!-- Full Marks: the red flower that teachers draw on perfect work, with the pen for its heart. Whole petals open
     one at a time, a golden angle apart, so that they fall into spirals with clear paths between. It blooms
     faster after a while, and higher ranks grow more petals, and larger. -->
<bulletml>
  <action label="top">
    <repeat><times>5 + $rank * 11</times><action>
      <actionRef label="whorl"><param>7.5 - $rank * 3.5</param></actionRef>
    </action></repeat>
    <repeat><times>999</times><action>
      <actionRef label="whorl"><param>6.9 - $rank * 3.7</param></actionRef>
    </action></repeat>
  </action>
  <action label="whorl">
    <fire><direction type="sequence">137.5</direction><speed>82</speed><bulletRef label="hidden-red"/></fire>
    <wait>$1</wait>
    <fire><direction type="sequence">137.5</direction><speed>82</speed><bulletRef label="hidden-pink"/></fire>
    <wait>$1</wait>
    <fire><direction type="sequence">137.5</direction><speed>82</speed><bulletRef label="hidden-violet"/></fire>
    <wait>$1</wait>
  </action>
  <bullet label="hidden-red">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.22</speed>
        <bulletRef label="petal-red"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-4.3</direction>
        <speed>0.28</speed>
        <bulletRef label="petal-red"><param>4.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-8.4</direction>
        <speed>0.35</speed>
        <bulletRef label="petal-red"><param>8.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-11.8</direction>
        <speed>0.41</speed>
        <bulletRef label="petal-red"><param>11.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-14.3</direction>
        <speed>0.47</speed>
        <bulletRef label="petal-red"><param>14.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-16</direction>
        <speed>0.54</speed>
        <bulletRef label="petal-red"><param>16</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-16.7</direction>
        <speed>0.61</speed>
        <bulletRef label="petal-red"><param>16.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-16.3</direction>
        <speed>0.67</speed>
        <bulletRef label="petal-red"><param>16.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-14.8</direction>
        <speed>0.74</speed>
        <bulletRef label="petal-red"><param>14.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-12.3</direction>
        <speed>0.79</speed>
        <bulletRef label="petal-red"><param>12.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-9.2</direction>
        <speed>0.84</speed>
        <bulletRef label="petal-red"><param>9.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-6.1</direction>
        <speed>0.89</speed>
        <bulletRef label="petal-red"><param>6.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-3</direction>
        <speed>0.94</speed>
        <bulletRef label="petal-red"><param>3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.98</speed>
        <bulletRef label="petal-red"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">4.3</direction>
        <speed>0.28</speed>
        <bulletRef label="petal-red"><param>-4.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">8.4</direction>
        <speed>0.35</speed>
        <bulletRef label="petal-red"><param>-8.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">11.8</direction>
        <speed>0.41</speed>
        <bulletRef label="petal-red"><param>-11.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">14.3</direction>
        <speed>0.47</speed>
        <bulletRef label="petal-red"><param>-14.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">16</direction>
        <speed>0.54</speed>
        <bulletRef label="petal-red"><param>-16</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">16.7</direction>
        <speed>0.61</speed>
        <bulletRef label="petal-red"><param>-16.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">16.3</direction>
        <speed>0.67</speed>
        <bulletRef label="petal-red"><param>-16.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">14.8</direction>
        <speed>0.74</speed>
        <bulletRef label="petal-red"><param>-14.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">12.3</direction>
        <speed>0.79</speed>
        <bulletRef label="petal-red"><param>-12.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">9.2</direction>
        <speed>0.84</speed>
        <bulletRef label="petal-red"><param>-9.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">6.1</direction>
        <speed>0.89</speed>
        <bulletRef label="petal-red"><param>-6.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">3</direction>
        <speed>0.94</speed>
        <bulletRef label="petal-red"><param>-3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.67</speed>
        <bulletRef label="orb-red"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.54</speed>
        <bulletRef label="pellet-red"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.43</speed>
        <bulletRef label="pellet-red"><param>0</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-pink">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.22</speed>
        <bulletRef label="petal-pink"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-4.3</direction>
        <speed>0.28</speed>
        <bulletRef label="petal-pink"><param>4.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-8.4</direction>
        <speed>0.35</speed>
        <bulletRef label="petal-pink"><param>8.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-11.8</direction>
        <speed>0.41</speed>
        <bulletRef label="petal-pink"><param>11.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-14.3</direction>
        <speed>0.47</speed>
        <bulletRef label="petal-pink"><param>14.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-16</direction>
        <speed>0.54</speed>
        <bulletRef label="petal-pink"><param>16</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-16.7</direction>
        <speed>0.61</speed>
        <bulletRef label="petal-pink"><param>16.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-16.3</direction>
        <speed>0.67</speed>
        <bulletRef label="petal-pink"><param>16.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-14.8</direction>
        <speed>0.74</speed>
        <bulletRef label="petal-pink"><param>14.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-12.3</direction>
        <speed>0.79</speed>
        <bulletRef label="petal-pink"><param>12.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-9.2</direction>
        <speed>0.84</speed>
        <bulletRef label="petal-pink"><param>9.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-6.1</direction>
        <speed>0.89</speed>
        <bulletRef label="petal-pink"><param>6.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-3</direction>
        <speed>0.94</speed>
        <bulletRef label="petal-pink"><param>3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.98</speed>
        <bulletRef label="petal-pink"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">4.3</direction>
        <speed>0.28</speed>
        <bulletRef label="petal-pink"><param>-4.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">8.4</direction>
        <speed>0.35</speed>
        <bulletRef label="petal-pink"><param>-8.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">11.8</direction>
        <speed>0.41</speed>
        <bulletRef label="petal-pink"><param>-11.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">14.3</direction>
        <speed>0.47</speed>
        <bulletRef label="petal-pink"><param>-14.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">16</direction>
        <speed>0.54</speed>
        <bulletRef label="petal-pink"><param>-16</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">16.7</direction>
        <speed>0.61</speed>
        <bulletRef label="petal-pink"><param>-16.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">16.3</direction>
        <speed>0.67</speed>
        <bulletRef label="petal-pink"><param>-16.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">14.8</direction>
        <speed>0.74</speed>
        <bulletRef label="petal-pink"><param>-14.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">12.3</direction>
        <speed>0.79</speed>
        <bulletRef label="petal-pink"><param>-12.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">9.2</direction>
        <speed>0.84</speed>
        <bulletRef label="petal-pink"><param>-9.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">6.1</direction>
        <speed>0.89</speed>
        <bulletRef label="petal-pink"><param>-6.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">3</direction>
        <speed>0.94</speed>
        <bulletRef label="petal-pink"><param>-3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.67</speed>
        <bulletRef label="orb-pink"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.54</speed>
        <bulletRef label="pellet-pink"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.43</speed>
        <bulletRef label="pellet-pink"><param>0</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-violet">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.22</speed>
        <bulletRef label="petal-violet"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-4.3</direction>
        <speed>0.28</speed>
        <bulletRef label="petal-violet"><param>4.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-8.4</direction>
        <speed>0.35</speed>
        <bulletRef label="petal-violet"><param>8.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-11.8</direction>
        <speed>0.41</speed>
        <bulletRef label="petal-violet"><param>11.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-14.3</direction>
        <speed>0.47</speed>
        <bulletRef label="petal-violet"><param>14.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-16</direction>
        <speed>0.54</speed>
        <bulletRef label="petal-violet"><param>16</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-16.7</direction>
        <speed>0.61</speed>
        <bulletRef label="petal-violet"><param>16.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-16.3</direction>
        <speed>0.67</speed>
        <bulletRef label="petal-violet"><param>16.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-14.8</direction>
        <speed>0.74</speed>
        <bulletRef label="petal-violet"><param>14.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-12.3</direction>
        <speed>0.79</speed>
        <bulletRef label="petal-violet"><param>12.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-9.2</direction>
        <speed>0.84</speed>
        <bulletRef label="petal-violet"><param>9.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-6.1</direction>
        <speed>0.89</speed>
        <bulletRef label="petal-violet"><param>6.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-3</direction>
        <speed>0.94</speed>
        <bulletRef label="petal-violet"><param>3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.98</speed>
        <bulletRef label="petal-violet"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">4.3</direction>
        <speed>0.28</speed>
        <bulletRef label="petal-violet"><param>-4.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">8.4</direction>
        <speed>0.35</speed>
        <bulletRef label="petal-violet"><param>-8.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">11.8</direction>
        <speed>0.41</speed>
        <bulletRef label="petal-violet"><param>-11.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">14.3</direction>
        <speed>0.47</speed>
        <bulletRef label="petal-violet"><param>-14.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">16</direction>
        <speed>0.54</speed>
        <bulletRef label="petal-violet"><param>-16</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">16.7</direction>
        <speed>0.61</speed>
        <bulletRef label="petal-violet"><param>-16.7</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">16.3</direction>
        <speed>0.67</speed>
        <bulletRef label="petal-violet"><param>-16.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">14.8</direction>
        <speed>0.74</speed>
        <bulletRef label="petal-violet"><param>-14.8</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">12.3</direction>
        <speed>0.79</speed>
        <bulletRef label="petal-violet"><param>-12.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">9.2</direction>
        <speed>0.84</speed>
        <bulletRef label="petal-violet"><param>-9.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">6.1</direction>
        <speed>0.89</speed>
        <bulletRef label="petal-violet"><param>-6.1</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">3</direction>
        <speed>0.94</speed>
        <bulletRef label="petal-violet"><param>-3</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.67</speed>
        <bulletRef label="orb-violet"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.54</speed>
        <bulletRef label="pellet-violet"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.43</speed>
        <bulletRef label="pellet-violet"><param>0</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal-red">
    <actionRef label="open"><param>$1</param></actionRef>
  </bullet>
  <bullet label="orb-red">
    <actionRef label="open"><param>$1</param></actionRef>
  </bullet>
  <bullet label="pellet-red">
    <actionRef label="open"><param>$1</param></actionRef>
  </bullet>
  <bullet label="petal-pink">
    <actionRef label="open"><param>$1</param></actionRef>
  </bullet>
  <bullet label="orb-pink">
    <actionRef label="open"><param>$1</param></actionRef>
  </bullet>
  <bullet label="pellet-pink">
    <actionRef label="open"><param>$1</param></actionRef>
  </bullet>
  <bullet label="petal-violet">
    <actionRef label="open"><param>$1</param></actionRef>
  </bullet>
  <bullet label="orb-violet">
    <actionRef label="open"><param>$1</param></actionRef>
  </bullet>
  <bullet label="pellet-violet">
    <actionRef label="open"><param>$1</param></actionRef>
  </bullet>
  <action label="open">
    <wait>74 + $rank * 12</wait>
    <changeDirection><direction type="relative">$1</direction><term>24</term></changeDirection>
    <changeSpeed><speed>0.7</speed><term>24</term></changeSpeed>
    <wait>24</wait>
    <changeSpeed><speed>1.6 + $rank * 0.35</speed><term>60</term></changeSpeed>
    <wait>30</wait>
    <changeDirection><direction type="relative">10 + $rank * 10</direction><term>150</term></changeDirection>
  </action>
</bulletml>
