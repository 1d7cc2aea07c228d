### The five characters. Their voices are in glossary.md.

level-name = { $level ->
       *[beginner] みならい
        [casual] のんびり
        [clever] かしこい
        [expert] めいじん
        [perfect] かんぺき
        [human] ともだち
    }
character-name = { $level ->
       *[beginner] ピップ
        [casual] ビスケ
        [clever] ロッコ
        [expert] モス
        [perfect] セージ
    }
character-full-name = { level-name } { character-name }

weakness = { $level ->
       *[beginner] ピップは あてずっぽう。 わかるのは さいごの 1かいだけ。
        [casual] ビスケは おわりの ほうなら わかる。 おなじ 2れつの わざは しらない。
        [clever] ロッコは おなじ 2れつと 1-2-3が わかる。 1-4-5は しらない。
        [expert] モスは ちいさな ワナなら わかる。 2-4-6など おおきいのは しらない。
        [perfect] セージは ひみつを しっている。 じゅんばんを うまく えらび、 ミスなしで かとう。
    }
weakness-under-limit = { character-name }は { $most }こより おおく のこる ときは ミスも する。
two-people = この がめんで、 ふたりで あそぶよ。

poke = タップして あいさつ しよう。
banter-spoken = { $name }: 「{ $remark }」
banter-hello = { $level ->
       *[beginner] チュー！ ぼく ピップ。 あそぼ！
        [casual] ワン！ あそぶ じかん？
        [clever] おいら ロッコ。 いくぜ！
        [expert] やあ。 ゆっくりで よいぞ。
        [perfect] ホー！ どなたが きたのかしら？
    }
banter-team-hello = { $level ->
       *[beginner] チュー！ みんなで くるの？
        [casual] ともだち いっぱい！ ワン！
        [clever] おいらは ピップより てごわいぜ。
        [expert] よく ここまで きたのう。
        [perfect] ホー！ さいごの 1だんですよ。
    }
banter-rematch-after-losing = { $level ->
       *[beginner] こんどは まけないぞ！
        [casual] また あそぶの？ わーい！
        [clever] こんどは さくせんが あるぜ。
        [expert] じっくり かんがえて きたぞ。
        [perfect] また おどろかせて ください！
    }
banter-rematch-after-winning = { $level ->
       *[beginner] もっと！ もっと！ もっと！
        [casual] また きてくれた！ ワン！
        [clever] まだ やる？ きにいったぜ。
        [expert] あせらず いこうかの。
        [perfect] あきらめないのは すてきです。
    }
banter-only-move = { $level ->
       *[beginner] チュー！ いまの すごい！
        [casual] わあ！ いい わざ！
        [clever] おっ！ よく みつけたな！
        [expert] なんと！ それしか ないのじゃ！
        [perfect] ホー！ ただ 1つの せいかい！
    }
banter-stuck = { $level ->
       *[beginner] あれれ。 どうしよう？
        [casual] うーん。 しっぽが とまった。
        [clever] むむ。 ぬけみちが ないぞ…
        [expert] これは じかんが かかるのう…
        [perfect] ふむ。 なやみますね。
    }
banter-first-star = { $level ->
       *[beginner] ぼくから はじめての ほし！
        [casual] ぼくの ほし、 1こめだワン！
        [clever] おいらの ほしを とったな！
        [expert] わしから はじめての ほしじゃ。
        [perfect] ついに わたしの ほしを！
    }
banter-lost = { $level ->
       *[beginner] うわあ！ つよいね！
        [casual] いい しょうぶ！ だいすき！
        [clever] やられた！ やるなあ。
        [expert] みごとじゃ。
        [perfect] まいりました。 おみごと！
    }
banter-won = { $level ->
       *[beginner] ぼくの かち？ たのしかった！
        [casual] たのしい！ また やろう？
        [clever] いい しょうぶだったぜ！
        [expert] あそんでくれて ありがとう。
        [perfect] これも まなび。 もう 1かい？
    }
banter-poked = { $level ->
       *[beginner] きゃっ！ くすぐったい！
        [casual] なでなで！ もういっかい！
        [clever] おっと！ しっぽに きを つけて！
        [expert] るすですよ。
        [perfect] ホー！ はねが みだれるわ！
    }
