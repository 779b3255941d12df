<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>invalid.hanoi.hanoi</id>
  <name>Hanoi</name>
  <name xml:lang="zh-CN">汉诺塔</name>
  <summary>Move the tower, and see why each move is right</summary>
  <summary xml:lang="de">Versetze den Turm und sieh, warum jeder Zug richtig ist</summary>
  <summary xml:lang="es">Mueve la torre y descubre el porqué de cada movimiento</summary>
  <summary xml:lang="fr">Déplace la tour et comprends pourquoi chaque coup est le bon</summary>
  <summary xml:lang="id">Pindahkan menara, dan lihat mengapa setiap langkah benar</summary>
  <summary xml:lang="it">Sposta la torre e scopri perché ogni mossa è giusta</summary>
  <summary xml:lang="ja">タワーを動かして、その手が正しい理由を学べます</summary>
  <summary xml:lang="ko">탑을 옮기면서 각 이동이 왜 맞는지 알아봐요</summary>
  <summary xml:lang="pt-BR">Mova a torre e veja por que cada movimento está certo</summary>
  <summary xml:lang="ru">Перенеси башню и узнай, почему каждый ход верен</summary>
  <summary xml:lang="tr">Kuleyi taşı ve her hamlenin neden doğru olduğunu gör</summary>
  <summary xml:lang="zh-CN">移动汉诺塔，看懂每一步的道理</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Play the Tower of Hanoi with 1 to 64 disks, under classic, adjacent, cyclic or four-peg rules.
      A hint gives the best move from the position on the board, and the reason for it.
    </p>
    <p xml:lang="zh-CN">用 1 到 64 个圆盘玩汉诺塔，可选经典、相邻、循环或四柱规则。提示会给出当前局面的最佳一步及其理由。</p>
    <p>The Learn panel explains the solution by tip rotation, Gray code and recursion.</p>
    <p xml:lang="zh-CN">学习面板用塔尖循环移动、格雷码和递归来讲解解法。</p>
  </description>
  <launchable type="desktop-id">hanoi.desktop</launchable>
  <provides>
    <binary>hanoi</binary>
    <mediatype>application/x-hanoi</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
