<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="doors" tilewidth="16" tileheight="64" tilecount="24" columns="8">
 <image source="doors.png" width="128" height="192"/>
 <tile id="0" type="Door">
  <animation>
   <frame tileid="0" duration="45"/>
   <frame tileid="1" duration="45"/>
   <frame tileid="2" duration="45"/>
   <frame tileid="3" duration="45"/>
   <frame tileid="4" duration="45"/>
   <frame tileid="5" duration="45"/>
   <frame tileid="6" duration="45"/>
   <frame tileid="7" duration="45"/>
  </animation>
 </tile>
 <tile id="8" type="Door">
  <animation>
   <frame tileid="8" duration="45"/>
   <frame tileid="9" duration="45"/>
   <frame tileid="10" duration="45"/>
   <frame tileid="11" duration="45"/>
   <frame tileid="12" duration="45"/>
   <frame tileid="13" duration="45"/>
   <frame tileid="14" duration="45"/>
   <frame tileid="15" duration="45"/>
  </animation>
 </tile>
 <tile id="16" type="Door">
  <animation>
   <frame tileid="16" duration="45"/>
   <frame tileid="17" duration="45"/>
   <frame tileid="18" duration="45"/>
   <frame tileid="19" duration="45"/>
   <frame tileid="20" duration="45"/>
   <frame tileid="21" duration="45"/>
   <frame tileid="22" duration="45"/>
   <frame tileid="23" duration="45"/>
  </animation>
 </tile>
</tileset>
