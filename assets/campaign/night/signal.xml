<!-- A satellite calls the hero in Morse: dots and dashes, down a fan of channels. -->
<bulletml>
  <action label="top">
    <actionRef label="key"><param>1</param></actionRef>
    <actionRef label="key"><param>1</param></actionRef>
    <actionRef label="key"><param>3</param></actionRef>
    <actionRef label="key"><param>1</param></actionRef>
  </action>
  <action label="key">
    <fire><direction>0</direction><speed>0</speed><bulletRef label="hidden"><param>$1</param></bulletRef></fire>
    <wait>12 + $1 * 4</wait>
  </action>
  <bullet label="hidden">
    <action>
      <repeat><times>$1</times><action>
        <fire>
          <direction type="relative">-22 * (1 + ($rank * 2.1 - $rank * 2.1 % 1))</direction>
          <speed>2.4</speed>
          <bullet label="square-violet"/>
        </fire>
        <repeat><times>2 * (1 + ($rank * 2.1 - $rank * 2.1 % 1))</times><action>
          <fire><direction type="sequence">22</direction><speed>2.4</speed><bullet label="square-violet"/></fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
