### Title, set-up and settings.

game-name = Nim Night
window-title = { game-name } · { $code }
more = Mehr
full-screen = Vollbild
quit = Beenden
tagline = Leicht gelernt. Mit Geheimnis.
play = Spielen
continue = Weiter
choose-a-game = Spiel wählen
how-to-play = So geht’s
settings = Optionen
menu = Menü
keep-playing = Weiterspielen
restart = Von vorn
new-game = Neues Spiel
main-menu = Hauptmenü
back = Zurück
done = Fertig
unfinished-games = Offene Spiele
game-between = { $one } und { $other }
forget-games = Ältere entfernen
ask-forget-games = Alle offenen Spiele außer dem neuesten entfernen?
bad-link = Der Link ging nicht: { $cause }.

start = Start
which-table = Welcher Tisch?
more-tables = Mehr Tische
against-whom = Gegen wen?
far-away = Weit weg
far-away-about = Spiel per Nachricht mit jemandem, der ein eigenes Gerät hat.
table-short = { $table ->
        [twenty-one] 21er-Spiel
        [thirteen] 13 Plättchen
       *[other] { $rows }
    }
game-against = { $table } gegen { $name }
setup-table = Tisch: **{ $choice }**
setup-rule = Regel: **{ $choice }**
setup-objects = Material: **{ $choice }**
side-by-side = Seite an Seite
face-to-face = Gegenüber
who-starts = Wer beginnt?
table-name = { $table ->
        [twenty-one] 21er-Spiel, nimm 1 bis 3
        [thirteen] 13 Plättchen, nimm 1 oder 2
       *[other] { $rows }
    }
table-own = Eigener
table-own-short = Frei
choose-animals = Tiere wählen
your-animal = Dein Tier
friends-animal = Das andere Tier
your-animal-is = Dein Tier: **{ $choice }**
friends-animal-is = Das andere Tier: **{ $choice }**
own-table = Dein eigener Tisch
game-code = Spielcode
game-code-about = Im Code stehen der Tisch, alle Züge und wer begann. Tippe ihn bei „Per Nachricht“, „Code eingeben“ ein, um ab hier weiterzuspielen.
copy = Code kopieren
copied = Der Code ist kopiert.
copy-by-hand = Der Browser kopiert nicht. Markiere und kopiere es selbst.
game-code-hint = Gib einen Code ein oder nutze − und +.
rows = Reihen
row = Reihe { $row }
limit = Limit
no-limit = keins
step-down = { $name }: weniger
step-up = { $name }: mehr
step-value = { $name }: { $value }

level-beaten = Gegen diesen Gegner hast du an diesem Tisch einen Stern. { $description }
next-opponent = Weiter: { $name }
chooses-next-seat = { $who ->
        [you] Du wählst, wer beginnt.
       *[named] { $name } wählt, wer beginnt.
    }
running-score = { $one } { $wins }, { $other } { $others }
offer-of-chapter = Dieses Kapitel der Reise hilft dir: { $title }
trophies = Pokale
trophies-won = { $won } von { $all } Pokalen
trophy-state = { $won ->
        [1] Du hast diesen Pokal.
       *[0] Ein Sieg ohne Hilfe bringt diesen Pokal.
    }
star-needs-no-help = Ein Sieg ohne Hilfe bringt einen Stern!

how-pick = { $game ->
       *[nim] { how-pick-in-nim }
        [wythoff] Wähle beliebig viele { things } in einer Reihe, oder gleich viele in beiden.
        [fibonacci] Wähle zuerst beliebig viele, nur nicht alle. Dann höchstens doppelt so viele wie im Zug davor.
        [kayles] Wähle { one-thing }, oder zwei nebeneinander. Die Lücken bleiben.
        [mixed] Wähle in einer Reihe. Das Bild an ihrem Anfang zeigt, wie viele du nehmen darfst.
    }
how-pick-in-nim = { $limit ->
        [0] Bist du dran, wähle beliebig viele { things }{ in-one-row }.
        [one] Wähle pro Zug { one-thing }.
       *[other] Bist du dran, wähle bis zu { $limit } { things }{ in-one-row }.
    }
in-one-row = { $rows ->
        [1] {""}
       *[other] {" "}in einer Reihe
    }
