### The command line.

cli-help =
    Nim Night: Nim mit Münzen und Hölzchen, die sich echt anfühlen.

    Aufruf:
      nim-night [OPTIONEN]             der Titelbildschirm
      nim-night CODE [OPTIONEN]        direkt zu diesem Tisch
      nim-night solve [--json] [CODE]  wer gewinnt und wie; ohne CODE ein Code
                                       pro Zeile der Standardeingabe
      nim-night sheet rules|worksheet|answers|plan [--easy|--hard] [--seed N] [-o DATEI]
                                       eine Druckseite als HTML; für Varianten
                                       mit --game wythoff|fibonacci|kayles|mixed;
                                       --no-secret: Regeln ohne das Geheimnis
      nim-night daily [--riddle] [JJJJ-MM-TT]
                                       der Code zu Tisch oder Knobelei des Tages

    Optionen:
      --opponent beginner|casual|clever|expert|perfect|human
      --first you|opponent|flip        wer den ersten Zug macht
      --objects { $objects }
      --lesson N                       direkt zu dieser Lektion
      --lessons N,N,N                  diese Lektionen in Folge, ohne Speichern
      --daily today|JJJJ-MM-TT         direkt zum Tisch dieses Tages
      --riddle today|JJJJ-MM-TT        direkt zur Knobelei dieses Tages
      --hints on|off                   off verbirgt Tipps und Röntgen, für Klassen
      --sound on|off                   off ist stumm bis zum Schließen des Spiels
      --lang { $languages }
                                       die Sprache; auch für sheet und solve
      --seed N                         gleicher Seed, gleiche Züge des Computers
      --data-dir ORDNER                wo der Spielstand liegt
      --smoke-test                     zeichnet zur Probe ein paar Bilder und endet
      -h, --help     -V, --version

    Ein Code nennt die Reihen, dann ein etwaiges Limit, die Regel und die Züge:
      "3-4-5 normal"    "1-3-5-7 misere D3 B1"    "21 max3 misere"

    Bei Nims Verwandten steht der Name an der Stelle des Limits:
      "4-6 wythoff AB1"    "20 fibonacci A2"    "3-4-5 kayles B2@3"

    Am gemischten Tisch erlaubt t134 nach einer Reihe nur 1, 3 oder 4; k macht sie zu Kayles:
      "7-9t134-5k mixed A2 B3 C1@2"
cli-bad-arguments =
    nim-night: { $cause }
    Hilfe: „nim-night --help“.
cli-missing-value = { $option } braucht einen Wert
cli-unexpected-value = { $option } erlaubt keinen Wert
cli-unknown-option = Die Option { $option } gibt es hier nicht
cli-which-sheet = Nenne ein Blatt: rules, worksheet, answers oder plan
cli-one-sheet = nur ein Blatt auf einmal, also nicht auch „{ $text }“
cli-standard-output = Standardausgabe
cli-cannot-write = nim-night: Schreiben in { $place } fehlgeschlagen: { $cause }
cli-built-without-game = nim-night: Dieser Build kennt nur „solve“, „sheet“ und „daily“. Baue zum Spielen mit den üblichen Features.

solve-bad-code = nim-night: { $cause }
solve-bad-line = Zeile { $number }: { $cause }
solve-not-utf8 = Das ist kein UTF-8-Text; speichere die Datei als UTF-8
solve-cannot-continue = nim-night: Fehler beim Lesen oder Schreiben: { $cause }
solve-won = { $code }: Wer am Zug ist, nimmt { $moves } und gewinnt.
solve-lost = { $code }: Wer am Zug ist, verliert gegen perfektes Spiel.
solve-over = { $code }: Das Spiel ist aus. Wer das letzte Stück nahm, hat { $rule ->
        [normal] gewonnen.
       *[misere] verloren.
    }

desktop-try-browser = Du kannst auch im Browser spielen: auf der Seite des Spiels oder mit „scripts/play --web“ in seinem Quellordner.
desktop-no-display =
    nim-night: Es gibt kein Display für ein Fenster. Prüfe unter Linux DISPLAY oder WAYLAND_DISPLAY.
    { desktop-try-browser }
desktop-no-graphics =
    nim-night: Kein passender Grafiktreiber gefunden. Das Spiel braucht Vulkan, Metal oder DirectX 12.
    { desktop-try-browser }
desktop-graphics-failed =
    nim-night: Der Grafiktreiber ist ausgefallen.
    { desktop-try-browser }
desktop-cannot-start =
    nim-night: Das Spielfenster ließ sich nicht öffnen: { $cause }
    { desktop-try-browser }
