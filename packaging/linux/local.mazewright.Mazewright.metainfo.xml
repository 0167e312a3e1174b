<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.mazewright.Mazewright</id>
  <name>Mazewright</name>
  <summary>Draw mazes, watch them being carved, and export game levels</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Mazewright is a maze designer. Draw walls and shapes by hand, have the rest generated, and print the
      maze with its answer, or a whole book. Mazes can be square, hexagonal, triangular or round.
    </p>
    <p>
      Step forwards and backwards through twelve generators and five solvers, with their stack and
      pseudocode, and find the mistake in a student's own program. Export level files for the pacmancode
      tutorial game, or in the symbols of your own.
    </p>
  </description>
  <launchable type="desktop-id">mazewright.desktop</launchable>
  <provides>
    <binary>mazewright</binary>
    <binary>mazewright-cli</binary>
    <mediatype>text/x-mazewright</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
