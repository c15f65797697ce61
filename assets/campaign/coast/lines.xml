<!-- A Hundred Lines: an unseen hand writes "I must not" in joined-up letters, line after line, and never says
     what. The spaces between the words are the way through. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">-111.1</direction>
        <speed>235.8</speed>
        <bulletRef label="hidden-I"><param>2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">-129</direction>
        <speed>135.1</speed>
        <bulletRef label="hidden-must"><param>10</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">124.9</direction>
        <speed>148.7</speed>
        <bulletRef label="hidden-not"><param>42</param></bulletRef>
      </fire>
      <wait>165 - $rank * 90</wait>
      <fire>
        <direction type="absolute">-117.3</direction>
        <speed>185.6</speed>
        <bulletRef label="hidden-I"><param>2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">-140.5</direction>
        <speed>110.1</speed>
        <bulletRef label="hidden-must"><param>10</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">121.6</direction>
        <speed>162.1</speed>
        <bulletRef label="hidden-not"><param>42</param></bulletRef>
      </fire>
      <wait>165 - $rank * 90</wait>
      <fire>
        <direction type="absolute">-109.8</direction>
        <speed>250.8</speed>
        <bulletRef label="hidden-I"><param>2</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">-118.6</direction>
        <speed>177.7</speed>
        <bulletRef label="hidden-must"><param>10</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">142.6</direction>
        <speed>107</speed>
        <bulletRef label="hidden-not"><param>42</param></bulletRef>
      </fire>
      <wait>165 - $rank * 90</wait>
    </action></repeat>
  </action>
  <action label="dot">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>$2 * (0.86 + $rank * 0.16)</speed>
      <bulletRef label="hidden"/>
    </fire>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.3 + $rank * 0.5</speed>
        <bullet label="pellet-violet"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-I">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.3 + $rank * 0.5</speed>
        <bulletRef label="hidden-pen-I"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-pen-I">
    <action>
      <wait>$1</wait>
      <actionRef label="I"/>
      <vanish/>
    </action>
  </bullet>
  <action label="I">
    <actionRef label="dot"><param>0</param><param>50.6</param></actionRef>
    <actionRef label="dot"><param>6.6</param><param>55.5</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>13.1</param><param>59.6</param></actionRef>
    <actionRef label="dot"><param>19.8</param><param>62.9</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>26</param><param>66.5</param></actionRef>
    <actionRef label="dot"><param>18.9</param><param>53.2</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>21</param><param>46.2</param></actionRef>
    <actionRef label="dot"><param>23.8</param><param>39.3</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>27.7</param><param>32.5</param></actionRef>
    <actionRef label="dot"><param>33.8</param><param>25.9</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>43.7</param><param>19.9</param></actionRef>
    <actionRef label="dot"><param>61.1</param><param>14.9</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>90</param><param>12.3</param></actionRef>
    <actionRef label="dot"><param>-135.8</param><param>3.2</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>100</param><param>5</param></actionRef>
    <actionRef label="dot"><param>89.6</param><param>19.5</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>90</param><param>26.9</param></actionRef>
  </action>
  <bullet label="hidden-must">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.3 + $rank * 0.5</speed>
        <bulletRef label="hidden-pen-must"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-pen-must">
    <action>
      <wait>$1</wait>
      <actionRef label="must"/>
      <vanish/>
    </action>
  </bullet>
  <action label="must">
    <actionRef label="dot"><param>4.1</param><param>31.1</param></actionRef>
    <actionRef label="dot"><param>4.1</param><param>23.3</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>4.1</param><param>15.6</param></actionRef>
    <actionRef label="dot"><param>4.1</param><param>7.8</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>180</param><param>0</param></actionRef>
    <actionRef label="dot"><param>14.3</param><param>28.1</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>21</param><param>33.9</param></actionRef>
    <actionRef label="dot"><param>31.8</param><param>33.1</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>41.6</param><param>28.4</param></actionRef>
    <actionRef label="dot"><param>53.3</param><param>23.7</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>69.1</param><param>19.8</param></actionRef>
    <actionRef label="dot"><param>90</param><param>17.9</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>48.4</param><param>31.4</param></actionRef>
    <actionRef label="dot"><param>43.4</param><param>38.2</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>45.3</param><param>45.2</param></actionRef>
    <actionRef label="dot"><param>53.8</param><param>45.7</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>62.6</param><param>42.9</param></actionRef>
    <actionRef label="dot"><param>71.9</param><param>39.7</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>82.3</param><param>37.2</param></actionRef>
    <actionRef label="dot"><param>92.7</param><param>38.5</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>86.7</param><param>43.8</param></actionRef>
    <actionRef label="dot"><param>78.3</param><param>47.1</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>70.8</param><param>50.8</param></actionRef>
    <actionRef label="dot"><param>64.4</param><param>55.2</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>58.9</param><param>60.2</param></actionRef>
    <actionRef label="dot"><param>87.5</param><param>51.9</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>91</param><param>57.8</param></actionRef>
    <actionRef label="dot"><param>87.1</param><param>63.8</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>81.8</param><param>67.9</param></actionRef>
    <actionRef label="dot"><param>76.4</param><param>71.4</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>71.4</param><param>75</param></actionRef>
    <actionRef label="dot"><param>66.9</param><param>79.1</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>88.8</param><param>73.9</param></actionRef>
    <actionRef label="dot"><param>89</param><param>80.3</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>85</param><param>85.1</param></actionRef>
    <actionRef label="dot"><param>81.1</param><param>89.6</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>77.3</param><param>94</param></actionRef>
    <actionRef label="dot"><param>73.8</param><param>98.6</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>70.5</param><param>103.4</param></actionRef>
    <actionRef label="dot"><param>74.5</param><param>104.3</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>78.4</param><param>105.6</param></actionRef>
    <actionRef label="dot"><param>82.1</param><param>107.4</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>85.9</param><param>109</param></actionRef>
    <actionRef label="dot"><param>89.1</param><param>105.3</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>90.9</param><param>98.9</param></actionRef>
    <actionRef label="dot"><param>90</param><param>91.8</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>87.8</param><param>115.5</param></actionRef>
    <actionRef label="dot"><param>85.6</param><param>121.4</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>82.8</param><param>125.9</param></actionRef>
    <actionRef label="dot"><param>79.9</param><param>129.8</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>77</param><param>133.3</param></actionRef>
    <actionRef label="dot"><param>74.1</param><param>136.4</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>71.3</param><param>139.4</param></actionRef>
    <actionRef label="dot"><param>68.5</param><param>142.6</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>65.8</param><param>146.1</param></actionRef>
    <actionRef label="dot"><param>87.4</param><param>129.2</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>90.1</param><param>133.8</param></actionRef>
    <actionRef label="dot"><param>89.5</param><param>141</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>87.3</param><param>146.9</param></actionRef>
    <actionRef label="dot"><param>70.8</param><param>125.7</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>71.5</param><param>132.5</param></actionRef>
    <actionRef label="dot"><param>72.8</param><param>146.2</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>73.4</param><param>153.1</param></actionRef>
  </action>
  <bullet label="hidden-not">
    <action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.3 + $rank * 0.5</speed>
        <bulletRef label="hidden-pen-not"><param>$1</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-pen-not">
    <action>
      <wait>$1</wait>
      <actionRef label="not"/>
      <vanish/>
    </action>
  </bullet>
  <action label="not">
    <actionRef label="dot"><param>4.1</param><param>31.1</param></actionRef>
    <actionRef label="dot"><param>4.1</param><param>23.3</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>4.1</param><param>15.6</param></actionRef>
    <actionRef label="dot"><param>4.1</param><param>7.8</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>180</param><param>0</param></actionRef>
    <actionRef label="dot"><param>15</param><param>21.4</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>16.6</param><param>28.6</param></actionRef>
    <actionRef label="dot"><param>23.4</param><param>34.5</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>34.1</param><param>33.4</param></actionRef>
    <actionRef label="dot"><param>44.3</param><param>28.7</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>56</param><param>23.9</param></actionRef>
    <actionRef label="dot"><param>72</param><param>19.9</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>92.3</param><param>19.7</param></actionRef>
    <actionRef label="dot"><param>87.7</param><param>26.3</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>78.5</param><param>31.8</param></actionRef>
    <actionRef label="dot"><param>70</param><param>37</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>58</param><param>60.8</param></actionRef>
    <actionRef label="dot"><param>56</param><param>53.4</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>56.7</param><param>46</param></actionRef>
    <actionRef label="dot"><param>63.4</param><param>40.3</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>84.5</param><param>39.5</param></actionRef>
    <actionRef label="dot"><param>91.2</param><param>45.2</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>88.9</param><param>52.3</param></actionRef>
    <actionRef label="dot"><param>83.9</param><param>58.1</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>77.6</param><param>61.9</param></actionRef>
    <actionRef label="dot"><param>71.1</param><param>64.3</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>64.5</param><param>63.7</param></actionRef>
    <actionRef label="dot"><param>70.1</param><param>71.9</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>70.1</param><param>78.9</param></actionRef>
    <actionRef label="dot"><param>68</param><param>85.4</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>65</param><param>90.8</param></actionRef>
    <actionRef label="dot"><param>61.4</param><param>95.2</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>58.1</param><param>99.5</param></actionRef>
    <actionRef label="dot"><param>54.9</param><param>104</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>71.6</param><param>85.5</param></actionRef>
    <actionRef label="dot"><param>76.5</param><param>82.9</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>81.6</param><param>81.2</param></actionRef>
    <actionRef label="dot"><param>86.9</param><param>81.5</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>90.5</param><param>86.5</param></actionRef>
    <actionRef label="dot"><param>89</param><param>93.2</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>86</param><param>98.8</param></actionRef>
    <actionRef label="dot"><param>58.2</param><param>83</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>60.3</param><param>89.3</param></actionRef>
    <actionRef label="dot"><param>63.6</param><param>102.2</param></actionRef>
    <wait>1</wait>
    <actionRef label="dot"><param>65</param><param>108.8</param></actionRef>
  </action>
</bulletml>
