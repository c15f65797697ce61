<!-- The Cane: it is raised to one side, held for a moment and swung across the page. The curved lines of its
     swish hang behind it, and then fly outwards in dashes. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="cane"><param>1</param></actionRef>
      <wait>165 - $rank * 45</wait>
      <actionRef label="cane"><param>-1</param></actionRef>
      <wait>165 - $rank * 45</wait>
    </action></repeat>
  </action>
  <action label="cane">
    <actionRef label="wood"><param>$1</param><param>0</param><param>70</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>81</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>92</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>103</param></actionRef>
    <actionRef label="knot"><param>$1</param><param>0</param><param>114</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>125</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>136</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>147</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>158</param></actionRef>
    <actionRef label="knot"><param>$1</param><param>0</param><param>169</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>180</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>191</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>202</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>213</param></actionRef>
    <actionRef label="knot"><param>$1</param><param>0</param><param>224</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>235</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>246</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>257</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>268</param></actionRef>
    <actionRef label="knot"><param>$1</param><param>0</param><param>279</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>0</param><param>290</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>-0</param><param>301</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>-0.4</param><param>312</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>-1.3</param><param>321.7</param></actionRef>
    <actionRef label="knot"><param>$1</param><param>-2.8</param><param>329.1</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>-4.5</param><param>333.6</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>-6.4</param><param>334.6</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>-8.3</param><param>332.2</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>-10</param><param>326.5</param></actionRef>
    <actionRef label="knot"><param>$1</param><param>-11.3</param><param>318.1</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>-12</param><param>307.7</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>-12.4</param><param>297</param></actionRef>
    <actionRef label="wood"><param>$1</param><param>-12.9</param><param>286.2</param></actionRef>
    <actionRef label="swish"><param>$1</param><param>$rand * 12</param></actionRef>
  </action>
  <action label="swish">
    <fire>
      <direction type="absolute">180 + $1 * 38</direction>
      <speed>15.0</speed>
      <bulletRef label="hidden"><param>$1</param><param>300</param><param>$2 + 0</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 + $1 * 38</direction>
      <speed>10.75</speed>
      <bulletRef label="hidden"><param>$1</param><param>215</param><param>$2 + 7</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180 + $1 * 38</direction>
      <speed>6.5</speed>
      <bulletRef label="hidden"><param>$1</param><param>130</param><param>$2 + 0</param></bulletRef>
    </fire>
  </action>
  <action label="wood">
    <fire>
      <direction type="absolute">180 + $1 * (38 + $2)</direction>
      <speed>$3 / 20</speed>
      <bulletRef label="orb-red"><param>$1</param><param>$3</param></bulletRef>
    </fire>
  </action>
  <action label="knot">
    <fire>
      <direction type="absolute">180 + $1 * (38 + $2)</direction>
      <speed>$3 / 20</speed>
      <bulletRef label="orb-pink"><param>$1</param><param>$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="orb-red">
    <action>
      <actionRef label="raise"><param>$1</param><param>$2</param></actionRef>
      <wait>64</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>34 - $rank * 34 + 1</wait>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-pink">
    <action>
      <actionRef label="raise"><param>$1</param><param>$2</param></actionRef>
      <wait>64</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>34 - $rank * 34 + 1</wait>
      <vanish/>
    </action>
  </bullet>
  <action label="raise">
    <wait>19</wait>
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <changeDirection><direction type="relative">$1 * -90</direction><term>1</term></changeDirection>
    <wait>42</wait>
    <changeSpeed><speed>$2 * 0.02182</speed><term>1</term></changeSpeed>
    <changeDirection><direction type="sequence">$1 * -1.25</direction><term>64</term></changeDirection>
  </action>
  <bullet label="hidden">
    <action>
      <actionRef label="raise"><param>$1</param><param>$2</param></actionRef>
      <wait>$3</wait>
      <repeat><times>3 + $rank * 1.1</times><action>
        <repeat><times>3 + $rank * 2.1</times><action>
          <actionRef label="streak"><param>$1</param></actionRef>
          <wait>2</wait>
        </action></repeat>
        <wait>17 - $rank * 9.1</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="streak">
    <fire>
      <direction type="relative">0</direction>
      <speed>0.01</speed>
      <bulletRef label="chalk-violet"><param>$1</param><param>1.6 + $rank * 0.3</param></bulletRef>
    </fire>
    <fire><direction type="relative">$1 * 90</direction><speed>0.01</speed><bulletRef label="hidden-echo"/></fire>
  </action>
  <bullet label="chalk-violet">
    <action>
      <wait>30</wait>
      <changeDirection><direction type="relative">$1 * 90</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <changeSpeed><speed>$2</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="hidden-echo">
    <action>
      <wait>38</wait>
      <repeat><times>1 + $rank * 1.6</times><action>
        <fire><direction type="relative">0</direction><speed>0.01</speed><bulletRef label="seed-green"/></fire>
        <wait>8</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="seed-green">
    <action><changeSpeed><speed>1.6 + $rank * 0.3</speed><term>40</term></changeSpeed></action>
  </bullet>
</bulletml>
