### Games by message.

by-message = Per Nachricht
by-message-about = Spiel mit jemandem, der weit weg ist. Mach einen Zug und schick ihn. Kommt die Antwort, öffne den Link oder gib den Code ein.
games-wait = { $count ->
        [one] Ein Spiel wartet auf dich
       *[other] { $count } Spiele warten auf dich
    }
your-games = Deine Spiele
posted-game = { variant-name }, { $moves ->
        [0] noch kein Zug
        [one] 1 Zug
       *[other] { $moves } Züge
    }
errand-move = Du bist dran gegen { $name }
errand-send = Noch an { $name } senden
errand-wait = { $name } ist dran
errand-done = { $won ->
        [1] Sieg gegen { $name }
       *[0] { $name } gewann
    }
remove-game = Entfernen
ask-remove-game = Das Spiel aus deiner Liste entfernen? Eine Nachricht der anderen Person kann es zurückholen.
yes-remove = Ja, entfernen
back-to-the-game = Zurück zum Spiel

send-to = An { $name } senden
send-again = Neu senden
waiting-for = Jetzt ist { $name } dran. Öffne die Antwort, wenn sie kommt.
not-sent = Es ist noch nicht gesendet.
move-arriving = Dein Gegenüber zieht
send-the-end = Zeig { $name }, wie es ausging.
your-message = Deine Nachricht
copy-message = Kopieren
message-about = Schick sie per Chat oder Mail. Sie enthält das Spiel, aber keine Namen.
greeting-invitation = { $name } will mit dir { game-name } spielen. Du bist dran!
greeting-move = { $name } hat in { game-name } gezogen. Du bist dran!
greeting-end = { $name } hat { game-name } zu Ende gespielt. Wer gewann? Schau nach und spiel noch mal!
greeting-dare = { $name } besiegte { $rival } in { game-name }. Schaffst du das?
message-with-link =
    { $greeting }
    { $link }
    Oder füge diese Nachricht bei „{ by-message }“, „{ enter-code }“ ein.
    { $code }
message-with-code =
    { $greeting }
    Füge diese Nachricht bei „{ by-message }“, „{ enter-code }“ ein.
    { $code }
dare = Wette
dare-about = Lass jemanden genau dieses Spiel probieren
dare-notice = { $name } besiegte hier { $rival }. Kannst du’s?
dare-won = Geschafft! Du hast die Wette von { $name } gewonnen.
dare-stands = { $name } hat es geschafft. Die Wette gilt noch!
dare-again = Noch mal

enter-code = Code eingeben
code-or-message = Code, Link oder Nachricht
enter-code-about = Füge einen Code, einen Link oder die ganze Nachricht ein.
open-code = Öffnen
found-letter = Ein Spiel von { $name }.
invited-by = { $name } lädt dich zu einer Runde Nim ein.
which-one = Wer bist du?
i-am = Ich bin { $name }
i-was-sent-it = Ich habe das bekommen
i-sent-it = Ich habe das gesendet
found-dare = Eine Wette von { $name }.
found-game = Dieses Spiel: { $code }
found-link = Ein Link zu { game-name }.
letter-own = Das ist deine eigene Nachricht. Sie ist für { $name }.
letter-old = Das ist eine alte Nachricht. Das Spiel ist schon weiter.
letter-repeated = Diese Nachricht hast du schon geöffnet.
letter-at-odds = Die Nachricht passt nicht zu den Zügen von dir und { $name }.
game-stands = Alles bleibt, wie es war. { $standing }.
open-the-game = Spiel öffnen
use-letter = Lieber die Nachricht nehmen
ask-use-letter = Die Züge hier vergessen und mit der Nachricht weiterspielen?
yes-use-letter = Ja, nehmen

error-paste-no-code = Darin ist kein Spielcode und kein Link
error-paste-two-codes = Darin sind zwei verschiedene Codes. Füge nur eine Nachricht ein
error-paste-too-long = Das ist zu lang, über 64 KiB. Füge nur die eine Nachricht ein
error-link-cut-short = Das Ende des Links fehlt. Füge die ganze Nachricht bei „{ by-message }“, „{ enter-code }“ ein
error-tag = Das Ende des Codes, „{ $tag }“, ist zu kurz oder vertippt
error-tag-without-game = Der Anfang des Codes fehlt oder ist kaputt. Füge die ganze Nachricht ein
