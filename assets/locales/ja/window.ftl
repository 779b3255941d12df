language-name = 日本語
number-sample = 1,234,567.8
app-title = ハノイの塔

## Menus and commands

menu-game = ゲーム
menu-edit = 編集
menu-view = 表示
menu-help = ヘルプ
menu-tick = ✓
command-peg = 持つ・置く
command-peg-named = 柱{ $peg }
command-replay = リプレイを見る
command-mute = ミュート
command-escape = 円板をもどす
command-tip-left = ミニを左へ
command-tip-right = ミニを右へ
command-hint = ヒント
command-solve = お手本
command-pause = 一時停止
command-step = ステップ
command-forward = 1手進む
command-back = 1手もどる
command-home = スタートへ
command-end = 最後の手へ
command-undo = 元にもどす
command-redo = やり直す
command-restart = 最初から
command-shuffle = シャッフル
command-next-puzzle = 次のパズル
command-tip-only = ミニだけモード
command-lesson = 入門レッスン
command-tip-lesson = ミニ回しのレッスン
command-leave-lesson = レッスンをやめる
command-retry = リトライ
command-learn = 学ぶ
command-presentation = プレゼンモード
command-zoom-in = 拡大
command-zoom-out = 縮小
command-zoom-reset = 実際のサイズ
command-open = 開く
command-save = 保存
command-save-as = 名前を付けて保存
command-export = 書き出す
command-copy-code = パズルコードをコピー
command-paste = コードや手順を貼り付け
command-dismiss = とじる
command-quit = 終了
leave-presentation = やめる
cancel = キャンセル
close = とじる
play = 遊ぶ
play-named = 「{ $name }」で遊ぶ
key-space = スペース
key-ctrl = Ctrl
key-shift = Shift
key-escape = Esc
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown

## Around the board

disks = 枚数
fewer-disks = 円板を減らす
more-disks = 円板を増やす
goal = ゴール
goal-peg = ゴール{ $peg }
goal-pictured = ゴールは{ $pegs }
stat-moves = 手数
stat-to-go = 残り
stat-best = 最短手数
stat-time = タイム
named = { $title }：{ $value }
percent = { $number }%
seconds = { $seconds }秒
byte-size = { $size } { $unit ->
    [1] kB
    [2] MB
    [3] GB
    [4] TB
    [5] PB
   *[6] EB
}
badge-assisted = 手助けあり
badge-rules = ルール：{ $rules }
badge-table = ヒントを計算中：{ $percent }%
timeline = タイムライン
timeline-show = タイムラインを表示
timeline-hide = タイムラインをかくす
timeline-at = { $total }手中{ $at }手目
move-number = 手の番号
speed = 速さ
speed-rate = { $moves }手/秒

## The message line

aim-tower = すべての円板を柱{ $peg }へ運びましょう
aim-picture = ゴールの図のとおりに円板をならべましょう
sentences = { $first }{ $second }
full-stop = { $words }。
spoken-power = の{ $exponent }乗、
how-to-play = いちばん上の円板をほかの柱へドラッグします。小さい円板の上に、大きい円板は置けません。
holding = { $peg }の円板{ $disk }を持っています
holding-detail = ほかの柱に置きましょう。Escをおすともどせます。
moved = 円板{ $disk }が{ $from }から{ $to }へ動きました
refusal-larger-detail = 円板を置けるのは、もっと大きい円板の上か、空いた柱だけです。
refusal-empty-detail = 円板がある柱から取りましょう。
refusal-not-the-tip-detail = ミニを左か右へ動かしましょう。ほかの円板は自動で動きます。
stray-tower = タワーは{ $peg }にありますが、ゴールは{ $goal }です
stray-tower-detail = 続けて{ $goal }まで運べばクリアです。
solving = 最短の手順で解いています
solving-by-tip = ミニ回しで解いています
solving-detail = ボードにふれると、続きを自分で動かせます。
waiting-for-table = 正確なヒントを計算中…
export-timed-too-tall = この表には正確なヒントが必要ですが、これほど大きい4本柱のタワーでは、ルートを外れるとヒントがありません。
shuffling = シャッフル中…
won-in = { $moves }手でクリア
won-best = 最短は{ $best }手です。
bad-move-number = その番号の手はありません
bad-move-number-detail = 0から{ $last }までの整数を入力してください。
code-copied = パズルコードをコピーしました

## Rules and controls

page-help = ルールと操作
help-rules = すべての円板をゴールへ運びましょう。いちばん上の円板を1枚ずつ動かします。小さい円板の上に、大きい円板は置けません。
help-moving = 動かすには、円板をドラッグするか、2本の柱を順にクリックするか、2本の柱の番号を入力します。
help-moving-touch = 動かすには、円板をドラッグするか、2本の柱を順にタップします。
help-hint = ヒント（2回目で動かす）
help-solve = お手本・一時停止
help-version = ハノイの塔 { $version }（MITライセンス）。フォントのInter、Noto Sans、JetBrains Monoには、SIL Open Font Licenseが適用されます。

class-show-table = 表を見る

## Settings

page-settings = 設定
settings-theme = テーマ
theme-system = システム設定
theme-light = ライト
theme-dark = ダーク
settings-language = 言語
settings-language-detail = 翻訳はAIモデルによるものです。修正を送るには、マニュアルの「Languages」をご覧ください。
language-unreachable = その言語をダウンロードできませんでした
language-unreachable-detail = 接続を確認して、もう一度選んでください。
language-system = システムの言語
settings-zoom = 表示サイズ
settings-zoom-detail = 拡大は、ウィンドウに入る大きさまでです。
settings-sound = サウンド
settings-volume = 音量
sound-on = サウンドはオンです
sound-off = サウンドはオフです
page-keys = キー操作
keys-detail = 操作を選んでから、新しいキーをおしてください。Escでキャンセルします。
keys-everywhere = その他のキー
keys-reset = すべてのキーをリセット
keys-press = キーを入力…
keys-none = キーなし
keys-clash = { $key }は「{ $other }」のキーです。もう一度おすと、こちらの操作に付けかえます。
keys-reserved = そのキーは選べません。別のキーにしてください。
settings-reduced-motion = 動きを減らす

## Choosing a puzzle

rules = ルール
editor-detail = 円板をドラッグするか、大きい円板から順に、置く柱を入力します。
editor-start = スタートの配置
editor-goal = ゴールの配置
editor-disks = 円板{ $disks }枚（{ $most }枚まで）
editor-same = スタートとゴールが同じです。
editor-best = 最短の手順は{ $moves }手です。
editor-best-later = 最短の手順は、遊ぶときに計算します。
shuffle-detail = まだクリアしたことのないパズルです。
shuffle-goal = ゴールもシャッフル
difficulty = むずかしさ（手数）
difficulty-name = { $level ->
    [0] 初級
    [1] 中級
    [2] 上級
   *[3] 達人
}
difficulty-range = { $name }、{ $least }〜{ $most }手

## Records

page-records = 記録
records-detail = 記録になるのは、ここで手助けなしで遊んだゲームだけです。タイムは、時計が一度も止まらなかったときだけ残ります。
records-none = 記録はまだありません。
records-delete = 消す
records-delete-named = 「{ $name }」の記録を消す
records-delete-question = 記録と星を完全に消しますか？
records-moves = 最少手数
records-time = ベストタイム
records-no-time = –
records-replay = 「{ $name }」のベストタイムのリプレイを見る
records-row = { $name }、{ $rules }：{ $moves }手、{ $time }