how-take = Zieh deine Auswahl in deine Schale oder drück „Nimm“. Das war dein Zug.
how-take-button = Nimm
how-win = { rule }!
how-keys = Tasten: { $rows ->
        [1] { $game ->
            [kayles] ← und → wählen den Platz
            [mixed] Eine Zahl wählt die Menge, ← und → wählen den Platz
           *[other] Eine Zahl wählt die Menge
        }
       *[other] Ein Buchstabe wählt die Reihe, { $game ->
            [kayles] ← und → den Platz
            [mixed] eine Zahl die Menge, ← und → den Platz
           *[other] eine Zahl die Menge
        }
    }, und Enter nimmt. U geht zurück, R vor, M schaltet stumm, Esc öffnet das Menü.
how-gamepad = Gamepad: Wähle mit den Pfeilen und nimm mit der unteren Taste. Die rechte legt zurück, die linke macht den Zug rückgängig, die obere hilft. Mit den Schultertasten erreichst du alles andere.

sound = Ton
volume = Lautstärke
music = Musik
effects = Geräusche
voices = Stimmen
mute = Stumm
opponents-talk = Gegner reden
vibration = Vibration
animation-speed = Tempo
speed-name = { $speed ->
        [slow] Ruhig
       *[normal] Normal
        [fast] Flott
    }
reduced-motion = Wenig Animation
large-text = Großer Text
hints-and-x-ray = Tipps und Röntgen
silent-switch = Kein Ton? Ist dein Gerät auf lautlos?

language = Sprache
language-about = KI-Modelle haben übersetzt, es kann also Fehler geben. Schreib Korrekturen als Kommentar auf die Seite des Spiels.
language-on-its-way = Lädt: { $language }
language-failed = Diese Sprache ließ sich nicht laden: { $language }. Prüfe die Verbindung und versuch es noch mal.
read-aloud = Vorlesen
always-read-aloud = Immer vorlesen
read-to-me = Lies mir vor
gold-button-says = Auf dem goldenen Knopf steht: { $button }.
no-voice = Dieses Gerät hat keine Stimme für Deutsch. Darum kann das Spiel nicht vorlesen.

credits = Danke
credits-game = Code, Bilder, Musik und Texte stammen von KI-Modellen. Das Spiel ist freie Software unter der Lizenz MIT oder Apache 2.0.
credits-nim = Charles Bouton fand 1901 das Geheimnis von Nim.
credits-font = Die Schrift ist M PLUS Rounded 1c von The Rounded M+ Project Authors, unter der Open Font License.
credits-libraries = Gebaut mit Bevy, egui, Kira, Box2D und Fluent. Die Datei { $file } liegt dem Spiel bei und nennt die Lizenz jeder Bibliothek.

accessibility = Barrierefreiheit
high-contrast = Hoher Kontrast
flicks = Schnippen nimmt
keys-and-buttons = Tasten
keyboard = Tastatur
gamepad = Gamepad
reset = Zurücksetzen
press-a-key = Taste drücken
press-a-button = Taste drücken
command-up = Reihe hoch
command-down = Reihe runter
command-put-back = Zurücklegen
command-token = Joker
command-previous = Voriges
command-next = Nächstes
how-changed = Deine eigenen Tasten stehen in den Optionen unter Barrierefreiheit.
access-hands = Spiel mit Touch, Maus, Tastatur oder Gamepad. Ziehen ist nie nötig.
access-eyes = Screenreader funktionieren, und das Spiel kann vorlesen. Es gibt größeren Text und weniger Animation.
access-ears = Nichts hängt nur an Ton oder Farbe. Musik, Geräusche und Stimmen haben je eine Lautstärke.
access-pace = Kein Spiel hat eine Uhr. Es gibt fünf Stufen, Tipps, Zurück und Lektionen.
input-name = { $input ->
        [Enter] Enter
        [Escape] Esc
        [Space] Leertaste
        [Backspace] Rücktaste
        [South] Untere Taste
        [East] Rechte Taste
        [West] Linke Taste
        [North] Obere Taste
        [LeftShoulder] L
        [RightShoulder] R
        [Start] Start
        [Up] ↑
        [Down] ↓
        [Left] ←
       *[Right] →
    }
