<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sheetwright.Sheetwright</id>
  <name>Sheetwright</name>
  <summary>Build, check and print D&amp;D 5e characters</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      An unofficial character builder for tables that play fifth edition (2014) with the Expert Rulebook: Players
      Companion. Players build, plan and play their characters; the DM checks the party and sets house rules.
    </p>
  </description>
  <launchable type="desktop-id">sheetwright.desktop</launchable>
  <provides>
    <binary>sheetwright</binary>
    <binary>sheetwright-cli</binary>
    <mediatype>application/x-sheetwright-sheet</mediatype>
    <mediatype>application/x-sheetwright-campaign</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
