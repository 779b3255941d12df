tab-why = なぜ
tab-map = マップ
tab-moves = 手順
tab-review = 見直し
learn-no-table = 4本柱で円板が{ $disks }枚より多いとき、このタブは使えません。タワーの分け方は「なぜ」タブで見られます。
learn-covered = ここには答えが出ます。見てから続けると、もらえる星は1つだけです。
learn-reveal = 答えを見る
learn-seen = 「学ぶ」で答えを見たので、続けても星は1つまでです。3つほしいときは「学ぶ」をとじて「最初から」をおします。

## Why: the plan

why-plan = 作戦
plan-now = 次の手：円板{ $disk }を{ $from }から{ $to }へ
plan-stages = 作戦の全体
chain-link = { $disk }の行き先は{ $to }
chain-link-via = { $disk }は{ $via }を通って{ $to }行き
chain-link-chosen = { $disk }は{ $to }行き
chain-so = { $chain }、だから{ $link }
hint-chain = { $reason }すると、{ $chain }です。

## Why: tip rotation

why-tip = ミニ回し
tip-detail = いちばん小さい円板を「ミニ」とよびます。柱が輪になっていると考えましょう。ミニは1手おきに、輪にそって次の柱へ進みます。
turn-left = 反時計回り
turn-right = 時計回り
tip-ring = ミニは{ $peg }にあります
tip-turn = 今：ミニの番
tip-turn-detail = { $from }から{ $to }へ動きます。
forced-turn = 今：ミニは休み
forced-turn-detail = ミニを動かさない手は1つだけです。円板{ $disk }を{ $from }から{ $to }へ動かすしかありません。
tip-turns = ミニは{ $direction }に進みます：{ $route }。
tip-because-alone = なぜでしょう？作戦では、ミニ自身を{ $from }から{ $to }へ動かします。これは{ $side }です。
tip-because-odd = なぜでしょう？作戦では、円板{ $disks }を{ $from }から{ $to }へ動かします。これは{ $side }です。{ $disks }は奇数で、奇数の円板はミニと同じ向きに回ります。
tip-because-even = なぜでしょう？作戦では、円板{ $disks }を{ $from }から{ $to }へ動かします。これは{ $side }です。{ $disks }は偶数で、偶数の円板はミニと反対の向きに回ります。
tip-plan = { NUMBER($changes) ->
    [0] ここから先、ミニの向きは変わりません
   *[other] ミニの向きを{ $changes }回変える必要があります
}
tip-plan-detail = 作戦は大きい円板から考えますが、動くのは作戦の中の小さい円板からです。1枚動かすたびに、それより小さい円板をその上に積みます。
tip-stretch = { $first }手目から{ $direction }（{ $legs }のため）
tip-leg = 円板{ $disk } { $from }→{ $to }
tip-more-changes = このあと、さらに{ $more }回変わります。
tip-done = タワーがゴールに着いたので、ミニはもう休めます。

## Why: Gray code

why-gray = グレイコード
gray-disk = 円板
gray-now = 今
gray-next = 次
gray-counts = 今のカウントは{ $now }で、次は{ $next }です。
gray-tip = 今度は円板1のビットが反転し、ミニが動きます。このビットは1回おきに反転します。
gray-forced = 今度はいちばん右にある1を見つけ、その左どなりのビットを反転します。動くのは円板{ $disk }で、ミニ以外の手はこれだけです。
gray-detail = 円板にはそれぞれ、0か1のビットがあります。グレイコードは、ビットを1つずつ反転して数を数えます（かっこの中の数）。ビットが反転した円板が動きます。
gray-done = 数え終わったので、反転するビットはもうありません。

## Why: recursion

