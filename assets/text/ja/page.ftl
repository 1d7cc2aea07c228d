### The web page. Each is one line of plain text.

language-name = 日本語

page-description = 本物のような手ざわりのコインやマッチ棒で遊ぶニム。コンピューターや友だちと対戦できます。
page-loading = ならべています…
page-needs-javascript = JavaScript が ひつようです。
page-download-failed = ダウンロード できませんでした。 つうしんを たしかめてね。
page-no-webgl = この ブラウザには、 えを かく ための WebGL 2が ありません。 べつの ブラウザか、 ハードウェア アクセラレーション を ためしてください。
page-graphics-lost = ブラウザが がめんを とめました。 ゲームの きろくは ぶじです。
page-crashed = ゲームの なかで エラーが おきました。 きろくは ぶじです。
page-try-again = ゲームに もどる
page-old-browser = この ブラウザは ふるくて うごきません。 あたらしい もので どうぞ。
