## The test command

cli-test = 枚数を変えてプログラムを実行し、その出力を判定します
cli-test-no-sandbox = シェルもサンドボックスも使いません。プログラムはファイルを読んだり削除したりできます。他人のプログラムは、コンテナ内でテストしてください。
cli-test-command = プログラムとその引数。{"{"}n{"}"} は円板の枚数で、標準入力にも1行で渡されます
cli-test-each = これらのファイルを、コマンド中の {"{"}file{"}"} として1つずつテストします
cli-test-goal = Aのタワーを運ぶ先の柱（既定：最後の柱）
cli-test-sizes = 円板の枚数（例：5、1-10、1,3,8-10）
cli-test-timeout = 1回の実行の制限時間
cli-test-csv = プログラムごとに1行の表を出力します
test-bad-goal = 柱を1文字で指定してください。タワーはAから始まるので、Aはゴールにできません。
test-bad-sizes = 「{ $sizes }」は、1〜64の枚数のリストではありません。例：5、1-10、1,3,8-10
test-too-large = { $disks }枚では、上限の{ $limit }手を超えます。
test-bad-timeout = 「{ $seconds }」は、0より大きい秒数ではありません。例：10、0.5
test-file-without-each = コマンドに {"{"}file{"}"} があるので、--each でファイルを指定してください。
test-each-without-file = --each を使うときは、コマンドに {"{"}file{"}"} が必要です。例：-- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = 「{ $command }」を起動できません：{ $cause }。シェルを使わないため、引数は1つずつ分けて指定し、このフォルダーのプログラムは ./NAME の形で指定してください。
test-fourth-peg = 4本目の柱を使っています。その意図であれば、--rules four-pegs を指定してください。
test-progress = テスト中… { $ended }/{ $count }回
test-interrupted = テストが中断されたため、実行中のプログラムを停止しました。

## Results

run-line = { $result ->
    [pass] {"合格  "}
    [fail] 不合格
   *[unknown] {"不明  "}
}  n = { $disks }  { $outcome }
run-no-moves = 手の出力なし
run-miscounted = { $verdict }、ただし手数の数え方に誤りあり
run-unreadable = 判定不能
run-failed = 異常終了（終了ステータス { $status }）
run-signalled = 異常終了（シグナル { $signal }）
run-timeout = { $seconds }秒たっても終わらないため停止
run-endless = 出力が{ $size }を超えたため停止
run-not-started = 起動に失敗
test-passes = すべての枚数で合格です。
test-fails = { $disks }枚で不合格です（{ $count }通りの枚数のうち{ $passed }通りで合格）。
test-unjudged = { $count }通りの枚数のうち{ $unread }通りで判定できません。
test-tally = プログラム{ $count }件：合格{ $passed }件、不合格{ $failed }件、判定不能{ $unreadable }件。

## Feedback for the student

test-perfect = テストしたすべての枚数（{ $sizes }）で、プログラムは正しく、手数も最短です。
test-smallest-failing = ここでは、不合格になる最小の枚数 n = { $disks } について説明します。
test-smallest-longer = ここでは、余分な手が出る最小の枚数 n = { $disks } について説明します。
test-unread-size = ここでは、n = { $disks } について説明します。
test-sizes-passed = n = { $sizes } では合格です。
test-sizes-failed = n = { $sizes } では不合格です。
test-how-run = 入力として「{ $disks }」の1行だけを渡し、「{ $command }」で実行しました。
test-several-lists = プログラムは手順を{ $count }件出力しており、そのすべてがパズルの解である必要があります。ここでは、{ $line }行目から始まる手順について説明します。
test-solved-first = それまでに出力された手順では、パズルは解けています。
test-opening = 出力の先頭：
test-standard-error = 標準エラー出力の末尾：
test-prints-nothing = プログラムが標準出力に何も出力していません。
test-prints-nothing-advice = 関数が呼び出されているか、各手を戻り値として返さずに出力しているかを確認してください。
test-ignores-input-advice = 円板の枚数は、引数かその入力行から受け取ってください。プログラムに直接書かないでください。
test-not-started = プログラムを起動できませんでした：{ $cause }。
test-not-started-advice = ファイルがそのまま実行できるか確認してください。
test-timeout = プログラムが制限時間内に終わりませんでした。
test-timeout-advice = 終わらないループがないか調べ、一時停止の処理は外してください。入力は1行だけで、ウィンドウやキー入力を待っても何も来ません。
test-endless = 最短の解に必要な量をはるかに超える出力があったため、プログラムを停止しました。
test-endless-advice = 終わらないループや再帰がないか調べてください。入力は1行だけです。
test-wants-input = プログラムが追加の入力を待っていますが、渡されるのは円板の枚数だけです。
test-wants-input-advice = 円板の枚数を1回だけ読み、ほかの入力は求めないでください。メニューや、最後の「Enterを押してください」も外してください。
test-overflow = 再帰が深くなりすぎて、スタックがあふれています。
test-segmentation-fault = プログラムがセグメンテーション違反で異常終了します。原因は、不正なポインターや添字、または止まらない再帰です。
test-segmentation-fault-advice = ポインターと添字（scanf の & など）を1つずつ調べ、ベースケースに到達して return することも確認してください。
test-overflow-advice = どの再帰呼び出しでも n が小さくなること、ベースケースに到達して return することを確認してください。
test-crashed-with = プログラムがエラー「{ $error }」で停止します。
test-crashed = プログラムが正常に終了しません。
test-crashed-advice = 同じ方法で実行してみてください。終了ステータスは 0 である必要があります。C言語では、main を int 型の関数にして 0 を返します。