why-recursion = 再帰
role-from = 元
role-to = 先
role-spare = 作業
recursion-carry = { $disks }枚を運ぶ
recursion-gather = { $disks }枚を集める
recursion-call = { $title }：移動元{ $from }、移動先{ $to }、作業用{ $spare }
recursion-more = 呼び出しをあと{ $calls }個表示
recursion-fewer = 呼び出しの表示を減らす
recursion-now = それぞれの行が1つの仕事で、これを「呼び出し」といいます。どの行も、すぐ下の行が終わるのを待ちます。最後の行は、円板{ $disk }を{ $from }から{ $to }へ動かします。
recursion-carry-detail = 再帰（さいき）は、同じ形の小さな仕事をして、大きな仕事を終わらせる方法です。タワーを運ぶには、小さい円板を作業用の柱へ運び、いちばん大きい円板を動かし、小さい円板をその上に運びます。
recursion-gather-detail = 「集める」は、ちらばった円板で同じ仕事をすることです。移動元の柱は1つに決まりません。
recursion-done = すべての仕事が終わりました。

## Why: other puzzles

plan-rule-other = 正しい場所にない円板のうち、いちばん大きいものを見つけます。{ $rules ->
    [adjacent] となりの柱にしか行けないので、AとCの間では2回動きます。そのたびに、小さい円板はすべて残りの柱で待つ必要があります。
    [cyclic] 一方向にしか回れないので、1つ前の柱へ行くには2回動きます。そのたびに、小さい円板はすべて残りの柱で待つ必要があります。
    [four-pegs] それが動く間、小さい円板はほかの2本の柱に分かれて待てます。いちばんよい分け方は、すべての配置を調べて見つけます。
   *[classic] それが動く間、小さい円板はすべて残りの柱で待つ必要があります。2回に分けて動かすほうが早いこともあります。
}
plan-first = 今は、円板{ $chain }です。
stage-tower = { NUMBER($disks) ->
    [1] 円板1を{ $peg }へ運びます
   *[other] 円板1〜{ $disks }を{ $peg }へ運びます
}
stage-spread = { $places }置きます
stage-home = 円板1〜{ $disks }をそれぞれの場所へ運びます
split-title = フレーム・スチュワートの分け方
split-detail = 柱を4本とも使って小さい円板をよけておき、残りを3本で運び、よけた円板を上にもどします。1941年にフレームとスチュワートが見つけた方法です。2014年にはブーシュ（Bousch）が、いちばんよい分け方より短い手順はないと証明しました。
split-park = { NUMBER($disks) ->
    [1] 円板1を{ $peg }によけます
   *[other] 円板1〜{ $disks }を{ $peg }によけます
}
split-carry = { NUMBER($count) ->
    [1] 円板{ $last }を{ $peg }へ運びます
   *[other] 円板{ $first }〜{ $last }を柱3本で{ $peg }へ運びます
}
split-choice = よける枚数ごとの合計手数：
split-bar = { $parked }枚よける：{ $moves }手
split-left = このゲームは、その分け方から外れました。作戦はここから続きます。
split-lost = このゲームは、その分け方から外れました。ここからの正確な手順はわかりません。
choices-title = なぜこの手？
choices-detail = ルールどおりの手をすべて試し、あと何手かかるかを数えます。残りがいちばん少ない手がベストです。
choices-methods = ミニ回し、グレイコード、再帰は、基本ルールでゴールがタワーのときに使えます。
choices-best = ベスト：残り{ $left }手
choices-shortest = ベスト
choices-more = 残りが{ $more }手多い
choices-leaves = 残り{ $left }手

## Map

map-name = すべての配置のマップ
map-detail = 点は配置、線は1手を表します。拡大すると、どの柱に円板があるかが、大きい円板から順に表示されます。
map-four-pegs = マップは柱が3本のときだけ使えます。
map-find-me = 現在地へ
map-whole = 全体
map-zoom = マップの拡大率
map-play = 円板{ $disk }を{ $from }から{ $to }へ動かす
map-corner = すべて{ $peg }
map-you = 現在地
map-trail = 通った道
map-way = 最短の道
map-here = 現在地：残り{ $left }手
map-there = そこから：残り{ $left }手
map-click = クリックすると、この手を進めます。
map-point = ドラッグで見回し、スクロールかピンチでズームできます。丸で囲まれた点を選ぶと、そこへ進みます。

