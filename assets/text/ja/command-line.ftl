### The command line. It is for grown-ups, so it has kanji and no spaces between phrases.

cli-help =
    Nim Night: 本物のような手ざわりのコインやマッチ棒で遊ぶニム。

    使い方:
      nim-night [OPTIONS]              タイトル画面を開く
      nim-night CODE [OPTIONS]         その局面をすぐに開く
      nim-night solve [--json] [CODE]  勝つ側と勝ち方を示す。CODE を省くと、
                                       標準入力から1行に1つずつコードを読む
      nim-night sheet rules|worksheet|answers|plan [--easy|--hard] [--seed N] [-o FILE]
                                       印刷用の HTML を作る。ニムの仲間には
                                       --game wythoff|fibonacci|kayles|mixed を付ける。
                                       --no-secret でルールからひみつを省く
      nim-night daily [--riddle] [YYYY-MM-DD]
                                       今日またはその日の問題やなぞのコードを示す

    オプション:
      --opponent beginner|casual|clever|expert|perfect|human
      --first you|opponent|flip        最初の手をどちらが指すか
      --objects { $objects }
      --lesson N                       そのレッスンをすぐに開く
      --lessons N,N,N                  そのレッスンを順に開く。保存はしない
      --daily today|YYYY-MM-DD         その日の問題をすぐに開く
      --riddle today|YYYY-MM-DD        その日のなぞをすぐに開く
      --hints on|off                   off でヒントとレントゲンを隠す（授業用）
      --sound on|off                   off でゲームの終了までサウンドを出さない
      --lang { $languages }
                                       言語。sheet と solve にも使える
      --seed N                         同じシードならコンピューターの手も同じ
      --data-dir DIR                   セーブデータの場所
      --smoke-test                     動作確認のため数フレーム描いて終了する
      -h, --help     -V, --version

    コードは、列、取れる数の上限（あれば）、ルール、ここまでの手の順に書きます:
      "3-4-5 normal"    "1-3-5-7 misere D3 B1"    "21 max3 misere"

    ニムの仲間では、上限の代わりにゲームの名前を書きます:
      "4-6 wythoff AB1"    "20 fibonacci A2"    "3-4-5 kayles B2@3"

    ミックスニムでは、列の後の t134 で取れる数が1、3、4だけになり、k でケイルズになります:
      "7-9t134-5k mixed A2 B3 C1@2"
cli-bad-arguments =
    nim-night: { $cause }
    「nim-night --help」で使い方を確認できます。
cli-missing-value = { $option } には値が必要です
cli-unexpected-value = { $option } は値を取りません
cli-unknown-option = ここで使えるオプションに { $option } はありません
cli-which-sheet = rules、worksheet、answers、plan のどれかを指定してください
cli-one-sheet = プリントは一度に1つなので、「{ $text }」は追加できません
cli-standard-output = 標準出力
cli-cannot-write = nim-night: { $place } に書き込めません: { $cause }
cli-built-without-game = nim-night: このビルドには「solve」「sheet」「daily」しかありません。遊ぶには既定のフィーチャーでビルドしてください。

solve-bad-code = nim-night: { $cause }
solve-bad-line = { $number }行目: { $cause }
solve-not-utf8 = UTF-8 のテキストではありません。UTF-8 で保存してください
solve-cannot-continue = nim-night: 読み書きに失敗しました: { $cause }
solve-won = { $code }: 手番の側が、{ $moves }取れば勝ちます。
solve-lost = { $code }: 相手が最善を尽くせば、手番の側が負けます。
solve-over = { $code }: ゲームは終了し、最後の1個を取った側の{ $rule ->
        [normal] 勝ちです。
       *[misere] 負けです。
    }

desktop-try-browser = 代わりにブラウザ版で遊べます。ゲームのページを開くか、ソースフォルダーで「scripts/play --web」を実行してください。
desktop-no-display =
    nim-night: ウィンドウを開くディスプレイがありません。Linux では DISPLAY か WAYLAND_DISPLAY を確認してください。
    { desktop-try-browser }
desktop-no-graphics =
    nim-night: 使えるグラフィックスドライバーがありません。Vulkan、Metal、DirectX 12 のいずれかが必要です。
    { desktop-try-browser }
desktop-graphics-failed =
    nim-night: グラフィックスドライバーでエラーが起きました。
    { desktop-try-browser }
desktop-cannot-start =
    nim-night: ゲームのウィンドウを開けませんでした: { $cause }
    { desktop-try-browser }
