## The check command

cli-check = 手順や保存したゲームをチェックします
cli-check-files = チェックするファイルまたはフォルダー（- は標準入力）
cli-check-pegs = プログラム独自の柱の名前（A、B、C、Dの順）
cli-check-pattern = 1手の書式。{"{"}from{"}"}、{"{"}to{"}"}、{"{"}disk{"}"}、{"{"}step{"}"} と、任意の文字列を表す {"{"}{"}"} が使えます（複数指定可）
cli-check-encoding = ファイルの文字コード。例：gbk（既定：UTF-8、またはBOMが示すもの）
cli-reading-heading = 読み取り
cli-check-explain = 各ファイルをどう読み取ったかを表示します
cli-check-explained = 読み取り方：
cli-check-csv = 手順ごとに1行の表を出力します
cli-check-progress = チェック中… { $percent }%
cli-check-inferred = オプションで指定しない項目は、手順ごとに推定します。
cli-check-heading = { $file }：{ $verdict }（{ $puzzle }）
cli-check-list = { $file }、手順{ $index }（{ $line }行目から）

## Files that cannot be checked

check-not-text = テキストファイルではありません。手順をプレーンテキスト、CSV、JSONのいずれかで保存してください。
check-no-moves = 手が見つかりません。1手は「A -> C」や「Move disk 1 from A to C」のように書きます。ほかの書式は --pattern で指定してください。
check-no-match = --pattern で指定した書式に合う行がありません。
check-source-code = { $line }行目以降はプログラムのソースコードです。プログラムを実行し、その出力をチェックしてください。
check-out-of-memory = メモリが足りないため、チェックできません。
check-too-many-moves = 上限の{ $limit }手を超えています。
check-too-many-lists = 手順の数が上限の{ $limit }件を超えています。
check-too-deep = { $line }行目で、かっこの入れ子が上限の{ $limit }段を超えています。
check-cancelled = チェックを中止しました。
check-lost-letters = { $line }行目は文字コードが異なり、文字化けしています。--encoding gbk のように文字コードを指定してください。
check-crashed = { $crash }手は見つかりませんでした。
check-crash-line = 手が見つかりません。{ $line }行目に異常終了のメッセージがあります。
check-planner = { $line }行目は、円板を別の円板の上へ動かす形式のプランナーの出力です。読み取れるのは、柱から柱への手だけです。
check-one-peg = { $line }行目以降は手を表しているようですが、柱を特定できません。1手には両方の柱、または円板と移動先が必要です。書かれている場合は、--pattern で書式を指定してください。
check-bad-encoding = 「{ $label }」は文字コードではありません。例：utf-8、gbk、shift_jis、windows-1252
pattern-incomplete = パターンには {"{"}to{"}"} のほか、{"{"}from{"}"} か {"{"}disk{"}"} が必要です。例：「Move {"{"}disk{"}"} from {"{"}from{"}"} to {"{"}to{"}"}」
pattern-repeated = { $slot } は1回しか使えません。ほかの箇所には {"{"}{"}"} を使ってください。
pattern-unknown-slot = { $slot } は {"{"}from{"}"}、{"{"}to{"}"}、{"{"}disk{"}"}、{"{"}step{"}"}、{"{"}{"}"} のどれでもありません。
pattern-too-long = パターンは{ $limit }文字までです。
check-unknown-start = { $line }行目の図は、パズルのスタート配置ではありません。--position でスタート配置を指定してください。
check-bad-peg-names = owl,cat,fox のように、異なる名前を{ $count }個、カンマで区切って指定してください。
check-doubt = 判定できません。{ $doubt }{ $remedy }
remedy-pegs = --pegs で、柱の名前をA、B、C（あればD）の順に指定してください。
remedy-disks = 意図した枚数を --disks で指定してください。
remedy-goal = 意図したゴールを --goal で指定してください。
remedy-start = 意図したスタート配置を --position で指定してください。
remedy-position = その配置から始めるなら --position { $start } を、タワーからなら --disks を指定してください。
remedy-rules = --rules four-pegs か --rules classic を指定してください。
remedy-cut-short = 手が欠けているかどうかわかるように、--disks を指定してください。
remedy-ignore = 手順自体は完全な解です。手順だけを判定するには、--pattern でその書式を指定してください。
remedy-encoding = ファイルの文字コードが異なるので、まず --encoding gbk のように指定してください。それで解決しない場合：{ $remedy }
remedy-source-code = プログラムを実行し、その出力をチェックしてください。ファイルに出力も含まれている場合は、--pattern で手の書式を指定してください。
remedy-damaged = 出力が途中で切れている可能性があります。その行が完全な1手なら、書式ごとに --pattern を指定してください。
remedy-pattern = --pattern で手の書式を指定してください。
remedy-patterns = 手の書式ごとに --pattern を指定してください。
remedy-which-pattern = 意図したほうを --pattern で指定してください。
remedy-anchored-pattern = --pattern で手の書式を指定してください。先頭に ^ を付けると、行頭から始まる手だけを読み取ります。
rival-wording = { $line }行目以降は2通りに読めます。「{ $chosen }」と読むと「{ $verdict }」ですが、「{ $other }」と読むと「{ $rival }」です。
rival-title = { $line }行目の「{ $other }」は、手とも見出しとも読めます。手順に含めると「{ $verdict }」、含めないと「{ $rival }」です。
rival-disks = { $line }行目に書かれた枚数では「{ $verdict }」ですが、{ $other }枚では「{ $rival }」です。
rival-start = { $line }行目の手順には、円板の最初の位置が書かれていません。タワーから始めると「{ $verdict }」ですが、{ $other }から始めると「{ $rival }」です。
rival-goal = ゴールがタワーなら「{ $verdict }」ですが、{ $line }行目の図のとおり{ $other }なら「{ $rival }」です。
rival-four-pegs = { $line }行目で4本目の柱を使っています。柱が3本なら「{ $verdict }」ですが、4本なら「{ $rival }」です。

