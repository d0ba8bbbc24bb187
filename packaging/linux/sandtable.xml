<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandtable">
    <comment>Sandtable library</comment>
    <icon name="sandtable"/>
    <glob pattern="*.sandtable"/>
  </mime-type>
  <mime-type type="application/x-sandfile">
    <comment>Shared Sandtable file</comment>
    <icon name="sandtable"/>
    <glob pattern="*.sandfile"/>
  </mime-type>
</mime-info>
