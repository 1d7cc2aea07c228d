### The house of the Journey.

house-about = よるの おうち。 { lamps-lit }。
lamps-lit = ついた ランプ: { $lamps }この うち { $lit }こ
whole-house = おうち ぜんぶ
this-room = へやに はいる
room-and-idea = { $room }: { $idea }
puzzles-of = パズル: { $room }
poke-it = つついてみる
see-again = おはなしを もういちど
friends-are-here = ともだちも きたよ: { $names }。
cellar-about = { $machine ->
       *[nimatron] ランプで ニムを する 1940ねんの きかい。 まだ うごくよ！
        [nimrod] かんがえかたを みせる 1951ねんの コンピューター。 まだ うごくよ！
    }

story-opening = よるの、 せの たかい おうち。 あかりが 1つずつ きえて、 くらやみで めが ぱちぱち。 きみは だいどころに はいるよ。
story-room-lit = { $room }: ランプが ぜんぶ ついた！ へやじゅうの ものが おどって、 あかりが よるを てらすよ。
story-ending = おうちの まどが ぜんぶ あかるく なった。 ピップ、 ビスケ、 ロッコ、 モス、 セージが だいどころに おりてきて、 テーブルを かこんで きみと ばんざい！

scene-moon = おつきさま
scene-book = レッスンの ほん
scene-present = プレゼント
scene-spectacles = めがね

room-kitchen = だいどころ
scene-fridge = れいぞうこ
scene-red-kettle = やかん
scene-toaster = トースター
scene-prize-first-coins = チーズ
scene-prize-three-rows = ケーキ
scene-prize-one-and-many = めんどり

room-hall = げんかん
scene-raincoat = レインコート
scene-dog-basket = いぬの ベッド
scene-garden-door = にわの ドア
scene-prize-short-row = テニスボール
scene-prize-make-three = きんの ほね
scene-prize-thirteen = いぬごや
scene-prize-long-row = いぬの おもちゃ

room-parlour = リビング
scene-twin-gramophone = ちくおんき
scene-twin-portraits = 2まいの にがおえ
scene-lovebirds = なかよしの ことり
scene-prize-two-rows = さくらんぼ
scene-prize-copycat = 2ひきの ネコ
scene-prize-spare-row = ながぐつ
scene-prize-two-pairs = ようなし
scene-prize-all-twins = きの にんぎょう

room-landing = おどりば
scene-spring-toy = バネの おもちゃ
scene-step-drawers = かいだんの たんす
scene-tall-clock = のっぽの とけい
scene-prize-staircase = つみきの かいだん
scene-prize-tall-step = キリン
scene-prize-extra-step = くつを はいた イモムシ
scene-prize-hidden-stairs = ほねの トロフィー

room-playroom = こどもべや
scene-rocking-horse = もくば
scene-seesaw = シーソー
scene-jack-in-the-box = びっくりばこ
scene-prize-after-you = アヒルの おもちゃ
scene-prize-count-first = そろばん
scene-prize-stairs-or-not = こま
scene-prize-three-seats = おうさまの いす

room-conservatory = おんしつ
scene-snap-plant = ハエトリソウ
scene-watering-can = じょうろ
scene-lemon-tree = レモンの き
scene-prize-x-ray = むしめがね
scene-prize-mending = なおした うえきばち
scene-prize-four-rows = えんどうまめ
scene-prize-classic = サボテン
scene-prize-in-your-head = にわの こびと

room-attic = やねうら
scene-old-trunk = ふるい トランク
scene-telescope = ぼうえんきょう
scene-bat = さかさまの コウモリ
scene-prize-odd-one-out = かわった たまご
scene-prize-singles = かたほうの くつした
scene-prize-cracked-mirror = ひびわれた かがみ
scene-prize-twenty-one = ロケット
scene-prize-summit = やまの スノードーム

room-treehouse = ツリーハウス
scene-chessboard = チェスばん
scene-squirrel = リス
scene-owl = フクロウ
scene-prize-both-rows = 2この どんぐり
scene-prize-the-queen = きんの クイーン
scene-prize-safe-pairs = たからばこ

room-pond = いけ
scene-sunflower = ひまわり
scene-frog = カエル
scene-snail = カタツムリ
scene-prize-twice-as-many = カモの おやこ
scene-prize-smallest-bundle = みずたまの つつみ
scene-prize-big-heap = きんの かいがら

room-lawn = しばふ
scene-skittles = ボウリングの ピン
scene-beehive = ハチの す
scene-bird-bath = ことりの みずば
scene-prize-down-the-middle = あかい ボール
scene-prize-mirror-rows = ちょうちょ
scene-prize-skittle-alley = きんの トロフィー

room-observatory = てんもんだい
scene-orrery = まわる わくせい
scene-scales = てんびん
scene-moon-globe = つきの もけい
scene-prize-skip-two = びんの すいせい
scene-prize-two-kinds = しおと こしょう
scene-prize-false-twins = ドミノ
scene-prize-skittles-too = わの ある ほし
scene-prize-strange-rules = ほういじしん
scene-prize-sages-medley = きんの フクロウ

room-cellar = ちかしつ
scene-nimatron = ニマトロン
scene-nimrod = ニムロッド
