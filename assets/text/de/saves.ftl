### Saves.

saved-games = Spielstand
saved-games-about = Alles wird beim Spielen auf diesem Gerät gespeichert und verlässt es nie. Exportiere eine Kopie zum Sichern oder Mitnehmen.
export = Datei exportieren
import = Datei importieren
erase = Alles löschen
cancel = Behalten
ask-restart = Von vorn anfangen? Die Züge bis hier sind dann weg.
yes-restart = Ja, von vorn
ask-delete = { $name } löschen? Name, Joker, Reise und Kalender sind dann für immer weg. Die Spiele bleiben, ohne Namen.
yes-delete = Ja, löschen
ask-erase = Alle Personen, Abende, Sterne und Optionen löschen? Das ist endgültig.
yes-erase = Ja, löschen
import-adds = Mit dieser Datei kommt dazu: { $tally }. Hier geht nichts verloren.
import-adds-nothing = Alles aus dieser Datei ist schon da.
yes-import = Hinzufügen
import-replace = Lieber alles hier ersetzen
ask-replace = Den Spielstand hier ersetzen? Das wäre dann weg: { $tally }. Bei „{ saved-games }“ kannst du es rückgängig machen.
ask-replace-settings = Den Spielstand hier ersetzen? Sterne und Spiele gehen dabei nicht verloren.
yes-replace = Ja, ersetzen
undo-import = Import rückgängig
tally-players = { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }
tally-stars = { $count ->
        [one] 1 Stern
       *[other] { $count } Sterne
    }
tally-lessons = { $count ->
        [one] 1 Lektion oder Rätsel
       *[other] { $count } Lektionen und Rätsel
    }
tally-days = { $count ->
        [one] 1 Tagesergebnis
       *[other] { $count } Tagesergebnisse
    }
tally-night-games = { $count ->
        [one] 1 Spiel vom Spieleabend
       *[other] { $count } Spiele von Spieleabenden
    }
tally-other-games = { $count ->
        [one] 1 anderes Spiel
       *[other] { $count } andere Spiele
    }
exported = Datei gespeichert.
imported = Datei importiert.
import-refused = Nichts wurde geändert: { $cause }.
import-failed = Nichts wurde importiert: { $cause }. Der Spielstand hier bleibt. Um Platz zu schaffen, exportiere ihn und lösche dann alles.
export-advice = Exportiere jetzt, so geht nichts verloren.
not-saved = Nicht gespeichert
not-saved-about = Speichern geht nicht. Lies, warum, und exportiere.
no-file-chosen = Keine Datei gewählt.
file-failed = Diese Datei geht nicht: { $cause }.
save-restored = Der Spielstand war beschädigt oder weg. Jetzt gilt die letzte gute Kopie.
save-mended = Etwas im Spielstand war nicht lesbar ({ $fields }). Alles andere bleibt erhalten.
save-damaged = Der Spielstand war beschädigt und wurde beiseitegelegt. Wir fangen neu an.
save-newer = Der Spielstand ist aus einem neueren Nim Night und bleibt, wie er ist. Du kannst spielen, aber nicht speichern.
save-failed = Speichern geht nicht: { $cause }. Du kannst trotzdem spielen.
erase-failed = Das Löschen ging nicht. { $cause }
storage-at-risk = Dieser Browser kann deine Spiele beim Schließen vergessen. Exportiere eine Kopie.
not-now = Später
