### A game night in teams.

teams = チーム
format-name = { $format ->
       *[OneToOne] 1たい1
        [Teams] チーム
        [AllOfUs] みんなで
    }
format-about = { $format ->
       *[Teams] としうえと とししたを まぜた 2チーム。 チームの なかで かわりばんこに とるよ。
        [AllOfUs] みんなで コンピューターと しょうぶ。 ハート 3こで どこまで のぼれる？
    }
team-name = { $team ->
        [sun] たいようぐみ
        [moon] つきぐみ
       *[all] みんな
    }
youngest-chooses = いちばん とししたが じゅんばんを えらぶ。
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
