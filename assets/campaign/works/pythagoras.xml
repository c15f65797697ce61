<!-- Pythagoras's Family Tree: a square bears a right-angled triangle, whose other sides bear squares, and so on.
     A cross marks where each will be. Then the squares fall, each along its own branch. Higher ranks grow more
     generations: below its rank, a branch waits until it has flown off the page. A square takes its side, the
     triangle's angle with its cosine and sine, its own bearing, and the bearing and distance of each child. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.5</speed>
        <bulletRef label="hidden-square-0">
          <param>92</param>
          <param>36.87</param>
          <param>0.8</param>
          <param>0.6</param>
          <param>170 + $rand * 20</param>
          <param>-21.61</param>
          <param>1.14</param>
          <param>31.33</param>
          <param>1.077</param>
        </bulletRef>
      </fire>
      <wait>235 - $rank * 25 - $rank * $rank * 60</wait>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.5</speed>
        <bulletRef label="hidden-square-0">
          <param>92</param>
          <param>53.13</param>
          <param>0.6</param>
          <param>0.8</param>
          <param>170 + $rand * 20</param>
          <param>-31.33</param>
          <param>1.077</param>
          <param>21.61</param>
          <param>1.14</param>
        </bulletRef>
      </fire>
      <wait>235 - $rank * 25 - $rank * $rank * 60</wait>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.5</speed>
        <bulletRef label="hidden-square-0">
          <param>92</param>
          <param>45</param>
          <param>0.707</param>
          <param>0.707</param>
          <param>170 + $rand * 20</param>
          <param>-26.57</param>
          <param>1.118</param>
          <param>26.57</param>
          <param>1.118</param>
        </bulletRef>
      </fire>
      <wait>235 - $rank * 25 - $rank * $rank * 60</wait>
    </action></repeat>
  </action>
  <bullet label="hidden-square-0">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed type="relative">0</speed>
        <bulletRef label="cross-green"/>
      </fire>
      <wait>16</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <fire>
        <direction type="absolute">$5 + 45</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-0">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 180</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 135</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-0">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 270</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 225</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-0">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 360</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 315</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-0">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 450</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + $6</direction>
        <speed>$1 * $7 / 18</speed>
        <bulletRef label="hidden-square-1">
          <param>$1 * $3</param>
          <param>$2</param>
          <param>$3</param>
          <param>$4</param>
          <param>$5 - $2</param>
          <param>$6</param>
          <param>$7</param>
          <param>$8</param>
          <param>$9</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + $8</direction>
        <speed>$1 * $9 / 18</speed>
        <bulletRef label="hidden-square-1">
          <param>$1 * $4</param>
          <param>$2</param>
          <param>$3</param>
          <param>$4</param>
          <param>$5 + 90 - $2</param>
          <param>$6</param>
          <param>$7</param>
          <param>$8</param>
          <param>$9</param>
        </bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-side-0">
    <action>
      <fire>
        <direction type="absolute">$3</direction>
        <speed>$1 / $4 / 12</speed>
        <bulletRef label="square-red-0"><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <actionRef label="rest-0"><param>$1</param><param>$2</param><param>$3</param><param>$4</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="rest-0">
    <repeat><times>$4 - 1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">$1 / $4 / 12</speed>
        <bulletRef label="square-red-0"><param>$2</param><param>$3</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="square-red-0">
    <actionRef label="fall"><param>$1</param><param>120</param><param>0.4</param></actionRef>
  </bullet>
  <bullet label="hidden-square-1">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed type="relative">0</speed>
        <bulletRef label="cross-green"/>
      </fire>
      <wait>16</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <fire>
        <direction type="absolute">$5 + 45</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-1">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 180</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 135</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-1">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 270</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 225</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-1">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 360</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 315</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-1">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 450</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + $6</direction>
        <speed>$1 * $7 / 18</speed>
        <bulletRef label="hidden-square-2">
          <param>$1 * $3</param>
          <param>$2</param>
          <param>$3</param>
          <param>$4</param>
          <param>$5 - $2</param>
          <param>$6</param>
          <param>$7</param>
          <param>$8</param>
          <param>$9</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + $8</direction>
        <speed>$1 * $9 / 18</speed>
        <bulletRef label="hidden-square-2">
          <param>$1 * $4</param>
          <param>$2</param>
          <param>$3</param>
          <param>$4</param>
          <param>$5 + 90 - $2</param>
          <param>$6</param>
          <param>$7</param>
          <param>$8</param>
          <param>$9</param>
        </bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-side-1">
    <action>
      <fire>
        <direction type="absolute">$3</direction>
        <speed>$1 / $4 / 12</speed>
        <bulletRef label="square-violet-1"><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <actionRef label="rest-1"><param>$1</param><param>$2</param><param>$3</param><param>$4</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="rest-1">
    <repeat><times>$4 - 1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">$1 / $4 / 12</speed>
        <bulletRef label="square-violet-1"><param>$2</param><param>$3</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="square-violet-1">
    <actionRef label="fall"><param>$1</param><param>96</param><param>0.62</param></actionRef>
  </bullet>
  <bullet label="hidden-square-2">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed type="relative">0</speed>
        <bulletRef label="cross-green"/>
      </fire>
      <wait>16</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <fire>
        <direction type="absolute">$5 + 45</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-2">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 180</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 135</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-2">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 270</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 225</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-2">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 360</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 315</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-2">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 450</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <actionRef label="stop-below"><param>0.3</param></actionRef>
      <fire>
        <direction type="absolute">$5 + $6</direction>
        <speed>$1 * $7 / 18</speed>
        <bulletRef label="hidden-square-3">
          <param>$1 * $3</param>
          <param>$2</param>
          <param>$3</param>
          <param>$4</param>
          <param>$5 - $2</param>
          <param>$6</param>
          <param>$7</param>
          <param>$8</param>
          <param>$9</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + $8</direction>
        <speed>$1 * $9 / 18</speed>
        <bulletRef label="hidden-square-3">
          <param>$1 * $4</param>
          <param>$2</param>
          <param>$3</param>
          <param>$4</param>
          <param>$5 + 90 - $2</param>
          <param>$6</param>
          <param>$7</param>
          <param>$8</param>
          <param>$9</param>
        </bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-side-2">
    <action>
      <fire>
        <direction type="absolute">$3</direction>
        <speed>$1 / $4 / 12</speed>
        <bulletRef label="orb-pink-2"><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <actionRef label="rest-2"><param>$1</param><param>$2</param><param>$3</param><param>$4</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="rest-2">
    <repeat><times>$4 - 1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">$1 / $4 / 12</speed>
        <bulletRef label="orb-pink-2"><param>$2</param><param>$3</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="orb-pink-2">
    <actionRef label="fall"><param>$1</param><param>72</param><param>0.84</param></actionRef>
  </bullet>
  <bullet label="hidden-square-3">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed type="relative">0</speed>
        <bulletRef label="cross-green"/>
      </fire>
      <wait>16</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <fire>
        <direction type="absolute">$5 + 45</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-3">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 180</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 135</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-3">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 270</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 225</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-3">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 360</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 315</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-3">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 450</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <actionRef label="stop-below"><param>0.6</param></actionRef>
      <fire>
        <direction type="absolute">$5 + $6</direction>
        <speed>$1 * $7 / 18</speed>
        <bulletRef label="hidden-square-4">
          <param>$1 * $3</param>
          <param>$2</param>
          <param>$3</param>
          <param>$4</param>
          <param>$5 - $2</param>
          <param>$6</param>
          <param>$7</param>
          <param>$8</param>
          <param>$9</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + $8</direction>
        <speed>$1 * $9 / 18</speed>
        <bulletRef label="hidden-square-4">
          <param>$1 * $4</param>
          <param>$2</param>
          <param>$3</param>
          <param>$4</param>
          <param>$5 + 90 - $2</param>
          <param>$6</param>
          <param>$7</param>
          <param>$8</param>
          <param>$9</param>
        </bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-side-3">
    <action>
      <fire>
        <direction type="absolute">$3</direction>
        <speed>$1 / $4 / 12</speed>
        <bulletRef label="pellet-green-3"><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <actionRef label="rest-3"><param>$1</param><param>$2</param><param>$3</param><param>$4</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="rest-3">
    <repeat><times>$4 - 1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">$1 / $4 / 12</speed>
        <bulletRef label="pellet-green-3"><param>$2</param><param>$3</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="pellet-green-3">
    <actionRef label="fall"><param>$1</param><param>48</param><param>1.06</param></actionRef>
  </bullet>
  <bullet label="hidden-square-4">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed type="relative">0</speed>
        <bulletRef label="cross-green"/>
      </fire>
      <wait>16</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <fire>
        <direction type="absolute">$5 + 45</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-4">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 180</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 135</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-4">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 270</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 225</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-4">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 360</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <fire>
        <direction type="absolute">$5 + 315</direction>
        <speed>$1 * 0.707</speed>
        <bulletRef label="hidden-side-4">
          <param>$1</param>
          <param>$5</param>
          <param>$5 + 450</param>
          <param>1 + ($1 / (15 - $rank * 2) - $1 / (15 - $rank * 2) % 1)</param>
        </bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-side-4">
    <action>
      <fire>
        <direction type="absolute">$3</direction>
        <speed>$1 / $4 / 12</speed>
        <bulletRef label="pellet-violet-4"><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <actionRef label="rest-4"><param>$1</param><param>$2</param><param>$3</param><param>$4</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="rest-4">
    <repeat><times>$4 - 1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">$1 / $4 / 12</speed>
        <bulletRef label="pellet-violet-4"><param>$2</param><param>$3</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="pellet-violet-4">
    <actionRef label="fall"><param>$1</param><param>24</param><param>1.28</param></actionRef>
  </bullet>
  <bullet label="cross-green">
    <action>
      <wait>15</wait>
      <changeSpeed><speed>0.01</speed><term>1</term></changeSpeed>
      <wait>16</wait>
      <vanish/>
    </action>
  </bullet>
  <action label="stop-below">
    <changeSpeed><speed>12</speed><term>1</term></changeSpeed>
    <wait>9999 * ($1 + 1 - $rank - ($1 + 1 - $rank) % 1)</wait>
  </action>
  <action label="fall">
    <wait>10</wait>
    <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
    <wait>2</wait>
    <changeDirection><direction type="absolute">$1</direction><term>1</term></changeDirection>
    <wait>$2</wait>
    <changeSpeed><speed>$3</speed><term>50</term></changeSpeed>
    <accel><vertical>1.5 + $rank * 0.3</vertical><term>70</term></accel>
  </action>
</bulletml>
