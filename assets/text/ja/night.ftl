### Game night.

game-night = ゲーム たいかい
who-is-playing = だれが あそぶ？
computer-seat = 1たい1なら コンピューターも あそべるよ
computer-plays = { $name }も あそぶよ
tap-players = いる ひとを みんな タップ。
players-here = { $count }にん
names = なまえ
options = ルール
record = きろく
former-player = だれか
start-rule = { $rule ->
       *[YoungerChooses] とししたが えらぶ
        [NewerChooses] はじめての ひとが えらぶ
        [LoserChooses] まけたら えらぶ
        [YoungestStarts] とししたが さき
        [TakeTurns] かわりばんこ
        [CoinFlip] コインなげ
    }
tab-tables = ならべかた
tab-turns = じゅんばん
tab-extras = そのほか
who-starts-one-to-one = 1たい1は だれが さき？
length-heading = ふたりや チームの しょうぶ
length-name = { $games ->
        [0] ずっと
       *[other] { $games }かい しょうぶ
    }
tables-varied = いろいろ
win-rule-heading = さいごを とると
win-rule = { $rule ->
       *[Misere] まけ
        [Normal] かち
        [Mixed] かわる
    }
# The counter is ふん after a last digit of 2, 5, 7 or 9, and otherwise ぷん. The estimate is a multiple of 3.
minutes = やく { $minutes }{ $minutes ->
        [9] ふん
        [12] ふん
        [15] ふん
        [27] ふん
        [39] ふん
        [42] ふん
        [45] ふん
        [57] ふん
       *[other] ぷん
    }
night-endless = すきなだけ あそべるよ
night-at-most = { $games }かいまで、 { minutes }
night-to-go = { $games ->
        [0] これで ぜんぶ おわり
       *[other] あと { $games }かい、 { minutes }
    }
night-length = { $games }かい、 { minutes }
name = なまえ
name-optional = { $animal }の なまえ （あれば）
name-not-kept = なまえが ながすぎます: { $cause }。 { $name }の ままです。
new-to-nim = はじめて
helping-hand = おたすけ
helping-hand-about = おまもりは いい とりかたを おしえてくれるよ。 まけると 1こ ふえて、 かつと 1こ へるよ。
hand-if-younger = としした
hand-always = いつも
hand-never = なし
tokens-a-game = 1ゲームに おまもり { $count }こ
ask-age-again = としを ききなおす
delete = けす
delete-drops-the-game = とちゅうの ゲームは きえます。
line-up = ならぼう！
tap-the-youngest = いちばん とししたから タップ。
tap-the-next = つぎに とししたの ひとは？
is-the-line-right = とししたから じゅんばん。 あってる？
age-line = とししたから: { $names }。
of-one-age = { $names } （おなじ とし）
same-age = おなじ とし
same-age-about = さいごに タップした ひとが、 まえの ひとと いっしょに ならぶよ。
ages-why = とししたの ひとを たすけるために、 1かいだけ きくよ。

chooses = { $name }が えらぶよ。
choose-younger = とししたの { $name }、 どうぞ。
choose-newer = はじめての { $name }、 どうぞ。
game-number = { $game }かいめ
choose-prompt = { $game }かいめ: よく みて えらぼう。
warm-up = れんしゅう
choose-in-warm-up = れんしゅう: よく みて えらぼう。
warm-up-over = いまのは れんしゅうだよ。
skip-warm-up = れんしゅう なし
now-for-real = さあ ほんばん！
new-rule = ルールが かわるよ！
at-the-table = テーブルに いるのは { $names }。
backs = { $backer }は { $name }を おうえん。
who-will-win = だれが かつ？ おうえんしよう！
were-right = { $names }、 あたり！
choose-with-help = 「おしえて」を おしてみよう。
status-choosing = { $name }が さきか あとかを えらぶよ。
notice-starts = { starts }。
go-first = さきに とる
go-second = あとから とる
help-me-choose = おしえて
advice-go-first = ここは さきが いいよ。
advice-go-second = ここは あとが いいよ。
advice-row = { $row }れつを みて。 つづきは また きいてね。
advice-move = { move } とろう。
advice-both-rows = りょうほう みて。 つづきは また きいてね。
advice-lost = いまは ピンチ。 おまもりは へらない！
advice-no-tokens = おまもりは もう ないよ。 がんばれ！
advice-sure = いいの？ もっと いいのが あるよ。
sure-yes = これで いい
sure-use-token = おまもり
sure-no = まって
token-use = おまもりを つかう
token-show-move = とりかたを みる
tokens-left = おまもり あと { $count }こ
tokens-of = { $name }: { tokens-left }

