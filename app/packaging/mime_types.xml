<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wingtutor"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
    <!-- Scheme's sources have this ending too, so the content decides. -->
    <glob pattern="*.ss"/>
    <magic priority="40">
      <match type="string" offset="0:1" value="*-----------*"/>
      <match type="string" offset="3" value="|">
        <match type="string" offset="7" value="|">
          <match type="string" offset="36:39" value="-----------"/>
        </match>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-opensudoku+xml">
    <comment>OpenSudoku collection</comment>
    <sub-class-of type="application/xml"/>
    <icon name="wingtutor"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
  <mime-type type="application/x-ksudoku+xml">
    <comment>KSudoku game</comment>
    <sub-class-of type="application/xml"/>
    <icon name="wingtutor"/>
    <glob pattern="*.ksudoku.xml"/>
  </mime-type>
</mime-info>