## Verdicts and faults

verdict-optimal = 最短：{ $moves }手で完成
verdict-solved = { $moves }手で完成（{ $extra }手余分）
verdict-unfinished = { $moves }手で未完成
verdict-to-go = { $verdict }、残り{ $remaining }手
verdict-illegal = { $number }手目でルール違反
verdict-word = { $verdict ->
    [optimal] 最短
    [solved] 完成（余分な手あり）
    [unfinished] 未完成
   *[illegal] ルール違反
}

check-move = { $number }手目
check-move-on-line = { $number }手目（{ $line }行目）
check-illegal = { $place }はルール違反です。{ $reason }。
check-wasted = { $place }が最初のむだな手です。円板{ $disk }を{ $from }から{ $to }へ動かすと、{ $cost }手余分にかかります。
check-better = { $waste }円板{ $disk }を{ $from }から{ $to }へ動かすのが最善でした。
check-past-goal = { $waste }パズルはすでに完成していました。
check-needs-optimal = この課題は最短手数を求めているため、余分な手があると不合格です。
fault-wrong-disk = 円板{ $named }を指定していますが、{ $peg }のいちばん上は円板{ $top }です
fault-no-such-disk = このパズルにない円板を指定しています。{ $peg }のいちばん上は円板{ $top }です
fault-unknown-peg = このパズルにない柱を指定しています

## What was assumed

