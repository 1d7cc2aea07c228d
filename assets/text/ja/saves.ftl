### Saves.

saved-games = セーブデータ
saved-games-about = あそんだ きろくは この きかいだけに セーブされます。 とっておく ときや うつす ときは、 ファイルに かきだします。
export = ファイルに かきだす
import = ファイルを よみこむ
erase = ぜんぶ けす
cancel = いいえ
ask-restart = はじめから やりなおす？ ここまでの ぶんは きえるよ。
yes-restart = やりなおす
ask-delete = { $name }を けしますか？ なまえ、 おまもり、 ぼうけん、 カレンダーは もどせません。 おわった ゲームは なまえなしで のこります。
yes-delete = はい、 けす
ask-erase = プレイヤー、 たいかい、 ほし、 せっていを ぜんぶ けしますか？ もどせません。
yes-erase = はい、 けす
import-adds = この ファイルで ふえる もの: { $tally }。 いまの きろくは きえません。
import-adds-nothing = この ファイルの なかみは、 もう ぜんぶ あります。
yes-import = くわえる
import-replace = かわりに おきかえる
ask-replace = いまの セーブを おきかえますか？ きえる もの: { $tally }。 「{ saved-games }」で もとに もどせます。
ask-replace-settings = いまの セーブを おきかえますか？ ほしや ゲームは きえません。
yes-replace = おきかえる
undo-import = よみこむ まえに もどす
tally-players = プレイヤー { $count ->
        [1] ひとり
        [2] ふたり
       *[other] { $count }にん
    }
tally-scores = ふたりの せいせき { $count }こ
tally-stars = ほし { $count }こ
tally-lessons = レッスンや パズル { $count }こ
tally-days = きょうの もんだいの けっか { $count }こ
tally-night-games = たいかいの ゲーム { $count }かい
tally-other-games = ほかの ゲーム { $count }かい
imported = よみこみました。
import-refused = なにも かえていません: { $cause }。
import-failed = よみこめません: { $cause }。 いまの セーブは そのままです。 あきを つくるには、 かきだしてから ぜんぶ けしてください。
export-advice = きえないように、 いま かきだしましょう。
not-saved = セーブ エラー
not-saved-about = セーブ できません。 わけを みて、 ファイルに かきだしてね。
exported-to = ファイルが できました: { $path }
no-file-dialog = ファイルを えらぶ がめんが ありません。 ファイルを { $path } に いれて、 もういちど ためしてね。
no-file-chosen = ファイルを えらんでいません。
file-failed = その ファイルは つかえません: { $cause }。
save-restored = セーブが こわれたか きえたので、 ぶじな さいごの コピーを つかいます。
save-mended = セーブに よめない ところが ありました （{ $fields }）。 ほかは ぜんぶ のこっています。
save-damaged = セーブが こわれていたので、 べつに とっておきました。 はじめから あそびます。
save-newer = あたらしい バージョンの セーブなので、 そのままに します。 あそべますが、 セーブは できません。
save-failed = セーブ できません: { $cause }。 あそぶ ことは できます。
erase-failed = セーブを けせませんでした。 { $cause }
not-now = あとで

## Taking the save somewhere that keeps it

storage-at-risk = ブラウザを とじると、 きろくが きえるかも しれません。
export-to-keep = かきだして おきましょう。
move-for-name = ここで いれた なまえは、 この サイトの ほかの ゲームにも よめて しまいます。
move-for-message = メッセージの へんじは、 この ゲームの ページで ひらきます。
move-about = この ゲームの ページへ いけば、 きろくも いっしょに うつります。
move-to-own-address = ゲームの ページへ
moved = あたらしい タブで つづけてね。
move-blocked = あたらしい タブを ひらけませんでした。 きょかして、 「{ saved-games }」から やりなおしてね。
carried-adds = きろくが とどきました。 ふえる もの： { $tally }。 ここの きろくは きえません。
carried-settings = せっていが とどきました。 ここの きろくは きえません。
carried = きろくを うつしました。
home-screen-offer = この ブラウザは、 1しゅうかん あそばないと きろくを わすれます。 ホームがめんなら あんしんです。
show-me-how = やりかたを みる
home-screen-advice = ホームがめんに ついかすると、 きろくが のこるよ。
home-screen = ホームがめん
home-screen-copy = きんいろの ボタンで きろくを コピーします。
home-screen-add = ブラウザの きょうゆうメニューから、 ホームがめんに ついかします。
home-screen-paste = そこから ゲームを ひらいて、 きろくを はりつけます。
copy-games = きろくを コピー
games-copied = きろくを コピーしました。
paste-offer = ブラウザで あそんだ ことが ありますか？ そこで きろくを コピーして、 ここに はりつけてね。
paste-games = きろくを はりつける
