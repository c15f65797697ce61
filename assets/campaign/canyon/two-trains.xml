<!-- Two Trains Leave the Station: they set off at different speeds, round the bend and meet head on. Each
     carriage that reaches the crash is thrown out as one ring of a flower, and each train draws one edge of its
     petals. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">270</direction>
        <speed>160</speed>
        <bulletRef label="hidden-west"><param>2.5</param><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">90</direction>
        <speed>160</speed>
        <bulletRef label="hidden-east"><param>2.5</param><param>0</param></bulletRef>
      </fire>
      <wait>185 - $rank * 75</wait>
      <fire>
        <direction type="absolute">270</direction>
        <speed>160</speed>
        <bulletRef label="hidden-west"><param>1.964</param><param>25</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">90</direction>
        <speed>160</speed>
        <bulletRef label="hidden-east"><param>3.036</param><param>25</param></bulletRef>
      </fire>
      <wait>185 - $rank * 75</wait>
      <fire>
        <direction type="absolute">270</direction>
        <speed>160</speed>
        <bulletRef label="hidden-west"><param>3.036</param><param>50</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">90</direction>
        <speed>160</speed>
        <bulletRef label="hidden-east"><param>1.964</param><param>50</param></bulletRef>
      </fire>
      <wait>185 - $rank * 75</wait>
      <fire>
        <direction type="absolute">270</direction>
        <speed>160</speed>
        <bulletRef label="hidden-west"><param>2.232</param><param>10</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">90</direction>
        <speed>160</speed>
        <bulletRef label="hidden-east"><param>2.768</param><param>10</param></bulletRef>
      </fire>
      <wait>185 - $rank * 75</wait>
      <fire>
        <direction type="absolute">270</direction>
        <speed>160</speed>
        <bulletRef label="hidden-west"><param>2.768</param><param>35</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">90</direction>
        <speed>160</speed>
        <bulletRef label="hidden-east"><param>2.232</param><param>35</param></bulletRef>
      </fire>
      <wait>185 - $rank * 75</wait>
    </action></repeat>
  </action>
  <bullet label="hidden-west">
    <action>
      <fire>
        <direction type="absolute">0</direction>
        <speed>0</speed>
        <bulletRef label="hidden-west-station"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-west-station">
    <action>
      <actionRef label="train-green"><param>$1</param><param>$2</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-east">
    <action>
      <fire>
        <direction type="absolute">0</direction>
        <speed>0</speed>
        <bulletRef label="hidden-east-station"><param>$1</param><param>$2</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-east-station">
    <action>
      <actionRef label="train-violet"><param>$1</param><param>$2</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="run">
    <wait>80 / $1</wait>
    <changeDirection><direction type="relative">$2 * -90</direction><term>110 / $1</term></changeDirection>
    <wait>112 - 80 / $1 + 80 / $1 % 1</wait>
  </action>
  <action label="train-green">
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="ball-green"><param>$1</param></bulletRef>
    </fire>
    <wait>4</wait>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-green">
        <param>$1</param>
        <param>$2 + 6.208 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-green">
        <param>$1</param>
        <param>$2 + 21.15 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-green">
        <param>$1</param>
        <param>$2 + 34.213 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-green">
        <param>$1</param>
        <param>$2 + 44.235 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-green">
        <param>$1</param>
        <param>$2 + 50.327 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-green">
        <param>$1</param>
        <param>$2 + 51.948 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-green">
        <param>$1</param>
        <param>$2 + 48.952 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-green">
        <param>$1</param>
        <param>$2 + 41.607 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-green">
        <param>$1</param>
        <param>$2 + 30.565 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-green">
        <param>$1</param>
        <param>$2 + 16.807 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
  </action>
  <bullet label="ball-green">
    <action>
      <actionRef label="run"><param>$1</param><param>1</param></actionRef>
      <fire><direction>0</direction><speed>1.8 + $rank * 0.8</speed><bullet label="dart-red"/></fire>
      <repeat><times>4 + $rank * 15.1</times><action>
        <fire>
          <direction type="sequence">360 / (5 + $rank * 15.1 - (5 + $rank * 15.1) % 1)</direction>
          <speed>1.8 + $rank * 0.8</speed>
          <bullet label="dart-red"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot-green">
    <action>
      <actionRef label="run"><param>$1</param><param>1</param></actionRef>
      <fire><direction type="absolute">$2</direction><speed>2.4</speed><bulletRef label="petal-green"/></fire>
      <repeat><times>(5 + $rank * 5.1 - (5 + $rank * 5.1) % 1) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</direction>
          <speed>2.4</speed>
          <bulletRef label="petal-green"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal-green">
    <action>
      <changeDirection><direction type="relative">12 + $rank * 14</direction><term>90</term></changeDirection>
      <changeSpeed><speed>1.3 + $rank * 0.5</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
  <action label="train-violet">
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="ball-violet"><param>$1</param></bulletRef>
    </fire>
    <wait>4</wait>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-violet">
        <param>$1</param>
        <param>$2 + -6.208 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-violet">
        <param>$1</param>
        <param>$2 + -21.15 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-violet">
        <param>$1</param>
        <param>$2 + -34.213 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-violet">
        <param>$1</param>
        <param>$2 + -44.235 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-violet">
        <param>$1</param>
        <param>$2 + -50.327 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-violet">
        <param>$1</param>
        <param>$2 + -51.948 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-violet">
        <param>$1</param>
        <param>$2 + -48.952 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-violet">
        <param>$1</param>
        <param>$2 + -41.607 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-violet">
        <param>$1</param>
        <param>$2 + -30.565 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
    <wait>8</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>$1</speed>
      <bulletRef label="blot-violet">
        <param>$1</param>
        <param>$2 + -16.807 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</param>
      </bulletRef>
    </fire>
  </action>
  <bullet label="ball-violet">
    <action>
      <actionRef label="run"><param>$1</param><param>-1</param></actionRef>
      <fire>
        <direction>180 / (5 + $rank * 15.1 - (5 + $rank * 15.1) % 1)</direction>
        <speed>1.8 + $rank * 0.8</speed>
        <bullet label="dart-red"/>
      </fire>
      <repeat><times>4 + $rank * 15.1</times><action>
        <fire>
          <direction type="sequence">360 / (5 + $rank * 15.1 - (5 + $rank * 15.1) % 1)</direction>
          <speed>1.8 + $rank * 0.8</speed>
          <bullet label="dart-red"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot-violet">
    <action>
      <actionRef label="run"><param>$1</param><param>-1</param></actionRef>
      <fire><direction type="absolute">$2</direction><speed>2.4</speed><bulletRef label="petal-violet"/></fire>
      <repeat><times>(5 + $rank * 5.1 - (5 + $rank * 5.1) % 1) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (5 + $rank * 5.1 - (5 + $rank * 5.1) % 1)</direction>
          <speed>2.4</speed>
          <bulletRef label="petal-violet"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal-violet">
    <action>
      <changeDirection><direction type="relative">12 + $rank * 14</direction><term>90</term></changeDirection>
      <changeSpeed><speed>1.3 + $rank * 0.5</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