assumed-disks-declared = { $line }行目の記載から、円板は{ $disks }枚とみなしました。
assumed-disks-named = 手順に出てくる最大の円板から、円板は{ $disks }枚とみなしました。
assumed-disks-taken = スタートの柱から取り出される枚数から、円板は{ $disks }枚とみなしました。
assumed-start = タワーは{ $peg }から始まるとみなしました。
assumed-start-pictured = { $line }行目の図をスタート配置とみなしました。
assumed-disks-of-bug = 円板は{ $disks }枚とみなしました。この枚数なら、そのバグでちょうどこの手順が出力されます。
assumed-disks-by-width = 円板の番号は幅を表すものとして読みました。このレポートでは1から番号を付けています。
assumed-goal = むだな手が最も少なくなる{ $peg }をゴールとみなしました。
assumed-goal-by-largest = { $peg }をゴールとみなしました（最大の円板の移動先、それがなければ最後の柱）。
assumed-roles = スタートとゴールは、柱の名前から判断しました。
assumed-peg-names = 柱の名前は次のように読みました：{ $names }。
assumed-peg-name = 「{ $name }」は{ $peg }
assumed-disks-from-zero = 円板の番号は0から始まるものとして読みました。このレポートでは1から番号を付けています。
assumed-disks-from-largest = 円板の番号は大きい順として読みました。このレポートでは小さい順に番号を付けています。
assumed-pictures = 円板の配置図から手を読み取りました。
series = { $list }、{ $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [1] 手を含まない{ $lines }行目を読み飛ばしました。
   *[other] 手を含まない{ $count }行を読み飛ばしました。行番号：{ $lines }
}
warning-unread = { $line }行目の「{ $quote }」には手のような記述がありますが、手としては読み取っていません。
warning-missing-move = { $line }行目の「{ $quote }」は、手として読み取っていません。このような行も手であれば、手順は完全に正しい可能性があります。
warning-unfamiliar = { $line }行目の「{ $quote }」を手とみなす根拠は、その形だけです。
warning-source-code = { $line }行目の「{ $quote }」など、プログラムのソースコードが含まれています。
warning-null = { $line }行目は「{ $quote }」だけです。多くの場合、何も返さない関数の結果を出力したのが原因です。
warning-legal-from = スタート配置が{ $start }なら、すべての手がルールどおりです。その意図であれば、--position で指定してください。
warning-other-puzzle = この保存ゲームは別のパズル（{ $puzzle }）のものなので、どの手も数えません。
warning-move-or-title = { $line }行目の「{ $quote }」は、手とも見出しとも読めます。
warning-crash = { $line }行目に、異常終了かエラーのメッセージ「{ $quote }」があります。
warning-own-names = { $line }行目の「{ $quote }」のような柱の名前では、どれがA、B、Cかわかりません。
warning-total = { $line }行目には合計{ $stated }手とありますが、手順は{ $listed }手です。
warning-size = { $line }行目には円板が{ $stated }枚とありますが、{ $disks }枚でチェックしました。
warning-step = { $line }行目の通し番号が、前の番号から続いていません。
warning-equal-goal = この手順は、ゴールを{ $peg }としても同じように当てはまります。
warning-other-goal = { $line }行目にはタワーを{ $stated }へ運ぶとありますが、別のゴールでチェックしました。
warning-other-start = { $line }行目にはタワーが{ $stated }から始まるとありますが、別のスタートでチェックしました。
warning-fourth-peg = この手順は4本目の柱を使っています。その意図であれば、4本柱ルール（four-pegs）でチェックしてください。

## Diagnoses

