### The table. Kana only, with a space between phrases: see glossary.md.

sentences = { $first } { $second }
list = { $first }、 { $second }

thing = { $objects ->
       *[coins] コイン
        [matchsticks] マッチぼう
        [pebbles] こいし
        [counters] おはじき
        [skittles] ピン
        [biscuits] ビスケット
        [buttons] ボタン
        [shells] かいがら
        [pieces] コマ
        [numbers] すうじ
        [lamps] ランプ
    }
counted-things = { thing } { $count }こ
objects-name = { $objects ->
       *[coins] コイン
        [matchsticks] マッチぼう
        [pebbles] こいし
        [counters] おはじき
        [skittles] ピン
        [biscuits] いぬの ビスケット
        [buttons] ボタン
        [shells] かいがら
        [numbers] かぞえる
    }
object-name = { $rows ->
        [1] { thing } { $size }この うち { $number }こめ
       *[other] { $row }れつ、 { thing } { $size }この うち { $number }こめ
    }

you = きみ
animal-name = { $animal ->
       *[fox] キツネ
        [owl] フクロウ
        [bear] クマ
        [cat] ネコ
        [frog] カエル
        [rabbit] ウサギ
        [panda] パンダ
        [penguin] ペンギン
    }
turn = { $who ->
        [you] きみの ばん
       *[named] { $name }の ばん
    }
starts = { $who ->
        [you] きみが さき
       *[named] { $name }が さき
    }

rule = { $last ->
        [0] { $rule ->
            [normal] さいごの { thing }を **とったら かち**
           *[misere] さいごの { thing }を **とったら まけ**
        }
       *[other] { $rule ->
            [normal] **{ $last }を とったら かち**
           *[misere] **{ $last }を とったら まけ**
        }
    }
rule-and-limit = { rule }。 { $take }
rule-short = { $rule ->
        [normal] さいごで かち
       *[misere] さいごで まけ
    }
rule-name = { $rule ->
        [normal] さいごを とると かち
       *[misere] さいごを とると まけ
    }
rule-card = { $rule ->
        [normal]
            さいごの { thing }を
            **とったら かち！**
       *[misere]
            さいごの { thing }を
            **とったら まけ**
    }
take-any = { $rows ->
        [1] すきなだけ とる
       *[other] 1つの れつから すきなだけ とる
    }
take-limit-in-one-row = 1つの れつから { take-limit }
take-limit = { $limit ->
        [1] 1こずつ とる
        [2] 1こか 2こ とる
       *[other] 1かいに { $limit }こまで
    }

move-source = { $reach ->
       *[row] { $row }れつ
        [both] りょうほう
        [place] { $row }れつの { $place }ばんめ
    }
# How many a move takes: from both rows, so many each.
move-count = { $reach ->
        [both] { $count }こずつ
       *[other] { $count }こ
    }
move = { $reach ->
        [only] { move-count }
        [only-place] { $place }ばんめから { move-count }
       *[other] { move-source }から { move-count }
    }
solve-move = { move }
solve-either = { $first }、 または { $second }

the-table = テーブル
take = { counted-things } とる
take-numbers = { $numbers }を とる
number-range = { $first }から { $last }
last-count = { $name }は { $numbers }を かぞえた。
take-nothing-yet = { thing }を とる
take-prompt = { thing }を タップか ドラッグ
take-prompt-short = えらんでね
take-prompt-pad = { $rows ->
        [1] → で えらぶ
       *[other] ↓ と → で えらぶ
    }
computer-taking = { $count ->
        [0] かんがえちゅう…
       *[other] { counted-things } とるよ
    }
game-over = おしまい
one-more = 1こ ふやす
one-fewer = 1こ へらす
undo = もどす
redo = すすめる
dish = { $who ->
        [you] きみの おさら
       *[named] { $name }の おさら
    }
dish-contents = { counted-things }
row-summary = { $rows ->
        [1] { counted-things }
       *[other] { $row }れつ: { counted-things }
    }
row-sum = { $size } − { $count } = { $left }
last-move = { $name }は { move } とった。

notice-one-row = 1つの れつから とってね。 いまは { $row }れつ。
notice-illegal = おっと: { $cause }。
notice-wait = まって、 { $name }の ばんだよ。
notice-choose-row = まず れつの もじを おしてね。
notice-type-how-many = とる かずだけ おしてね。
notice-only-left = おっと: のこりは { $left }こだけ。
notice-choose-a-seat = まず さきか あとか えらんでね。
notice-wrong-dish = それは { $name }の おさら。
notice-too-hasty = はやすぎ！ おさらを タップしてね。
notice-pick-first = まず { thing }を えらんでね。
notice-undid = 1つ もどしたよ。
notice-redid = 1つ すすめたよ。
notice-restarted = はじめに もどったよ。
notice-muted = おと オフ。
notice-unmuted = おと オン。

status-toss = どっちが さきか コインで きめるよ。
status-new-game = { $game ->
       *[nim] { rule }。
        [wythoff] { variant-rule } { rule }。
        [fibonacci] { variant-rule } { rule }。
        [kayles] { variant-rule } { rule }。
        [mixed] { variant-rule } { rule }。
    }
status-moved = { $name }は { $reach ->
        [only] {""}
        [only-place] { $place }ばんめから{" "}
       *[other] { move-source }から{" "}
    }{ thing }を { move-count } とった。
status-holding = { $rows ->
        [1] { $size }こから { $count }こ えらんだ。
       *[other] { $row }れつ: { $size }こから { $count }こ えらんだ。
    }
status-turn = { turn }。

result-winner = { $who ->
        [you] きみの かち！
       *[named] { $name }の かち！
    }
result-reason = さいごの { thing }を とったから、 { $name }の { $rule ->
        [normal] かち。
       *[misere] まけ。
    }
turning-point = { move } とれば かてたよ。
rematch = もう 1かい
rematch-starter = もう 1かいなら { starts }。
