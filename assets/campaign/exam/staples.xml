<!-- Staples fly at the hero, legs first. Higher ranks add more, to each side in turn. -->
<bulletml>
  <action label="top">
    <fire><direction>0</direction><speed>1</speed><bulletRef label="hidden"/></fire>
    <wait>26</wait>
    <repeat><times>1 + $rank * 1.12</times><action>
      <fire><direction>34 - $rank * 10</direction><speed>1</speed><bulletRef label="hidden"/></fire>
      <fire><direction>-34 + $rank * 10</direction><speed>1</speed><bulletRef label="hidden"/></fire>
      <wait>22</wait>
    </action></repeat>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">13.4</direction>
        <speed>3.15</speed>
        <bulletRef label="square-violet"><param>-13.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">15.2</direction>
        <speed>2.8</speed>
        <bulletRef label="square-violet"><param>-15.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">17.4</direction>
        <speed>2.45</speed>
        <bulletRef label="square-violet"><param>-17.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">8.9</direction>
        <speed>2.36</speed>
        <bulletRef label="square-violet"><param>-8.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>2.33</speed>
        <bulletRef label="square-violet"><param>0</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-8.9</direction>
        <speed>2.36</speed>
        <bulletRef label="square-violet"><param>8.9</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-17.4</direction>
        <speed>2.45</speed>
        <bulletRef label="square-violet"><param>17.4</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-15.2</direction>
        <speed>2.8</speed>
        <bulletRef label="square-violet"><param>15.2</param></bulletRef>
      </fire>
      <fire>
        <direction type="relative">-13.4</direction>
        <speed>3.15</speed>
        <bulletRef label="square-violet"><param>13.4</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="square-violet">
    <action>
      <wait>22</wait>
      <changeDirection><direction type="relative">$1</direction><term>16</term></changeDirection>
      <changeSpeed><speed>2.2 + $rank * 1.3</speed><term>16</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
