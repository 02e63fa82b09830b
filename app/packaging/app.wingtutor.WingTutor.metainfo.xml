<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.wingtutor.WingTutor</id>
  <!-- AppStream requires a licence for this file. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Wing Tutor</name>
  <summary>Learn to see, prove and use Sudoku wings</summary>
  <description>
    <p>
      Wing Tutor teaches the Y-Wing and its relatives. It walks through each argument on the board,
      one stage at a time, and shows why a wrong answer is wrong.
    </p>
    <ul>
      <li>Lessons, and practice on puzzles that are new every time</li>
      <li>Hints for your own puzzle, from the point where you are stuck</li>
      <li>A command line for teachers, puzzle makers and scripts</li>
    </ul>
  </description>
  <launchable type="desktop-id">wingtutor.desktop</launchable>
  <provides>
    <binary>wingtutor</binary>
    <binary>wingtutor-cli</binary>
    <mediatype>application/x-sudoku</mediatype>
    <mediatype>application/x-opensudoku+xml</mediatype>
    <mediatype>application/x-ksudoku+xml</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
