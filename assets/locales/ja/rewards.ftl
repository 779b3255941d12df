## The Play page

page-play = 遊ぶ
card-back = もどる
source-journey = ぼうけん
source-tower = タワー
source-custom = 自作パズル
source-shuffle = ランダムパズル
source-daily = デイリーパズル
card-journey = 次は「{ $chapter }」の{ $level }です。
card-all-levels = 全レベル
card-lesson-new = どの手にも使えるコツを1つ、短い{ $count }パートで学びます。
card-lesson-at = { $count }パート中{ $done }パート終わりました。
card-second-lesson = 2つ目のレッスン
card-tower = 定番のゲームです。{ $disks ->
    [0] {""}
   *[other] 最高は{ $disks }枚。
}
card-other-rules = ほかのルール
card-daily-open = 今日の分はまだです。
card-daily-solved = 今日はクリアしました。
card-daily-helped = 手助けありでクリアしました。
card-earlier-days = 以前の問題
card-random = { $name }、{ $least }〜{ $most }手。{ NUMBER($solved) ->
    [0] クリアはまだです。
   *[other] バラバラを{ $solved }問クリア。
}
card-options = オプション
card-own = スタートもゴールもルールも自由です。
card-speed-new = 速さにチャレンジしましょう。
card-speed-best = { $name }のベスト：{ $time }。

## The journey

twist-new-rules = 新ルール：{ $rules }
twist-muddles = 新登場：バラバラからのスタート
twist-picture = 新登場：タワーではないゴール
level-name = レベル{ $number }/{ $count }
chapter-towers = タワー
chapter-muddles = バラバラ
stars-total = 集めた星：{ $stars }
journey-detail = 集めた星：{ $stars }。最短の手数なら3つ、少し多いと2つ、何手でも自分でクリアすれば1つもらえます。
journey-level = レベル{ $number }：{ $moves }手、星は3個中{ $stars }個
journey-complete = ぼうけんクリア！
journey-won = 4つのルールで、すべてのレベルをクリアしました。
journey-ending = 全{ $levels }レベルをクリアしました。集めた星：{ $stars }。
journey-see = ぼうけんを見る
stakes-alone = 自力
stakes-helped = 手助けあり
stakes-spoken = 自力なら星を3つもらえます。手助けありでは1つまでです。

## The daily puzzle

badge-daily = デイリー { $day }
daily-detail = みんなが同じパズルで遊びます。その日のうちに手助けなしでクリアすると、連続記録が続きます。以前の問題でも星はもらえます。
daily-today = 今日
daily-later = 最近の問題
daily-day = { $day }：{ $moves }手、星は3個中{ $stars }個
daily-copy = 結果をコピー
daily-copied = 結果をコピーしました
daily-copied-detail = 手順のネタバレは入っていません。
daily-result = ハノイの塔 デイリー { $day } { $stars } { NUMBER($extra) ->
    [0] かんぺき！
   *[other] 最短＋{ $extra }手
}

## The finish

won-perfect = かんぺき！
won-extra = 最短＋{ $extra }手でクリア
won-with-help = 手助けありでクリア
won-fewest = 最短の{ $moves }手でクリアしました。
won-more = { $best }手でもクリアできます。
won-stars = もらった星は、3個中{ $stars }個です。
won-fewer-moves = 新記録です！これまでは{ $old }手でした。
won-faster = ベストタイムが{ $old }から{ $time }にちぢまりました！
streak = { NUMBER($days) ->
    [0] 連続記録なし
   *[other] 連続記録：{ $days }日
}
won-one-star = 星は1つです。手助けなしなら、3つまでもらえます。
won-no-stars = 星は、最後まで自分で動かしたゲームでもらえます。
won-paused = 時計が止まったり、うまく計れなかったりしたときは、ベストタイムになりません。
won-elsewhere = ファイルから開いたゲームや、前のバージョンのゲームは、記録になりません。
won-try-for = { $best }手を目指す
came-home = 円板{ $disk }がゴールしました！
came-home-detail = もう動かす必要はありません。
replaying = リプレイ
replaying-detail = 自分のゲームを、遊んだときの速さで再生します。
replaying-record = ベストタイムを出したゲームです。
replaying-list = チェックした手順です。
replay-paused = リプレイを一時停止中
replay-ended = リプレイ終わり
replay-resume = 再開
replay-again = もう一度見る
off-in-replay = リプレイ中は使えません
off-in-retry = リトライ中は使えません
off-in-trip-detail = 先に、ここのボタンでもどってください。
hidden-in-replay = リプレイをやめるまで使えません。
hidden-in-retry = リトライをやめるまで表示されません。
review-pace = { $count ->
    [0] 長く止まらず、一定のペースでした。
   *[other] 動かす前に迷った手：
}
review-pause = { $number }手目（{ $seconds }秒）
review-pause-named = { $number }手目の前に{ $seconds }秒迷いました

## Speed play and the blindfold

speed-play = タイムアタック
how-to-speed-play = 下のキーは、どれも1回で1手動かします。最初の1手で時計がスタートします。
speed-leave = タイムアタックをやめる
speed-average = 5回の平均
speed-per-second = 1秒あたりの手数
speed-splits = 各円板のゴールタイム
speed-split = { $disk ->
    [1] 完成
   *[other] 円板{ $disk }
}
speed-to-beat = 目標
speed-ghost = ベストのゴースト
speed-recent = { $count ->
    [0] ここにタイムがならびます。
   *[other] 最近のタイム
}
speed-no-help = タイムアタックには「ヒント」と「お手本」のキーがありません
how-to-speed-play-four = 柱の番号を2つ入力すると、1手動きます。最初の1手で時計がスタートします。
blind-learn = 目かくし中は、クリアするまでここも見られません。
run-over = この回は終わりました
run-over-detail = { $key }をおすと、次の回が始まります。
run-guarded = タイムを計っている間、そのキーは使えません
run-guarded-detail = 先にクリアするか、最初からやり直してください。マウスでも操作できます。
blindfold = 目かくし
how-to-blindfold = 目かくし：円板の場所を覚えましょう。クリアすると、また見えるようになります。
peg-hidden = 柱{ $peg }：目かくし中
blind-refused = その動かし方はできません
blind-holding = { $peg }の円板を持っています
blind-moved = 円板が{ $from }から{ $to }へ動きました
blind-hint = 円板を{ $from }から{ $to }へ動かします
conditions-wait = 次のゲームから切りかわります
conditions-wait-detail = 今すぐ切りかえるには「最初から」をおします。
