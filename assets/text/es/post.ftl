### Games by message.

by-message = Por mensaje
by-message-about = Juega con alguien que está lejos. Haz una jugada y envíala. Cuando responda, abre su enlace o usa su código.
games-wait = { $count ->
        [one] Te espera 1 partida
       *[other] Te esperan { $count } partidas
    }
your-games = Tus partidas
posted-game = { variant-name }, { $moves ->
        [0] sin jugadas
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
errand-move = Tu turno contra { $name }
errand-send = Falta enviarla a { $name }
errand-wait = Turno de { $name }
errand-done = { $won ->
        [1] Venciste a { $name }
       *[0] Ganó { $name }
    }
remove-game = Borrarla
ask-remove-game = ¿Borrar esta partida de tu lista? Un mensaje de tu rival puede recuperarla.
yes-remove = Sí, borrarla
back-to-the-game = Volver a la partida

send-to = Enviar a { $name }
send-again = Reenviar
waiting-for = Le toca a { $name }. Abre su respuesta cuando llegue.
not-sent = Aún no se ha enviado.
move-arriving = Llega su jugada
send-the-end = Muéstrale el final a { $name }.
your-message = Tu mensaje
copy-message = Copiar
message-about = Envíalo por chat o por correo. Contiene la partida, sin el nombre de nadie.
greeting-invitation = { $name } quiere jugar a { game-name } contigo. ¡Te toca!
greeting-move = { $name } ya jugó en { game-name }. ¡Te toca!
greeting-end = { $name } hizo la última jugada en { game-name }. ¡Mira quién ganó, y juega la revancha!
greeting-dare = { $name } venció a { $rival } en { game-name }. ¿Podrás tú?
message-with-link =
    { $greeting }
    { $link }
    O pega este mensaje en «{ by-message }», «{ enter-code }».
    { $code }
message-with-code =
    { $greeting }
    Pega este mensaje en «{ by-message }», «{ enter-code }».
    { $code }
dare = Retar
dare-about = Reta a alguien: misma mesa, mismo turno y mismo rival
dare-notice = { $name } venció aquí a { $rival }. ¿Y tú?
dare-won = ¡Lo lograste! { $name } te retó, y ganaste.
dare-stands = { $name } lo logró. ¡El reto sigue en pie!
dare-again = Otra vez

enter-code = Usar código
code-or-message = Código, enlace o mensaje
enter-code-about = Pega un código, un enlace o el mensaje entero.
open-code = Abrir
found-letter = Una partida de { $name }.
invited-by = { $name } te invita a una partida de Nim.
which-one = ¿Quién eres tú?
i-am = Soy { $name }
i-was-sent-it = Me lo enviaron
i-sent-it = Lo envié yo
found-dare = Un reto de { $name }.
found-game = Esta partida: { $code }
found-link = Un enlace a { game-name }.
letter-own = Ese mensaje lo hiciste tú. Es para { $name }.
letter-old = Ese mensaje es antiguo. La partida ya avanzó.
letter-repeated = Ya habías abierto ese mensaje.
letter-at-odds = Ese mensaje no encaja con las jugadas que hicieron { $name } y tú.
game-stands = Nada cambió. { $standing }.
open-the-game = Abrir la partida
use-letter = Usar el mensaje
ask-use-letter = ¿Olvidar las jugadas guardadas aquí y seguir desde el mensaje?
yes-use-letter = Sí, usarlo

error-paste-no-code = ahí no hay ningún código ni enlace del juego
error-paste-two-codes = ahí hay dos códigos distintos. Pega un solo mensaje
error-paste-too-long = es muy largo: pasa de 64 KiB. Pega un solo mensaje
error-link-cut-short = falta el final de ese enlace. Pega el mensaje entero en «{ by-message }», «{ enter-code }»
error-tag = el final del código, «{ $tag }», está cortado o mal escrito
error-tag-without-game = el inicio de ese código falta o está mal. Pega el mensaje entero
