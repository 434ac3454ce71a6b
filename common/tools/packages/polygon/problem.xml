<?xml version="1.0" encoding="utf-8"?>
<problem revision="1" short-name="$name">
  <names>
    <name language="english" value="$title"/>
    <name language="russian" value="$title_ru"/>
  </names>
  <statements>
$statements
  </statements>
  <judging input-file="$name.in" output-file="$name.out">
    <testset name="tests">
      <time-limit>$milliseconds</time-limit>
      <memory-limit>$bytes</memory-limit>
      <test-count>$test_count</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
$tests
      </tests>
      <groups>
$groups
      </groups>
    </testset>
  </judging>
  <assets>
    <checker type="testlib"><source path="files/check.cpp" type="cpp.g++17"/></checker>
    <validators><validator><source path="files/validate.cpp" type="cpp.g++17"/></validator></validators>
    <solutions>
$solutions
    </solutions>
  </assets>
</problem>