## Moves

moves-detail = これまでの手と、最短の続きです。選ぶと、そこへジャンプします。
moves-scroll = 手順をスクロール
moves-start = スタート
moves-wasted = { $cost }手むだ
moves-undone = もどした手
moves-best-finish = 最短の続き
move-described = 円板{ $disk }を{ $from }から{ $to }へ
move-numbered = { $number }手目：{ $what }

## Review

review-nothing-yet = 見直す手はまだありません
review-nothing-yet-detail = 何手か動かしてみましょう。むだな手があれば、もっとよい手といっしょにここに出ます。
review-summary = { NUMBER($mistakes) ->
    [0] むだな手はありません
   *[other] ミス{ $mistakes }回で{ $wasted }手増えました
}
review-plot-detail = 線は残りの手数です。よい手を選ぶたびに、1つ下がります。
review-scroll = ミスをスクロール
plot-described = 残りの手数。最初は{ $first }手、最後は{ $last }手
plot-to-go = 残り{ $moves }手
plot-move = { $number }手目
plot-point = { $number }手目のあと：残り{ $left }手
mistake-title = { $number }手目で{ $cost }手のむだ
detour-title = { $first }〜{ $last }手目で{ $cost }手のむだ
cause-wrong-start = { NUMBER($last) ->
    [1] 1手目
   *[other] 1〜{ $last }手目
}は、柱{ $peg }を目指すならかんぺきな出だしでした。でも、そこはゴールではありません。
cause-wrong-tower = ここでは{ NUMBER($disks) ->
    [1] 円板1
   *[other] 円板1〜{ $disks }
}を{ $peg }へ運ぼうとしていましたが、役に立ちませんでした。
cause-took-back = { $earlier }手目をもどしただけでした。
stray-missed = 円板{ $disk }は、そのまま{ $to }へ行けました。
stray-blocks = 円板{ $larger }は{ $from }から{ $to }へ行かないといけないのに、円板{ $disk }がそのじゃまになりました。
stray-in-place = 円板{ $disk }は、今は{ $peg }に置いたままでよかったのです。
stray-too-soon = 円板{ $disk }の行き先は{ $to }なので、先に小さい円板をどかさないといけません。
mistake-played = 選んだ手：円板{ $disk }、{ $from } → { $to }
mistake-better = よい手：円板{ $disk }、{ $from } → { $to }
mistake-hidden = よい手はかくしてあります。
retry-title = { $number }手目をリトライ
retry-detail = ここでいちばんよい手を見つけましょう。元のゲームは残ります。
retry-detail-any-disk = ここでいちばんよい手を見つけましょう。どの円板を動かしてもかまいません。
retry-right = 正解！
retry-right-detail = その手なら、最短の道を進めます。
retry-wrong = もっとよい手があります
retry-wrong-detail = { $cost }手むだになります。
retry-again = もう一度
retry-back = ゲームにもどる

## Tip-only play

tip-only-start = ミニを左（{ $left }）か右（{ $right }）へ動かしましょう
tip-only-start-tap = ミニを左か右へ動かしましょう
tip-only-start-detail = ミニは円板1です。ミニが動くたびに、ほかに動かせるただ1枚の円板が、自動で動きます。
tip-route = ミニの道順：{ $route }
tip-only-under-way = 右は A → B → C → A、左はその反対回りです。タワーはどこに着くでしょう？
tip-only-elsewhere = { $moves }手でタワーは{ $peg }に着きましたが、そこはゴールではありません。
tip-only-shortest = ずっと同じ向きに回すのが最短です。{ $disks }枚のタワーが{ $moves }手でゴールしました。1枚増やしても、同じ向きでうまくいくでしょうか？
tip-only-longer = タワーは{ $moves }手でゴールしました。最短より{ $extra }手多くかかりました。
tip-only-changed = ミニの向きをずっと変えなかったら、どうなるでしょう？
tip-only-other-way = ミニを反対に回したら、どうなるでしょう？

