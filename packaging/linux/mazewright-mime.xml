<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-mazewright">
    <comment>Mazewright maze</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mazewright"/>
    <glob pattern="*.maze"/>
    <glob pattern="*.mazes"/>
  </mime-type>
</mime-info>
