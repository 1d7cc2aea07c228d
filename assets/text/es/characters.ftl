### The five characters. Sabia is female, and the others male.

level-name = { $level ->
       *[beginner] Novato
        [casual] Relajado
        [clever] Astuto
        [expert] Experto
        [perfect] Perfecta
        [human] Persona
    }
character-name = { $level ->
       *[beginner] Pip
        [casual] Bombón
        [clever] Rocco
        [expert] Musgo
        [perfect] Sabia
    }
character-full-name = { character-name } { $level ->
        [perfect] la
       *[other] el
    } { level-name }

weakness = { $level ->
       *[beginner] Pip juega al azar, y solo ve venir la última jugada.
        [casual] Bombón sabe finales cortos, pero no el truco de dos filas iguales.
        [clever] Rocco conoce las filas iguales y 1-2-3, pero no 1-4-5.
        [expert] Musgo ve las trampas pequeñas, pero no las grandes, como 2-4-6.
        [perfect] Sabia conoce el secreto. Debes elegir bien tu turno, y no fallar.
    }
weakness-under-limit = { character-name } puede fallar si van a quedar más de { $most }.
two-people = Dos personas se turnan en esta pantalla.

poke = Toca para saludar.
banter-spoken = { $name } dice: { $remark }
banter-hello = { $level ->
       *[beginner] ¡Hola! Soy Pip. ¡A jugar!
        [casual] ¡Guau! ¿Ya jugamos?
        [clever] Me llaman Rocco. ¿Vamos?
        [expert] Hola. Sin prisa, cielo.
        [perfect] ¡Uhú! ¿Quién viene a mi mesa?
    }
banter-team-hello = { $level ->
       *[beginner] ¡Ay! ¿Todos a la vez?
        [casual] ¡Cuántos amigos! ¡Guau!
        [clever] ¿Cayó Pip? Yo soy más astuto.
        [expert] Han subido mucho, tesoros.
        [perfect] ¡Uhú! El último escalón. ¿Vamos?
    }
banter-rematch-after-losing = { $level ->
       *[beginner] ¡Otra! ¡Seré más rápido!
        [casual] ¿Otra? ¡Me encanta!
        [clever] Esta vez tengo un plan.
        [expert] Ya lo he pensado bien.
        [perfect] Una más. ¡Sorpréndeme!
    }
banter-rematch-after-winning = { $level ->
       *[beginner] ¡Otra! ¡Otra! ¡Otra!
        [casual] ¡Volviste! ¡Yupi!
        [clever] ¿Quieres más? Me caes bien.
        [expert] Vamos, pasito a pasito.
        [perfect] Insistir es de sabios.
    }
banter-only-move = { $level ->
       *[beginner] ¡Uy! ¡Qué buena jugada!
        [casual] ¡Oh! ¡Buen truco!
        [clever] ¡Oye! ¿Cómo viste eso?
        [expert] ¡Caramba! ¡La única salida!
        [perfect] ¡Uhú! ¡La única jugada buena!
    }
banter-stuck = { $level ->
       *[beginner] Ay, ay. ¿Y ahora?
        [casual] Vaya. Se me caen las orejas.
        [clever] Vaya. No tengo escapatoria…
        [expert] Esto me llevará un rato…
        [perfect] Vaya. Me haces pensar.
    }
banter-first-star = { $level ->
       *[beginner] ¡Ya me ganaste una estrella!
        [casual] ¡Guau! ¡Te doy una estrella!
        [clever] ¡Me robaste una estrella!
        [expert] Aquí tienes tu estrella, cielo.
        [perfect] ¡Por fin te doy una estrella!
    }
banter-lost = { $level ->
       *[beginner] ¡Oh! ¡Qué bien juegas!
        [casual] ¡Bien jugado! ¡Dame la pata!
        [clever] ¡Qué astucia! Muy bien.
        [expert] Muy bien hecho.
        [perfect] Me inclino ante ti. ¡Bravo!
    }
banter-won = { $level ->
       *[beginner] ¿Gané? ¡Qué divertido!
        [casual] ¡Qué bien! ¿Jugamos otra?
        [clever] ¡Buena partida! ¡Chócala!
        [expert] Gracias por la partida.
        [perfect] Cada partida enseña. ¿Otra?
    }
banter-poked = { $level ->
       *[beginner] ¡Ay! ¡Cosquillas!
        [casual] ¡Una caricia! ¡Otra!
        [clever] ¡Eh! ¡Cuidado con la cola!
        [expert] No hay nadie en casa, cielo.
        [perfect] ¡Uh! ¡Mis plumas!
    }
