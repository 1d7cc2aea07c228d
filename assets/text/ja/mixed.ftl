amounts = { $highest ->
        [1] 1こ
       *[other] { $lower }か { $highest }こ
    }
row-rule = { $kind ->
       *[any] すきなだけ とる
        [amounts] { amounts } とる
        [kayles] 1こか、 となりあう 2こを とる
    }
rule-of-row = { $row }れつ: { row-rule }。
any-number = じゆう
rule-for-row = ルール { $row }
error-not-an-amount = { $row }れつで とれるのは { amounts }だけです
error-not-mixed = { $row }れつに ルールが あるので、 7-9t134-5k mixedのように mixedが いります
error-bad-row-rule = { $row }れつの ルールは 1つで、 kか、 9t134のように tと 1から ふえる 1けたの すうじです

x-ray-values = あたいは { $values }。 { x-ray-unpaired }
x-ray-row-worth = ニムの { $value }の れつと おなじ あたい。

values-ask = { $size }こから のこせる あたいは { $values }。 のこせない いちばん ちいさい あたいは？
values-reached = よく みて。 { $count }こ とると のこりは { $left }こで、 あたいは { $value }。 だから それは のこせるよ。
values-not-smallest = { $value }は のこせないけど、 もっと ちいさいのが あるよ。 0から かぞえよう。
values-so-far = ひょうは 0の れつから じゅんに { $values }。

riddle = セージの なぞ
riddle-first-try = なぞ: ほんばん
riddle-practice = なぞ: れんしゅう
riddle-greeting = ホー！ ふつうの ニムでは とけませんよ。
riddle-solved = なぞが とけたね！
riddle-state = { $state ->
        [won] なぞを といた
        [played] なぞを ためした
        [begun] なぞの とちゅう
       *[open] なぞが まっている
    }
share-riddle = { riddle }: { $marks }
