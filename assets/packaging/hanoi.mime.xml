<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hanoi">
    <comment>Tower of Hanoi saved game</comment>
    <comment xml:lang="zh_CN">汉诺塔存档</comment>
    <sub-class-of type="application/json"/>
    <icon name="hanoi"/>
    <glob pattern="*.hanoi"/>
    <magic>
      <match type="string" offset="0:64" value="&quot;hanoi-game&quot;"/>
    </magic>
  </mime-type>
</mime-info>
