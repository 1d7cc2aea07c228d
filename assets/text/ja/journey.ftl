### The Journey. A .tip is in the voice of the chapter's host.

journey = ぼうけん
journey-house = おうち
back-to-journey = ぼうけんに もどる
other-game = ほかの ゲーム
journey-table = ステージ { $number }: { $title }
journey-stars = ほし { $stars }こ
journey-closed = 「{ $chapter }」で あと { $wins }ステージ かったら おいで！
open-all = ぜんぶの へやを ひらく
ask-open-all = おとなの かたへ: { $name }の へやを ぜんぶ ひらきますか？ ほしは これから あつめられます。
yes-open-all = はい、 ひらく
who-travels = だれが あそぶ？
traveller-is = あそぶ ひと: { $name }

goal = { $stars ->
       *[1] かつ
        [2] ヒント、 レントゲン、 「もどす」なし
        [3] さらに かちを のがさない
    }
goal-short = { $stars ->
       *[1] かつ
        [2] たすけなし
        [3] ミスなし
    }
goal-earned = { goal }: できた
goals = ほし 1こ: かつ。 2こ: ヒントや レントゲンや 「もどす」なしで かつ。 3こ: さらに いちども かちを のがさない。

practice = れんしゅう
choose-a-seat = さき？ あと？ よく みて えらぼう。
round-of = { $rounds }かいの うち { $round }かいめ。 さき？ あと？
rounds-won = かち { $round }、 あと { $left }かい！
next-table = つぎへ
onward = すすもう！
help-costs-stars = たすけを つかうと ほしは 1つ。 つかうなら もういちど おしてね。
help-costs-the-star = たすけを つかうと ほしは もらえないよ。 つかうなら もういちど おしてね。
skip = とばす
handed-hint = ヒントの でんきゅうを どうぞ！
handed-undo = どうぞ！ これで もどせるよ。
review-try-for-one-star = ここから ほし 1つで
visit-hello = ホー！ わたしは セージ。 しょうぶ しましょう。 どちらが さき？
visit-secret = おしい！ ひみつが あるのよ。 うえで まってるわ。
visit-beaten = まいったわ！ ひみつを しってるの？ うえに いらっしゃい。
wrong-seat = { $seat ->
        [first] いまのは さきが せいかい。
       *[second] いまのは あとが せいかい。
    }
hosts-own-table = はたが でているよ。 ここは { $name }の ほんきの ステージ。
new-in-the-room = ふえたよ: { $thing }
sketch-shows = マットの えは { pattern }。
that-leaves = のこりは { pattern }。

handed-spectacles = これを あげよう。 ひみつが みえるんじゃ。
spectacles-on = ほれ！ どの れつも たばで できておる。
put-them-on = かけよう！
no-spectacles-yet = レントゲンめがねは うえの モスが もってるよ。

tying-loose = { $row }れつの のこり: { $count }こ。
tying-ask = できるだけ おおきい たばを つくろう。
tying-too-big = おおきすぎ！ もっと ちいさく しよう。
tying-too-small = もっと おおきい たばが できるよ。
tying-done = つぎは どの たばも ペアに しよう。
tie-a-bundle = { $size }の たばを つくる

endless-run = かちぬき
endless-tip = かずが だんだん ふえます。 どこまで いけるかしら？
endless-closed = ちょうじょうで わたしに かったら どうぞ！
endless-about = まいかい じゅんばんを えらんで、 まけるまで つづけよう。 ヒントは ないよ。
endless-table = ステージ { $round }
endless-best = さいこう: { $best }
endless-over = { $won }かい かったよ。 さいこうは { $best }かい。
new-run = はじめから
back-to-result = けっかに もどる

gifts = ごほうび
presents = プレゼント
hats = ぼうし: **{ $choice }**
no-hat = なし
hat-name = { $hat ->
       *[party] パーティー ぼうし
        [top] シルクハット
        [straw] むぎわらぼうし
        [wizard] まほうの ぼうし
        [crown] おうかん
        [scholar] はかせの ぼうし
    }
playthings = つかう もの: **{ $choice }**
rooms-own-things = へやの もの
cloth-present = { $cloth ->
       *[ginger] クッキーの マット
        [comet] ほうきぼしの マット
    }
present-waits = { $name }から プレゼントが あるよ！
present-opened = { $name }から { $present }！
open-it = あけよう！
gift-from = 「{ $chapter }」の さいごで かとう。
cloths = マット: **{ $choice }**
dishes = おさら: **{ $choice }**
metals = コイン: **{ $choice }**
decor-name = { $kind ->
       *[green] みどり
        [blue] あお
        [wine] さくらんぼ
        [plum] すもも
        [teal] うみ
        [charcoal] すみいろ
        [starry] ほしぞら
        [cocoa] ココア
        [olive] オリーブ
        [berry] ベリー
        [ginger] クッキー
        [comet] ほうきぼし
        [wood] ウッド
        [china] やきもの
        [slate] いし
        [gold] きん
        [silver] ぎん
        [copper] どう
        [jade] ひすい
    }

chapter-last-one = さいごの 1こ
stage-first-coins = はじめの コイン
    .tip = ぼく ピップ！ さきに どうぞ。
stage-three-rows = 3つの れつ
    .tip = 1れつだけ のこしたら、 ぜんぶ とっちゃうよ！
