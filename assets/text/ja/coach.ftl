### Hints, the X-ray, review, lessons, puzzles and history.

pattern = { $pattern ->
        [Nothing] ゼロ
        [TheLast] さいごの { thing } 1こ
        [Singles] バラバラの { thing } { $left }こ
        [Groups] { $size }こずつ { $groups }くみ{ $rule ->
            [normal] {""}
           *[misere] と あと 1こ
        }
        [EqualRows] おなじ かずの 2れつ
        [PairedRows] ペアに なった れつ
        [OneTwoThree] 1-2-3
       *[Bundles] ぜんぶ ペアの たば
        [Values] たばが ペアに なる あたい
        [SingleValues] あたい 1の れつが きすうこ
        [SafePair] { $pair }の ペア
        [OutOfReach] { $bundles ->
            [1] フィボナッチの かず { $sum }
           *[other] { $sum }の たば
        }
        [TwinRuns] ふたごの かたまり
        [RunValues] つりあう かたまり
        [RowValues] あたい { $values }の れつ
    }
pattern-point = { $pattern ->
        [Nothing] きみの かち！
        [TheLast] あいては とるしか ないよ。
        [Singles] { $rule ->
            [normal] さいごは きみが とれるよ。
           *[misere] さいごは あいてが とるよ。 おわりは ペアより きすう！
        }
        [Groups] あとは あいてと あわせて { $size }こに しよう。
        [EqualRows] { pattern-mirror }
        [PairedRows] { pattern-mirror }
        [OneTwoThree] あいては どう とっても かてないよ。
       *[Bundles] { $rule ->
            [normal] ずっと ペアに しよう。
           *[misere] 1の れつだけを きすうこ のこせるまで、 ずっと ペアに しよう。
        }
        [Values] { $rule ->
            [normal] ずっと ペアに しよう。
           *[misere] あたい 1だけを きすうこ のこせるまで、 ずっと ペアに しよう。
        }
        [SingleValues] ずっと あたい 1だけを きすうこ のこそう。
        [SafePair] あいては どう とっても かてないよ。 これを あんぜんペアと いうよ。
        [OutOfReach] あいては { $smallest }こ とりたいのに、 { $most }こまでだよ。
        [TwinRuns] あとは ふたごの ほうで まねっこ。
        [RunValues] あいては どう とっても かてないよ。 わけは レントゲンで わかるよ。
        [RowValues] { $rows ->
            [1] あいては どう とっても かてないよ。
           *[other] ニムの れつなら うちけしあうよ。
        }
    }
pattern-mirror = { $rule ->
        [normal] あとは まねっこ しよう。
       *[misere] あとは 1の れつだけを きすうこ のこせるまで、 まねっこ しよう。
    }

hint = ヒント
hint-more = もっと
hint-can-win = ここから かてるよ！ とりかたを みつけられる？
hint-can-win-carefully = かてるよ！ でも さいごを とると まけ。 いまは ペアに すると あぶないかも。
hint-row = { $reach ->
       *[row] { $row }れつを みて。 なんこ とろうか？
        [both] りょうほうの れつを みて。 なんこずつ とる？
        [place] { $row }れつを みて。 どれを とろうか？
    }
hint-move = { move } とろう。 のこりは { pattern }。 { pattern-point }
hint-lost = かならず かてる とりかたは ないよ。 { move }だけ とって、 あいての ミスを まとう。
hint-only-the-last = のこりは さいごの { thing }だけ。 もう かてないよ。
hints-are-off = ヒントと レントゲンは オフ。

x-ray = レントゲン
x-ray-about = えらぶと レントゲンが しらべるよ。
tell-me-more = もっと
x-ray-unpaired = { $count ->
        [0] どの たばにも ペアが ある。
       *[other] ペアの ない たばが { $count }こ。
    }
x-ray-all-aside = ぜんぶ くみに して どけたよ。
x-ray-left-over = { $size }こずつ どけると あまりは { $count ->
        [0] なし
       *[other] { $count }こ
    }。 めざすのは { $rule ->
        [normal] あまり なし。
       *[misere] あまり 1こ。
    }
