<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hanoi">
    <comment>Tower of Hanoi saved game</comment>
    <comment xml:lang="de">Spielstand der Türme von Hanoi</comment>
    <comment xml:lang="es">Partida guardada de las Torres de Hanói</comment>
    <comment xml:lang="fr">Partie enregistrée des Tours de Hanoï</comment>
    <comment xml:lang="id">Permainan Menara Hanoi tersimpan</comment>
    <comment xml:lang="it">Partita salvata della Torre di Hanoi</comment>
    <comment xml:lang="ja">ハノイの塔のセーブデータ</comment>
    <comment xml:lang="ko">하노이 탑 저장 파일</comment>
    <comment xml:lang="pt_BR">Jogo salvo da Torre de Hanói</comment>
    <comment xml:lang="ru">Сохранённая игра «Ханойская башня»</comment>
    <comment xml:lang="tr">Kayıtlı Hanoi Kuleleri oyunu</comment>
    <comment xml:lang="zh_CN">汉诺塔存档</comment>
    <sub-class-of type="application/json"/>
    <icon name="hanoi"/>
    <glob pattern="*.hanoi"/>
    <magic>
      <match type="string" offset="0:64" value="&quot;hanoi-game&quot;"/>
    </magic>
  </mime-type>
</mime-info>