slip-title = { $slip ->
    [first-call] 1つ目の再帰呼び出し
    [second-call] 2つ目の再帰呼び出し
    [third-call] 3つ目の再帰呼び出し
    [classic-solution] 基本ルールの解
    [split] 退避する枚数
    [parked-peg] 退避先を作業用に使用
    [ignores-input] 入力を無視
    [printed-pegs] 出力する柱
    [base-case] ベースケース
    [missing-call] 呼び出しの抜け
    [order] 行の順序
    [wrong-peg] 柱の誤り
    [wrong-size] 枚数の誤り
    [counter] 手数カウンター
   *[disk-numbers] 円板の番号
}
slip-either = これとまったく同じ手順を出力するバグは複数あります。それぞれ確認してください。
slip-call = { $call ->
    [first-call] 1つ目
    [second-call] 2つ目
   *[third-call] 3つ目
}の再帰呼び出しが、小さい円板を{ $from }から{ $to }へ運んでいます。正しくは、{ $source }から{ $target }へ運びます。
slip-missing = { $call ->
    [first-call] 1つ目
    [second-call] 2つ目
   *[third-call] 3つ目
}の再帰呼び出しがありません。この呼び出しで、小さい円板を{ $source }から{ $target }へ運ぶ必要があります。
slip-four-peg-call = { $call ->
    [first-call] 1つ目
    [second-call] 2つ目
   *[third-call] 3つ目
}の呼び出しが、円板を{ $from }から{ $to }へ運んでいます。正しくは、{ $source }から{ $target }へ運びます。
slip-printed = { $place ->
    [base] ベースケース
    [rest] 再帰呼び出しの間の行
   *[all] プログラム
}が、{ $fault ->
    [backwards] 手を逆向きに出力しています
   *[spare] 作業用の柱を出力しています
}。正しくは、移動元、移動先の順に出力します。
slip-silent-base = 円板が1枚のとき、ベースケースが手を出力せずに return するため、最小の円板が一度も動きません。
slip-base-twice = ベースケースが手を出力したあと return しないため、最小の円板の手が毎回2度ずつ出力されます。
slip-too-deep = 再帰が1段深すぎます。円板が残っていないのに、手を出力しています。
slip-no-return = ベースケースが手を出力したあと return しないため、スタックがあふれるまで再帰が続きます。
slip-prints-before = 2つの再帰呼び出しの前で手を出力しています。正しくは、2つの間で出力します。
slip-prints-after = 2つの再帰呼び出しの後で手を出力しています。正しくは、2つの間で出力します。
slip-wrong-peg = 解き方は完璧ですが、{ $source }から{ $target }へ運ぶべきところを、{ $from }から{ $to }へ運んでいます。最初に関数を呼び出すところで、柱の順序を確認してください。
slip-wrong-size = 解き方は完璧ですが、円板が指定より{ $difference }枚{ $way ->
    [fewer] 少ない
   *[more] 多い
}場合の解です。渡している数と、再帰が止まる条件を確認してください。
slip-disk-numbers = 柱は正しいのですが、円板の番号が違います。どの手でも n を出力してください。
slip-classic-solution = 基本ルールの解を出力していますが、「となりだけ」のルールでは、円板をAとCの間で直接動かせません。
slip-no-offset = 柱は正しいのですが、柱3本で運ぶ部分で円板の番号が1から始まっています。小さいほうから k 枚は退避中なので、番号に k を足す必要があります。
slip-split = 退避する枚数が違います。{ $disks }枚のタワーのうち k = { $parked } 枚を退避していますが、これでは少なくとも{ $moves }手かかります。最善は k = { $best } で、{ $fewest }手です。
slip-or = { $one } または { $other }
slip-fourth-peg-unused = 4本の柱のうち3本しか使っていないため、手数が多くなります。
slip-parks-on-three-pegs = 退避するタワーを、柱3本だけで運んでいます。退避するときも戻すときも、4本すべてを使えます。
slip-parked-peg = 柱3本の呼び出しが退避先の柱を作業用にしていますが、そこには小さい円板が置かれています。もう一方の作業用の柱を使ってください。
slip-counter = 手順は正しいのですが、出力している手数が違います。すべての呼び出しで1つのカウンターを共有し、ベースケースも含めて1手ごとに1を足してください。
slip-ignores-input = プログラムが入力を無視しています。円板が何枚でも、同じ手順を出力します。
slip-role-source = 移動元
slip-role-target = 移動先
slip-role-spare = 作業用の柱
slip-role-middle = 中央の柱
slip-role-parking = 退避先の柱
slip-role-free = もう一方の作業用の柱
slip-calls = 関数が hanoi(n, source, target, spare) なら、{ $call ->
    [first-call] 1つ目の呼び出し
    [second-call] 2つ目の呼び出し
   *[only] 呼び出し
}は「{ $one }」が正しい形です。hanoi(n, source, spare, target) なら、「{ $other }」です。
slip-right-line = この行は「{ $right }」のように書きます。
slip-steps-classic = n 枚の呼び出しは3段階です。n − 1 枚を移動元から作業用の柱へ、円板 n を移動先へ、最後に n − 1 枚を作業用の柱から移動先へ運びます。
slip-steps-adjacent = n 枚の呼び出しは5段階です。n − 1 枚を移動元から移動先へ、円板 n を中央の柱へ、n − 1 枚を移動元へ、円板 n を移動先へ、最後に n − 1 枚をもう一度移動先へ運びます。
slip-steps-four-pegs = n 枚の呼び出しは3段階です。まず柱を4本とも使い、小さいほうから k 枚を作業用の柱の一方（退避先）へ退避します。次に、もう一方の作業用の柱を使い、残りを柱3本の方法で移動先へ運びます。最後に4本とも使い、k 枚を退避先から移動先へ運びます。
slip-first-difference = 出力の最初の誤りは{ $line }行目です。正しくは、円板{ $disk }を{ $from }から{ $to }へ動かします。

## A class

tally = ファイル{ $files }件：最短{ $optimal }件、完成（余分な手あり）{ $solved }件、未完成{ $unfinished }件、ルール違反{ $illegal }件、読み取り不可{ $unreadable }件。
tally-counters = { $tally }完成した手順のうち{ $lists }件は、手数の数え方が誤っているため不合格です。
tally-several = { $tally }1つのファイルに手順が複数ある場合は、それぞれを数えています。
tally-puzzle = { $count }件（{ $puzzle }）
tally-different = 判定に使ったパズルがそろっていません：{ $puzzles }。すべてを同じパズルで採点するには、枚数とゴールを指定してください。
tally-flags = 指定には --disks と --goal を使います。

## How a file was read

