<!-- No Splashing: a goldfish is tossed out, and swims at the hero nose first. $1 turns it aside. -->
<bulletml>
  <action label="top"><fire><direction>$1</direction><speed>70</speed><bulletRef label="hidden"/></fire></action>
  <bullet label="hidden">
    <action>
      <actionRef label="fish"><param>1.9 + $rank * 0.7</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="fish">
    <actionRef label="scale"><param>0</param><param>40</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>11.7</param><param>35.1</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>25.5</param><param>30.7</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>41</param><param>25.7</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>60.8</param><param>21.6</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>85.5</param><param>18.6</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>114.3</param><param>17.7</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>142.1</param><param>19.4</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>164.6</param><param>23.2</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>180</param><param>29</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>169.3</param><param>37.7</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>162.7</param><param>47.1</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>161.2</param><param>56</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>171.1</param><param>51.6</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-11.7</param><param>35.1</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-25.5</param><param>30.7</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-41</param><param>25.7</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-60.8</param><param>21.6</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-85.5</param><param>18.6</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-114.3</param><param>17.7</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-142.1</param><param>19.4</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-164.6</param><param>23.2</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-169.3</param><param>37.7</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-162.7</param><param>47.1</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-161.2</param><param>56</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>-171.1</param><param>51.6</param><param>$1</param></actionRef>
    <actionRef label="scale"><param>180</param><param>47</param><param>$1</param></actionRef>
    <actionRef label="eye"><param>14</param><param>20.6</param><param>$1</param></actionRef>
    <actionRef label="fin"><param>98.4</param><param>27.3</param><param>$1</param></actionRef>
    <actionRef label="fin"><param>-98.4</param><param>27.3</param><param>$1</param></actionRef>
    <actionRef label="fin"><param>-60.3</param><param>8.1</param><param>$1</param></actionRef>
    <actionRef label="fin"><param>0</param><param>1</param><param>$1</param></actionRef>
    <actionRef label="fin"><param>60.3</param><param>8.1</param><param>$1</param></actionRef>
  </action>
  <action label="scale">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 20</speed>
      <bulletRef label="pellet-red"><param>$1</param><param>$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="pellet-red">
    <action>
      <wait>19</wait>
      <changeDirection><direction type="relative">0 - $1</direction><term>1</term></changeDirection>
      <changeSpeed><speed>0.01</speed><term>1</term></changeSpeed>
      <wait>8</wait>
      <changeSpeed><speed>$2</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
  <action label="eye">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 20</speed>
      <bulletRef label="orb-green"><param>$1</param><param>$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="orb-green">
    <action>
      <wait>19</wait>
      <changeDirection><direction type="relative">0 - $1</direction><term>1</term></changeDirection>
      <changeSpeed><speed>0.01</speed><term>1</term></changeSpeed>
      <wait>8</wait>
      <changeSpeed><speed>$2</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
  <action label="fin">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 20</speed>
      <bulletRef label="pellet-pink"><param>$1</param><param>$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="pellet-pink">
    <action>
      <wait>19</wait>
      <changeDirection><direction type="relative">0 - $1</direction><term>1</term></changeDirection>
      <changeSpeed><speed>0.01</speed><term>1</term></changeSpeed>
      <wait>8</wait>
      <changeSpeed><speed>$2</speed><term>24</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
