platform-no-opengl = このアプリにはOpenGL 2.0以降が必要ですが、見つかりませんでした。多くの場合、グラフィックスドライバーを更新すると直ります。
platform-no-library = システムライブラリ { $library } を読み込めませんでした。インストールしてから、もう一度お試しください。
platform-cannot-open = ウィンドウを開けませんでした：{ $cause }
platform-display-lost = ディスプレイとの接続が切れました。
platform-crashed = アプリ内部のエラーのため、ハノイの塔を終了しました。
platform-log = 詳細は { $path } にあります

## In a browser

loader-loading = ハノイの塔を読み込み中…
loader-notices = ライセンス
loader-no-webgl = このアプリにはWebGLが必要ですが、このブラウザーでは起動できませんでした。グラフィックアクセラレーションをオンにするか、別のブラウザーをお試しください。
loader-too-old = ブラウザーが古すぎるか、WebAssemblyがオフになっています。Safari 16.4以降、ChromeかEdge 103以降、またはFirefox 119以降をお使いください。
loader-unreachable = ハノイの塔をダウンロードできませんでした。接続を確認して、ページを再読み込みしてください。
loader-from-file = このページは、ファイルからではなくWebサーバーから開く必要があります。
loader-crashed = ハノイの塔が停止しました。ページを再読み込みすると、ゲームを続けられます。
loader-context-lost = ブラウザーがハノイの塔の描画を停止しました。ページを再読み込みすると、ゲームを続けられます。
loader-reload = 再読み込み
loader-copy-refused = ブラウザーがコピーを許可しませんでした。ボックスからコピーしてください。
loader-picture-refused = ブラウザーが画像のコピーを許可しませんでした。代わりに保存してください。
loader-paste-refused = ブラウザーがクリップボードの読み取りを許可しませんでした。リンク、パズルコード、手順のいずれかをボックスに貼り付けてください。
loader-use-text = 開く
loader-close = とじる
load-too-many-at-once = 読み込みませんでした。ブラウザーで一度に開けるのは、256ファイル、4 MiBまでです。
command-copy-link = パズルのリンクをコピー
link-copied = リンクをコピーしました
link-bad = このリンクには、遊べるパズルがありません
menu-all = メニュー
holding-detail-touch = ほかの柱をタップすると置けます。同じ柱をタップするともどせます。
