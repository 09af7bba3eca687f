<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="16" tileheight="16" spacing="2" margin="3" tilecount="9" columns="3">
 <tileoffset x="0" y="4"/>
 <image source="t.png" width="64" height="64"/>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="Plank">
  <properties>
   <property name="OneWay" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="100"/>
   <frame tileid="4" duration="300"/>
  </animation>
 </tile>
</tileset>
