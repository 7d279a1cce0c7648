<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-raywright-level">
    <comment>Raywright level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="raywright"/>
    <glob pattern="*.level"/>
  </mime-type>
  <mime-type type="text/x-cub3d-map">
    <comment>cub3D map</comment>
    <sub-class-of type="text/plain"/>
    <icon name="raywright"/>
    <!-- By content, since chemistry programs use .cub too. Any one of the four keys may be on the first line. -->
    <magic priority="50">
      <match type="string" offset="0:1024" value="\nNO ">
        <match type="string" offset="0:1024" value="\nSO "/>
      </match>
      <match type="string" offset="0:1024" value="\nWE ">
        <match type="string" offset="0:1024" value="\nEA "/>
      </match>
      <match type="string" offset="0:1024" value="\nNO\t">
        <match type="string" offset="0:1024" value="\nSO\t"/>
      </match>
      <match type="string" offset="0:1024" value="\nWE\t">
        <match type="string" offset="0:1024" value="\nEA\t"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
