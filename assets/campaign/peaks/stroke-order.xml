<!-- Stroke Order: ink flies from the well and settles as 永, 山, 龙 and 人, stroke by stroke, in time with the
     toad's hops. Each character sinks, swells and dries to dots, and small red copies of it fan out. A dab's $1
     is its speed, $2 the ticks until it is let go, and $3 how long it then lasts. A copy that the rank does not
     call for is thrown off the page. -->
<bulletml>
  <action label="top">
    <repeat><times>99</times><action>
      <actionRef label="yong"/>
      <wait>86</wait>
      <actionRef label="shan"/>
      <wait>86</wait>
      <actionRef label="long"/>
      <wait>86</wait>
      <actionRef label="ren"/>
      <wait>86</wait>
    </action></repeat>
  </action>
  <bullet label="blot">
    <actionRef label="dab"><param>$1</param><param>$2</param><param>$3</param></actionRef>
  </bullet>
  <bullet label="orb">
    <actionRef label="dab"><param>$1</param><param>$2</param><param>$3</param></actionRef>
  </bullet>
  <bullet label="pellet-violet">
    <actionRef label="dab"><param>$1</param><param>$2</param><param>$3</param></actionRef>
  </bullet>
  <action label="dab">
    <changeSpeed><speed>0.01</speed><term>32</term></changeSpeed>
    <wait>$2</wait>
    <actionRef label="copy"><param>$1</param><param>1</param><param>1.5</param><param>$rank + 0.7</param></actionRef>
    <actionRef label="copy"><param>$1</param><param>-1</param><param>1.5</param><param>$rank + 0.7</param></actionRef>
    <actionRef label="copy">
      <param>$1</param>
      <param>0.45</param>
      <param>1.25</param>
      <param>$rank + 0.4</param>
    </actionRef>
    <actionRef label="copy">
      <param>$1</param>
      <param>-0.45</param>
      <param>1.25</param>
      <param>$rank + 0.4</param>
    </actionRef>
    <actionRef label="copy">
      <param>$1</param>
      <param>1.5</param>
      <param>2.2</param>
      <param>$rank + 0.1</param>
    </actionRef>
    <actionRef label="copy">
      <param>$1</param>
      <param>-1.5</param>
      <param>2.2</param>
      <param>$rank + 0.1</param>
    </actionRef>
    <changeSpeed><speed>$1 * 0.035</speed><term>40</term></changeSpeed>
    <accel><vertical>1.5 + $rank * 0.5</vertical><term>40</term></accel>
    <wait>$3</wait>
    <vanish/>
  </action>
  <action label="copy">
    <fire>
      <direction type="relative">0</direction>
      <speed>2000 * (1 - $4 + $4 % 1)</speed>
      <bulletRef label="hidden"><param>$1</param><param>$2</param><param>$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="hidden">
    <action>
      <fire>
        <direction type="relative">180</direction>
        <speed>$1 * 0.46</speed>
        <bulletRef label="pellet-red"><param>$2</param><param>$3</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pellet-red">
    <action>
      <changeSpeed><speed>0.01</speed><term>40</term></changeSpeed>
      <accel><horizontal>$1 * 1.5</horizontal><term>24</term></accel>
      <wait>50</wait>
      <accel><horizontal>$1 * 0.4</horizontal><vertical>$2 * 1.2</vertical><term>60</term></accel>
    </action>
  </bullet>
  <action label="yong">
    <fire>
      <direction type="absolute">191.3</direction>
      <speed>4.2</speed>
      <bulletRef label="orb"><param>4.2</param><param>112</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">184</direction>
      <speed>4.55</speed>
      <bulletRef label="orb"><param>4.55</param><param>111</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">178</direction>
      <speed>4.96</speed>
      <bulletRef label="blot"><param>4.96</param><param>110</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">197.4</direction>
      <speed>7.55</speed>
      <bulletRef label="orb"><param>7.55</param><param>109</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">193.3</direction>
      <speed>7.29</speed>
      <bulletRef label="orb"><param>7.29</param><param>107</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">188.1</direction>
      <speed>7.04</speed>
      <bulletRef label="orb"><param>7.04</param><param>106</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">183.8</direction>
      <speed>6.89</speed>
      <bulletRef label="orb"><param>6.89</param><param>105</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">179.2</direction>
      <speed>7</speed>
      <bulletRef label="blot"><param>7</param><param>103</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">179.2</direction>
      <speed>7.75</speed>
      <bulletRef label="blot"><param>7.75</param><param>102</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">179.3</direction>
      <speed>8.46</speed>
      <bulletRef label="blot"><param>8.46</param><param>101</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">179.4</direction>
      <speed>9.27</speed>
      <bulletRef label="blot"><param>9.27</param><param>99</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">179.4</direction>
      <speed>10.15</speed>
      <bulletRef label="blot"><param>10.15</param><param>98</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">179.5</direction>
      <speed>11.04</speed>
      <bulletRef label="blot"><param>11.04</param><param>97</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">179.5</direction>
      <speed>11.92</speed>
      <bulletRef label="blot"><param>11.92</param><param>96</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">179.5</direction>
      <speed>12.73</speed>
      <bulletRef label="blot"><param>12.73</param><param>94</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">179.6</direction>
      <speed>13.44</speed>
      <bulletRef label="blot"><param>13.44</param><param>93</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">179.6</direction>
      <speed>14.19</speed>
      <bulletRef label="blot"><param>14.19</param><param>92</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">182.6</direction>
      <speed>13.8</speed>
      <bulletRef label="orb"><param>13.8</param><param>90</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">184.6</direction>
      <speed>13.41</speed>
      <bulletRef label="pellet-violet"><param>13.41</param><param>89</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">186.5</direction>
      <speed>13.1</speed>
      <bulletRef label="pellet-violet"><param>13.1</param><param>88</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">205.6</direction>
      <speed>10.49</speed>
      <bulletRef label="orb"><param>10.49</param><param>86</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">202.9</direction>
      <speed>10.16</speed>
      <bulletRef label="orb"><param>10.16</param><param>85</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">199.7</direction>
      <speed>9.81</speed>
      <bulletRef label="orb"><param>9.81</param><param>84</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">196.1</direction>
      <speed>9.48</speed>
      <bulletRef label="orb"><param>9.48</param><param>82</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">192.8</direction>
      <speed>9.23</speed>
      <bulletRef label="orb"><param>9.23</param><param>81</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">189.5</direction>
      <speed>9.38</speed>
      <bulletRef label="blot"><param>9.38</param><param>80</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">190.5</direction>
      <speed>10.19</speed>
      <bulletRef label="blot"><param>10.19</param><param>79</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">191.4</direction>
      <speed>10.88</speed>
      <bulletRef label="orb"><param>10.88</param><param>77</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">192.5</direction>
      <speed>11.58</speed>
      <bulletRef label="orb"><param>11.58</param><param>76</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">193.7</direction>
      <speed>12.07</speed>
      <bulletRef label="orb"><param>12.07</param><param>75</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">195.4</direction>
      <speed>12.61</speed>
      <bulletRef label="orb"><param>12.61</param><param>73</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">197.1</direction>
      <speed>13.17</speed>
      <bulletRef label="pellet-violet"><param>13.17</param><param>72</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">198.3</direction>
      <speed>13.57</speed>
      <bulletRef label="pellet-violet"><param>13.57</param><param>71</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">199.6</direction>
      <speed>14.01</speed>
      <bulletRef label="pellet-violet"><param>14.01</param><param>69</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">154.1</direction>
      <speed>8</speed>
      <bulletRef label="blot"><param>8</param><param>68</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">159.3</direction>
      <speed>8.24</speed>
      <bulletRef label="blot"><param>8.24</param><param>67</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">165</direction>
      <speed>8.59</speed>
      <bulletRef label="orb"><param>8.59</param><param>65</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">168.1</direction>
      <speed>8.84</speed>
      <bulletRef label="pellet-violet"><param>8.84</param><param>64</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">171.3</direction>
      <speed>9.13</speed>
      <bulletRef label="pellet-violet"><param>9.13</param><param>63</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">175.2</direction>
      <speed>9.81</speed>
      <bulletRef label="pellet-violet"><param>9.81</param><param>62</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">173.7</direction>
      <speed>10.24</speed>
      <bulletRef label="pellet-violet"><param>10.24</param><param>60</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">172.1</direction>
      <speed>10.74</speed>
      <bulletRef label="orb"><param>10.74</param><param>59</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">170.4</direction>
      <speed>11.3</speed>
      <bulletRef label="orb"><param>11.3</param><param>58</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">169.1</direction>
      <speed>11.72</speed>
      <bulletRef label="blot"><param>11.72</param><param>56</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">166.9</direction>
      <speed>12.34</speed>
      <bulletRef label="blot"><param>12.34</param><param>55</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">164.1</direction>
      <speed>12.96</speed>
      <bulletRef label="blot"><param>12.96</param><param>54</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">161.7</direction>
      <speed>13.47</speed>
      <bulletRef label="blot"><param>13.47</param><param>52</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">159.1</direction>
      <speed>14.05</speed>
      <bulletRef label="orb"><param>14.05</param><param>51</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">157.4</direction>
      <speed>14.48</speed>
      <bulletRef label="orb"><param>14.48</param><param>50</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
  </action>
  <action label="shan">
    <fire>
      <direction type="absolute">180</direction>
      <speed>4.32</speed>
      <bulletRef label="blot"><param>4.32</param><param>112</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>5.19</speed>
      <bulletRef label="blot"><param>5.19</param><param>111</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>5.99</speed>
      <bulletRef label="blot"><param>5.99</param><param>109</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>6.92</speed>
      <bulletRef label="blot"><param>6.92</param><param>108</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>7.41</speed>
      <bulletRef label="blot"><param>7.41</param><param>106</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>8.43</speed>
      <bulletRef label="blot"><param>8.43</param><param>104</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>8.95</speed>
      <bulletRef label="blot"><param>8.95</param><param>103</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>9.95</speed>
      <bulletRef label="blot"><param>9.95</param><param>101</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>10.88</speed>
      <bulletRef label="orb"><param>10.88</param><param>100</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>11.3</speed>
      <bulletRef label="orb"><param>11.3</param><param>98</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>12.02</speed>
      <bulletRef label="orb"><param>12.02</param><param>96</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>12.55</speed>
      <bulletRef label="orb"><param>12.55</param><param>95</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">204.9</direction>
      <speed>9.3</speed>
      <bulletRef label="blot"><param>9.3</param><param>93</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">203.2</direction>
      <speed>9.96</speed>
      <bulletRef label="blot"><param>9.96</param><param>92</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">201.6</direction>
      <speed>10.68</speed>
      <bulletRef label="blot"><param>10.68</param><param>90</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">200.1</direction>
      <speed>11.5</speed>
      <bulletRef label="blot"><param>11.5</param><param>88</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">198.8</direction>
      <speed>12.33</speed>
      <bulletRef label="orb"><param>12.33</param><param>87</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">198.1</direction>
      <speed>12.84</speed>
      <bulletRef label="orb"><param>12.84</param><param>85</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">197.3</direction>
      <speed>13.47</speed>
      <bulletRef label="orb"><param>13.47</param><param>84</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">194.3</direction>
      <speed>13.7</speed>
      <bulletRef label="orb"><param>13.7</param><param>82</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">191.3</direction>
      <speed>13.47</speed>
      <bulletRef label="orb"><param>13.47</param><param>80</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">190</direction>
      <speed>13.38</speed>
      <bulletRef label="orb"><param>13.38</param><param>79</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">186.8</direction>
      <speed>13.2</speed>
      <bulletRef label="orb"><param>13.2</param><param>77</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">183.2</direction>
      <speed>13.06</speed>
      <bulletRef label="orb"><param>13.06</param><param>76</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">181.3</direction>
      <speed>13</speed>
      <bulletRef label="orb"><param>13</param><param>74</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">179.3</direction>
      <speed>12.96</speed>
      <bulletRef label="orb"><param>12.96</param><param>72</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">175.4</direction>
      <speed>12.92</speed>
      <bulletRef label="orb"><param>12.92</param><param>71</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">173.5</direction>
      <speed>12.93</speed>
      <bulletRef label="orb"><param>12.93</param><param>69</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">170</direction>
      <speed>12.98</speed>
      <bulletRef label="orb"><param>12.98</param><param>68</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">166.9</direction>
      <speed>13.06</speed>
      <bulletRef label="orb"><param>13.06</param><param>66</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">164.6</direction>
      <speed>13.14</speed>
      <bulletRef label="orb"><param>13.14</param><param>64</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">153.4</direction>
      <speed>9.2</speed>
      <bulletRef label="blot"><param>9.2</param><param>63</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">155.9</direction>
      <speed>10.01</speed>
      <bulletRef label="blot"><param>10.01</param><param>61</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">157.4</direction>
      <speed>10.58</speed>
      <bulletRef label="blot"><param>10.58</param><param>60</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">158.9</direction>
      <speed>11.22</speed>
      <bulletRef label="blot"><param>11.22</param><param>58</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">161</direction>
      <speed>12.25</speed>
      <bulletRef label="blot"><param>12.25</param><param>56</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">162.1</direction>
      <speed>12.94</speed>
      <bulletRef label="blot"><param>12.94</param><param>55</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">163.1</direction>
      <speed>13.57</speed>
      <bulletRef label="orb"><param>13.57</param><param>53</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">163.8</direction>
      <speed>14.12</speed>
      <bulletRef label="orb"><param>14.12</param><param>52</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">164.6</direction>
      <speed>14.72</speed>
      <bulletRef label="orb"><param>14.72</param><param>50</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
  </action>
  <action label="long">
    <fire>
      <direction type="absolute">210.7</direction>
      <speed>8.86</speed>
      <bulletRef label="blot"><param>8.86</param><param>112</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">205.6</direction>
      <speed>8.36</speed>
      <bulletRef label="blot"><param>8.36</param><param>111</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">200.4</direction>
      <speed>7.96</speed>
      <bulletRef label="orb"><param>7.96</param><param>110</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">197.2</direction>
      <speed>7.77</speed>
      <bulletRef label="orb"><param>7.77</param><param>109</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">193.7</direction>
      <speed>7.6</speed>
      <bulletRef label="orb"><param>7.6</param><param>108</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">189.9</direction>
      <speed>7.45</speed>
      <bulletRef label="orb"><param>7.45</param><param>107</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">181.6</direction>
      <speed>7.25</speed>
      <bulletRef label="orb"><param>7.25</param><param>106</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">177.4</direction>
      <speed>7.21</speed>
      <bulletRef label="orb"><param>7.21</param><param>105</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">173.1</direction>
      <speed>7.21</speed>
      <bulletRef label="orb"><param>7.21</param><param>104</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">169</direction>
      <speed>7.25</speed>
      <bulletRef label="orb"><param>7.25</param><param>103</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">165.1</direction>
      <speed>7.32</speed>
      <bulletRef label="orb"><param>7.32</param><param>102</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">158.2</direction>
      <speed>7.54</speed>
      <bulletRef label="blot"><param>7.54</param><param>101</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">152.8</direction>
      <speed>7.8</speed>
      <bulletRef label="blot"><param>7.8</param><param>100</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">188.5</direction>
      <speed>4.16</speed>
      <bulletRef label="blot"><param>4.16</param><param>99</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">188.1</direction>
      <speed>4.9</speed>
      <bulletRef label="blot"><param>4.9</param><param>98</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">187.5</direction>
      <speed>5.66</speed>
      <bulletRef label="blot"><param>5.66</param><param>96</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">187.1</direction>
      <speed>6.54</speed>
      <bulletRef label="blot"><param>6.54</param><param>95</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">187.1</direction>
      <speed>7.48</speed>
      <bulletRef label="blot"><param>7.48</param><param>94</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">187.3</direction>
      <speed>8.11</speed>
      <bulletRef label="blot"><param>8.11</param><param>93</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">187.9</direction>
      <speed>9.02</speed>
      <bulletRef label="blot"><param>9.02</param><param>92</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">189.1</direction>
      <speed>9.84</speed>
      <bulletRef label="blot"><param>9.84</param><param>91</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">190.2</direction>
      <speed>10.42</speed>
      <bulletRef label="orb"><param>10.42</param><param>90</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">191.6</direction>
      <speed>11.02</speed>
      <bulletRef label="orb"><param>11.02</param><param>89</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">192.9</direction>
      <speed>11.65</speed>
      <bulletRef label="orb"><param>11.65</param><param>88</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">194.3</direction>
      <speed>12.28</speed>
      <bulletRef label="orb"><param>12.28</param><param>87</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">195.5</direction>
      <speed>12.89</speed>
      <bulletRef label="orb"><param>12.89</param><param>86</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">196.7</direction>
      <speed>13.48</speed>
      <bulletRef label="pellet-violet"><param>13.48</param><param>85</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">197.2</direction>
      <speed>13.76</speed>
      <bulletRef label="pellet-violet"><param>13.76</param><param>84</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">198</direction>
      <speed>14.26</speed>
      <bulletRef label="pellet-violet"><param>14.26</param><param>83</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">199</direction>
      <speed>14.87</speed>
      <bulletRef label="pellet-violet"><param>14.87</param><param>82</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">176.4</direction>
      <speed>8.24</speed>
      <bulletRef label="blot"><param>8.24</param><param>80</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">176.9</direction>
      <speed>9.13</speed>
      <bulletRef label="blot"><param>9.13</param><param>79</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">177.3</direction>
      <speed>9.88</speed>
      <bulletRef label="blot"><param>9.88</param><param>78</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">177.7</direction>
      <speed>10.7</speed>
      <bulletRef label="blot"><param>10.7</param><param>77</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">177.9</direction>
      <speed>11.5</speed>
      <bulletRef label="blot"><param>11.5</param><param>76</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">177.9</direction>
      <speed>12.22</speed>
      <bulletRef label="blot"><param>12.22</param><param>75</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">177.5</direction>
      <speed>13.03</speed>
      <bulletRef label="blot"><param>13.03</param><param>74</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">176.1</direction>
      <speed>13.75</speed>
      <bulletRef label="blot"><param>13.75</param><param>73</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">173.3</direction>
      <speed>14.09</speed>
      <bulletRef label="blot"><param>14.09</param><param>72</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">169.9</direction>
      <speed>14.31</speed>
      <bulletRef label="blot"><param>14.31</param><param>71</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">167</direction>
      <speed>14.45</speed>
      <bulletRef label="blot"><param>14.45</param><param>70</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">163.6</direction>
      <speed>14.58</speed>
      <bulletRef label="orb"><param>14.58</param><param>69</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">161.5</direction>
      <speed>14.59</speed>
      <bulletRef label="orb"><param>14.59</param><param>68</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">159.2</direction>
      <speed>14.21</speed>
      <bulletRef label="pellet-violet"><param>14.21</param><param>67</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">158.4</direction>
      <speed>13.81</speed>
      <bulletRef label="pellet-violet"><param>13.81</param><param>66</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">157.7</direction>
      <speed>13.3</speed>
      <bulletRef label="pellet-violet"><param>13.3</param><param>64</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">157.8</direction>
      <speed>9.78</speed>
      <bulletRef label="blot"><param>9.78</param><param>63</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">161.5</direction>
      <speed>10.19</speed>
      <bulletRef label="blot"><param>10.19</param><param>62</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">164.9</direction>
      <speed>10.64</speed>
      <bulletRef label="blot"><param>10.64</param><param>61</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">168.5</direction>
      <speed>11.11</speed>
      <bulletRef label="orb"><param>11.11</param><param>60</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">171.3</direction>
      <speed>11.44</speed>
      <bulletRef label="orb"><param>11.44</param><param>59</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">173.8</direction>
      <speed>11.68</speed>
      <bulletRef label="orb"><param>11.68</param><param>58</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">177.3</direction>
      <speed>12.04</speed>
      <bulletRef label="orb"><param>12.04</param><param>57</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">179.9</direction>
      <speed>12.32</speed>
      <bulletRef label="pellet-violet"><param>12.32</param><param>56</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">181.5</direction>
      <speed>12.5</speed>
      <bulletRef label="pellet-violet"><param>12.5</param><param>55</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">183.6</direction>
      <speed>12.75</speed>
      <bulletRef label="pellet-violet"><param>12.75</param><param>54</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">185.4</direction>
      <speed>13.02</speed>
      <bulletRef label="pellet-violet"><param>13.02</param><param>53</param><param>78</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">162.3</direction>
      <speed>4.75</speed>
      <bulletRef label="orb"><param>4.75</param><param>52</param><param>999</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">158.4</direction>
      <speed>5.28</speed>
      <bulletRef label="orb"><param>5.28</param><param>51</param><param>70</param></bulletRef>
    </fire>
    <wait>1</wait>
    <fire>
      <direction type="absolute">155.3</direction>
      <speed>5.82</speed>
      <bulletRef label="blot"><param>5.82</param><param>50</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
  </action>
  <action label="ren">
    <fire>
      <direction type="absolute">180</direction>
      <speed>4.32</speed>
      <bulletRef label="blot"><param>4.32</param><param>112</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">180.7</direction>
      <speed>5.21</speed>
      <bulletRef label="blot"><param>5.21</param><param>110</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">181</direction>
      <speed>5.95</speed>
      <bulletRef label="blot"><param>5.95</param><param>108</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">181.4</direction>
      <speed>6.78</speed>
      <bulletRef label="blot"><param>6.78</param><param>106</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">182.2</direction>
      <speed>7.64</speed>
      <bulletRef label="blot"><param>7.64</param><param>104</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">182.9</direction>
      <speed>8.21</speed>
      <bulletRef label="blot"><param>8.21</param><param>102</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">184.5</direction>
      <speed>9.04</speed>
      <bulletRef label="blot"><param>9.04</param><param>100</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">186.6</direction>
      <speed>9.83</speed>
      <bulletRef label="blot"><param>9.83</param><param>98</param><param>70</param></bulletRef>
    </fire>
    <wait>3</wait>
    <fire>
      <direction type="absolute">188.5</direction>
      <speed>10.41</speed>
      <bulletRef label="orb"><param>10.41</param><param>95</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">190.4</direction>
      <speed>11.02</speed>
      <bulletRef label="orb"><param>11.02</param><param>93</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">192.4</direction>
      <speed>11.66</speed>
      <bulletRef label="orb"><param>11.66</param><param>91</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">193.4</direction>
      <speed>11.99</speed>
      <bulletRef label="orb"><param>11.99</param><param>89</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">195.1</direction>
      <speed>12.63</speed>
      <bulletRef label="orb"><param>12.63</param><param>87</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">196.7</direction>
      <speed>13.25</speed>
      <bulletRef label="orb"><param>13.25</param><param>85</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">198.1</direction>
      <speed>13.82</speed>
      <bulletRef label="pellet-violet"><param>13.82</param><param>83</param><param>78</param></bulletRef>
    </fire>
    <wait>3</wait>
    <fire>
      <direction type="absolute">198.6</direction>
      <speed>14.09</speed>
      <bulletRef label="pellet-violet"><param>14.09</param><param>80</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">199.9</direction>
      <speed>14.74</speed>
      <bulletRef label="pellet-violet"><param>14.74</param><param>78</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">180</direction>
      <speed>8.43</speed>
      <bulletRef label="pellet-violet"><param>8.43</param><param>76</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">178.3</direction>
      <speed>8.9</speed>
      <bulletRef label="pellet-violet"><param>8.9</param><param>74</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">176.9</direction>
      <speed>9.4</speed>
      <bulletRef label="pellet-violet"><param>9.4</param><param>72</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">175.9</direction>
      <speed>9.78</speed>
      <bulletRef label="orb"><param>9.78</param><param>70</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">174.3</direction>
      <speed>10.38</speed>
      <bulletRef label="orb"><param>10.38</param><param>68</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">172.7</direction>
      <speed>10.99</speed>
      <bulletRef label="blot"><param>10.99</param><param>66</param><param>70</param></bulletRef>
    </fire>
    <wait>3</wait>
    <fire>
      <direction type="absolute">170.6</direction>
      <speed>11.74</speed>
      <bulletRef label="blot"><param>11.74</param><param>63</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">168.9</direction>
      <speed>12.23</speed>
      <bulletRef label="blot"><param>12.23</param><param>61</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">166.1</direction>
      <speed>12.91</speed>
      <bulletRef label="blot"><param>12.91</param><param>59</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">163.9</direction>
      <speed>13.42</speed>
      <bulletRef label="blot"><param>13.42</param><param>57</param><param>78</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">161.2</direction>
      <speed>14.08</speed>
      <bulletRef label="orb"><param>14.08</param><param>55</param><param>999</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">159.6</direction>
      <speed>14.52</speed>
      <bulletRef label="orb"><param>14.52</param><param>53</param><param>70</param></bulletRef>
    </fire>
    <wait>2</wait>
    <fire>
      <direction type="absolute">158.2</direction>
      <speed>14.96</speed>
      <bulletRef label="orb"><param>14.96</param><param>51</param><param>78</param></bulletRef>
    </fire>
    <wait>3</wait>
  </action>
</bulletml>
