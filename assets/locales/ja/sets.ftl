## A set

set-pattern = きまりを見つけよう
set-pattern-about = 1〜5枚のタワーの最短手数を調べて、その次を予想しましょう。
set-planning = 計画力テスト
set-planning-about = 円板5枚で、手数がだんだん増える問題です。妥当性が検証された検査ではありません。
set-untitled = 問題セット
set-count = 全{ $count }問
set-term-no-help = 手助けなし
set-term-no-undo = 「元にもどす」なし
set-term-seconds = 1回{ $seconds }秒まで
set-term-moves = { $moves }手まで
set-row = 問{ $number }  { $puzzle }
set-error-not-a-set = セットのコードは「set:」で始まります。
set-error-too-long = セットのコードは{ $limit }文字までです。
set-error-too-many = 1つのセットは{ $limit }問までです。
set-error-title = セットのタイトルは{ $limit }文字までです。
set-error-puzzle = セットの問{ $number }がこわれています。{ $cause }
set-error-solved = セットの問{ $number }は、スタートがゴールと同じです。
set-error-option = セットのオプション「{ $option }」は、不明か、重複しているか、こわれています。
set-bad = そのセットは開けません

## Working through it

set-place = 問題{ $number }/{ $count }
set-time-left = 残り時間
set-leave = セットをやめる
set-your-fewest = これまでの最少：{ $moves }手。
set-your-fewest-alone = 手助けなしの最少：{ $moves }手。
set-time-up = 時間切れです
set-moves-up = 手数を使い切りました
set-limit-detail = もう一度やるか、先へ進みましょう。
set-no-help = このセットでは手助けを使えません
set-no-undo = このセットでは手をもどせません
set-fixed = セットの問題は変えられません
set-attempt-over = この回は終わりました
page-set-results = 結果の表
results-helped = { $moves }手（手助けあり）
results-unsolved = 未クリア
results-name = 名前またはコード
results-save = 結果を保存
results-afresh = 新しく始める
results-afresh-warning = 次の人のために、表と名前を消します。保存していない結果はなくなります。
results-afresh-sure = 表を消す

## Find the pattern

pattern-offer = 次を予想する
pattern-question = 円板が{ $disks }枚なら、最短で何手でしょう？
pattern-question-detail = 表を見て考えましょう。答えたあとのプレイは、すべて手助けありになります。
pattern-predict = 答えを見る
pattern-right = 正解！{ $disks }枚では{ $moves }手かかります。予想は{ $prediction }手でした。
pattern-wrong = 予想は{ $prediction }手でしたが、{ $disks }枚では{ $moves }手かかります。
pattern-doubling = 円板が1枚増えるたびに、手数は2倍して1を足した数になります。小さいタワーが2回、新しい円板が1回動くからです。
pattern-legend = 伝説では、おぼうさんたちが64枚の円板を動かします。手数は{ $moves }手で、1秒に1手なら{ $years }年以上かかります。

## Making and sharing a set

page-sets = 問題セット
sets-about = セットは、クラス用にパズルをまとめたものです。リンクで共有すると、一人ひとりが結果をファイルに保存します。
sets-start = 始める
sets-go-on = 続ける
sets-share = 共有
sets-make = セットを作る
builder-title = タイトル
builder-remove = 問{ $number }を削除
builder-add-tower = タワーを追加
builder-add-muddle = バラバラを追加
builder-draw = 自作を追加
builder-add = セットに追加
builder-help = 手助けを許可し、最短手数を表示
builder-undo = 「元にもどす」を許可
builder-seconds = 1回の秒数（制限する場合）
builder-moves = 1回の手数（制限する場合）
builder-empty = 問題を1つ以上追加してください。
builder-bad-limit = 制限は1以上の整数です。制限しない場合は、空欄にしてください。
builder-impossible = 問{ $number }は、この手数では解けません。
share-address = ページのアドレス
share-address-detail = リンクとQRコードを作るには、児童・生徒がこのアプリを開くアドレスを入力してください。
share-code-only = https:// のアドレスがない場合、セットは、アプリに貼り付けて使う1行のテキストになります。
share-too-long = このリンクは長すぎて、QRコードにできません。
share-qr = { $link } のQRコード
share-copy-link = リンクをコピー
share-copy-code = コードをコピー
share-copied = セットをコピーしました
share-try = 試す

## Marking results

result-name = { $pupil }、問{ $number }
result-not-tried = 未着手です。
result-first-move = 1手目まで{ $seconds }秒
result-refused = 動かせなかった手{ $count }回
result-attempts = 挑戦{ $count }回
result-helped = 手助けあり
result-helped-elsewhere = 別の回で手助けあり
tally-several-puzzles = 児童・生徒の結果は、1問ごとに数えています。
result-caution = 手順は再現して確認しました。時間、名前、手助けの有無はファイルの記載どおりで、偽造も可能です。
