### Games by message.

by-message = おてがみ
by-message-about = とおくの ひとと あそぼう。 とったら てがみを おくってね。 へんじが きたら、 リンクを ひらくか コードを いれよう。
games-wait = ゲームが { $count }こ まっているよ
your-games = きみの ゲーム
posted-game = { variant-name }、 { $moves ->
        [0] これから
       *[other] { $moves }ターンめまで
    }
errand-move = きみの ばん、 あいては { $name }
errand-send = { $name }に まだ おくってない
errand-wait = { $name }の ばん
errand-done = { $won ->
        [1] { $name }に かった
       *[0] { $name }の かち
    }
remove-game = けす
ask-remove-game = この ゲームを リストから けす？ あいての てがみを ひらけば もどせるよ。
yes-remove = はい、 けす
back-to-the-game = ゲームに もどる

send-to = { $name }に おくる
send-again = また おくる
waiting-for = つぎは { $name }の ばん。 へんじが きたら ひらいてね。
not-sent = まだ おくっていないよ。
move-arriving = あいてが とるよ
send-the-end = { $name }に けっかを みせよう。
your-message = きみの てがみ
copy-message = コピー
message-about = チャットや メールで おくってね。 なかみは ゲームだけで、 なまえは はいらないよ。
greeting-invitation = { $name }から { game-name }の おさそい。 きみの ばんだよ！
greeting-move = { game-name }で { $name }の ばんが おわったよ。 つぎは きみ！
greeting-end = { game-name }で { $name }が さいごを とったよ。 けっかを みて、 もう 1かい あそぼう！
greeting-dare = { game-name }で { $name }が { $rival }に かった。 きみは？
message-with-link =
    { $greeting }
    { $link }
    または この てがみを 「{ by-message }」の 「{ enter-code }」に はってね。
    { $code }
message-with-code =
    { $greeting }
    この てがみを 「{ by-message }」の 「{ enter-code }」に はってね。
    { $code }
dare = ちょうせん
dare-about = おなじ しょうぶを ともだちに おくる
dare-notice = { $name }は ここで { $rival }に かった。 きみは？
dare-won = やったね！ { $name }の ちょうせんに かったよ。
dare-stands = { $name }は かてたよ。 ちょうせんは まだ つづく！
dare-again = もう 1かい

enter-code = コードを いれる
code-or-message = コード、 リンク、 てがみ
enter-code-about = コードか リンクか、 てがみを まるごと はりつけてね。
open-code = ひらく
found-letter = { $name }からの ゲーム。
invited-by = { $name }から ニムの おさそいだよ。
which-one = きみは どっち？
i-am = わたしは { $name }
i-was-sent-it = これを もらった
i-sent-it = これを おくった
found-dare = { $name }の ちょうせん。
found-game = この ゲーム: { $code }
found-link = { game-name }の リンク。
letter-own = それは きみが かいた { $name }あての てがみだよ。
letter-old = それは ふるい てがみ。 ゲームは もう すすんでいるよ。
letter-repeated = その てがみは まえに ひらいたよ。
letter-at-odds = その てがみは、 きみと { $name }の ここまでの とりかたと あわないよ。
game-stands = なにも かわらないよ。 { $standing }。
open-the-game = ゲームを ひらく
use-letter = てがみの ほうを つかう
ask-use-letter = ここの きろくを けして、 てがみの つづきから あそぶ？
yes-use-letter = はい、 つかう

error-paste-no-code = コードも リンクも みつかりません
error-paste-two-codes = べつべつの コードが 2つ あります。 てがみを 1つだけ はってね
error-paste-too-long = 64 KiBを こえています。 てがみを 1つだけ はってね
error-link-cut-short = リンクが とちゅうで きれています。 てがみを まるごと 「{ by-message }」の 「{ enter-code }」に はってね
error-tag = コードの おわりの 「{ $tag }」が きれているか、 ちがっています
error-tag-without-game = コードの はじめが ないか、 こわれています。 てがみを まるごと はってね
