<!-- Spirograph: rosettes of five, seven and eight loops are drawn round the boss, each in one unbroken line.
     They hang for a moment, then turn and swell. An unseen shot sets the first corner's direction and speed, and
     the rest follow in sequence. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire><direction type="absolute">$rand * 360</direction><speed>10</speed><bullet label="hidden"/></fire>
      <actionRef label="five"><param>2 + ($rank * 1.6 - $rank * 1.6 % 1)</param><param>10</param></actionRef>
      <wait>135 - $rank * 110</wait>
      <fire><direction type="absolute">$rand * 360</direction><speed>10</speed><bullet label="hidden"/></fire>
      <actionRef label="seven"><param>2 + ($rank * 1.6 - $rank * 1.6 % 1)</param><param>10</param></actionRef>
      <wait>135 - $rank * 110</wait>
      <fire><direction type="absolute">$rand * 360</direction><speed>10</speed><bullet label="hidden"/></fire>
      <actionRef label="eight"><param>2 + ($rank * 1.6 - $rank * 1.6 % 1)</param><param>10</param></actionRef>
      <wait>135 - $rank * 110</wait>
    </action></repeat>
  </action>
  <action label="five">
    <repeat><times>5</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-6.386 / $1</direction>
          <speed type="sequence">-0.0901 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-2.148 / $1</direction>
          <speed type="sequence">-0.1443 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">1.345 / $1</direction>
          <speed type="sequence">-0.1469 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">6.168 / $1</direction>
          <speed type="sequence">-0.1366 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">13.877 / $1</direction>
          <speed type="sequence">-0.1056 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">23.144 / $1</direction>
          <speed type="sequence">-0.0432 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">23.144 / $1</direction>
          <speed type="sequence">0.0432 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">13.877 / $1</direction>
          <speed type="sequence">0.1056 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">6.168 / $1</direction>
          <speed type="sequence">0.1366 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">1.345 / $1</direction>
          <speed type="sequence">0.1469 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-2.148 / $1</direction>
          <speed type="sequence">0.1443 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-6.386 / $1</direction>
          <speed type="sequence">0.0901 * $2 / $1</speed>
          <bulletRef label="orb-pink"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat>
  </action>
  <action label="seven">
    <repeat><times>7</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-4.641 / $1</direction>
          <speed type="sequence">-0.1248 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-0.57 / $1</direction>
          <speed type="sequence">-0.1555 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">2.301 / $1</direction>
          <speed type="sequence">-0.1543 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">6.873 / $1</direction>
          <speed type="sequence">-0.1439 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">16.37 / $1</direction>
          <speed type="sequence">-0.1195 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">31.095 / $1</direction>
          <speed type="sequence">-0.052 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">31.095 / $1</direction>
          <speed type="sequence">0.052 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">16.37 / $1</direction>
          <speed type="sequence">0.1195 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">6.873 / $1</direction>
          <speed type="sequence">0.1439 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">2.301 / $1</direction>
          <speed type="sequence">0.1543 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-0.57 / $1</direction>
          <speed type="sequence">0.1555 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-4.641 / $1</direction>
          <speed type="sequence">0.1248 * $2 / $1</speed>
          <bulletRef label="seed-green"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat>
  </action>
  <action label="eight">
    <repeat><times>8</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-4.917 / $1</direction>
          <speed type="sequence">-0.1391 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-1.812 / $1</direction>
          <speed type="sequence">-0.1682 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-0.347 / $1</direction>
          <speed type="sequence">-0.1697 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">2.034 / $1</direction>
          <speed type="sequence">-0.1687 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">9.756 / $1</direction>
          <speed type="sequence">-0.1634 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">62.786 / $1</direction>
          <speed type="sequence">-0.1099 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">62.786 / $1</direction>
          <speed type="sequence">0.1099 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">9.756 / $1</direction>
          <speed type="sequence">0.1634 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">2.034 / $1</direction>
          <speed type="sequence">0.1687 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-0.347 / $1</direction>
          <speed type="sequence">0.1697 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-1.812 / $1</direction>
          <speed type="sequence">0.1682 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">-4.917 / $1</direction>
          <speed type="sequence">0.1391 * $2 / $1</speed>
          <bulletRef label="pellet-violet"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat>
  </action>
  <bullet label="orb-pink">
    <actionRef label="unwind"><param>1</param></actionRef>
  </bullet>
  <bullet label="seed-green">
    <actionRef label="unwind"><param>-1</param></actionRef>
  </bullet>
  <bullet label="pellet-violet">
    <actionRef label="unwind"><param>1</param></actionRef>
  </bullet>
  <action label="unwind">
    <changeSpeed><speed>0.01</speed><term>40</term></changeSpeed>
    <wait>90 - $rank * 45</wait>
    <changeSpeed><speed>1.8 + $rank * 0.7</speed><term>50</term></changeSpeed>
    <changeDirection><direction type="relative">$1 * 22</direction><term>90</term></changeDirection>
  </action>
</bulletml>
