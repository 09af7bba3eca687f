<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="288" columns="24">
 <image source="ground.png" width="384" height="192"/>
 <tile id="50" probability="0.05"/>
 <tile id="51" probability="0.05"/>
 <tile id="52" probability="0.05"/>
 <tile id="53" probability="0.05"/>
 <tile id="54" probability="0.05"/>
 <tile id="55" probability="0.05"/>
 <tile id="56" probability="0.05"/>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,8 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,8 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="69">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="70">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="71">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="122" probability="0.05"/>
 <tile id="123" probability="0.05"/>
 <tile id="124" probability="0.05"/>
 <tile id="125" probability="0.05"/>
 <tile id="126" probability="0.05"/>
 <tile id="127" probability="0.05"/>
 <tile id="128" probability="0.05"/>
 <tile id="129">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="131">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="132">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="135">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="137">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,8 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="138">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,8 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="141">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="142">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="143">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="194" probability="0.05"/>
 <tile id="195" probability="0.05"/>
 <tile id="196" probability="0.05"/>
 <tile id="197" probability="0.05"/>
 <tile id="198" probability="0.05"/>
 <tile id="199" probability="0.05"/>
 <tile id="200" probability="0.05"/>
 <tile id="201">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="203">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="204">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="207">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="209">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,8 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="210">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,8 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="213">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="214">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="215">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="266" probability="0.05"/>
 <tile id="267" probability="0.05"/>
 <tile id="268" probability="0.05"/>
 <tile id="269" probability="0.05"/>
 <tile id="270" probability="0.05"/>
 <tile id="271" probability="0.05"/>
 <tile id="272" probability="0.05"/>
 <tile id="273">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="275">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="276">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="279">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="281">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 0,8 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="282">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,8 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="285">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="286">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="287">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Meadow" type="mixed" tile="0">
   <wangcolor name="Meadow" color="#ffc857" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="48" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="49" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Cave" type="mixed" tile="72">
   <wangcolor name="Cave" color="#ffc857" tile="-1" probability="1"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="73" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="75" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="76" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="78" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="79" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="80" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="81" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="82" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="83" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="84" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="86" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="87" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="88" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="89" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="90" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="91" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="93" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="94" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="98" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="99" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="100" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="101" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="102" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="103" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="106" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="107" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="108" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="109" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="110" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="111" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="112" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="113" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="114" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="115" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="116" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="117" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="118" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="119" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="120" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="121" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="122" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="123" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="124" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="125" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="128" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Keep" type="mixed" tile="144">
   <wangcolor name="Keep" color="#ffc857" tile="-1" probability="1"/>
   <wangtile tileid="144" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="145" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="148" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="149" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="150" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="152" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="153" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="154" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="155" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="156" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="157" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="158" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="159" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="160" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="161" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="162" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="163" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="164" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="165" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="166" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="167" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="169" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="170" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="171" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="172" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="173" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="174" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="178" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="179" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="180" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="181" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="182" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="183" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="184" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="186" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="187" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="188" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="189" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="191" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="192" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="193" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="194" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="195" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="196" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="197" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="198" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="199" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="200" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Peak" type="mixed" tile="216">
   <wangcolor name="Peak" color="#ffc857" tile="-1" probability="1"/>
   <wangtile tileid="216" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="217" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="218" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="219" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="220" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="221" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="222" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="223" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="224" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="225" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="226" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="227" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="228" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="229" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="230" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="231" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="232" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="233" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="234" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="235" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="236" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="237" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="238" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="239" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="240" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="241" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="242" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="243" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="244" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="245" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="246" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="247" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="248" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="249" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="250" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="251" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="252" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="253" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="254" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="255" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="256" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="257" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="258" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="259" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="260" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="261" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="262" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="263" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="264" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="265" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="266" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="267" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="268" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="269" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="270" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="271" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="272" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
