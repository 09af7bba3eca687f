<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="16" tileheight="16" tilecount="640" columns="32">
 <image source="scenery.png" width="512" height="320"/>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="120"/>
   <frame tileid="547" duration="120"/>
   <frame tileid="550" duration="120"/>
   <frame tileid="553" duration="120"/>
  </animation>
 </tile>
 <tile id="545">
  <animation>
   <frame tileid="545" duration="120"/>
   <frame tileid="548" duration="120"/>
   <frame tileid="551" duration="120"/>
   <frame tileid="554" duration="120"/>
  </animation>
 </tile>
 <tile id="546">
  <animation>
   <frame tileid="546" duration="120"/>
   <frame tileid="549" duration="120"/>
   <frame tileid="552" duration="120"/>
   <frame tileid="555" duration="120"/>
  </animation>
 </tile>
 <tile id="556">
  <animation>
   <frame tileid="556" duration="180"/>
   <frame tileid="557" duration="180"/>
   <frame tileid="558" duration="180"/>
   <frame tileid="559" duration="180"/>
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="310"/>
   <frame tileid="561" duration="310"/>
   <frame tileid="562" duration="310"/>
   <frame tileid="563" duration="310"/>
  </animation>
 </tile>
 <tile id="576">
  <animation>
   <frame tileid="576" duration="120"/>
   <frame tileid="579" duration="120"/>
   <frame tileid="582" duration="120"/>
   <frame tileid="585" duration="120"/>
  </animation>
 </tile>
 <tile id="577">
  <animation>
   <frame tileid="577" duration="120"/>
   <frame tileid="580" duration="120"/>
   <frame tileid="583" duration="120"/>
   <frame tileid="586" duration="120"/>
  </animation>
 </tile>
 <tile id="578">
  <animation>
   <frame tileid="578" duration="120"/>
   <frame tileid="581" duration="120"/>
   <frame tileid="584" duration="120"/>
   <frame tileid="587" duration="120"/>
  </animation>
 </tile>
 <tile id="588">
  <animation>
   <frame tileid="588" duration="270"/>
   <frame tileid="589" duration="270"/>
   <frame tileid="590" duration="270"/>
   <frame tileid="591" duration="270"/>
  </animation>
 </tile>
 <tile id="592">
  <animation>
   <frame tileid="592" duration="330"/>
   <frame tileid="593" duration="330"/>
   <frame tileid="594" duration="330"/>
   <frame tileid="595" duration="330"/>
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="290"/>
   <frame tileid="597" duration="290"/>
   <frame tileid="598" duration="290"/>
   <frame tileid="599" duration="290"/>
  </animation>
 </tile>
 <tile id="600">
  <animation>
   <frame tileid="600" duration="350"/>
   <frame tileid="601" duration="350"/>
   <frame tileid="602" duration="350"/>
   <frame tileid="603" duration="350"/>
  </animation>
 </tile>
 <tile id="604" type="Switch">
  <animation>
   <frame tileid="604" duration="50"/>
   <frame tileid="605" duration="50"/>
   <frame tileid="606" duration="50"/>
   <frame tileid="607" duration="50"/>
  </animation>
 </tile>
 <tile id="608">
  <animation>
   <frame tileid="608" duration="120"/>
   <frame tileid="611" duration="120"/>
   <frame tileid="614" duration="120"/>
   <frame tileid="617" duration="120"/>
  </animation>
 </tile>
 <tile id="609">
  <animation>
   <frame tileid="609" duration="120"/>
   <frame tileid="612" duration="120"/>
   <frame tileid="615" duration="120"/>
   <frame tileid="618" duration="120"/>
  </animation>
 </tile>
 <tile id="610">
  <animation>
   <frame tileid="610" duration="120"/>
   <frame tileid="613" duration="120"/>
   <frame tileid="616" duration="120"/>
   <frame tileid="619" duration="120"/>
  </animation>
 </tile>
</tileset>
