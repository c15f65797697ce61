<!-- Detention: bars slide down and shut the hero in a cell, where the days are scratched up in fives. Change
     cells between one set of bars and the next. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="bars"/>
      <wait>85 - $rank * 42</wait>
      <fire><direction type="absolute">180</direction><speed>95</speed><bulletRef label="hidden-tally"/></fire>
      <wait>105 - $rank * 60</wait>
      <actionRef label="bars"/>
      <wait>85 - $rank * 42</wait>
      <fire><direction type="absolute">-124.9</direction><speed>165.9</speed><bulletRef label="hidden-tally"/></fire>
      <fire><direction type="absolute">124.9</direction><speed>165.9</speed><bulletRef label="hidden-tally"/></fire>
      <wait>105 - $rank * 60</wait>
    </action></repeat>
  </action>
  <action label="bars">
    <fire><direction type="absolute">-103.8</direction><speed>210</speed><bulletRef label="hidden-bar"/></fire>
    <fire><direction type="absolute">-126.3</direction><speed>84.4</speed><bulletRef label="hidden-bar"/></fire>
    <fire><direction type="absolute">126.3</direction><speed>84.4</speed><bulletRef label="hidden-bar"/></fire>
    <fire><direction type="absolute">103.8</direction><speed>210</speed><bulletRef label="hidden-bar"/></fire>
  </action>
  <bullet label="hidden-bar">
    <action>
      <fire><direction type="absolute">180</direction><speed>0</speed><bulletRef label="hidden-forge"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-forge">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.5 + $rank * 0.5</speed>
        <bullet label="blot-violet"/>
      </fire>
      <wait>17 / (1.5 + $rank * 0.5)</wait>
      <repeat><times>10 + $rank * 4.1</times><action>
        <fire>
          <direction type="absolute">180</direction>
          <speed>1.5 + $rank * 0.5</speed>
          <bullet label="square-violet"/>
        </fire>
        <wait>(14 - $rank * 6) / (1.5 + $rank * 0.5)</wait>
      </action></repeat>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.5 + $rank * 0.5</speed>
        <bullet label="blot-violet"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-tally">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.5 + $rank * 0.5</speed>
        <bulletRef label="hidden-nail"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-nail">
    <action>
      <actionRef label="stroke"><param>-51</param><param>27</param></actionRef>
      <actionRef label="stroke"><param>-90</param><param>21</param></actionRef>
      <actionRef label="stroke"><param>-129</param><param>27</param></actionRef>
      <wait>6</wait>
      <actionRef label="stroke"><param>-22.4</param><param>18.4</param></actionRef>
      <actionRef label="stroke"><param>-90</param><param>7</param></actionRef>
      <actionRef label="stroke"><param>-157.6</param><param>18.4</param></actionRef>
      <wait>6</wait>
      <actionRef label="stroke"><param>22.4</param><param>18.4</param></actionRef>
      <actionRef label="stroke"><param>90</param><param>7</param></actionRef>
      <actionRef label="stroke"><param>157.6</param><param>18.4</param></actionRef>
      <wait>6</wait>
      <actionRef label="stroke"><param>51</param><param>27</param></actionRef>
      <actionRef label="stroke"><param>90</param><param>21</param></actionRef>
      <actionRef label="stroke"><param>129</param><param>27</param></actionRef>
      <wait>6</wait>
      <actionRef label="strike"><param>-116.6</param><param>35.8</param></actionRef>
      <actionRef label="strike"><param>-116.6</param><param>26.8</param></actionRef>
      <actionRef label="strike"><param>-116.6</param><param>17.9</param></actionRef>
      <actionRef label="strike"><param>-116.6</param><param>8.9</param></actionRef>
      <actionRef label="strike"><param>180</param><param>0</param></actionRef>
      <actionRef label="strike"><param>63.4</param><param>8.9</param></actionRef>
      <actionRef label="strike"><param>63.4</param><param>17.9</param></actionRef>
      <actionRef label="strike"><param>63.4</param><param>26.8</param></actionRef>
      <actionRef label="strike"><param>63.4</param><param>35.8</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="stroke">
    <fire><direction type="absolute">$1</direction><speed>$2</speed><bulletRef label="hidden-stroke"/></fire>
  </action>
  <bullet label="hidden-stroke">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.5 + $rank * 0.5</speed>
        <bullet label="chalk-green"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <action label="strike">
    <fire><direction type="absolute">$1</direction><speed>$2</speed><bulletRef label="hidden-strike"/></fire>
  </action>
  <bullet label="hidden-strike">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.5 + $rank * 0.5</speed>
        <bullet label="pellet-red"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
