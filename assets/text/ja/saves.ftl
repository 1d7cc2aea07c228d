### Saves.

saved-games = セーブデータ
saved-games-about = あそんだ きろくは この きかいだけに セーブされます。 とっておく ときや うつす ときは、 ファイルに かきだします。
export = ファイルに かきだす
import = ファイルを よみこむ
erase = ぜんぶ けす
cancel = いいえ
ask-restart = はじめから やりなおす？ ここまでの ぶんは きえるよ。
yes-restart = やりなおす
ask-delete = { $name }を けしますか？ なまえ、 おまもり、 ぼうけん、 カレンダーは もどせません。 けっかは なまえなしで のこります。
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
tally-stars = ほし { $count }こ
tally-lessons = レッスンや パズル { $count }こ
tally-days = きょうの もんだいの けっか { $count }こ
tally-night-games = たいかいの ゲーム { $count }かい
tally-other-games = ほかの ゲーム { $count }かい
exported = ファイルが できました。
imported = よみこみました。
import-refused = なにも かえていません: { $cause }。
import-failed = よみこめません: { $cause }。 いまの セーブは そのままです。 あきを つくるには、 かきだしてから ぜんぶ けしてください。
export-advice = きえないように、 いま かきだしましょう。
not-saved = セーブ エラー
not-saved-about = セーブ できません。 わけを みて、 ファイルに かきだしてね。
no-file-chosen = ファイルを えらんでいません。
file-failed = その ファイルは つかえません: { $cause }。
save-restored = セーブが こわれたか きえたので、 ぶじな さいごの コピーを つかいます。
save-mended = セーブに よめない ところが ありました （{ $fields }）。 ほかは ぜんぶ のこっています。
save-damaged = セーブが こわれていたので、 べつに とっておきました。 はじめから あそびます。
save-newer = あたらしい バージョンの セーブなので、 そのままに します。 あそべますが、 セーブは できません。
save-failed = セーブ できません: { $cause }。 あそぶ ことは できます。
erase-failed = セーブを けせませんでした。 { $cause }
storage-at-risk = ブラウザを とじると、 きろくが きえるかも しれません。 かきだして おきましょう。
not-now = あとで
