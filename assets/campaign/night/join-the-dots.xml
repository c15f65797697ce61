<!-- Join the Dots: a blot of chalk draws the Plough, Cassiopeia, Orion and others, star by star. Each hangs
     until it is finished. Then it falls, and its lines come apart at the joints. At higher ranks its stars have
     haloes. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">-124.9 + $rand * 14 - 7</direction>
        <speed>9.39</speed>
        <bulletRef label="blot-pink-plough"/>
      </fire>
      <wait>106 - $rank * 49</wait>
      <fire>
        <direction type="absolute">130.1 + $rand * 14 - 7</direction>
        <speed>6.41</speed>
        <bulletRef label="blot-pink-pentagram"/>
      </fire>
      <wait>106 - $rank * 49</wait>
      <fire>
        <direction type="absolute">-154.1 + $rand * 14 - 7</direction>
        <speed>6.84</speed>
        <bulletRef label="blot-pink-cassiopeia"/>
      </fire>
      <wait>106 - $rank * 49</wait>
      <fire>
        <direction type="absolute">-117.3 + $rand * 14 - 7</direction>
        <speed>8.38</speed>
        <bulletRef label="blot-pink-orion"/>
      </fire>
      <wait>106 - $rank * 49</wait>
      <fire>
        <direction type="absolute">169.7 + $rand * 14 - 7</direction>
        <speed>5.83</speed>
        <bulletRef label="blot-pink-plough"/>
      </fire>
      <wait>106 - $rank * 49</wait>
      <fire>
        <direction type="absolute">-168.2 + $rand * 14 - 7</direction>
        <speed>5.01</speed>
        <bulletRef label="blot-pink-pentagram"/>
      </fire>
      <wait>106 - $rank * 49</wait>
      <fire>
        <direction type="absolute">155.1 + $rand * 14 - 7</direction>
        <speed>9.82</speed>
        <bulletRef label="blot-pink-kite"/>
      </fire>
      <wait>106 - $rank * 49</wait>
      <fire>
        <direction type="absolute">-124.3 + $rand * 14 - 7</direction>
        <speed>9.55</speed>
        <bulletRef label="blot-pink-cassiopeia"/>
      </fire>
      <wait>106 - $rank * 49</wait>
      <fire>
        <direction type="absolute">177.8 + $rand * 14 - 7</direction>
        <speed>5.28</speed>
        <bulletRef label="blot-pink-orion"/>
      </fire>
      <wait>106 - $rank * 49</wait>
      <fire>
        <direction type="absolute">-138.3 + $rand * 14 - 7</direction>
        <speed>12.54</speed>
        <bulletRef label="blot-pink-kite"/>
      </fire>
      <wait>106 - $rank * 49</wait>
    </action></repeat>
  </action>
  <bullet label="blot-pink-plough">
    <action>
      <changeSpeed><speed>0.5</speed><term>50</term></changeSpeed>
      <wait>50</wait>
      <actionRef label="stroke"><param>76.7</param><param>39</param><param>113</param><param>-0.47</param></actionRef>
      <actionRef label="stroke">
        <param>123.7</param>
        <param>36</param>
        <param>105</param>
        <param>-0.25</param>
      </actionRef>
      <actionRef label="stroke"><param>117.9</param><param>38</param><param>98</param><param>-0.03</param></actionRef>
      <actionRef label="stroke"><param>167.2</param><param>45</param><param>90</param><param>0.11</param></actionRef>
      <actionRef label="stroke"><param>92.1</param><param>54</param><param>81</param><param>0.33</param></actionRef>
      <actionRef label="stroke"><param>14</param><param>49</param><param>70</param><param>0.55</param></actionRef>
      <actionRef label="stroke"><param>-91.5</param><param>76</param><param>60</param><param>0.33</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot-pink-cassiopeia">
    <action>
      <changeSpeed><speed>0.5</speed><term>50</term></changeSpeed>
      <wait>50</wait>
      <actionRef label="stroke">
        <param>152.8</param>
        <param>81</param>
        <param>106</param>
        <param>-0.44</param>
      </actionRef>
      <actionRef label="stroke"><param>43.7</param><param>64</param><param>89</param><param>-0.17</param></actionRef>
      <actionRef label="stroke"><param>145.4</param><param>70</param><param>77</param><param>0.11</param></actionRef>
      <actionRef label="stroke"><param>33</param><param>88</param><param>63</param><param>0.4</param></actionRef>
      <fire>
        <direction type="absolute">0</direction>
        <speed>0</speed>
        <bulletRef label="saw-green"><param>45</param><param>0.56</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot-pink-pentagram">
    <action>
      <changeSpeed><speed>0.5</speed><term>50</term></changeSpeed>
      <wait>50</wait>
      <actionRef label="stroke"><param>162</param><param>137</param><param>182</param><param>0.14</param></actionRef>
      <actionRef label="stroke"><param>-54</param><param>137</param><param>155</param><param>-0.09</param></actionRef>
      <actionRef label="stroke"><param>90</param><param>137</param><param>127</param><param>0</param></actionRef>
      <actionRef label="stroke"><param>-126</param><param>137</param><param>100</param><param>0.09</param></actionRef>
      <actionRef label="stroke"><param>18</param><param>137</param><param>72</param><param>-0.14</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot-pink-orion">
    <action>
      <changeSpeed><speed>0.5</speed><term>50</term></changeSpeed>
      <wait>50</wait>
      <actionRef label="stroke"><param>95.4</param><param>84</param><param>135</param><param>-0.01</param></actionRef>
      <actionRef label="stroke">
        <param>-155.9</param>
        <param>64</param>
        <param>118</param>
        <param>0.18</param>
      </actionRef>
      <actionRef label="stroke"><param>151.3</param><param>71</param><param>105</param><param>0.21</param></actionRef>
      <actionRef label="stroke"><param>-92.6</param><param>88</param><param>91</param><param>0.03</param></actionRef>
      <actionRef label="stroke"><param>22.5</param><param>63</param><param>73</param><param>-0.19</param></actionRef>
      <actionRef label="stroke"><param>-20.7</param><param>79</param><param>61</param><param>-0.2</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="blot-pink-kite">
    <action>
      <changeSpeed><speed>0.5</speed><term>50</term></changeSpeed>
      <wait>50</wait>
      <actionRef label="stroke"><param>50.2</param><param>62</param><param>115</param><param>-0.24</param></actionRef>
      <actionRef label="stroke">
        <param>-21.2</param>
        <param>66</param>
        <param>103</param>
        <param>-0.16</param>
      </actionRef>
      <actionRef label="stroke"><param>54.1</param><param>72</param><param>89</param><param>-0.05</param></actionRef>
      <actionRef label="stroke"><param>150.5</param><param>69</param><param>75</param><param>0.26</param></actionRef>
      <actionRef label="stroke"><param>-122.9</param><param>81</param><param>61</param><param>0.15</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="stroke">
    <fire>
      <direction type="absolute">0</direction>
      <speed>0</speed>
      <bulletRef label="saw-green"><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <changeDirection><direction type="absolute">$1</direction><term>1</term></changeDirection>
    <actionRef label="dots">
      <param>$2</param>
      <param>$3</param>
      <param>$4</param>
      <param>3 - ($rank * 1.6 - $rank * 1.6 % 1)</param>
    </actionRef>
  </action>
  <action label="dots">
    <changeSpeed><speed>$1 / $4 / ($1 / 5 / $4 - $1 / 5 / $4 % 1)</speed><term>1</term></changeSpeed>
    <repeat><times>$1 / 5 / $4</times><action>
      <wait>$4</wait>
      <fire>
        <direction type="absolute">180</direction>
        <speed>0</speed>
        <bulletRef label="pellet-violet"><param>$2 - 8</param><param>$3</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="pellet-violet">
    <actionRef label="fall"><param>$1</param><param>$2</param></actionRef>
  </bullet>
  <action label="fall">
    <wait>$1</wait>
    <accel><horizontal>$2</horizontal><vertical>1.7 + $rank * 0.2</vertical><term>60</term></accel>
  </action>
  <bullet label="saw-green">
    <action>
      <actionRef label="fall"><param>$1</param><param>$2</param></actionRef>
      <wait>(0.6 - $rank) * 99999</wait>
      <fire>
        <direction type="absolute">0</direction>
        <speed>0.5</speed>
        <bulletRef label="pellet-green"><param>$2</param></bulletRef>
      </fire>
      <repeat><times>(1 + ($rank * 9.1 - $rank * 9.1 % 1)) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (1 + ($rank * 9.1 - $rank * 9.1 % 1))</direction>
          <speed>0.5</speed>
          <bulletRef label="pellet-green"><param>$2</param></bulletRef>
        </fire>
      </action></repeat>
    </action>
  </bullet>
  <bullet label="pellet-green">
    <action>
      <actionRef label="fall"><param>0</param><param>$1</param></actionRef>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