x-ray-misere-turn = ここで さくせん チェンジ。 1の たばだけを きすうこ のこそう。
x-ray-no-singles = 1の たばが ないよ。 めざすのは きすうこ。
x-ray-singles = 1の たばを かぞえよう。 { $count }こは { $odd ->
        [1] きすう。
       *[0] ぐうすう。
    }
x-ray-last = さいごの 1こを とるから { $rule ->
        [normal] かち！
       *[misere] まけ。
    }
x-ray-good-take = それなら かてるよ！
x-ray-poor-take = それだと あいてが かてるよ。
x-ray-mover-wins = つぎに とる ひとが かてる。
x-ray-mover-loses = つぎに とる ひとが まける はず。
x-ray-column = { $size }こ
x-ray-column-verdict = { $odd ->
        [1] ペアなし
       *[0] ペア
    }
x-ray-singles-verdict = { $odd ->
        [1] きすう
       *[0] ぐうすう
    }
x-ray-aside = どける
x-ray-row = { row-summary }。 { $bundles }
x-ray-worth =
    { $count }
    あたい { $value }
nim-sum = ニムサム
x-ray-nim-sum = { nim-sum } { $binary } = { $sum }
x-ray-row-aside = { $size }こずつ { $groups }くみ どけて、 のこりは { $value }こ。
x-ray-row-paired = { $size }の たば、 { $row }れつと ペア。
x-ray-row-alone = { $size }の たば、 ペアなし。
x-ray-row-single = 1の たば。

review = ふりかえり
review-move = ターン { $number } / { $moves }
review-kept = これで まだ かてる。
review-no-way = どう とられても { $name }が かてたよ。
review-slip = ここで かちが にげた！ せいかいは { move }。
review-end = { $name }の かち。 { $number }ターンめで きまったよ。
review-end-no-slip = { $name }は はじめから さいごまで かちを のがさなかった。
review-wrong-seat = { $name }には はじめから かてる とりかたが なかったよ。 じゅんばんを かえよう！
review-swap = いれかわる
review-try = ここから あそぶ
back-to-the-night = たいかいに もどる
only-practice = いまのは れんしゅうだよ。
review-key = ポイント
review-back = 1つ まえ
review-forward = 1つ あと
review-holders = かてるのは だれか、 はじめから じゅんに: { $names }。

learn = ひみつを まなぶ
lessons = レッスン
lessons-known = おぼえた: { $known } / { $lessons }
lesson-number = レッスン { $lesson }
lesson-name = レッスン { $lesson }: { $title }
lesson-known = おぼえた
lesson-heading = レッスン { $lesson }、 その { $step } / { $steps }
lesson-offer = おすすめは レッスン { $lesson }: { $title }
lesson-link = リンク
link-kind = { $kind ->
       *[link] リンク
        [command] コマンド
    }
lesson-link-about = レッスン { $lesson }を ひらく { link-kind }。 クラスや ともだちに どうぞ。
copy-link = { link-kind }を コピー
link-copied = { link-kind }を コピーしたよ。
for-a-class = クラスで
for-a-class-about = レッスンを リンク 1つに
class-link = クラスの リンク
class-link-about = チェックした レッスンを じゅんに あそぶ { link-kind }。 きろくは のこらないよ。
class-done = ぜんぶ できた！
show-the-teacher = せんせいに みせてね。
next-pupil = つぎの ひと
whose-lessons = だれの きろく？
whose-lessons-about = ゲストで やった レッスンが あるよ。 やった ひとを えらんでね。
learner-is = まなぶ ひと: { $name }
reset-progress = きろくを けす
ask-reset = { $name }の レッスンと パズルと メダルの きろくを けす？
yes-reset = はい、 けす
next = つぎへ
next-lesson = つぎの レッスン
try-again = やりなおす
play-on = つづける
coach-ready = いいよ
coach-your-move = きみの ばん。 なにを のこす？
coach-good-move = いいね！ つぎは セージの ばん。
coach-watch = セージは どう するかな。
coach-keep-going = その ちょうし。 こんどは なにを のこす？
coach-playing-on = つづけて、 セージの やりかたを みよう。
slip-left = セージが のこしたのは { pattern }。 セージが かてるよ。
slip-lost = { $rule ->
        [normal] セージが さいごの { thing }を とった。
       *[misere] さいごの { thing }を とったから まけだね。
    }
