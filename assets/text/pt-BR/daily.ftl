### A Mesa do dia.

todays-table = Mesa do dia
calendar = Calendário
previous-month = Mês anterior
next-month = Próximo mês
month-name = { $month ->
       *[1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
        [12] dezembro
    }
month-and-year = { month-name } de { $year }
weekday-name = { $weekday ->
       *[1] Segunda
        [2] Terça
        [3] Quarta
        [4] Quinta
        [5] Sexta
        [6] Sábado
        [7] Domingo
    }
weekday-letter = { $weekday ->
       *[1] S
        [2] T
        [3] Q
        [4] Q
        [5] S
        [6] S
        [7] D
    }
first-weekday = 7
day-name = { $day ->
        [1] 1º
       *[other] { $day }
    } de { month-name }
day-in-full = { weekday-name }, { day-name }
day-state = { $state ->
        [won] Ganhou
        [played] Jogou
        [begun] Começou
       *[open] Ainda não jogou
    }
daily-about = Primeiro ou depois? Escolha e vença Atena.
first-try = { day-name }: valendo
practice-try = { day-name }: treino
practise = Treinar
days-won = { $days ->
        [one] { $days } dia ganho
       *[other] { $days } dias ganhos
    }
streak = { $days } dias seguidos!
daily-come-back = Todo dia tem mesa nova.
marks = Acertos: { $kept } de { $moves }, contando a escolha de quem começa.

share = Enviar
share-about = A primeira marca é a escolha de quem começa, e as outras são suas jogadas. Elas não revelam nada.
share-copied = Copiado. Cole e mande para alguém!
share-outcome = { $won ->
        [1] Venci Atena!
       *[0] Desta vez deu Atena.
    }
share-text =
    { game-name } { date }
    { $marks }
    { share-outcome }
    { $place }