## The guided lessons

lesson-title = パート{ $number }/{ $count }：{ $title }
lesson-next = 次へ
lesson-skip = とばす
lesson-previous = 前のパート
lesson-rules = 遊び方
lesson-rules-task = 円板を2枚とも柱Cへ運びましょう。いちばん上の円板を1枚ずつドラッグします。小さい円板の上に、大きい円板は置けません。
lesson-rules-done = 遊び方はこれだけです。次は、いつでも次の手がわかるコツを1つ学びましょう。
lesson-asked = じゃまなのはどれ？
ask-largest = まだ{ $to }にない円板で、いちばん大きいのはどれですか？タップしましょう。
ask-yes = そうです。
ask-must-go = 円板{ $disk }の行き先は{ $to }です。
ask-new-goal = だから、今度は{ $to }が円板{ $disk }のゴールです。
ask-in-the-way = じゃまな円板はどれですか？タップしましょう。
ask-largest-in-the-way = じゃまな円板で、いちばん大きいのはどれですか？タップしましょう。
ask-wait = 円板{ $disk }は、どこで待てば円板{ $larger }のじゃまになりませんか？その柱をタップしましょう。
ask-piece = 円板1、2、3を1つのかたまりと考えます。これが円板4のじゃまになっています。どこで待てばよいですか？その柱をタップしましょう。
lesson-free = 円板{ $disk }をじゃまするものはありません。{ $to }へドラッグしましょう。
lesson-asked-done = まだゴールにない、いちばん大きい円板から考えます。じゃまになる円板は、残りの柱で待たないといけません。
lesson-reminded = もう一度考えよう
lesson-reminded-task = 円板{ $disk }の行き先は{ $goal }です。じゃまな円板はありますか？考えてから動かしましょう。
lesson-reminded-done = 待つための柱が、その円板の新しいゴールです。動かせる円板が見つかるまで、同じように考えていきます。
lesson-unprompted = 頭の中で考えよう
lesson-unprompted-task = 今度のゴールは{ $goal }です。頭の中で同じように考えてから、動かしましょう。
lesson-unprompted-done = ゴールがどこでも、考え方は同じです。
lesson-piece = 3枚で1つのかたまり
lesson-piece-task = 今は{ $peg }がかたまりのゴールです。円板4のことはわすれて、1枚ずつ動かし、{ $peg }にかたまりを作りましょう。
lesson-piece-aside = かたまりをどかせました。次は円板4を動かしましょう。
lesson-piece-on-top = 円板4はこれで終わりです。次は、{ $peg }にある円板4の上にかたまりを作りましょう。
lesson-piece-done = かたまりをどかし、いちばん大きい円板を動かし、かたまりを上にのせます。どのタワーでも同じです。
lesson-first-move = 最初の1手だけ
lesson-first-move-task = ゴールは{ $goal }です。いちばん大きい円板から考えて、最初の1手だけ動かしましょう。
lesson-first-move-done = 正解！最初の1手は、それがいちばんです。
lesson-alone = 自分の力で
lesson-scramble-task = すべての円板を{ $best }手で{ $goal }へ運びましょう。
lesson-scramble-done = 自分の力だけで、かんぺきにできました！このコツは、円板がどんなにバラバラでも使えます。
lesson-tip = ミニ
lesson-tip-task = いちばん小さい円板1を「ミニ」とよびます。ミニは図の輪を { $route } と回ります。動かしてみましょう。
lesson-tip-rest = ミニは動いたばかりなので、今度は休みです。矢印のとおりに動かしましょう。
lesson-tip-done = 動く、休む、動く、休む。そろったタワーを運ぶとき、ミニは毎回同じ向きに回ります。
lesson-forced = ほかの手は1つだけ
lesson-forced-tip = 今度のゴールは{ $goal }で、ミニは { $route } と回ります。ミニを動かしましょう。
lesson-forced-task = ミニはそのままにします。ほかの2本の柱の間では、動かし方は1つだけです。見つけましょう。
lesson-forced-done = ミニが休むとき、動かし方は1つだけです。だから、選ぶのはミニが回る向きだけです。
lesson-direction = どっち回り？
lesson-direction-task = 円板を数えましょう。奇数（きすう）ならミニはまずゴールへ、偶数（ぐうすう）ならもう1本の空いた柱へ。その1手だけ動かしましょう。
lesson-direction-done = 正解！ここからミニは、ずっとその向きで輪を回ります。
lesson-tower-task = タワーを{ $best }手で{ $goal }へ運びましょう。まず円板を数えてから、ミニとほかの円板をかわりばんこに動かします。
lesson-tower-done = 自分の力だけで、かんぺきにできました！そろったタワーなら、いつでも使えます。バラバラのときは、じゃまな円板を考えましょう。
lesson-nearly = クリア！「最初から」をおして、手助けなしで{ $best }手を目指しましょう。
lesson-not-by-hand = 今度は「最初から」をおして、自分で動かしてみましょう。
lesson-parts-left = { NUMBER($left) ->
    [0] これでレッスンは終わりです。
   *[other] 残りは{ $left }パートです。
}
lesson-undo = { $cause }「元にもどす」をおして、もう一度やってみましょう。
lesson-wrong-answer = それではありません
answer-empty = { $peg }には円板がありません。
answer-on-the-goal = 円板{ $disk }は、もうゴールにあります。
answer-not-largest = 円板{ $disk }より大きくて、動かさないといけない円板があります。
answer-out-of-the-way = 円板{ $disk }は、柱{ $peg }を使いません。
answer-nothing-smaller = 円板{ $disk }のじゃまになるのは、それより小さい円板だけです。{ $peg }に、そのような円板はありません。
answer-smaller-blocker = 円板{ $disk }もじゃまですが、もっと大きい円板もじゃまです。
answer-on-top = { $peg }では、円板{ $disk }の上にのってしまいます。
answer-underneath = { $peg }は円板{ $disk }の行き先です。そこに小さい円板があると、円板{ $disk }を置けません。
lesson-slip = もっと近道があるので、今の手をもどしました
lesson-slip-follow-arrow = 矢印のとおり、ミニを反対の向きに動かしましょう。
lesson-slip-tips-turn = ミニの番です。円板1を動かしましょう。
lesson-slip-tip-just-moved = ミニは動いたばかりです。ほかに動かせる円板は1枚だけなので、それを動かしましょう。
lesson-slip-odd = 円板は{ $disks }枚で、奇数です。だから、ミニはまずゴールへ行きます。
lesson-slip-even = 円板は{ $disks }枚で、偶数です。だから、ミニはまずゴールではないほうの柱へ行きます。
lesson-slip-habits = かわりばんこに動かします。ミニはいつも同じ向きに。その次は、ほかに動かせるただ1枚の円板です。
lesson-over = このパートは終わりました
lesson-over-detail = 矢印ボタンで先へ進むか、「最初から」をおしてもう一度やりましょう。
show-me-how = やり方を見る
learn-the-rule = このコツを学ぶ
page-rule = コツ
rule-largest = ゴールにない円板のうち、いちばん大きいものを見つけます。
rule-in-the-way = そのじゃまになる、いちばん大きい円板を見つけます。これが待てるのは残りの柱だけなので、そこが新しいゴールです。
rule-free = その円板でも同じように考え、動かせる円板が見つかるまでくり返します。それを動かしたら、また最初から考えます。
rule-tip-ring = ミニは円板1です。1手おきに、輪にそって次の柱へ進みます。
rule-tip-forced = ミニが休むときは、ほかに動かせるただ1枚の円板を動かします。
rule-tip-direction = 円板の数が奇数なら、ミニはまずゴールへ行きます。偶数なら、もう1本の柱へ行きます。
