### Nim's cousins.

cousins = なかま
nim-and-cousins = ニムの なかま
setup-game = ゲーム: **{ $choice }**
variant-name = { $game ->
       *[nim] ニム
        [wythoff] ワイソフの ゲーム
        [fibonacci] フィボナッチ ニム
        [kayles] ケイルズ
        [mixed] ミックス ニム
    }
variant-short = { $game ->
       *[nim] ニム
        [wythoff] ワイソフ
        [fibonacci] フィボ
        [kayles] ケイルズ
        [mixed] ミックス
    }
variant-rule = { $game ->
       *[nim] 1つの れつから すきなだけ とる。
        [wythoff] 1れつから とるか、 2れつから おなじだけ とる。
        [fibonacci] まえの ひとの 2ばいまで。 はじめに ぜんぶは だめ！
        [kayles] 1こか、 となりあう 2こを とる。
        [mixed] 1つの れつから、 その れつの ルールで とる。
    }
weakness-in-a-cousin = { $game ->
       *[wythoff] { character-name }は あんぜんペアを { $level ->
           *[casual] 1-2
            [clever] 3-5
            [expert] 4-7
        }まで しっている。
        [fibonacci] { weakness-under-limit }
        [mixed] { weakness-under-limit }
        [kayles] { $level ->
            [casual] { character-name }は おわりの ほうなら わかる。 まねっこは しらない。
           *[other] { character-name }は まねっこが できる。 のこり { $most }こまでなら わかる。
        }
    }

what-to-take = { $game ->
       *[nim] { take-limit }
        [wythoff] 1れつか、 2れつ おなじだけ
        [fibonacci] まえの ひとの 2ばいまで
        [kayles] 1こか、 となりあう 2こ
        [mixed] れつごとに ルールが ある
    }
turn-limit = { $next ->
        [0] いまは **{ $now }こ**まで
       *[other] **{ $now }こ**まで、 つぎは **{ $next }こ**まで
    }
take-from-both = りょうほう { $count }こずつ とる
take-unequal = りょうほう おなじ かずに してね
pick-next = つぎを えらぶ
pick-previous = まえを えらぶ
notice-side-by-side = 2こなら となりどうしだよ。
as-sentence = { $words }。
status-holding-move = { move } えらんだ。
status-unequal = Aれつから { $a }こ、 Bれつから { $b }こ えらんだ。 りょうほうから とるなら、 おなじ かずに してね。

pair = { $low }-{ $high }
x-ray-pair = { $lost ->
        [1] { $pair }は ほしの うえ。 あんぜんペア。
       *[0] { $named ->
            [0] あんぜんなのは かどだけ。
           *[other] ほしは あんぜんペア: { $pairs }。
        }
    }
x-ray-heap = { $lost ->
        [1] いちばん ちいさい たばは { $smallest }。 でも とれるのは { $most }こまで。
       *[0] いちばん ちいさい たばは { $smallest }。 { $most }こまでだから とれる。
    }
x-ray-twin-runs = どの かたまりも ふたご。
x-ray-run-values = { $lost ->
        [1] { $odd ->
            [0] あたいは ぜんぶ ペア。
           *[other] ニムなら { $values }は うちけしあう。
        }
       *[0] { $odd ->
            [1] あたい { $values }が あまる。
           *[other] ニムなら { $values }は うちけしあわない。
        }
    }
x-ray-run = { $place }ばんめから { $length }この かたまり、 あたい { $value }。