stage-one-and-many = ピップの ほんき
    .tip = もう ほんきだよ！ ぼくに なにを のこす？

chapter-threes = 3とびの かず
stage-short-row = ちょっとだけ
    .tip = 1こか 2こだけだよ。 3こ のこさないでね！
stage-make-three = ビスケが さき
    .tip = ぼくが さき！ ふたりで あわせて 3こに できる？
stage-thirteen = おはじき 13こ
    .tip = 3、 6、 9、 12。 この かずは にがてだワン。
stage-long-row = ビスケの ほんき
    .tip = ワン！ ぼくも 3ずつ かぞえるよ。

chapter-twins = ふたご
stage-two-rows = 2つの れつ
    .tip = ぜったい おなじ かずに するなよ。
stage-copycat = まねっこ
    .tip = おいらが さき。 まねっこは なしだぜ？
stage-spare-row = よぶんな れつ
    .tip = 2れつは ふたごさ。 もう 1れつは きにするな。
stage-two-pairs = 2つの ペア
    .tip = ぜんぶ ふたごに されたら こまるなあ。
stage-all-twins = ロッコの ほんき
    .tip = ほんきで いくぜ。 おいらも ふたごが すき！

chapter-stairs = いち、 に、 さん
stage-staircase = かいだん
    .tip = 1、 2、 3の かいだん！ さきだと ころんじゃう。
stage-tall-step = たかい だん
    .tip = たかすぎる だんが あるよ。 なおせる？
stage-extra-step = よぶんな だん
    .tip = どこかに かいだんの においが する。
stage-hidden-stairs = ビスケの かいだん
    .tip = かいだん、 おぼえたよ！ きみは？

chapter-seats = さきか あとか
stage-after-you = おさきに どうぞ
    .tip = ふたごなら、 おいらを さきに しな。
stage-count-first = まず かぞえる
    .tip = 3ずつ かぞえてから えらびな。
stage-stairs-or-not = かいだんかな？
    .tip = さきだと おいらが こまるか？ それなら きみは あとだぜ。
stage-three-seats = ロッコと 3かい
    .tip = 3かい つづけて かちな。 まぐれじゃ むりさ！

chapter-bundles = たば
stage-x-ray = レントゲン
    .tip = どの たばも ペアに するんじゃ。
stage-mending = なおそう
    .tip = わしが ペアを くずす。 なおして おくれ。
stage-four-rows = 4つの れつ
    .tip = こんどは きみが たばを つくるんじゃ。
stage-classic = 3-4-5
    .tip = おなじみじゃな！ ひとりの たばは どれ？
stage-in-your-head = モスの ほんき
    .tip = あたまの なかで 4、 2、 1の たばじゃ。 わしもな。

chapter-twist = さかさま
stage-odd-one-out = 1こ あまる
    .tip = さいごを とると まけ。 バラバラの 1こか 3こを のこして。
stage-singles = 1の れつ
    .tip = 1こずつ とります。 さいごは だれ？
stage-cracked-mirror = あぶない まねっこ
    .tip = まねっこは、 おわりに ごようじん。
stage-twenty-one = 21ゲーム
    .tip = 1、 5、 9、 13、 17。 つぎは？
stage-summit = ちょうじょう: 1-3-5-7
    .tip = ホー！ まなんだ ことを みせて ください。

chapter-wythoff = ワイソフの ゲーム
stage-both-rows = りょうほう
    .tip = きをつけな、 りょうほう いちどに とれるぜ！
stage-the-queen = クイーン
    .tip = クイーンを ほしへ。 おいらも ねらうぜ。
stage-safe-pairs = ロッコの ペア
    .tip = 1-2、 3-5、 4-7、 6-10。 おぼえてるぜ。

chapter-fibonacci = フィボナッチ ニム
stage-twice-as-many = 2ばいまで
    .tip = すこしに しなされ。 わしは 2ばいまで とれる。
stage-smallest-bundle = ちいさい たば
    .tip = いつも いちばん ちいさい たばじゃ。
stage-big-heap = モスの やま
    .tip = 1、 2、 3、 5、 8、 13。 あたまの なかで たばねるのじゃ。

chapter-kayles = ケイルズ
stage-down-the-middle = まんなか
    .tip = ピンだ！ まんなかで わけないでね。
stage-mirror-rows = 2つの レーン
    .tip = ふたごも おなじ あたいも、 めが まわるよ。
stage-skittle-alley = ビスケの レーン
    .tip = ワン！ その あたいは ニムの れつと おなじ。

chapter-values = ミックス ニム
stage-skip-two = 2こは だめ
    .tip = 1、 3、 4こ とれる。 あたい 0を のこして。
stage-two-kinds = 2しゅるい
    .tip = ルールは 2つ！ あたいを そろえて。
stage-false-twins = にせの ふたご
    .tip = おなじ かずでも ふたごとは かぎらない。
stage-skittles-too = ピンも いっしょ
    .tip = ピンだって ニムの 1れつと おなじ。
stage-strange-rules = ふしぎな ルール
    .tip = あたらしい ルール。 あたいを 0から しらべて。
stage-sages-medley = セージの メドレー
    .tip = ホー！ ゲームが 3つ。 どれも ニムです。
