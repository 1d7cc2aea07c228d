### Dados salvos.

saved-games = Jogos salvos
saved-games-about = Tudo é salvo neste aparelho enquanto você joga, e nunca sai dele. Exporte uma cópia para guardar, ou levar para outro.
export = Exportar arquivo
import = Importar arquivo
erase = Apagar tudo
cancel = Não, manter
ask-restart = Reiniciar esta partida? As jogadas feitas se perdem.
yes-restart = Sim, reiniciar
ask-delete = Apagar { $name }? Nome, trevos, Jornada e calendário somem para sempre. As partidas ficam, sem nome.
yes-delete = Sim, apagar
ask-erase = Apagar todos os jogadores, noites, estrelas e ajustes? Não dá para desfazer.
yes-erase = Sim, apagar
import-adds = Este arquivo acrescentaria: { $tally }. Nada daqui se perde.
import-adds-nothing = Tudo o que há neste arquivo já está aqui.
yes-import = Acrescentar
import-replace = Trocar tudo pelo arquivo
ask-replace = Trocar o que está salvo aqui? Você perderia: { $tally }. Dá para desfazer em “{ saved-games }”.
ask-replace-settings = Trocar o que está salvo aqui? Você não perderia estrelas nem partidas.
yes-replace = Sim, trocar
undo-import = Desfazer importação
tally-players = { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
tally-stars = { $count ->
        [one] { $count } estrela
       *[other] { $count } estrelas
    }
tally-lessons = { $count ->
        [one] { $count } lição ou enigma
       *[other] { $count } lições e enigmas
    }
tally-days = { $count ->
        [one] { $count } resultado do dia
       *[other] { $count } resultados do dia
    }
tally-night-games = { $count ->
        [one] { $count } partida de noite de jogos
       *[other] { $count } partidas de noites de jogos
    }
tally-other-games = { $count ->
        [one] { $count } partida avulsa
       *[other] { $count } partidas avulsas
    }
exported = O arquivo foi salvo.
imported = O arquivo foi importado.
import-refused = Nada mudou: { $cause }.
import-failed = Nada foi importado: { $cause }. O que está salvo aqui não mudou. Para abrir espaço, exporte e depois apague tudo.
export-advice = Exporte agora, para não perder nada.
not-saved = Não salvo
not-saved-about = Não dá para salvar. Veja por quê, e exporte.
no-file-chosen = Nada foi escolhido.
file-failed = Esse arquivo não serve: { $cause }.
save-restored = Os dados salvos tinham defeito ou sumiram. Estamos usando a última cópia boa.
save-mended = Não deu para ler uma parte dos dados salvos ({ $fields }). Todo o resto foi mantido.
save-damaged = Os dados salvos tinham defeito e foram postos de lado. Vamos começar do zero.
save-newer = Os dados salvos são de um Nim Night mais novo, e ficam como estão. Dá para jogar, mas não para salvar.
save-failed = Não dá para salvar: { $cause }. Você ainda pode jogar.
erase-failed = Os dados não foram apagados. { $cause }
storage-at-risk = Este navegador pode esquecer seus jogos ao fechar. Exporte uma cópia para guardá-los.
not-now = Agora não
