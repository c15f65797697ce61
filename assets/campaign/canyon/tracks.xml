<!-- Parallel Lines: lengths of track, with rails and sleepers, wind down the page and divide it into lanes.
     Buffers narrow or close every other lane, so each break in the track is a time to change. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="length"><param>0</param></actionRef>
      <actionRef label="length"><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="length">
    <fire>
      <direction type="absolute">90</direction>
      <speed>(-1 + $1) * (176 - $rank * 48)</speed>
      <bulletRef label="hidden-buffer"/>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>(1 + $1) * (176 - $rank * 48)</speed>
      <bulletRef label="hidden-buffer"/>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>(-3 - $1 * 5) * (176 - $rank * 48)</speed>
      <bulletRef label="hidden-buffer"/>
    </fire>
    <repeat><times>6 + $rank * 2.1</times><action>
      <actionRef label="panel"/>
    </action></repeat>
    <wait>96 - $rank * 52</wait>
  </action>
  <action label="panel">
    <actionRef label="row"/>
    <wait>5</wait>
    <fire>
      <direction type="absolute">90</direction>
      <speed>-2 * (176 - $rank * 48)</speed>
      <bulletRef label="hidden-sleeper"/>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="absolute">90</direction>
        <speed type="sequence">(176 - $rank * 48)</speed>
        <bulletRef label="hidden-sleeper"/>
      </fire>
    </action></repeat>
    <wait>5</wait>
    <actionRef label="row"/>
    <wait>5</wait>
  </action>
  <action label="row">
    <fire>
      <direction type="absolute">90</direction>
      <speed>-2 * (176 - $rank * 48)</speed>
      <bulletRef label="hidden-rails"/>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="absolute">90</direction>
        <speed type="sequence">(176 - $rank * 48)</speed>
        <bulletRef label="hidden-rails"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="hidden-rails">
    <action>
      <fire><direction type="absolute">90</direction><speed>15</speed><bulletRef label="hidden-rail"/></fire>
      <fire><direction type="absolute">90</direction><speed>-15</speed><bulletRef label="hidden-rail"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-rail">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.6 + $rank * 0.7</speed>
        <bullet label="needle-violet"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-sleeper">
    <action>
      <fire><direction type="absolute">90</direction><speed>-20</speed><bulletRef label="hidden-plank"/></fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="absolute">90</direction>
          <speed type="sequence">10</speed>
          <bulletRef label="hidden-plank"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-plank">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.6 + $rank * 0.7</speed>
        <bullet label="pellet-red"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-buffer">
    <action>
      <fire><direction type="absolute">90</direction><speed>34</speed><bulletRef label="hidden-block"/></fire>
      <repeat><times>3 + $rank * 3.1</times><action>
        <fire>
          <direction type="absolute">90</direction>
          <speed type="sequence">10</speed>
          <bulletRef label="hidden-block"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-block">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.6 + $rank * 0.7</speed>
        <bullet label="square-green"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
