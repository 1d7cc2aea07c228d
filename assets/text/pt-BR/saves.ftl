### Dados salvos.

saved-games = Jogos salvos
saved-games-about = Tudo é salvo neste aparelho enquanto você joga, e nunca sai dele. Exporte uma cópia para guardar, ou levar para outro.
export = Exportar arquivo
import = Importar arquivo
erase = Apagar tudo
cancel = Não, manter
ask-restart = Reiniciar esta partida? As jogadas feitas se perdem.
yes-restart = Sim, reiniciar
ask-delete = Apagar { $name }? Nome, trevos, Jornada e calendário somem para sempre. As partidas terminadas ficam, sem nome.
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
tally-scores = { $count ->
        [one] { $count } placar entre amigos
       *[other] { $count } placares entre amigos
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
imported = O arquivo foi importado.
import-refused = Nada mudou: { $cause }.
import-failed = Nada foi importado: { $cause }. O que está salvo aqui não mudou. Para abrir espaço, exporte e depois apague tudo.
export-advice = Exporte agora, para não perder nada.
not-saved = Não salvo
not-saved-about = Não dá para salvar. Veja por quê, e exporte.
exported-to = O arquivo foi salvo como { $path }.
no-file-dialog = Aqui não há seletor de arquivos. Ponha o arquivo exportado em { $path } e tente de novo.
no-file-chosen = Nada foi escolhido.
file-failed = Esse arquivo não serve: { $cause }.
save-restored = Os dados salvos tinham defeito ou sumiram. Estamos usando a última cópia boa.
save-mended = Não deu para ler uma parte dos dados salvos ({ $fields }). Todo o resto foi mantido.
save-damaged = Os dados salvos tinham defeito e foram postos de lado. Vamos começar do zero.
save-newer = Os dados salvos são de um Nim Night mais novo, e ficam como estão. Dá para jogar, mas não para salvar.
save-failed = Não dá para salvar: { $cause }. Você ainda pode jogar.
erase-failed = Os dados não foram apagados. { $cause }
not-now = Agora não

## Taking the save somewhere that keeps it

storage-at-risk = Este navegador pode esquecer seus jogos ao fechar.
export-to-keep = Exporte uma cópia para guardá-los.
move-for-name = Outros jogos deste site poderiam ler um nome que você digitar aqui.
move-for-message = A resposta à sua mensagem vai abrir na página do próprio { game-name }.
move-about = Você pode jogar na página dele, e seus jogos vão junto.
move-to-own-address = Ir para a página dele
moved = Continue na nova aba.
move-blocked = O navegador bloqueou a nova aba. Permita e tente de novo em { saved-games }.
carried-adds = Seus jogos vieram com você. Isto acrescenta: { $tally }. Nada daqui se perde.
carried-settings = Seus ajustes vieram com você. Nada daqui se perde.
carried = Seus jogos chegaram.
home-screen-offer = Este navegador esquece seus jogos se você ficar uma semana sem jogar. Na tela de início eles ficam seguros.
show-me-how = Mostre como
home-screen-advice = Ponha a gente na tela de início para guardar seus jogos.
home-screen = Tela de início
home-screen-copy = Copie seus jogos com o botão dourado.
home-screen-add = No menu Compartilhar do navegador, escolha “Adicionar à Tela de Início”.
home-screen-paste = Abra o { game-name } por lá e cole seus jogos.
copy-games = Copiar meus jogos
games-copied = Seus jogos foram copiados.
paste-offer = Você já jogou no navegador? Copie seus jogos lá e cole aqui.
paste-games = Colar meus jogos
