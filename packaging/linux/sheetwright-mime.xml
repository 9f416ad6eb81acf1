<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sheetwright-sheet">
    <comment>Sheetwright character</comment>
    <sub-class-of type="application/json"/>
    <icon name="sheetwright"/>
    <glob pattern="*.sheet.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-sheetwright-campaign">
    <comment>Sheetwright campaign</comment>
    <sub-class-of type="application/json"/>
    <icon name="sheetwright"/>
    <glob pattern="*.campaign.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-sheetwright-pack">
    <comment>Sheetwright rule pack</comment>
    <sub-class-of type="application/json"/>
    <icon name="sheetwright"/>
    <glob pattern="*.pack.json" weight="60"/>
  </mime-type>
</mime-info>