next-game = つぎの ゲーム
who-is-next = つぎは だれ？
finish-now = おわりに する
ask-finish = たいかいを おわりに する？ けっかは のこるけど、 つづきは できないよ。
yes-finish = はい、 おわる
ask-drop-game = ゲームの とちゅうで ぬけた ひとが いるよ。 その ゲームを やめて すすむ？
yes-drop-game = はい、 やめる
night-left-open = { $date } の たいかいが とちゅうだよ。
carry-on = つづける
start-afresh = はじめから
afresh-keeps-results = 「はじめから」だと まえのは おわり。 けっかは のこるよ。
afresh-drops-the-game = 「はじめから」だと まえのは おわり。 とちゅうの ゲームは きえて、 けっかは のこるよ。
game-moved-on = べつの ウィンドウで すすんだよ。 いまは こう なっているよ。
night-moved-on = この ページは たいかいと ずれていたよ。 いまは こう なっているよ。
night-ended-elsewhere = その たいかいは おわったよ。 ここからは きろくに はいらないよ。
night-is-not-here = その たいかいの きろくが ないので、 これは 1かいだけの ゲームだよ。
figures = かちと まけ
best-guessers = よそう 1い: { $names } （{ $count }かい）
a-tie = どうてん！
play-off-offer = そろって トップ: { $names }。 あと { $games }かいで きめられるよ。
play-off = けっしょう
finish-as-it-stands = このまま おわる
in-the-picture = トロフィーと いっしょに うつっているのは { $names }。
to-the-podium = ひょうしょうしき
standings = じゅんい
join-or-leave = はいる・ぬける
score = { $one } { $ones } – { $others } { $other }
next-pair = つぎ: { $one }と { $other }
night-is-over = きょうの ゲームは これで おしまい。
standing = { $place }い { $name }: { $record }
record-line = かち { $wins }、 まけ { $losses }
record-unplayed = これから
record-left = かち { $wins }、 かえった
tie-break = どうてんなら のこった ひと、 まけの すくなさ、 ふたりの けっかの じゅん。
well-played = おみごと！
podium-line = { $place }い { $name }、 { $wins ->
        [0] がんばったね
       *[other] かち { $wins }
    }
share-picture = がぞうを おくる
status-podium = たいかいは おしまい。 1い: { $names }。
remark-won-every-game = ぜんぶの ゲームで かった。
remark-won-play-off = けっしょうで かった。
remark-guessed-best = よそうが { $count }かい あたった。
remark-good-tips = いい アドバイスが { $count }かい。
remark-beat-the-winner = チャンピオンに 1かい かった。
remark-won-from-harder-seat = むずかしい じゅんばんで かった。
remark-bounced-back = まけの あとに かちかえした。
remark-winning-moves = いい とりかたが { $count }かい。
remark-took-harder-seat = むずかしい じゅんばんに ちょうせん。
remark-played = さいごまで { $count }かい あそんだ。
remark-joined = いっしょに さんかした。
family-record = かぞくの きろく
past-nights = これまで
head-to-head = あいてべつ
record-empty = たいかいが おわると、 ひにちと じゅんいが ここに のこるよ。
head-to-head-empty = たいかいで しょうぶすると、 ふたりの せいせきが ここに のこるよ。
year = ねん
date-range = { $first } から { $last }
past-night = { $date }: **{ $outcome }**
night-shared = そろって 1い
night-won-by = { $name }が 1い
night-games = { $games }ゲーム
date = { $year }/{ $month ->
       *[1] 1
        [2] 2
        [3] 3
        [4] 4
        [5] 5
        [6] 6
        [7] 7
        [8] 8
        [9] 9
        [10] 10
        [11] 11
        [12] 12
    }/{ $day }
previous-page = まえの ページ
next-page = つぎの ページ
page-of = { $page } / { $pages }
