### Os cinco personagens.

level-name = { $level ->
       *[beginner] Iniciante
        [casual] Tranquilo
        [clever] Esperto
        [expert] Craque
        [perfect] Perfeita
        [human] Um amigo
    }
character-name = { $level ->
       *[beginner] Pip
        [casual] Paçoca
        [clever] Rocco
        [expert] Musgo
        [perfect] Atena
    }
character-full-name = { character-name }, { $level ->
        [perfect] a
       *[other] o
    } { level-name }

weakness = { $level ->
       *[beginner] Pip só chuta, e só enxerga a jogada final.
        [casual] Paçoca sabe finais curtinhos, mas não o truque das duas filas iguais.
        [clever] Rocco conhece filas iguais e 1-2-3, mas não 1-4-5.
        [expert] Musgo conhece toda cilada pequena, mas não as grandes, como 2-4-6.
        [perfect] Atena sabe o segredo. Escolha bem quem começa, e não erre.
    }
weakness-under-limit = { character-name } pode errar se forem sobrar mais de { $most } peças.
two-people = Duas pessoas se revezam nesta tela.

poke = Toque para dar oi.
banter-spoken = { $name } diz: { $remark }
banter-hello = { $level ->
       *[beginner] Oi, oi! Sou o Pip. Vamos jogar!
        [casual] Au, au! Hora de brincar?
        [clever] Meu nome é Rocco. Vamos?
        [expert] Olá. Sem pressa, meu bem.
        [perfect] Hu-hu! Quem vem à minha mesa?
    }
banter-team-hello = { $level ->
       *[beginner] Ui! Todos de uma vez?
        [casual] Quantos amigos! Au, au!
        [clever] Passaram o Pip? Sou mais esperto.
        [expert] Subiram muito, meus amores.
        [perfect] Hu-hu! O último degrau. Vamos?
    }
banter-rematch-after-losing = { $level ->
       *[beginner] De novo! Vou correr mais!
        [casual] De novo? Eu adoro!
        [clever] Desta vez tenho um plano.
        [expert] Andei pensando bastante.
        [perfect] Mais uma. Me surpreenda!
    }
banter-rematch-after-winning = { $level ->
       *[beginner] De novo! De novo!
        [casual] Você voltou! Oba!
        [clever] Quer mais? Gostei de você.
        [expert] Devagar se vai ao longe.
        [perfect] É sábio tentar de novo.
    }
banter-only-move = { $level ->
       *[beginner] Eita! Que esperteza!
        [casual] Uau! Belo truque!
        [clever] Ei! Como você viu isso?
        [expert] Nossa! Era a única saída!
        [perfect] Hu-hu! A única jogada boa!
    }
banter-stuck = { $level ->
       *[beginner] Xi! E agora?
        [casual] Hum. Meu rabinho parou.
        [clever] Hum. Não tenho como fugir…
        [expert] Isso pode demorar…
        [perfect] Hum. Você me fez pensar.
    }
banter-first-star = { $level ->
       *[beginner] Sua primeira estrela comigo!
        [casual] Sua primeira estrela comigo! Au!
        [clever] Você me roubou uma estrela!
        [expert] Sua primeira estrela comigo, viu?
        [perfect] Enfim, minha estrela é sua!
    }
banter-lost = { $level ->
       *[beginner] Uau! Você joga muito!
        [casual] Que jogão! Adoro você!
        [clever] Você me pegou! Parabéns.
        [expert] Jogou muito bem.
        [perfect] Tiro o chapéu. Belo jogo!
    }
banter-won = { $level ->
       *[beginner] Eu ganhei? Que legal!
        [casual] Adorei! Vamos de novo?
        [clever] Belo jogo, camarada!
        [expert] Obrigado pela partida.
        [perfect] Todo jogo ensina. Mais um?
    }
banter-poked = { $level ->
       *[beginner] Ai! Faz cócegas!
        [casual] Um carinho! De novo!
        [clever] Ei! Cuidado com o rabo!
        [expert] Não tem ninguém, meu bem.
        [perfect] Uhu! Minhas penas!
    }
