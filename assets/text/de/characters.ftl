### The computer’s five characters.

level-name = { $level ->
       *[beginner] Neuling
        [casual] Locker
        [clever] Schlau
        [expert] Profi
        [perfect] Perfekt
        [human] Mensch
    }
character-name = { $level ->
       *[beginner] Pip
        [casual] Krümel
        [clever] Rocco
        [expert] Trude
        [perfect] Sofia
    }
character-full-name = { character-name } ({ level-name })

weakness = { $level ->
       *[beginner] Pip rät nur und erkennt erst den allerletzten Zug.
        [casual] Krümel kennt winzige Tische, aber nicht den Trick mit zwei gleichen Reihen.
        [clever] Rocco kennt gleiche Reihen und 1-2-3, aber nicht 1-4-5.
        [expert] Trude kennt jede kleine Falle, aber keine große wie 2-4-6.
        [perfect] Sofia kennt das Geheimnis. Wähle gut, wer beginnt, und mach keinen Fehler.
    }
weakness-under-limit = { character-name } kann sich irren, solange mehr als { $most } übrig bleiben.
two-people = Ihr zieht abwechselnd an diesem Gerät.

poke = Tippe, um Hallo zu sagen.
banter-spoken = { $name } sagt: { $remark }
banter-hello = { $level ->
       *[beginner] Piep! Ich bin Pip. Los geht’s!
        [casual] Wuff! Spielen wir?
        [clever] Gestatten, Rocco. Bereit?
        [expert] Hallo, Schatz. Keine Eile.
        [perfect] Huhu! Wer besucht mich da?
    }
banter-team-hello = { $level ->
       *[beginner] Piep! Ihr alle auf einmal?
        [casual] So viele Freunde! Wuff!
        [clever] An Pip vorbei? Ich bin schlauer.
        [expert] Weit geklettert, ihr Lieben.
        [perfect] Huhu! Die letzte Stufe. Bereit?
    }
banter-rematch-after-losing = { $level ->
       *[beginner] Noch mal! Jetzt flinker!
        [casual] Noch mal? Au ja!
        [clever] Diesmal hab ich einen Plan.
        [expert] Ich habe gut nachgedacht.
        [perfect] Noch einmal. Überrasch mich!
    }
banter-rematch-after-winning = { $level ->
       *[beginner] Noch mal! Noch mal!
        [casual] Da bist du ja! Juhu!
        [clever] Noch eins? Das gefällt mir.
        [expert] Eile mit Weile.
        [perfect] Wer weise ist, gibt nicht auf.
    }
banter-only-move = { $level ->
       *[beginner] Huch! Das sah schlau aus!
        [casual] Oh! Toller Trick!
        [clever] He! Wie kommst du darauf?
        [expert] Donnerwetter! Nur so geht’s!
        [perfect] Huhu! Der einzig gute Zug!
    }
banter-stuck = { $level ->
       *[beginner] Oje. Und jetzt?
        [casual] Hm. Ich wedle gar nicht mehr.
        [clever] Hm. Kein Schlupfloch …
        [expert] Das kann jetzt dauern …
        [perfect] Hm. Da muss ich grübeln.
    }
banter-first-star = { $level ->
       *[beginner] Dein erster Stern von mir!
        [casual] Dein erster Stern von mir! Wuff!
        [clever] Du stibitzt mir einen Stern!
        [expert] Dein erster Stern von mir. Fein!
        [perfect] Endlich ein Stern von mir!
    }
banter-lost = { $level ->
       *[beginner] Wow! Bist du gut!
        [casual] Tolles Spiel! Ich mag dich!
        [clever] Du warst schlauer! Bravo.
        [expert] Sehr fein gemacht.
        [perfect] Ich verneige mich. Bravo!
    }
banter-won = { $level ->
       *[beginner] Hab ich gewonnen? Lustig!
        [casual] Toll! Spielen wir noch mal?
        [clever] Gutes Spiel! Schlag ein!
        [expert] Danke für das Spiel.
        [perfect] Übung macht weise. Noch eins?
    }
banter-poked = { $level ->
       *[beginner] Iih! Das kitzelt!
        [casual] Oh, Streicheln! Noch mal!
        [clever] He! Vorsicht, mein Schwanz!
        [expert] Keiner zu Hause, Liebes.
        [perfect] Huhu! Meine Federn!
    }
