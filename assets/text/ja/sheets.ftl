### Sheets to print. Only the answer key's note and lesson plan, which are for the teacher, have kanji.

sheets = プリント
sheets-about = ルールと もんだい
sheet-name = { $sheet ->
       *[rules] ルール
        [worksheet] もんだい
        [answers] こたえ
        [plan] じゅぎょう
    }
sheet-description = { $sheet ->
       *[rules] ルールを 1ページに。 ひみつは ありでも なしでも。
        [worksheet] えんぴつで あそぶ ゲームと、 ひょうと パズル。 ばんごうごとに ちがうよ。
        [answers] おなじ ばんごうの もんだいの こたえと、 じゅぎょうの プラン。
        [plan] クラスで やる 45ふんの じゅぎょう。
    }
with-the-secret = ひみつ あり
sheet-number = ばんごう
easy = やさしい
hard = むずかしい
print = いんさつ
save-as-file = ファイルに する
sheet-opened = ブラウザで ひらきました。 そこから いんさつ してください。
sheet-not-opened = いんさつする ブラウザを ひらけません。 かわりに ファイルに してください。

sheet-rules-title = ニムの ルール
sheet-rules-intro = 7さいからの、 ふたりの ゲーム。 コインや マッチぼうや こいしで あそぶ。 うんまかせも ひきわけも ない。
sheet-rules-1 = なんれつかに ならべる。 さいごを とると かちか まけか、 だれが さきかを きめる。
sheet-rules-2 = じぶんの ばんに、 1つの れつから すきなだけ とる。 1こは とる こと。
sheet-rules-3 = なくなるまで こうたいで とる。
sheet-terms = { $limit ->
        [0] { rule-name }。
       *[other] { rule-name }。 1かい { $limit }こまで。
    }
sheet-diagram = { $rows }の れつ
sheet-endings = おわりかたは 2つ
sheet-normal = ノーマル: さいごの 1こを とったら かち。
sheet-misere = ミゼール: さいごの 1こを とったら まけ。 むかしからの ルール。
sheet-21 = 21ゲーム
sheet-21-rules = 21こから 1かいに 3こまで とり、 さいごを とると まけ。 こえで かぞえるなら、 21を いうと まけ。
sheet-21-trick = あとを えらび { $sizes }を のこす。
sheet-21-tip = 21ゲームでは: { $trick }
sheet-tips = かちかた
sheet-tip-1 = おなじ かずの 2れつを のこして、 べつの れつで まねを する。 ペアに なった れつや 1-2-3でも いい。
sheet-tip-2 = ひみつ: れつを 1、 2、 4、 8…の たばに、 おおきい ものから わける。 どの たばも おなじ おおきさの ペアに して のこす。 はじめから ぜんぶ ペアなら、 あとを えらぶ。
sheet-tip-3 = ミゼールも おなじ。 ただし 1の れつだけが のこる ときは、 それを きすうこ のこす。
sheet-tip-4 = とれる かずに かぎりが あれば、 それより 1 おおい くみを どけ、 あまりだけ みる。
sheet-example = れい: 3-4-5
sheet-bundles = たば
sheet-row = { $row }: { $size }
sheet-example-text = 4の たばも 1の たばも ペアで、 2だけ ひとり。 { $answer } のこりは 1-4-5で、 たばは ぜんぶ ペア。 どちらの ルールでも かてる。

sheet-title = { variant-name } · { $kind } { $seed } · { $level }
sheet-name-line = なまえ: ______________________________
sheet-key-about = 答えは最善を尽くした場合のものです。挙げた手はどれも正解で、図には1つを示します。
sheet-numbered = { $number }. { $text }
sheet-play = ともだちと あそぼう
sheet-play-how = { $game ->
       *[nim] こうたいで、 1つの れつから すきなだけ せんで けそう。
        [wythoff] { sheet-play-cousin }
        [fibonacci] { sheet-play-cousin }
        [kayles] { sheet-play-cousin }
        [mixed] { sheet-play-cousin }
    }
