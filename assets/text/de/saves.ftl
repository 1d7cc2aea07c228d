### Saves.

saved-games = Spielstand
saved-games-about = Alles wird beim Spielen auf diesem Gerät gespeichert und verlässt es nie. Exportiere eine Kopie zum Sichern oder Mitnehmen.
export = Datei exportieren
import = Datei importieren
erase = Alles löschen
cancel = Behalten
ask-restart = Von vorn anfangen? Die Züge bis hier sind dann weg.
yes-restart = Ja, von vorn
ask-delete = { $name } löschen? Name, Joker, Reise und Kalender sind dann für immer weg. Beendete Spiele bleiben, ohne Namen.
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
tally-scores = { $count ->
        [one] { $count } Spielstand zu zweit
       *[other] { $count } Spielstände zu zweit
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
imported = Datei importiert.
import-refused = Nichts wurde geändert: { $cause }.
import-failed = Nichts wurde importiert: { $cause }. Der Spielstand hier bleibt. Um Platz zu schaffen, exportiere ihn und lösche dann alles.
export-advice = Exportiere jetzt, so geht nichts verloren.
not-saved = Nicht gespeichert
not-saved-about = Speichern geht nicht. Lies, warum, und exportiere.
exported-to = Die Datei liegt unter { $path }.
no-file-dialog = Hier gibt es keinen Dateidialog. Leg die exportierte Datei in { $path } und versuch es noch mal.
no-file-chosen = Keine Datei gewählt.
file-failed = Diese Datei geht nicht: { $cause }.
save-restored = Der Spielstand war beschädigt oder weg. Jetzt gilt die letzte gute Kopie.
save-mended = Etwas im Spielstand war nicht lesbar ({ $fields }). Alles andere bleibt erhalten.
save-damaged = Der Spielstand war beschädigt und wurde beiseitegelegt. Wir fangen neu an.
save-newer = Der Spielstand ist aus einem neueren Nim Night und bleibt, wie er ist. Du kannst spielen, aber nicht speichern.
save-failed = Speichern geht nicht: { $cause }. Du kannst trotzdem spielen.
erase-failed = Das Löschen ging nicht. { $cause }
not-now = Später

## Taking the save somewhere that keeps it

storage-at-risk = Dieser Browser kann deine Spiele beim Schließen vergessen.
export-to-keep = Exportiere eine Kopie.
move-for-name = Andere Spiele auf dieser Website könnten einen Namen lesen, den du hier eingibst.
move-for-message = Die Antwort auf deine Nachricht öffnet sich auf der eigenen Seite von { game-name }.
move-about = Du kannst auf der eigenen Seite des Spiels weiterspielen. Deine Spiele kommen mit.
move-to-own-address = Zur eigenen Seite
moved = Spiel im neuen Tab weiter.
move-blocked = Der Browser hat den neuen Tab blockiert. Erlaube ihn und versuch es unter „{ saved-games }“ noch einmal.
carried-adds = Deine Spiele sind mitgekommen. Das kommt dazu: { $tally }. Hier geht nichts verloren.
carried-settings = Deine Einstellungen sind mitgekommen. Hier geht nichts verloren.
carried = Deine Spiele sind da.
home-screen-offer = Dieser Browser vergisst deine Spiele, wenn du eine Woche nicht spielst. Auf dem Home-Bildschirm sind sie sicher.
show-me-how = Zeig mir, wie
home-screen-advice = Auf dem Startbildschirm sind deine Spiele sicher.
home-screen = Home-Bildschirm
home-screen-copy = Kopiere deine Spiele mit dem goldenen Knopf.
home-screen-add = Wähle im Teilen-Menü des Browsers „Zum Home-Bildschirm“.
home-screen-paste = Öffne { game-name } dort und füge deine Spiele ein.
copy-games = Spiele kopieren
games-copied = Deine Spiele sind kopiert.
paste-offer = Hast du im Browser gespielt? Kopiere deine Spiele dort und füge sie hier ein.
paste-games = Spiele einfügen
