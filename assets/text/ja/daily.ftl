### Today's table, and dates.

todays-table = きょうの もんだい
calendar = カレンダー
previous-month = まえの つき
next-month = つぎの つき
month-name = { $month ->
       *[1] 1がつ
        [2] 2がつ
        [3] 3がつ
        [4] 4がつ
        [5] 5がつ
        [6] 6がつ
        [7] 7がつ
        [8] 8がつ
        [9] 9がつ
        [10] 10がつ
        [11] 11がつ
        [12] 12がつ
    }
month-and-year = { $year }ねん { month-name }
weekday-name = { $weekday ->
       *[1] げつようび
        [2] かようび
        [3] すいようび
        [4] もくようび
        [5] きんようび
        [6] どようび
        [7] にちようび
    }
weekday-letter = { $weekday ->
       *[1] げつ
        [2] か
        [3] すい
        [4] もく
        [5] きん
        [6] ど
        [7] にち
    }
first-weekday = 7
day-name = { month-name } { $day }にち
day-in-full = { day-name } { weekday-name }
day-state = { $state ->
        [won] かった
        [played] あそんだ
        [begun] とちゅう
       *[open] まだ
    }
daily-about = さきか あとかを えらんで、 セージに かとう。
first-try = { day-name }: ほんばん
practice-try = { day-name }: れんしゅう
practise = れんしゅう
days-won = かった ひ: { $days }
streak = { $days }にち れんぞく！
daily-come-back = もんだいは まいにち かわるよ。
marks = じゅんばんえらびも いれて、 { $moves }かいの うち { $kept }かい せいかい。

share = おくる
share-about = はじめの しるしは じゅんばんえらび、 ほかは きみの とりかた。 こたえは ばれないよ。
share-copied = コピーしたよ。 ともだちに おくろう！
share-outcome = { $won ->
        [1] セージに かった！
       *[0] セージの かちでした。
    }
share-text =
    { game-name } { date }
    { $marks }
    { share-outcome }
    { $place }
