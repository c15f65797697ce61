<!-- A Big Fat Zero: six strands of ink run round the whole page in one stroke, thick at the sides, and pen the
     hero in. The pen lifts once a lap, which lets anyone outside back in. -->
<bulletml>
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>372 / (6 - (1 + $rank * 3.16 - $rank * 3.16 % 1))</times><action>
        <fire><direction type="absolute">0</direction><speed>110</speed><bulletRef label="hidden-1"/></fire>
        <fire><direction type="absolute">0</direction><speed>104.5</speed><bulletRef label="hidden-2"/></fire>
        <fire><direction type="absolute">0</direction><speed>99</speed><bulletRef label="hidden-3"/></fire>
        <fire><direction type="absolute">0</direction><speed>93.5</speed><bulletRef label="hidden-4"/></fire>
        <fire><direction type="absolute">0</direction><speed>88</speed><bulletRef label="hidden-5"/></fire>
        <fire><direction type="absolute">0</direction><speed>82.5</speed><bulletRef label="hidden-6"/></fire>
        <wait>6 - (1 + $rank * 3.16 - $rank * 3.16 % 1)</wait>
      </action></repeat>
      <wait>36</wait>
    </action></repeat>
  </action>
  <bullet label="hidden-1">
    <action>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <fire><direction type="absolute">270</direction><speed>3.2</speed><bulletRef label="orb-red-1"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-red-1">
    <action>
      <actionRef label="bend"><param>237.8</param><param>3.5</param></actionRef>
      <actionRef label="bend"><param>213.4</param><param>4.12</param></actionRef>
      <actionRef label="bend"><param>195.3</param><param>4.66</param></actionRef>
      <actionRef label="bend"><param>180</param><param>4.86</param></actionRef>
      <actionRef label="bend"><param>164.7</param><param>4.66</param></actionRef>
      <actionRef label="bend"><param>146.6</param><param>4.12</param></actionRef>
      <actionRef label="bend"><param>122.2</param><param>3.5</param></actionRef>
      <actionRef label="bend"><param>90</param><param>3.2</param></actionRef>
      <actionRef label="bend"><param>57.8</param><param>3.5</param></actionRef>
      <actionRef label="bend"><param>33.4</param><param>4.12</param></actionRef>
      <actionRef label="bend"><param>15.3</param><param>4.66</param></actionRef>
      <actionRef label="bend"><param>0</param><param>4.86</param></actionRef>
      <actionRef label="bend"><param>344.7</param><param>4.66</param></actionRef>
      <actionRef label="bend"><param>326.6</param><param>4.12</param></actionRef>
      <actionRef label="bend"><param>302.2</param><param>3.5</param></actionRef>
      <actionRef label="bend"><param>270</param><param>3.2</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-2">
    <action>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <fire><direction type="absolute">270</direction><speed>3.04</speed><bulletRef label="petal-red-2"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal-red-2">
    <action>
      <actionRef label="bend"><param>236.9</param><param>3.35</param></actionRef>
      <actionRef label="bend"><param>212.4</param><param>4</param></actionRef>
      <actionRef label="bend"><param>194.7</param><param>4.57</param></actionRef>
      <actionRef label="bend"><param>180</param><param>4.78</param></actionRef>
      <actionRef label="bend"><param>165.3</param><param>4.57</param></actionRef>
      <actionRef label="bend"><param>147.6</param><param>4</param></actionRef>
      <actionRef label="bend"><param>123.1</param><param>3.35</param></actionRef>
      <actionRef label="bend"><param>90</param><param>3.04</param></actionRef>
      <actionRef label="bend"><param>56.9</param><param>3.35</param></actionRef>
      <actionRef label="bend"><param>32.4</param><param>4</param></actionRef>
      <actionRef label="bend"><param>14.7</param><param>4.57</param></actionRef>
      <actionRef label="bend"><param>0</param><param>4.78</param></actionRef>
      <actionRef label="bend"><param>345.3</param><param>4.57</param></actionRef>
      <actionRef label="bend"><param>327.6</param><param>4</param></actionRef>
      <actionRef label="bend"><param>303.1</param><param>3.35</param></actionRef>
      <actionRef label="bend"><param>270</param><param>3.04</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-3">
    <action>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <fire><direction type="absolute">270</direction><speed>2.87</speed><bulletRef label="petal-red-3"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal-red-3">
    <action>
      <actionRef label="bend"><param>235.9</param><param>3.2</param></actionRef>
      <actionRef label="bend"><param>211.4</param><param>3.89</param></actionRef>
      <actionRef label="bend"><param>194.2</param><param>4.48</param></actionRef>
      <actionRef label="bend"><param>180</param><param>4.7</param></actionRef>
      <actionRef label="bend"><param>165.8</param><param>4.48</param></actionRef>
      <actionRef label="bend"><param>148.6</param><param>3.89</param></actionRef>
      <actionRef label="bend"><param>124.1</param><param>3.2</param></actionRef>
      <actionRef label="bend"><param>90</param><param>2.87</param></actionRef>
      <actionRef label="bend"><param>55.9</param><param>3.2</param></actionRef>
      <actionRef label="bend"><param>31.4</param><param>3.89</param></actionRef>
      <actionRef label="bend"><param>14.2</param><param>4.48</param></actionRef>
      <actionRef label="bend"><param>0</param><param>4.7</param></actionRef>
      <actionRef label="bend"><param>345.8</param><param>4.48</param></actionRef>
      <actionRef label="bend"><param>328.6</param><param>3.89</param></actionRef>
      <actionRef label="bend"><param>304.1</param><param>3.2</param></actionRef>
      <actionRef label="bend"><param>270</param><param>2.87</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-4">
    <action>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <fire><direction type="absolute">270</direction><speed>2.7</speed><bulletRef label="petal-red-4"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal-red-4">
    <action>
      <actionRef label="bend"><param>234.7</param><param>3.06</param></actionRef>
      <actionRef label="bend"><param>210.4</param><param>3.78</param></actionRef>
      <actionRef label="bend"><param>193.6</param><param>4.39</param></actionRef>
      <actionRef label="bend"><param>180</param><param>4.61</param></actionRef>
      <actionRef label="bend"><param>166.4</param><param>4.39</param></actionRef>
      <actionRef label="bend"><param>149.6</param><param>3.78</param></actionRef>
      <actionRef label="bend"><param>125.3</param><param>3.06</param></actionRef>
      <actionRef label="bend"><param>90</param><param>2.7</param></actionRef>
      <actionRef label="bend"><param>54.7</param><param>3.06</param></actionRef>
      <actionRef label="bend"><param>30.4</param><param>3.78</param></actionRef>
      <actionRef label="bend"><param>13.6</param><param>4.39</param></actionRef>
      <actionRef label="bend"><param>0</param><param>4.61</param></actionRef>
      <actionRef label="bend"><param>346.4</param><param>4.39</param></actionRef>
      <actionRef label="bend"><param>329.6</param><param>3.78</param></actionRef>
      <actionRef label="bend"><param>305.3</param><param>3.06</param></actionRef>
      <actionRef label="bend"><param>270</param><param>2.7</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-5">
    <action>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <fire><direction type="absolute">270</direction><speed>2.54</speed><bulletRef label="petal-red-5"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="petal-red-5">
    <action>
      <actionRef label="bend"><param>233.5</param><param>2.92</param></actionRef>
      <actionRef label="bend"><param>209.2</param><param>3.67</param></actionRef>
      <actionRef label="bend"><param>193.1</param><param>4.3</param></actionRef>
      <actionRef label="bend"><param>180</param><param>4.53</param></actionRef>
      <actionRef label="bend"><param>166.9</param><param>4.3</param></actionRef>
      <actionRef label="bend"><param>150.8</param><param>3.67</param></actionRef>
      <actionRef label="bend"><param>126.5</param><param>2.92</param></actionRef>
      <actionRef label="bend"><param>90</param><param>2.54</param></actionRef>
      <actionRef label="bend"><param>53.5</param><param>2.92</param></actionRef>
      <actionRef label="bend"><param>29.2</param><param>3.67</param></actionRef>
      <actionRef label="bend"><param>13.1</param><param>4.3</param></actionRef>
      <actionRef label="bend"><param>0</param><param>4.53</param></actionRef>
      <actionRef label="bend"><param>346.9</param><param>4.3</param></actionRef>
      <actionRef label="bend"><param>330.8</param><param>3.67</param></actionRef>
      <actionRef label="bend"><param>306.5</param><param>2.92</param></actionRef>
      <actionRef label="bend"><param>270</param><param>2.54</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <bullet label="hidden-6">
    <action>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <fire><direction type="absolute">270</direction><speed>2.37</speed><bulletRef label="orb-red-6"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orb-red-6">
    <action>
      <actionRef label="bend"><param>232.2</param><param>2.77</param></actionRef>
      <actionRef label="bend"><param>208.1</param><param>3.56</param></actionRef>
      <actionRef label="bend"><param>192.5</param><param>4.21</param></actionRef>
      <actionRef label="bend"><param>180</param><param>4.45</param></actionRef>
      <actionRef label="bend"><param>167.5</param><param>4.21</param></actionRef>
      <actionRef label="bend"><param>151.9</param><param>3.56</param></actionRef>
      <actionRef label="bend"><param>127.8</param><param>2.77</param></actionRef>
      <actionRef label="bend"><param>90</param><param>2.37</param></actionRef>
      <actionRef label="bend"><param>52.2</param><param>2.77</param></actionRef>
      <actionRef label="bend"><param>28.1</param><param>3.56</param></actionRef>
      <actionRef label="bend"><param>12.5</param><param>4.21</param></actionRef>
      <actionRef label="bend"><param>0</param><param>4.45</param></actionRef>
      <actionRef label="bend"><param>347.5</param><param>4.21</param></actionRef>
      <actionRef label="bend"><param>331.9</param><param>3.56</param></actionRef>
      <actionRef label="bend"><param>307.8</param><param>2.77</param></actionRef>
      <actionRef label="bend"><param>270</param><param>2.37</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="bend">
    <changeDirection><direction type="absolute">$1</direction><term>26</term></changeDirection>
    <changeSpeed><speed>$2</speed><term>26</term></changeSpeed>
    <wait>26</wait>
  </action>
</bulletml>
