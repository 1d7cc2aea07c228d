### A game night in teams.

teams = チーム
format-name = { $format ->
       *[OneToOne] 1たい1
        [Teams] チーム
        [AllOfUs] みんなで
    }
how-shall-we-play = どうやって あそぶ？
format-about = { $format ->
       *[OneToOne] ひとりずつ しょうぶするよ。
        [Teams] としうえと とししたを まぜた 2チーム。
        [AllOfUs] ハート 3こで 5にんの あいてに ちょうせん。
    }
team-name = { $team ->
        [sun] たいようぐみ
        [moon] つきぐみ
       *[all] みんな
    }
choose-youngest = いちばん とししたの { $name }、 どうぞ。
we-go-first = さきに とる
we-go-second = あとから とる
move-across = どうぶつを えらんで チームがえ。
move-to = { $team }へ うつす
team-members = { $team }: { $names }。
team-wins = かち { $wins }
team-score =
    { $one }: **{ $ones }**
    { $other }: **{ $others }**
plays-for = { $team }: { $name }が とるよ
turn-order = つぎは { $next }、 そして { $then }
ask-the-family = みんなに きく
ask-the-family-about = 1ゲームに 1かい、 みんなに きけるよ。
give-a-tip = { $rows ->
        [0] { $name }、 とる かずを タップ。
       *[1] { $name }、 いい れつを タップ。
    }
pass = パス
now-decide = { $name }、 じぶんで きめよう。
tip-of = { $names }: { $tip }
winners = かったのは { $names }。
the-winning-move = かちを きめたのは { $name }: { move }。
remark-took-turns = チームの ために { $count }かい とった。

lives-left = { $count ->
        [0] ハート なし
       *[other] ハート あと { $count }こ
    }
climb-none = よく がんばった
climb-height = { $name }に かった
climb-best = さいこう: { $height }
climb-remark = { $beaten ->
        [0] こんど また のぼろう。
        [5] てっぺんまで のぼった！
       *[other] 5だんの うち { $beaten }だん のぼった。
    }
status-climb = たいかいは おしまい。 { $height }。