slip-other-move = とりかたを かえてみよう！
slip-other-seat = じゅんばんを かえよう！
chart-ask = せいかい！ では { counted-things }で きみの ばん。 かてる？
chart-yes = かてる
chart-no = かてない
chart-can-win = よく みて。 { $count }こ とれば のこりは { $left }こ。 バツの ついた かずだよ！
chart-only-the-last = その さいごの { thing }を とるしか ないよ。 かてるかな？
chart-cannot-win = よく みて。 どう とっても チェックの ついた かずが のこるよ。 すると あいてが かてるね。
chart-so-far = ひょう: かてる かずは { $wins }。 かてない かずは { $losses }。
chart-none = まだ なし
puzzles = パズル
puzzle-number = パズル { $number }
next-puzzle = つぎの パズル
puzzle-find = どう とれば かてる？ まず ルールを みてね！
puzzle-choose = さきと あと、 どっち？ まず ルールを みてね！
puzzle-found = せいかい！ のこりは { pattern }。
puzzle-first = せいかい！ さきに { move } とれば、 のこりは { pattern }。
puzzle-second = せいかい！ { pattern }では、 さきの ひとは どう とっても だめ。

history = れきし
history-card = { $title }。 { $text }
history-about = むかしの きかい 2だい
history-bouton-title = 1901: なまえと ひみつ
history-bouton = 1500ねんだいの ヨーロッパに、 にた あそびが あったよ。 1901ねん、 ハーバード だいがくの チャールズ・ ブートンが ひみつを といて、 ニムと なづけた。 ドイツごの 「ニム （とれ）」が もとかも しれないよ。
history-nimatron-title = 1940: ニマトロン
history-nimatron = エドワード・ コンドンの きかいは、 ニューヨークの ばんぱくで ランプの ニムを したよ。 かんがえる ふりを して、 かった ひとには メダルを くれた。 ここのは にせて つくった もので、 ほんものとは ちがうよ。
history-nimrod-title = 1951: ニムロッド
history-nimrod = ニムロッドは、 ゲームの ために できた さいしょの ころの コンピューター。 けいさんを ゆっくり みせる ことも できたよ。 ここのは にせて つくった もので、 ほんものとは ちがうよ。
history-marienbad-title = 1961: マリエンバート
history-marienbad = 「きょねん マリエンバートで」 という えいがで ゆうめいに なったのが、 1、 3、 5、 7の れつ。 さいごを とると まけ。 あとの ひとが かならず かてるよ。
machine-name = { $machine ->
       *[nimatron] ニマトロン
        [nimrod] ニムロッド
    }
play-machine = { machine-name }と あそぶ
nimatron-token = メダルを もっているよ！
exhibit-heading = { machine-name }を まねた きかい
exhibit-welcome = 1つの れつの ランプを けそう。 さいごを けせば かち。 { $machine ->
       *[nimatron] うまく やれば メダルだよ！
        [nimrod] うまく やれば かてるよ！
    }
exhibit-your-turn = きみの ばん。 けす ランプを えらんで 「とる」を おそう。
exhibit-beaten = { $machine ->
       *[nimatron] ニマトロンに かった！ メダルを どうぞ。
        [nimrod] あの ニムロッドに かった！
    }
exhibit-wins = { $name }が さいごの ランプを けした。 かちかたは かならず あるよ。 また やろう！
play-again = もう 1かい
next-step = つぎへ
nimatron-pauses = とりかたは もう きまっている。 かんがえる ふりを しているだけ。
nimatron-paused = すぐに わかったのに、 かんがえる ふりを していたよ。 さあ、 きみの ばん。
nimrod-binary = その 1: ニムロッドは れつを 2しんすうで かく。 すると { $rows }。
nimrod-columns = その 2: けたごとに たして、 きすうなら 1、 ぐうすうなら 0。 すると { $sum }。
nimrod-move = その 3: { $row }れつを { $from }から { $to }に すれば、 どの けたも ぐうすう。 { $count }こ とるよ。
nimrod-no-win = その 3: どの けたも ぐうすうで、 かてる とりかたは ない。 { $row }れつから { $count }こ とって まつよ。
