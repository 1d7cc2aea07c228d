### The title, menus, set-up, settings and credits.

game-name = Nim Night
window-title = { game-name } · { $code }
more = そのほか
full-screen = ぜんがめん
quit = おわる
tagline = かんたん。 でも ひみつが ある。
play = あそぶ
continue = つづきから
choose-a-game = ゲームを えらぶ
how-to-play = あそびかた
settings = せってい
menu = メニュー
keep-playing = つづける
restart = やりなおす
new-game = ニューゲーム
main-menu = タイトルへ
back = もどる
done = できた
unfinished-games = とちゅうの ゲーム
game-between = { $one }と { $other }
forget-games = ふるい ものを けす
ask-forget-games = いちばん あたらしい ものだけ のこして、 とちゅうの ゲームを けす？
bad-link = リンクが つかえません: { $cause }。

start = スタート
which-table = ならべかたは？
more-tables = そのほか
against-whom = あいては？
far-away = とおく
far-away-about = じぶんの きかいを もっている ひとと、 てがみで あそぶよ。
table-short = { $table ->
        [twenty-one] 21ゲーム
        [thirteen] おはじき 13こ
       *[other] { $rows }
    }
game-against = { $name }と { $table }
setup-table = ならべかた: **{ $choice }**
setup-rule = ルール: **{ $choice }**
setup-objects = とる もの: **{ $choice }**
side-by-side = となりどうし
face-to-face = むかいあわせ
who-starts = だれが さき？
table-name = { $table ->
        [twenty-one] 21ゲーム、 3こまで とる
        [thirteen] おはじき 13こ、 2こまで とる
       *[other] { $rows }
    }
table-own = じゆう
table-own-short = じゆう
choose-animals = どうぶつを えらぶ
your-animal = きみの どうぶつ
friends-animal = ともだちの どうぶつ
your-animal-is = きみの どうぶつ: **{ $choice }**
friends-animal-is = ともだちの どうぶつ: **{ $choice }**
own-table = じぶんで ならべる
game-code = ゲームコード
game-code-about = ならべかた、 ここまでの とりかた、 どちらが さきかを あらわす コード。 「おてがみ」の 「コードを いれる」で、 つづきを あそべるよ。
copy = コードを コピー
copied = コードを コピーしたよ。
copy-by-hand = この ブラウザでは コピー できません。 えらんで コピーしてね。
game-code-hint = コードか、 したの − と + で きめてね。
rows = れつ
row = { $row }れつ
limit = なんこまで
no-limit = じゆう
step-down = { $name }: へらす
step-up = { $name }: ふやす
step-value = { $name }: { $value }

level-beaten = この ならべかたで、 この あいてから ほしを とったよ。 { $description }
next-opponent = つぎ: { $name }
chooses-next-seat = さきか あとかは { $name }が えらぶよ。
running-score = { $one } かち { $wins }、 { $other } かち { $others }
offer-of-chapter = おすすめは ぼうけんの この エリア: { $title }
trophies = トロフィー
trophies-won = トロフィー { $all }この うち { $won }こ
trophy-state = { $won ->
        [1] この トロフィーは もっているよ。
       *[0] たすけなしで かつと もらえるよ。
    }
star-needs-no-help = たすけなしで かつと ほしが もらえるよ！

how-pick = { $game ->
       *[nim] { how-pick-in-nim }
        [wythoff] 1つの れつの { thing }を すきなだけ えらぼう。 りょうほうから おなじ かずでも いいよ。
        [fibonacci] はじめは ぜんぶで なければ なんこでも えらぼう。 つぎからは、 まえの ひとの 2ばいまで。
        [kayles] { thing }を 1こか、 となりあう 2こ えらぼう。 すきまは そのまま。
        [mixed] 1つの れつから えらぼう。 とれる かずは、 れつの はじめの えで わかるよ。
    }
how-pick-in-nim = { $limit ->
        [0] きみの ばんに、 { in-one-row }{ thing }を すきなだけ えらぼう。
        [1] きみの ばんに、 { thing }を 1こ えらぼう。
       *[other] きみの ばんに、 { in-one-row }{ thing }を { $limit }こまで えらぼう。
    }
