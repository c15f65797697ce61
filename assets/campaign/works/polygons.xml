<!-- Know Your Shapes: a triangle, a square, a pentagon, a hexagon and a star swell in turn, each in a double
     outline, or a triple one on Insane. An unseen shot sets the first corner's direction and speed, and the rest
     follow in sequence. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="nest-triangle"><param>3.3 + $rank * 0.4</param></actionRef>
      <actionRef label="nest-square"><param>2.6 + $rank * 0.4</param></actionRef>
      <actionRef label="nest-pentagon"><param>2.3 + $rank * 0.4</param></actionRef>
      <actionRef label="nest-hexagon"><param>2.2 + $rank * 0.4</param></actionRef>
      <actionRef label="nest-star"><param>3.3 + $rank * 0.4</param></actionRef>
    </action></repeat>
  </action>
  <action label="nest-triangle">
    <fire><direction type="absolute">$rand * 360</direction><speed>$1</speed><bullet label="hidden"/></fire>
    <actionRef label="triangle"><param>1 + ($rank * 3.1 - $rank * 3.1 % 1)</param><param>$1</param></actionRef>
    <repeat><times>1 + $rank * 1.1</times><action>
      <wait>9</wait>
      <fire><direction type="sequence">0</direction><speed>$1</speed><bullet label="hidden"/></fire>
      <actionRef label="triangle"><param>1 + ($rank * 3.1 - $rank * 3.1 % 1)</param><param>$1</param></actionRef>
    </action></repeat>
    <wait>118 - $rank * 90 + $rank * $rank * 26</wait>
  </action>
  <action label="nest-square">
    <fire><direction type="absolute">$rand * 360</direction><speed>$1</speed><bullet label="hidden"/></fire>
    <actionRef label="square"><param>1 + ($rank * 3.1 - $rank * 3.1 % 1)</param><param>$1</param></actionRef>
    <repeat><times>1 + $rank * 1.1</times><action>
      <wait>9</wait>
      <fire><direction type="sequence">0</direction><speed>$1</speed><bullet label="hidden"/></fire>
      <actionRef label="square"><param>1 + ($rank * 3.1 - $rank * 3.1 % 1)</param><param>$1</param></actionRef>
    </action></repeat>
    <wait>118 - $rank * 90 + $rank * $rank * 26</wait>
  </action>
  <action label="nest-pentagon">
    <fire><direction type="absolute">$rand * 360</direction><speed>$1</speed><bullet label="hidden"/></fire>
    <actionRef label="pentagon"><param>1 + ($rank * 3.1 - $rank * 3.1 % 1)</param><param>$1</param></actionRef>
    <repeat><times>1 + $rank * 1.1</times><action>
      <wait>9</wait>
      <fire><direction type="sequence">0</direction><speed>$1</speed><bullet label="hidden"/></fire>
      <actionRef label="pentagon"><param>1 + ($rank * 3.1 - $rank * 3.1 % 1)</param><param>$1</param></actionRef>
    </action></repeat>
    <wait>118 - $rank * 90 + $rank * $rank * 26</wait>
  </action>
  <action label="nest-hexagon">
    <fire><direction type="absolute">$rand * 360</direction><speed>$1</speed><bullet label="hidden"/></fire>
    <actionRef label="hexagon"><param>1 + ($rank * 3.1 - $rank * 3.1 % 1)</param><param>$1</param></actionRef>
    <repeat><times>1 + $rank * 1.1</times><action>
      <wait>9</wait>
      <fire><direction type="sequence">0</direction><speed>$1</speed><bullet label="hidden"/></fire>
      <actionRef label="hexagon"><param>1 + ($rank * 3.1 - $rank * 3.1 % 1)</param><param>$1</param></actionRef>
    </action></repeat>
    <wait>118 - $rank * 90 + $rank * $rank * 26</wait>
  </action>
  <action label="nest-star">
    <fire><direction type="absolute">$rand * 360</direction><speed>$1</speed><bullet label="hidden"/></fire>
    <actionRef label="star"><param>1 + ($rank * 3.1 - $rank * 3.1 % 1)</param><param>$1</param></actionRef>
    <repeat><times>1 + $rank * 1.1</times><action>
      <wait>9</wait>
      <fire><direction type="sequence">0</direction><speed>$1</speed><bullet label="hidden"/></fire>
      <actionRef label="star"><param>1 + ($rank * 3.1 - $rank * 3.1 % 1)</param><param>$1</param></actionRef>
    </action></repeat>
    <wait>118 - $rank * 90 + $rank * $rank * 26</wait>
  </action>
  <action label="triangle">
    <repeat><times>3</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">7.589 / $1</direction>
          <speed type="sequence">-0.1803 * $2 / $1</speed>
          <bullet label="dart-red"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">11.518 / $1</direction>
          <speed type="sequence">-0.1582 * $2 / $1</speed>
          <bullet label="dart-red"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">17.48 / $1</direction>
          <speed type="sequence">-0.1166 * $2 / $1</speed>
          <bullet label="dart-red"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">23.413 / $1</direction>
          <speed type="sequence">-0.0449 * $2 / $1</speed>
          <bullet label="dart-red"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">23.413 / $1</direction>
          <speed type="sequence">0.0449 * $2 / $1</speed>
          <bullet label="dart-red"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">17.48 / $1</direction>
          <speed type="sequence">0.1166 * $2 / $1</speed>
          <bullet label="dart-red"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">11.518 / $1</direction>
          <speed type="sequence">0.1582 * $2 / $1</speed>
          <bullet label="dart-red"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">7.589 / $1</direction>
          <speed type="sequence">0.1803 * $2 / $1</speed>
          <bullet label="dart-red"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="square">
    <repeat><times>4</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">11.31 / $1</direction>
          <speed type="sequence">-0.1502 * $2 / $1</speed>
          <bullet label="square-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">15.255 / $1</direction>
          <speed type="sequence">-0.1045 * $2 / $1</speed>
          <bullet label="square-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">18.435 / $1</direction>
          <speed type="sequence">-0.0382 * $2 / $1</speed>
          <bullet label="square-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">18.435 / $1</direction>
          <speed type="sequence">0.0382 * $2 / $1</speed>
          <bullet label="square-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">15.255 / $1</direction>
          <speed type="sequence">0.1045 * $2 / $1</speed>
          <bullet label="square-violet"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">11.31 / $1</direction>
          <speed type="sequence">0.1502 * $2 / $1</speed>
          <bullet label="square-violet"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="pentagon">
    <repeat><times>5</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">16.035 / $1</direction>
          <speed type="sequence">-0.1393 * $2 / $1</speed>
          <bullet label="orb-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">19.965 / $1</direction>
          <speed type="sequence">-0.0517 * $2 / $1</speed>
          <bullet label="orb-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">19.965 / $1</direction>
          <speed type="sequence">0.0517 * $2 / $1</speed>
          <bullet label="orb-green"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">16.035 / $1</direction>
          <speed type="sequence">0.1393 * $2 / $1</speed>
          <bullet label="orb-green"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="hexagon">
    <repeat><times>6</times><action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">13.898 / $1</direction>
          <speed type="sequence">-0.0986 * $2 / $1</speed>
          <bullet label="orb-pink"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">16.102 / $1</direction>
          <speed type="sequence">-0.0354 * $2 / $1</speed>
          <bullet label="orb-pink"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">16.102 / $1</direction>
          <speed type="sequence">0.0354 * $2 / $1</speed>
          <bullet label="orb-pink"/>
        </fire>
      </action></repeat>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="sequence">13.898 / $1</direction>
          <speed type="sequence">0.0986 * $2 / $1</speed>
          <bullet label="orb-pink"/>
        </fire>
      </action></repeat>
    </action></repeat>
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
