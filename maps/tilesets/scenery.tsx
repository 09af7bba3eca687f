<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="16" tileheight="16" tilecount="608" columns="32">
 <image source="scenery.png" width="512" height="304"/>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="120"/>
   <frame tileid="535" duration="120"/>
   <frame tileid="538" duration="120"/>
   <frame tileid="541" duration="120"/>
  </animation>
 </tile>
 <tile id="533">
  <animation>
   <frame tileid="533" duration="120"/>
   <frame tileid="536" duration="120"/>
   <frame tileid="539" duration="120"/>
   <frame tileid="542" duration="120"/>
  </animation>
 </tile>
 <tile id="534">
  <animation>
   <frame tileid="534" duration="120"/>
   <frame tileid="537" duration="120"/>
   <frame tileid="540" duration="120"/>
   <frame tileid="543" duration="120"/>
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="180"/>
   <frame tileid="545" duration="180"/>
   <frame tileid="546" duration="180"/>
   <frame tileid="547" duration="180"/>
  </animation>
 </tile>
 <tile id="548">
  <animation>
   <frame tileid="548" duration="310"/>
   <frame tileid="549" duration="310"/>
   <frame tileid="550" duration="310"/>
   <frame tileid="551" duration="310"/>
  </animation>
 </tile>
 <tile id="552">
  <animation>
   <frame tileid="552" duration="270"/>
   <frame tileid="553" duration="270"/>
   <frame tileid="554" duration="270"/>
   <frame tileid="555" duration="270"/>
  </animation>
 </tile>
 <tile id="556">
  <animation>
   <frame tileid="556" duration="330"/>
   <frame tileid="557" duration="330"/>
   <frame tileid="558" duration="330"/>
   <frame tileid="559" duration="330"/>
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="290"/>
   <frame tileid="561" duration="290"/>
   <frame tileid="562" duration="290"/>
   <frame tileid="563" duration="290"/>
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="120"/>
   <frame tileid="567" duration="120"/>
   <frame tileid="570" duration="120"/>
   <frame tileid="573" duration="120"/>
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="120"/>
   <frame tileid="568" duration="120"/>
   <frame tileid="571" duration="120"/>
   <frame tileid="574" duration="120"/>
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="120"/>
   <frame tileid="569" duration="120"/>
   <frame tileid="572" duration="120"/>
   <frame tileid="575" duration="120"/>
  </animation>
 </tile>
 <tile id="576">
  <animation>
   <frame tileid="576" duration="350"/>
   <frame tileid="577" duration="350"/>
   <frame tileid="578" duration="350"/>
   <frame tileid="579" duration="350"/>
  </animation>
 </tile>
 <tile id="580" type="Switch">
  <animation>
   <frame tileid="580" duration="50"/>
   <frame tileid="581" duration="50"/>
   <frame tileid="582" duration="50"/>
   <frame tileid="583" duration="50"/>
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="120"/>
   <frame tileid="599" duration="120"/>
   <frame tileid="602" duration="120"/>
   <frame tileid="605" duration="120"/>
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="120"/>
   <frame tileid="600" duration="120"/>
   <frame tileid="603" duration="120"/>
   <frame tileid="606" duration="120"/>
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="120"/>
   <frame tileid="601" duration="120"/>
   <frame tileid="604" duration="120"/>
   <frame tileid="607" duration="120"/>
  </animation>
 </tile>
</tileset>