sheet-play-cousin = こうたいで せんで けそう。 { variant-rule } さいごを けしたら かち。
sheet-play-key = かつ ひとは そのとき しだい。 ミスなしなら こう なる。
sheet-board-blank = かち:  さき  /  あと
sheet-chart = かてるかな？
sheet-chart-how = れつは 1つ。 { $terms } きみの ばんで、 かてるなら ○、 かてないなら ×を、 1こから かこう。
sheet-chart-left = のこり
sheet-chart-result = ○か ×
sheet-chart-mark = { $lost ->
        [1] ×
       *[0] ○
    }
sheet-chart-blank = どんな きまりが ある？ ______________________________________________
sheet-chart-key = ×に なるのは { $rule ->
        [normal] { $size }の ばいすう。
       *[misere] { $size }の ばいすう たす 1。
    } それを のこす。
sheet-ask-find = かてるように けそう。
sheet-ask-choose = さき？ あと？ ________
sheet-puzzles-how = かずの きまりが かいて ない ときは、 1つの れつから すきなだけ とれるよ。
sheet-first-wins = さきに、 { $moves } とる。
sheet-second-wins = あと。 さきでは かてない。
sheet-plan = 45分の授業案
sheet-plan-link = 1つのリンクで、これらのレッスンを順に遊べる（保存はしない）。リンクは「ひみつを まなぶ」、「そのほか」、「クラスで」の順に開いて作るか、ゲームのアドレスに ?lessons={ $lessons } を付ける。
sheet-plan-1 = 10分：先生対クラスで1回遊び、次に2人組でプリントの盤で遊ぶ。「どちらが勝つか、いつわかった？」と問う。
sheet-plan-2 = 10分：全員で表を1から埋める。1手で勝てるか×を残せる数は○。きまりは子どもに見つけさせる（Nim Nightのレッスン2、3）。
sheet-plan-3 = 15分：実物で同じ数の2列、次に1、2、4の束を試す（レッスン4、8）。2人組でパズルを解く。
sheet-plan-4 = 10分：クラスが先手か後手かを選び、3-4-5で先生と対戦する。1手ごとに理由を聞く。

sheet-cousins-chart = { $game ->
       *[wythoff] 1かいで ぜんぶ とれず、 もっと ちいさい あんぜんペアにも できない 2れつが、 あんぜんペア。 どの かずも ペアは 1つだけ。 くむ かずを 1から かこう。
        [fibonacci] この かずの やまで、 きみが さき。 かてるなら ○、 かてないなら ×を、 2こから かこう。
        [kayles] かたまりの あたいは、 1かいで のこせない いちばん ちいさい あたい。 なにも なければ 0。 かたまり 2つは ニムの れつのように たし、 ペアの たばは けす。 1から かこう。
        [mixed] Aれつの ひょう。 からの れつは あたい 0。 ほかは、 1かいで のこせない いちばん ちいさい あたい。 とった のこりを ひょうで しらべて、 1から かこう。
    }
sheet-cousins-size = { $game ->
       *[wythoff] れつ
        [fibonacci] やま
        [kayles] かたまり
        [mixed] Aれつ
    }
sheet-cousins-answer = { $game ->
       *[wythoff] ペア
        [fibonacci] ○か ×
        [kayles] あたい
        [mixed] あたい
    }
sheet-secret = ひみつ
sheet-cousins-secret = { $game ->
       *[wythoff] あんぜんペアを のこす。 まだ つかっていない いちばん ちいさい かずに、 はじめは 1、 つぎは 2、 つぎは 3を たして ペアに する: 1-2、 3-5、 4-7、 6-10、 8-13。
        [fibonacci] やまを フィボナッチの かず （1、 2、 3、 5、 8、 13、 21）に、 できるだけ おおきい ものから わける。 とれるなら、 いちばん ちいさいのを とる。 はじめの やまが その かずなら、 あとを えらぶ。
        [kayles] かたまりが 1つなら、 まんなかの 1こか 2こを とり、 はんたいがわで まねを する。 いくつも あれば、 あたいを ニムの れつと みて、 うちけしあう かたちを のこす。
        [mixed] あたいを ニムの れつと みて、 たばを ぜんぶ ペアに する。 ルールの ない れつは、 かずが そのまま あたい。 ケイルズの 1こから 9この あたいは 1、 2、 3、 1、 4、 3、 2、 1、 4。
    }