in-one-row = { $rows ->
        [1] {""}
       *[other] 1つの れつの{" "}
    }
how-take = おさらへ ドラッグするか、 「とる」を おそう。 これで こうたい。
how-take-button = とる
how-win = { rule }！
how-keys = キー: { $rows ->
        [1] {""}
       *[other] もじで れつを えらび、{" "}
    }{ $game ->
        [kayles] ← と → で うごかし
        [mixed] すうじで かずを きめ、 ← と → で うごかし
       *[other] すうじで かずを きめ
    }、 Enterで とる。 Uで もどす、 Rで すすめる、 Mで おとを けす、 Escで メニュー。
how-gamepad = コントローラー: やじるしで えらび、 したの ボタンで とる。 みぎで えらびなおす、 ひだりで もどす、 うえで ヒント。 ほかの ところへは Lと Rの ボタンで いけるよ。

sound = おと
volume = ボリューム
music = おんがく
effects = こうかおん
voices = こえ
mute = おとを けす
opponents-talk = あいての おしゃべり
vibration = しんどう
animation-speed = うごきの はやさ
speed-name = { $speed ->
        [slow] おそい
       *[normal] ふつう
        [fast] はやい
    }
reduced-motion = うごきを へらす
large-text = おおきい もじ
hints-and-x-ray = ヒントと レントゲン
silent-switch = おとが でない？ マナーモードかも。

language = ことば
language-about = ほんやくは AIが したので、 まちがいが あるかも しれません。 みつけたら、 ゲームの ページの コメントで おしえてください。
language-on-its-way = よみこみちゅう: { $language }
language-failed = よみこめません: { $language }。 つうしんを たしかめて、 もう いちど ためしてください。
read-aloud = よみあげ
always-read-aloud = いつも よみあげる
read-to-me = よんでもらう
gold-button-says = きんいろの ボタンは「{ $button }」です。
no-voice = この きかいには にほんごの こえが ないので、 よみあげが できません。

credits = クレジット
credits-game = プログラム、 イラスト、 おんがく、 ことばは、 AIモデルが つくりました。 MIT または Apache 2.0 ライセンスの じゆうな ソフトウェアです。
credits-nim = ニムの ひみつは 1901ねんに チャールズ・ ブートンが ときました。
credits-font = もじは The Rounded M+ Project Authors の M PLUS Rounded 1c です。 ライセンスは Open Font License です。
credits-libraries = Bevy、 egui、 Kira、 Box2D、 Fluentで つくりました。 すべての ライブラリの ライセンスは、 ふぞくの ファイル { $file } に あります。

accessibility = あそびやすさ
high-contrast = くっきり ひょうじ
flicks = はじいて とる
keys-and-buttons = キーと ボタン
keyboard = キーボード
gamepad = コントローラー
reset = もとに もどす
press-a-key = キーを おして
press-a-button = ボタンを おして
command-up = うえの れつ
command-down = したの れつ
command-put-back = えらびなおす
command-token = おまもり
command-previous = まえへ
command-next = つぎへ
how-changed = じぶんで きめた キーと ボタンは、 せっていの 「あそびやすさ」に あるよ。
access-hands = タッチ、 マウス、 キーボード、 コントローラーで あそべます。 ドラッグは いりません。
access-eyes = スクリーン リーダーと よみあげが つかえます。 もじを おおきく、 うごきを すくなく できます。
access-ears = おとや いろだけで つたえる ことは ありません。 おんがく、 おと、 こえの おおきさを べつべつに かえられます。
access-pace = じかんの せいげんは ありません。 つよさは 5つ。 ヒント、 もどす、 レッスンも あります。
input-name = { $input ->
        [Enter] Enter
        [Escape] Esc
        [Space] スペース
        [Backspace] Backspace
        [South] したの ボタン
        [East] みぎの ボタン
        [West] ひだりの ボタン
        [North] うえの ボタン
        [LeftShoulder] L
        [RightShoulder] R
        [Start] スタート
        [Up] ↑
        [Down] ↓
        [Left] ←
       *[Right] →
    }
