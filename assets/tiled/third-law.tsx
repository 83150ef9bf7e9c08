<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Third Law" tilewidth="32" tileheight="32" tilecount="12" columns="4">
 <image source="third-law.png" width="128" height="96"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="debris"/>
 <tile id="2" type="rail"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="partition"/>
 <tile id="5" type="door"/>
 <tile id="6" type="aperture"/>
 <tile id="7" type="crate"/>
 <tile id="8" type="cargo"/>
 <tile id="9" type="barrier"/>
 <tile id="10" type="console"/>
 <tile id="11" type="space"/>
</tileset>