explain-table = 表形式です。{ $line }行目の見出しが列の名前です。
explain-json = JSON形式です。1レコードずつ読み取りました。
explain-pictures = 配置図から次の配置図への変化を1手としています。
explain-template = 「{ $pattern }」で、{ $line }行目以降から{ $moves }手を読み取りました。
explain-pattern = パターン「{ $pattern }」で、{ $moves }手を読み取りました。
explain-role = { $role ->
    [step] 通し番号
    [disk] 円板
    [from] 移動元
   *[to] 移動先
}
explain-slot-label = { $slot }（最初の値は「{ $example }」）は{ $role }です。語句か矢印がそれを示しています。
explain-slot-order = { $slot }（最初の値は「{ $example }」）は、通常は移動元を先に書くことから、{ $role }とみなしました。
explain-slot-behaviour = { $slot }（最初の値は「{ $example }」）は、位置と値から{ $role }とみなしました。
explain-slot-other = { $slot }（最初の値は「{ $example }」）は無視しました。
explain-loose = { $moves }手は、個別の言い回しで書かれています。
explain-own-names = これらの名前には順序がないため、1手目の移動元をAとみなしました。
explain-skipped = { NUMBER($count) ->
    [1] { $lines }行目で読み飛ばした内容：{ $reason }。
   *[other] 計{ $count }行（行番号：{ $lines }）で読み飛ばした内容：{ $reason }。
}
explain-nothing-skipped = 読み飛ばした箇所はありません。
skip-damaged = 途中で切れているか、壊れている手
skip-similar = 手によく似たテキスト
skip-move-or-title = プロンプトか見出し（手を含む可能性あり）
skip-lookalike = 柱や移動を表す語はあるものの、1手になっていないテキスト
skip-crash = 異常終了かエラー
skip-null = 値の欠落
skip-commentary = 手に添えられた、新たな手を含まないテキスト
skip-statement = 枚数、合計、ゴールのいずれか
skip-picture = 円板の配置図
skip-code = ソースコードか、異常終了時のトレース
skip-text = その他のテキスト
explain-runner-up = 次点の候補は「{ $pattern }」でしたが、大差がありました。
explain-runner-up-tried = 次点の候補は「{ $pattern }」で、その読み方では「{ $verdict }」です。
explain-no-runner-up = ほかの候補はありませんでした。

## Feedback for the student

report-copy = レポートをコピー
report-copied = レポートをコピーしました
reports-save = 全レポートを保存
feedback-title = { $name }へのフィードバック
feedback-evidence = くわしい結果
feedback-advice = アドバイス
feedback-optimal = 正解です。これより短い解はありません（{ $puzzle }）。
feedback-solved = パズルは解けていますが、{ $best }手で済むところに{ $moves }手かかっています。
feedback-unfinished = 手はルールどおりですが、パズルが完成しないまま終わっています。
feedback-stray-tower = 手はルールどおりですが、タワーを{ $peg }へ運んでいます。ゴールは{ $goal }です。
feedback-illegal = { $number }手目がルール違反です。{ $reason }。
feedback-past-goal = パズルは{ $number }手目で完成していますが、そのあとも手が続いています。
feedback-no-moves = 手が1つもないため、パズルは未完成です。
feedback-which-list = ファイルには手順が{ $count }件あり、合格は{ $passing }件です。ここでは、{ $line }行目から始まる手順について説明します。
feedback-verdict = パズル：{ $puzzle }。{ $verdict }。
feedback-before = ルール違反の直前の配置（下から順）：
feedback-at-end = 最後の配置（下から順）：
feedback-trace = 大きさの違うコインで手順をたどり、最初に間違えた手を見つけましょう。
feedback-trace-on = 次に来るはずの手と、それが抜けている理由を考えましょう。
feedback-trace-to-line = 大きさの違うコインで{ $line }行目まで手順をたどり、その行がどこから出力されるのかを調べましょう。
feedback-solution = 最短の解の一例：{ $moves }。
feedback-unjudged = 出力を判定できなかったため、正解とも不正解ともしていません。
feedback-unread = 出力から手順を読み取れませんでした。
feedback-print-plainly = 標準出力には手だけを、「Move disk 1 from A to C」のように1行に1手ずつ出力してください。
feedback-name-pegs = 柱の名前はA、B、Cとし、4本目はDとしてください。タワーはAから始まります。
feedback-print-one = 指定された枚数の解を、1つだけ出力してください。
feedback-mend-crash = 同じ方法でプログラムを実行し、まずそのエラーを直してください。
