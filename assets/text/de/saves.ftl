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
ask-import = Den Spielstand durch diese Datei ersetzen? Sie hat { $players ->
        [one] eine Person
       *[other] { $players } Personen
    } und { $nights ->
        [one] einen Abend.
       *[other] { $nights } Abende.
    }
import-lost-letters = Manche Buchstaben der Namen sind unlesbar.
yes-import = Ja, ersetzen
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
save-damaged = Der Spielstand war beschädigt und wurde beiseitegelegt. Wir fangen neu an.
save-newer = Der Spielstand ist aus einem neueren Nim Night und bleibt, wie er ist. Du kannst spielen, aber nicht speichern.
save-failed = Speichern geht nicht: { $cause }. Du kannst trotzdem spielen.
erase-failed = Das Löschen ging nicht. { $cause }
storage-at-risk = Dieser Browser kann deine Spiele beim Schließen vergessen. Exportiere eine Kopie.
not-now = Später
