<?xml version="1.0" encoding="utf-8"?>
<problem id="$name" type="standard">
  <statement language="ru_RU"><title>$title_ru</title><description>$statement_ru</description></statement>
  <statement language="en_US"><title>$title</title><description>$statement_en</description></statement>
</problem>
