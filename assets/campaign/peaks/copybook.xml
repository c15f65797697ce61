<!-- Blot Your Copybook: a ball of ink blooms into blots, each blot forks into beads, and each bead into petals
     that curl apart. -->
<bulletml>
  <action label="top">
    <repeat><times>99</times><action>
      <fire><direction type="absolute">152</direction><speed>5</speed><bulletRef label="ball"/></fire>
      <wait>108 - $rank * 58</wait>
      <fire><direction type="absolute">208</direction><speed>5</speed><bulletRef label="ball"/></fire>
      <wait>108 - $rank * 58</wait>
    </action></repeat>
  </action>
  <bullet label="ball">
    <action>
      <changeSpeed><speed>0.01</speed><term>50</term></changeSpeed>
      <wait>54</wait>
      <fire><direction>0</direction><speed>3.2</speed><bulletRef label="blot"/></fire>
      <repeat><times>4 + $rank * 3.1</times><action>
        <fire>
          <direction type="sequence">360 / (5 + $rank * 3.1 - (5 + $rank * 3.1) % 1)</direction>
          <speed>3.2</speed>
          <bulletRef label="blot"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot">
    <action>
      <changeSpeed><speed>0.1</speed><term>32</term></changeSpeed>
      <wait>36</wait>
      <fire><direction type="relative">-48</direction><speed>2.4</speed><bulletRef label="orb-red"/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">48</direction><speed>2.4</speed><bulletRef label="orb-red"/></fire>
      </action></repeat>
      <wait>40</wait>
      <changeSpeed><speed>2.1</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="orb-red">
    <action>
      <changeSpeed><speed>0.01</speed><term>26</term></changeSpeed>
      <wait>30</wait>
      <repeat><times>1.8 + $rank * 2.8</times><action>
        <fire>
          <direction type="relative">40</direction>
          <speed>2.5</speed>
          <bulletRef label="petal"><param>-1</param></bulletRef>
        </fire>
        <fire>
          <direction type="relative">-40</direction>
          <speed>2.5</speed>
          <bulletRef label="petal"><param>1</param></bulletRef>
        </fire>
        <wait>6</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal">
    <action><changeDirection><direction type="sequence">$1 * 1.5</direction><term>38</term></changeDirection></action>
  </bullet>
</bulletml>
