## Files that cannot be loaded

load-unreadable = 読み込めません：{ $cause }。
load-too-large = 上限の{ $mebibytes } MiBを超えています。
load-other-format = このアプリの、別の種類のファイルです。
load-newer = 新しいバージョンのアプリで作られたファイルです（形式バージョン{ $version }）。開くには、アプリを更新してください。
load-cut-off = ファイルが途中で切れています。
load-damaged = ファイルが壊れています：{ $damage }
damage-misplaced = { $line }行目の{ $column }列目に、予期しない内容があります。
damage-missing = 「{ $key }」がありません。
damage-not-a-move = { $number }手目が、柱を表す2文字になっていません。
damage-illegal-move = { $number }手目がルール違反です。{ $reason }。
damage-wrong-run = { $number }手目から始まるお手本の終わりが、記録された内容と合いません。
damage-field = 「{ $field }」が、ほかの内容と合いません。

## Opening and saving

choose-open = ゲームや手順を開く
choose-save = ゲームを保存
path-name = パス
path-detail = ファイルのパスを入力するか、貼り付けてください。
path-exists = このファイルはすでにあります。
path-changed-title = ファイルが変更されています
path-changed = このファイルに、ほかから書き込みがありました。置き換えると、その変更は失われます。両方残すには、別の名前を入力してください。
path-replace = 置き換える
busy-opening = 読み込み中：{ $percent }%
command-open-folder = フォルダーをチェック
cannot-open = 「{ $name }」を開けませんでした
cannot-paste = 貼り付けたテキストは使えませんでした
cannot-write = 「{ $path }」に書き込めませんでした
written = 保存しました
trouble-unusable = 保存されていたファイルを使えませんでした
trouble-set-aside = { $cause }次の名前で残してあります：{ $path }
trouble-left-alone = { $cause }このまま遊べます。次のファイルには手を加えません：{ $path }
alert-one-of = { $title }（ほか{ $more }件）
trouble-cannot-write = 進み具合を次回のために保存できません
trouble-cannot-write-detail = { $path } に書き込めませんでした：{ $cause }。このまま遊べます。

## Export

page-export = 手順の書き出し
export-what = 手順
export-played = 遊んだ手順
export-timed = 時間付き
export-timed-detail = すべての手と、ルールで止められた操作のCSV表です。それぞれの時間、直前に止まっていた長さ、残り手数が入ります。
export-best = 最短の続き
export-format = 形式
export-format-name = { $format ->
    [arrow] 矢印
    [json] JSON
    [csv] CSV
   *[sentence] 文
}
export-sample = 例：{ $sample }
export-size = { $moves }手、約{ $size }
export-nothing = 書き出す手がありません。
export-too-large = { $moves }手では約{ $size }になりますが、上限は{ $limit }です。
export-assists = 最短の続きを書き出すと、手助けありになります。
export-one-at-a-time = 別の書き出しを実行中です
export-cancelled = 書き出しを中止しました
export-cancelled-detail = ファイルは書き込まれていません。
busy-exporting = 書き出し中：{ $percent }%

## A checked move list

report-title = チェック結果：{ $name }
report-pasted = 貼り付けたテキスト
report-list = 手順 { $index }/{ $count }（最短は{ $optimal }件）
report-previous = 前の手順
report-next = 次の手順
report-override = 読み方を変える
report-start = スタートの柱
report-goal = ゴールの柱
report-infer = すべて推定し直す
report-fewer-disks = 円板を減らしてチェック
report-more-disks = 円板を増やしてチェック
report-text = テキスト
report-mistakes = ミス
no-list = ボードに表示できる手順がありません
no-list-detail = 自分のゲームは、そのまま残っています。
adopt-game = 自分のゲームにする
back-to-the-list = 手順にもどる
source-scroll = テキストをスクロール
source-line = { $line }行目：{ $words }
source-current = { $line }行目、現在の手：{ $words }
source-faulty = { $line }行目、誤り：{ $words }
assignment-any = 任意
assignment-any-disks = 枚数は任意
assignment-require = { $disks }枚に限定
assignment-names = プログラム独自の柱の名前を順に指定（--pegs）
assignment-position = 任意のスタート配置。例：ABCA（--position）
assignment-pattern = 1手の書式。例：{"{"}from{"}"} -> {"{"}to{"}"}（--pattern）
assignment-further-pattern = 書式{ $number }（ほかにもある場合）
assignment-encoding = ファイルの文字コード。例：gbk（--encoding）
report-reading = 読み取り方
report-from-start = { $start }からチェック
assignment-in-force = このファイルと以降のファイルは、下の課題に照らしてチェックします。

## A class

page-class = クラスの結果
class-file = ファイル
class-verdict = 判定
class-moves = 手数
class-diagnosis = 診断
class-sort = { $column }で並べ替え
class-scroll = ファイル一覧をスクロール
class-list = { $file }、手順{ $index }
class-verdict-name = { $verdict ->
    [optimal] 最短
    [solved] 余分な手
    [unfinished] 未完成
    [illegal] ルール違反
   *[unreadable] 読み取り不可
}
class-details = スタート、ルール、柱の名前
class-save = 表を保存
class-next = 次のファイル
class-previous = 前のファイル
class-place = { $place }/{ $count }
class-all = 全ファイル

## Progress as a file

progress-save = 進み具合を保存
progress-restore = 進み具合を復元
progress-restored = 進み具合を復元しました
progress-restored-detail = 今の進み具合に追加し、記録はそれぞれよいほうを残しました。
progress-may-be-deleted = Safariは、7日間アクセスがないとゲームと記録を消してしまいます。このページをホーム画面に追加するか、進み具合をファイルに保存してください。
