<!-- Spilt Milky Way: a core is dropped, and a spiral galaxy pours out of it and stops. Then every star turns,
     and the whole wheel spins apart. The next winds the other way. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">160 + $rand * 16</direction>
        <speed>5</speed>
        <bulletRef label="ball-pink"><param>1</param></bulletRef>
      </fire>
      <wait>185 - $rank * 45</wait>
      <fire>
        <direction type="absolute">200 - $rand * 16</direction>
        <speed>5</speed>
        <bulletRef label="ball-pink"><param>-1</param></bulletRef>
      </fire>
      <wait>185 - $rank * 45</wait>
    </action></repeat>
  </action>
  <bullet label="ball-pink">
    <action>
      <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
      <wait>52</wait>
      <fire>
        <direction type="absolute">$rand * 360</direction>
        <speed>0</speed>
        <bulletRef label="hidden"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>(2 + ($rank * 4.1 - $rank * 4.1 % 1)) - 1</times><action>
        <fire>
          <direction type="sequence">360 / (2 + ($rank * 4.1 - $rank * 4.1 % 1))</direction>
          <speed>0</speed>
          <bulletRef label="hidden"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>110</wait>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden">
    <action>
      <actionRef label="core"><param>0 * $1</param><param>16</param><param>80</param><param>$1</param></actionRef>
      <actionRef label="core"><param>19.6 * $1</param><param>21</param><param>79</param><param>$1</param></actionRef>
      <actionRef label="core"><param>32.3 * $1</param><param>26</param><param>78</param><param>$1</param></actionRef>
      <actionRef label="core"><param>43.3 * $1</param><param>32</param><param>77</param><param>$1</param></actionRef>
      <actionRef label="core"><param>53.3 * $1</param><param>37</param><param>76</param><param>$1</param></actionRef>
      <actionRef label="core"><param>62.6 * $1</param><param>42</param><param>75</param><param>$1</param></actionRef>
      <actionRef label="core"><param>71.3 * $1</param><param>47</param><param>74</param><param>$1</param></actionRef>
      <actionRef label="core"><param>79.7 * $1</param><param>52</param><param>73</param><param>$1</param></actionRef>
      <actionRef label="bright">
        <param>87.7 * $1</param>
        <param>58</param>
        <param>72</param>
        <param>$1</param>
      </actionRef>
      <actionRef label="star"><param>95.5 * $1</param><param>63</param><param>71</param><param>$1</param></actionRef>
      <actionRef label="star"><param>103 * $1</param><param>68</param><param>70</param><param>$1</param></actionRef>
      <actionRef label="star"><param>110.4 * $1</param><param>73</param><param>69</param><param>$1</param></actionRef>
      <actionRef label="star"><param>117.5 * $1</param><param>78</param><param>68</param><param>$1</param></actionRef>
      <actionRef label="star"><param>124.5 * $1</param><param>84</param><param>67</param><param>$1</param></actionRef>
      <actionRef label="bright">
        <param>131.3 * $1</param>
        <param>89</param>
        <param>66</param>
        <param>$1</param>
      </actionRef>
      <actionRef label="star"><param>138 * $1</param><param>94</param><param>65</param><param>$1</param></actionRef>
      <actionRef label="star"><param>144.5 * $1</param><param>99</param><param>64</param><param>$1</param></actionRef>
      <actionRef label="star"><param>151 * $1</param><param>104</param><param>63</param><param>$1</param></actionRef>
      <actionRef label="star">
        <param>157.3 * $1</param>
        <param>110</param>
        <param>62</param>
        <param>$1</param>
      </actionRef>
      <actionRef label="star">
        <param>163.6 * $1</param>
        <param>115</param>
        <param>61</param>
        <param>$1</param>
      </actionRef>
      <actionRef label="bright">
        <param>169.7 * $1</param>
        <param>120</param>
        <param>60</param>
        <param>$1</param>
      </actionRef>
      <actionRef label="star">
        <param>175.8 * $1</param>
        <param>125</param>
        <param>59</param>
        <param>$1</param>
      </actionRef>
      <actionRef label="star">
        <param>181.8 * $1</param>
        <param>130</param>
        <param>58</param>
        <param>$1</param>
      </actionRef>
      <actionRef label="star">
        <param>187.7 * $1</param>
        <param>136</param>
        <param>57</param>
        <param>$1</param>
      </actionRef>
      <actionRef label="star">
        <param>193.5 * $1</param>
        <param>141</param>
        <param>56</param>
        <param>$1</param>
      </actionRef>
      <actionRef label="star">
        <param>199.3 * $1</param>
        <param>146</param>
        <param>55</param>
        <param>$1</param>
      </actionRef>
      <actionRef label="bright">
        <param>205 * $1</param>
        <param>151</param>
        <param>54</param>
        <param>$1</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="core">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 21.5</speed>
      <bulletRef label="pellet-pink"><param>$2</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <wait>1</wait>
  </action>
  <action label="star">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 21.5</speed>
      <bulletRef label="orb-violet"><param>$2</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <fire>
      <direction type="relative">$1 + $4</direction>
      <speed>$2 / 23.5</speed>
      <bulletRef label="pellet-pink"><param>$2 * 0.915</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <wait>1</wait>
  </action>
  <action label="bright">
    <fire>
      <direction type="relative">$1</direction>
      <speed>$2 / 21.5</speed>
      <bulletRef label="saw-green"><param>$2</param><param>$3</param><param>$4</param></bulletRef>
    </fire>
    <wait>1</wait>
  </action>
  <bullet label="orb-violet">
    <actionRef label="spin"><param>$1</param><param>$2</param><param>$3</param></actionRef>
  </bullet>
  <bullet label="pellet-pink">
    <actionRef label="spin"><param>$1</param><param>$2</param><param>$3</param></actionRef>
  </bullet>
  <bullet label="saw-green">
    <actionRef label="spin"><param>$1</param><param>$2</param><param>$3</param></actionRef>
  </bullet>
  <action label="spin">
    <changeSpeed><speed>0.01</speed><term>40</term></changeSpeed>
    <wait>$2</wait>
    <changeDirection><direction type="relative">$3 * -85</direction><term>1</term></changeDirection>
    <wait>2</wait>
    <changeSpeed><speed>$1 * 0.015</speed><term>40</term></changeSpeed>
    <changeDirection><direction type="sequence">$3 * -0.4</direction><term>120</term></changeDirection>
    <wait>60</wait>
    <changeSpeed><speed>1.3 + $1 * 0.007</speed><term>70</term></changeSpeed>
  </action>
</bulletml>
