### Read without Fluent, so each is one line of plain text.

language-name = Deutsch

page-description = Nim mit Münzen und Hölzchen, die sich echt anfühlen. Spiel gegen den Computer oder zu zweit.
page-loading = Wir bauen auf …
page-needs-javascript = Nim Night braucht JavaScript.
page-download-failed = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung.
page-no-webgl = Diesem Browser fehlt WebGL 2, mit dem das Spiel zeichnet. Nimm einen anderen oder schalte die Hardware-Beschleunigung ein.
page-graphics-lost = Der Browser hat die Grafik gestoppt. Dein Spielstand ist sicher.
page-crashed = Im Spiel ist etwas schiefgegangen. Dein Spielstand ist sicher.
page-try-again = Spiel zurückholen
page-old-browser = Dieser Browser ist zu alt für das Spiel. Nimm einen neueren.
