<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="16" tileheight="16" tilecount="736" columns="32">
 <image source="scenery.png" width="512" height="368"/>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="180"/>
   <frame tileid="598" duration="180"/>
   <frame tileid="599" duration="180"/>
   <frame tileid="600" duration="180"/>
  </animation>
 </tile>
 <tile id="601">
  <animation>
   <frame tileid="601" duration="310"/>
   <frame tileid="602" duration="310"/>
   <frame tileid="603" duration="310"/>
   <frame tileid="604" duration="310"/>
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="270"/>
   <frame tileid="615" duration="270"/>
   <frame tileid="616" duration="270"/>
   <frame tileid="617" duration="270"/>
  </animation>
 </tile>
 <tile id="622">
  <animation>
   <frame tileid="622" duration="330"/>
   <frame tileid="623" duration="330"/>
   <frame tileid="624" duration="330"/>
   <frame tileid="625" duration="330"/>
  </animation>
 </tile>
 <tile id="629">
  <animation>
   <frame tileid="629" duration="290"/>
   <frame tileid="630" duration="290"/>
   <frame tileid="631" duration="290"/>
   <frame tileid="632" duration="290"/>
  </animation>
 </tile>
 <tile id="633">
  <animation>
   <frame tileid="633" duration="350"/>
   <frame tileid="634" duration="350"/>
   <frame tileid="635" duration="350"/>
   <frame tileid="636" duration="350"/>
  </animation>
 </tile>
 <tile id="646">
  <animation>
   <frame tileid="646" duration="120"/>
   <frame tileid="649" duration="120"/>
   <frame tileid="652" duration="120"/>
   <frame tileid="655" duration="120"/>
  </animation>
 </tile>
 <tile id="647">
  <animation>
   <frame tileid="647" duration="120"/>
   <frame tileid="650" duration="120"/>
   <frame tileid="653" duration="120"/>
   <frame tileid="656" duration="120"/>
  </animation>
 </tile>
 <tile id="648">
  <animation>
   <frame tileid="648" duration="120"/>
   <frame tileid="651" duration="120"/>
   <frame tileid="654" duration="120"/>
   <frame tileid="657" duration="120"/>
  </animation>
 </tile>
 <tile id="658" type="Switch">
  <animation>
   <frame tileid="658" duration="50"/>
   <frame tileid="659" duration="50"/>
   <frame tileid="660" duration="50"/>
   <frame tileid="661" duration="50"/>
  </animation>
 </tile>
 <tile id="662">
  <animation>
   <frame tileid="662" duration="140"/>
   <frame tileid="663" duration="140"/>
   <frame tileid="664" duration="140"/>
   <frame tileid="665" duration="140"/>
  </animation>
 </tile>
 <tile id="678">
  <animation>
   <frame tileid="678" duration="120"/>
   <frame tileid="681" duration="120"/>
   <frame tileid="684" duration="120"/>
   <frame tileid="687" duration="120"/>
  </animation>
 </tile>
 <tile id="679">
  <animation>
   <frame tileid="679" duration="120"/>
   <frame tileid="682" duration="120"/>
   <frame tileid="685" duration="120"/>
   <frame tileid="688" duration="120"/>
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="680" duration="120"/>
   <frame tileid="683" duration="120"/>
   <frame tileid="686" duration="120"/>
   <frame tileid="689" duration="120"/>
  </animation>
 </tile>
 <tile id="710">
  <animation>
   <frame tileid="710" duration="120"/>
   <frame tileid="713" duration="120"/>
   <frame tileid="716" duration="120"/>
   <frame tileid="719" duration="120"/>
  </animation>
 </tile>
 <tile id="711">
  <animation>
   <frame tileid="711" duration="120"/>
   <frame tileid="714" duration="120"/>
   <frame tileid="717" duration="120"/>
   <frame tileid="720" duration="120"/>
  </animation>
 </tile>
 <tile id="712">
  <animation>
   <frame tileid="712" duration="120"/>
   <frame tileid="715" duration="120"/>
   <frame tileid="718" duration="120"/>
   <frame tileid="721" duration="120"/>
  </animation>
 </tile>
</tileset>
