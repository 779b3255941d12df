tab-code = コード
learn-widen = パネルを広げる
learn-narrow = パネルをせまくする
topic-tree = 呼び出し木
topic-counting = 手数
topic-tip = ミニ反復
topic-gray = グレイ反復

## Stepping through a program

code-into = ステップイン
code-over = ステップオーバー
code-out = 抜ける
code-back = 1つもどる
code-running = 次に実行：{ $code }
code-calls-above = 上に呼び出しが{ $calls }個
code-calls-folded = … ほかに呼び出しが{ $calls }個
code-style = 書き方
code-language = 言語
code-order = 引数の順序
code-base = ベースケース
code-step-slip = バグをステップ実行
code-slip-list = このバグがあるプログラムの出力：
code-faulty = バグ：{ $code }
code-missing = ここに1行足りません
code-past-slip = バグのあるプログラムは{ $number }手目でまちがえ、そこで止まります。
code-no-goal = このプログラムは、基本ルールでゴールがタワーのときに使えます。
code-not-a-tower = 反復のプログラムは、基本ルールでスタートもゴールもタワーのときに使えます。
code-start-tower = タワーから始める
code-left = このゲームの{ $number }手目は、プログラムの手とちがいます。
code-go-back = その直前にもどる
copy = コピー
listing-copied = プログラムをコピーしました
next-set-up = 次：すべての円板を最初の柱に置きます。
next-call = 次：{ $call } を呼び出します。
next-nothing = n は 0 なので、動かすものはありません。
next-one-move = n は 1 なので、1手で終わります。
next-base-case = n は { $disks } なので、ベースケースです。
next-split = n は { $disks } なので、仕事を分ける必要があります。
next-look = 次：円板{ $disk }の場所を調べます。
next-in-place = 円板{ $disk }はもう{ $peg }にあります。
next-out-of-place = 円板{ $disk }はまだ{ $peg }にありません。
next-spare = 次：残りの柱を作業用にします。
next-smaller = 小さい円板を上にもどす必要があります。
next-no-smaller = 上にもどす小さい円板はありません。
next-wrong = ここでまちがいが起きます。
next-return = 次：{ $call } にもどります。
next-last-return = 次：最初の呼び出しからもどります。
next-move = 次：円板{ $disk }を{ $from }から{ $to }へ動かします。
next-find = 次：ほかの柱でいちばん小さい円板を探します。
next-test = 次：そのような円板がなければ止まります。
next-count = 次：カウントを進めます（ここまで k 手）。
next-flip = 次：反転するビットを探します。
next-disk = 次：そのビットの位置で円板が決まります。
next-end = プログラムは{ $moves }手で終了しました。
role-label-source = 移動元
role-label-spare = 作業用
role-label-target = 移動先
role-of-peg = { $peg }は{ $role }です
call-carry = { NUMBER($disks) ->
    [1] 仕事：円板1を{ $from }から{ $to }へ動かします。
   *[other] 仕事：円板1〜{ $disks }を{ $from }から{ $to }へ動かします。
}
call-gather = { NUMBER($disks) ->
    [1] 仕事：円板1が{ $to }にあるようにします。
   *[other] 仕事：円板1〜{ $disks }を{ $to }に集めます。
}
call-nothing = 仕事：円板がないので、何もしません。
call-carried = 円板1〜{ $disks }が{ $from }から{ $to }へ動きました
call-gathered = 円板1〜{ $disks }が{ $to }に集まりました
call-took = { $call } の仕事は{ $moves }手で終わりました。
call-wrong = この行は円板{ $disk }を{ $from }から{ $to }へ動かします
call-right = 正しいプログラムなら、ここで円板{ $disk }を{ $from }から{ $to }へ動かします。
tree-finished = 完了
tree-running = 実行中
tree-waiting = 待機中
tree-future = 未実行

## Why 2ⁿ − 1

count-reveal = 1行見る
count-question = 円板が{ $disks }枚なら、何手かかるでしょう？
count-hide = 1行かくす
count-all = 64枚まで
count-none = 全部かくす
count-moves = 手数
count-row = 枚数：{ $disks }。手数：{ $moves }
count-formula = いつも2の累乗より1小さい数になります。
    n = { $disks } のとき：2ⁿ − 1 = { $power } − 1 = { $moves }
count-doubling = 2倍して1を足す
count-aside = 残りをどかす
count-largest = 最大の円板
count-on-top = 残りをのせる
count-frequencies = 円板ごとの動く回数
count-times = 円板{ $disk }：{ $times }回

## Pictures

page-picture = スライド用の画像
picture-what = 画像にするもの
picture-board = ボード
picture-detail = 今の状態を、現在のテーマで{ $size }ピクセルの画像にします。
picture-no-tree = 呼び出し木は、基本ルールでゴールがタワー、さらにここまでむだな手がないときに使えます。
picture-copied = 画像をコピーしました
