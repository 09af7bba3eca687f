<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="16" tileheight="16" tilecount="704" columns="32">
 <image source="scenery.png" width="512" height="352"/>
 <tile id="593">
  <animation>
   <frame tileid="593" duration="120"/>
   <frame tileid="596" duration="120"/>
   <frame tileid="599" duration="120"/>
   <frame tileid="602" duration="120"/>
  </animation>
 </tile>
 <tile id="594">
  <animation>
   <frame tileid="594" duration="120"/>
   <frame tileid="597" duration="120"/>
   <frame tileid="600" duration="120"/>
   <frame tileid="603" duration="120"/>
  </animation>
 </tile>
 <tile id="595">
  <animation>
   <frame tileid="595" duration="120"/>
   <frame tileid="598" duration="120"/>
   <frame tileid="601" duration="120"/>
   <frame tileid="604" duration="120"/>
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="180"/>
   <frame tileid="615" duration="180"/>
   <frame tileid="616" duration="180"/>
   <frame tileid="617" duration="180"/>
  </animation>
 </tile>
 <tile id="618">
  <animation>
   <frame tileid="618" duration="310"/>
   <frame tileid="619" duration="310"/>
   <frame tileid="620" duration="310"/>
   <frame tileid="621" duration="310"/>
  </animation>
 </tile>
 <tile id="625">
  <animation>
   <frame tileid="625" duration="120"/>
   <frame tileid="628" duration="120"/>
   <frame tileid="631" duration="120"/>
   <frame tileid="634" duration="120"/>
  </animation>
 </tile>
 <tile id="626">
  <animation>
   <frame tileid="626" duration="120"/>
   <frame tileid="629" duration="120"/>
   <frame tileid="632" duration="120"/>
   <frame tileid="635" duration="120"/>
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="120"/>
   <frame tileid="630" duration="120"/>
   <frame tileid="633" duration="120"/>
   <frame tileid="636" duration="120"/>
  </animation>
 </tile>
 <tile id="646">
  <animation>
   <frame tileid="646" duration="270"/>
   <frame tileid="647" duration="270"/>
   <frame tileid="648" duration="270"/>
   <frame tileid="649" duration="270"/>
  </animation>
 </tile>
 <tile id="650">
  <animation>
   <frame tileid="650" duration="330"/>
   <frame tileid="651" duration="330"/>
   <frame tileid="652" duration="330"/>
   <frame tileid="653" duration="330"/>
  </animation>
 </tile>
 <tile id="657">
  <animation>
   <frame tileid="657" duration="120"/>
   <frame tileid="660" duration="120"/>
   <frame tileid="663" duration="120"/>
   <frame tileid="666" duration="120"/>
  </animation>
 </tile>
 <tile id="658">
  <animation>
   <frame tileid="658" duration="120"/>
   <frame tileid="661" duration="120"/>
   <frame tileid="664" duration="120"/>
   <frame tileid="667" duration="120"/>
  </animation>
 </tile>
 <tile id="659">
  <animation>
   <frame tileid="659" duration="120"/>
   <frame tileid="662" duration="120"/>
   <frame tileid="665" duration="120"/>
   <frame tileid="668" duration="120"/>
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="290"/>
   <frame tileid="673" duration="290"/>
   <frame tileid="674" duration="290"/>
   <frame tileid="675" duration="290"/>
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="676" duration="350"/>
   <frame tileid="677" duration="350"/>
   <frame tileid="678" duration="350"/>
   <frame tileid="679" duration="350"/>
  </animation>
 </tile>
 <tile id="680" type="Switch">
  <animation>
   <frame tileid="680" duration="50"/>
   <frame tileid="681" duration="50"/>
   <frame tileid="682" duration="50"/>
   <frame tileid="683" duration="50"/>
  </animation>
 </tile>
</tileset>
