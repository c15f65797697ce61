<!-- A five-pointed star, growing, with a point to the hero. An unseen shot sets the first corner's direction and
     speed, and the rest follow in sequence. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>2.8 + $rank * 0.5</speed><bullet label="hidden"/></fire>
    <actionRef label="star">
      <param>1 + ($rank * 2.1 - $rank * 2.1 % 1)</param>
      <param>2.8 + $rank * 0.5</param>
    </actionRef>
  </action>
  <action label="star">
    <repeat><times>5</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">6.968 / $1</direction>
          <speed type="sequence">-0.1925 * $2 / $1</speed>
          <bullet label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">11.032 / $1</direction>
          <speed type="sequence">-0.1734 * $2 / $1</speed>
          <bullet label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">18 / $1</direction>
          <speed type="sequence">-0.134 * $2 / $1</speed>
          <bullet label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">18 / $1</direction>
          <speed type="sequence">0.134 * $2 / $1</speed>
          <bullet label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">11.032 / $1</direction>
          <speed type="sequence">0.1734 * $2 / $1</speed>
          <bullet label="seed-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">6.968 / $1</direction>
          <speed type="sequence">0.1925 * $2 / $1</speed>
          <bullet label="seed-green"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
