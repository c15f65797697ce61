<!-- Roll Call: a row of pupils stands up with their hands raised, and files down the page. The way through is
     where someone is absent. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="row-1"/>
      <actionRef label="row-2"/>
      <actionRef label="row-3"/>
      <actionRef label="row-4"/>
      <actionRef label="row-5"/>
      <actionRef label="row-6"/>
    </action></repeat>
  </action>
  <action label="row-1">
    <actionRef label="seat-green"><param>109.3</param><param>211.9</param></actionRef>
    <actionRef label="seat-violet"><param>120.3</param><param>138.9</param></actionRef>
    <actionRef label="seat-green"><param>-120.3</param><param>138.9</param></actionRef>
    <actionRef label="seat-violet"><param>-109.3</param><param>211.9</param></actionRef>
    <wait>155 - $rank * 85</wait>
  </action>
  <action label="row-2">
    <actionRef label="seat-green"><param>-131.2</param><param>106.3</param></actionRef>
    <actionRef label="seat-violet"><param>180</param><param>70</param></actionRef>
    <actionRef label="seat-green"><param>131.2</param><param>106.3</param></actionRef>
    <wait>155 - $rank * 85</wait>
  </action>
  <action label="row-3">
    <actionRef label="seat-green"><param>109.3</param><param>211.9</param></actionRef>
    <actionRef label="seat-violet"><param>120.3</param><param>138.9</param></actionRef>
    <actionRef label="seat-green"><param>150.3</param><param>80.6</param></actionRef>
    <actionRef label="seat-violet"><param>-109.3</param><param>211.9</param></actionRef>
    <wait>155 - $rank * 85</wait>
  </action>
  <action label="row-4">
    <actionRef label="seat-violet"><param>-113.6</param><param>174.6</param></actionRef>
    <actionRef label="seat-green"><param>-131.2</param><param>106.3</param></actionRef>
    <actionRef label="seat-violet"><param>113.6</param><param>174.6</param></actionRef>
    <wait>155 - $rank * 85</wait>
  </action>
  <action label="row-5">
    <actionRef label="seat-green"><param>109.3</param><param>211.9</param></actionRef>
    <actionRef label="seat-violet"><param>-150.3</param><param>80.6</param></actionRef>
    <actionRef label="seat-green"><param>-120.3</param><param>138.9</param></actionRef>
    <actionRef label="seat-violet"><param>-109.3</param><param>211.9</param></actionRef>
    <wait>155 - $rank * 85</wait>
  </action>
  <action label="row-6">
    <actionRef label="seat-violet"><param>-113.6</param><param>174.6</param></actionRef>
    <actionRef label="seat-violet"><param>180</param><param>70</param></actionRef>
    <actionRef label="seat-green"><param>131.2</param><param>106.3</param></actionRef>
    <actionRef label="seat-violet"><param>113.6</param><param>174.6</param></actionRef>
    <wait>155 - $rank * 85</wait>
  </action>
  <action label="seat-violet">
    <fire><direction type="absolute">$1</direction><speed>$2 / 12</speed><bulletRef label="hidden-violet"/></fire>
  </action>
  <action label="seat-green">
    <fire><direction type="absolute">$1</direction><speed>$2 / 12</speed><bulletRef label="hidden-green"/></fire>
  </action>
  <bullet label="hidden-violet">
    <action>
      <wait>11</wait>
      <actionRef label="pupil-violet"/>
      <vanish/>
    </action>
  </bullet>
  <action label="pupil-violet">
    <actionRef label="head"><param>0</param><param>25</param></actionRef>
    <actionRef label="limb-violet"><param>0</param><param>8</param></actionRef>
    <actionRef label="limb-violet"><param>180</param><param>1</param></actionRef>
    <actionRef label="limb-violet"><param>180</param><param>10</param></actionRef>
    <actionRef label="limb-violet"><param>161.6</param><param>19</param></actionRef>
    <actionRef label="limb-violet"><param>159.7</param><param>28.8</param></actionRef>
    <actionRef label="limb-violet"><param>158.7</param><param>38.6</param></actionRef>
    <actionRef label="limb-violet"><param>-161.6</param><param>19</param></actionRef>
    <actionRef label="limb-violet"><param>-159.7</param><param>28.8</param></actionRef>
    <actionRef label="limb-violet"><param>-158.7</param><param>38.6</param></actionRef>
    <actionRef label="limb-violet"><param>-60.9</param><param>10.3</param></actionRef>
    <actionRef label="limb-violet"><param>-93.6</param><param>16</param></actionRef>
    <actionRef label="limb-violet"><param>-110</param><param>23.4</param></actionRef>
    <actionRef label="limb-violet"><param>45</param><param>12.7</param></actionRef>
    <actionRef label="limb-violet"><param>48.6</param><param>22.7</param></actionRef>
    <actionRef label="limb-violet"><param>41.2</param><param>31.9</param></actionRef>
    <actionRef label="limb-violet"><param>34.9</param><param>40.2</param></actionRef>
  </action>
  <action label="limb-violet">
    <fire><direction type="absolute">$1</direction><speed>$2 / 16</speed><bulletRef label="pellet-violet"/></fire>
  </action>
  <bullet label="pellet-violet">
    <actionRef label="march"/>
  </bullet>
  <bullet label="hidden-green">
    <action>
      <wait>11</wait>
      <actionRef label="pupil-green"/>
      <vanish/>
    </action>
  </bullet>
  <action label="pupil-green">
    <actionRef label="head"><param>0</param><param>25</param></actionRef>
    <actionRef label="limb-green"><param>0</param><param>8</param></actionRef>
    <actionRef label="limb-green"><param>180</param><param>1</param></actionRef>
    <actionRef label="limb-green"><param>180</param><param>10</param></actionRef>
    <actionRef label="limb-green"><param>161.6</param><param>19</param></actionRef>
    <actionRef label="limb-green"><param>159.7</param><param>28.8</param></actionRef>
    <actionRef label="limb-green"><param>158.7</param><param>38.6</param></actionRef>
    <actionRef label="limb-green"><param>-161.6</param><param>19</param></actionRef>
    <actionRef label="limb-green"><param>-159.7</param><param>28.8</param></actionRef>
    <actionRef label="limb-green"><param>-158.7</param><param>38.6</param></actionRef>
    <actionRef label="limb-green"><param>-60.9</param><param>10.3</param></actionRef>
    <actionRef label="limb-green"><param>-93.6</param><param>16</param></actionRef>
    <actionRef label="limb-green"><param>-110</param><param>23.4</param></actionRef>
    <actionRef label="limb-green"><param>45</param><param>12.7</param></actionRef>
    <actionRef label="limb-green"><param>48.6</param><param>22.7</param></actionRef>
    <actionRef label="limb-green"><param>41.2</param><param>31.9</param></actionRef>
    <actionRef label="limb-green"><param>34.9</param><param>40.2</param></actionRef>
  </action>
  <action label="limb-green">
    <fire><direction type="absolute">$1</direction><speed>$2 / 16</speed><bulletRef label="pellet-green"/></fire>
  </action>
  <bullet label="pellet-green">
    <actionRef label="march"/>
  </bullet>
  <action label="head">
    <fire><direction type="absolute">$1</direction><speed>$2 / 16</speed><bulletRef label="blot-pink"/></fire>
  </action>
  <bullet label="blot-pink">
    <actionRef label="march"/>
  </bullet>
  <action label="march">
    <wait>15</wait>
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <wait>14</wait>
    <accel><vertical>1.5 + $rank * 0.4</vertical><term>30</term></accel>
  </action>
</bulletml>
