<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.raywright.Raywright</id>
  <name>Raywright</name>
  <summary>Level editor for grid raycasters</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Raywright opens the map of a raycasting game, shows it in first person as that game will draw it, and saves it
      back with nothing else touched.
    </p>
    <ul>
      <li>Edits cub3D maps, the arrays inside C source files, Tiled maps and bare grids</li>
      <li>Finds leaks and unreachable rooms while you paint</li>
      <li>Plays the level, and exports it for game builds</li>
    </ul>
  </description>
  <launchable type="desktop-id">raywright.desktop</launchable>
  <provides>
    <binary>raywright</binary>
    <mediatype>application/x-raywright-level</mediatype>
    <mediatype>text/x-cub3d-map</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
