<!-- Strike That Out: a line of joined-up writing is scrawled along a beam's warning. Once it is struck through
     it turns red and falls. The spaces between the words are the way through, and higher ranks leave less room. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">90</direction><speed>10</speed><bulletRef label="hidden"/></fire>
  </action>
  <bullet label="hidden">
    <action>
      <wait>$rand * 8</wait>
      <repeat><times>2</times><action>
        <actionRef label="tall"/>
        <actionRef label="short"/>
        <repeat><times>1 + $rank * 1.12</times><action>
          <actionRef label="tall"/>
        </action></repeat>
        <actionRef label="space"/>
        <actionRef label="short"/>
        <actionRef label="tall"/>
        <actionRef label="short"/>
        <actionRef label="space"/>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="space"><wait>12 - $rank * 2.6</wait></action>
  <action label="tall">
    <fire><direction type="absolute">231</direction><speed>5.74</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">223</direction><speed>4.77</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">216</direction><speed>3.73</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">207</direction><speed>2.67</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">192</direction><speed>1.63</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">15</direction><speed>0.82</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">77</direction><speed>1.11</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">52</direction><speed>2.09</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">42</direction><speed>3.16</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">35</direction><speed>4.25</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">29</direction><speed>5.32</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">23</direction><speed>6.33</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">16</direction><speed>7.06</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">7</direction><speed>6.72</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">0</direction><speed>5.81</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">354</direction><speed>4.8</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">347</direction><speed>3.75</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">337</direction><speed>2.71</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">321</direction><speed>1.72</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">28</direction><speed>0.97</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">214</direction><speed>1.15</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">183</direction><speed>2</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">167</direction><speed>2.94</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">154</direction><speed>3.83</speed><bulletRef label="pellet-violet"/></fire>
    <wait>4</wait>
  </action>
  <action label="short">
    <fire><direction type="absolute">231</direction><speed>5.74</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">223</direction><speed>4.78</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">214</direction><speed>3.8</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">201</direction><speed>2.83</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">182</direction><speed>1.92</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">145</direction><speed>1.26</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">89</direction><speed>1.29</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">51</direction><speed>1.89</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">21</direction><speed>2.27</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">351</direction><speed>1.92</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">313</direction><speed>1.43</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">261</direction><speed>1.31</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">218</direction><speed>1.73</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">19</direction><speed>2.4</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">17</direction><speed>3.13</speed><bulletRef label="pellet-violet"/></fire>
    <fire><direction type="absolute">155</direction><speed>3.87</speed><bulletRef label="pellet-violet"/></fire>
    <wait>4</wait>
  </action>
  <bullet label="pellet-violet">
    <action>
      <changeSpeed><speed>0</speed><term>8</term></changeSpeed>
      <wait>84</wait>
      <fire><direction type="absolute">180</direction><speed>0.01</speed><bulletRef label="pellet-red"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pellet-red">
    <action>
      <wait>20</wait>
      <changeSpeed><speed>1.8 + $rank * 0.4</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
