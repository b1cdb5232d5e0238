<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dreadtable-save">
    <comment>Dreadtable saved game</comment>
    <icon name="dreadtable"/>
    <glob pattern="*.dread"/>
  </mime-type>
</mime-info>
