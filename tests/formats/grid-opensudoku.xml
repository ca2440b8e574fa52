<?xml version="1.0" encoding="UTF-8"?>
<opensudoku>
  <name>Sample</name>
  <created>2026-12-25</created>
  <game data="460009000002000000000000040040500300610000078008001090020000000000000400000200089" />
</opensudoku>
