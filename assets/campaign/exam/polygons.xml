<!-- The calculator plots a triangle, a square and a hexagon, each with a corner towards the hero. Higher ranks
     plot them twice and three times over. -->
<bulletml>
  <action label="top">
    <repeat><times>1 + $rank * 1.12</times><action>
      <actionRef label="plot"/>
      <wait>60</wait>
    </action></repeat>
  </action>
  <action label="plot">
    <repeat><times>1 + $rank * 1.12</times><action>
      <fire><direction>0</direction><speed>0</speed><bulletRef label="hidden-three"/></fire>
      <wait>8</wait>
    </action></repeat>
    <wait>80 - $rank * 30</wait>
    <repeat><times>1 + $rank * 2.14</times><action>
      <fire><direction>0</direction><speed>0</speed><bulletRef label="hidden-four"/></fire>
      <wait>8</wait>
    </action></repeat>
    <wait>80 - $rank * 38</wait>
    <repeat><times>1 + $rank * 1.12</times><action>
      <fire><direction>0</direction><speed>0</speed><bulletRef label="hidden-six"/></fire>
      <wait>8</wait>
    </action></repeat>
  </action>
  <bullet label="hidden-three">
    <action>
      <fire><direction type="relative">0</direction><speed>99</speed><bullet label="hidden"/></fire>
      <repeat><times>3</times><action>
        <fire><direction type="sequence">15</direction><speed>2.36</speed><bullet label="dart-green"/></fire>
        <fire><direction type="sequence">15</direction><speed>1.93</speed><bullet label="dart-green"/></fire>
        <fire><direction type="sequence">15</direction><speed>1.73</speed><bullet label="dart-green"/></fire>
        <fire><direction type="sequence">15</direction><speed>1.67</speed><bullet label="dart-green"/></fire>
        <fire><direction type="sequence">15</direction><speed>1.73</speed><bullet label="dart-green"/></fire>
        <fire><direction type="sequence">15</direction><speed>1.93</speed><bullet label="dart-green"/></fire>
        <fire><direction type="sequence">15</direction><speed>2.36</speed><bullet label="dart-green"/></fire>
        <fire><direction type="sequence">15</direction><speed>3.33</speed><bullet label="dart-green"/></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-four">
    <action>
      <fire><direction type="relative">0</direction><speed>99</speed><bullet label="hidden"/></fire>
      <repeat><times>4</times><action>
        <fire><direction type="sequence">15</direction><speed>2.25</speed><bullet label="square-violet"/></fire>
        <fire><direction type="sequence">15</direction><speed>2.02</speed><bullet label="square-violet"/></fire>
        <fire><direction type="sequence">15</direction><speed>1.95</speed><bullet label="square-violet"/></fire>
        <fire><direction type="sequence">15</direction><speed>2.02</speed><bullet label="square-violet"/></fire>
        <fire><direction type="sequence">15</direction><speed>2.25</speed><bullet label="square-violet"/></fire>
        <fire><direction type="sequence">15</direction><speed>2.75</speed><bullet label="square-violet"/></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-six">
    <action>
      <fire><direction type="relative">0</direction><speed>99</speed><bullet label="hidden"/></fire>
      <repeat><times>6</times><action>
        <fire><direction type="sequence">15</direction><speed>2.08</speed><bullet label="orb-green"/></fire>
        <fire><direction type="sequence">15</direction><speed>2.01</speed><bullet label="orb-green"/></fire>
        <fire><direction type="sequence">15</direction><speed>2.08</speed><bullet label="orb-green"/></fire>
        <fire><direction type="sequence">15</direction><speed>2.32</speed><bullet label="orb-green"/></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
