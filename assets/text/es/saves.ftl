### Saves.

saved-games = Tu progreso
saved-games-about = Todo se guarda en este dispositivo mientras juegas, y nunca sale de él. Exporta una copia para no perder nada o llevarlo a otro.
export = Exportar a archivo
import = Importar de archivo
erase = Borrar todo
cancel = No, cancelar
ask-restart = ¿Reiniciar esta partida? Se perderán las jugadas hechas.
yes-restart = Sí, reiniciar
ask-delete = ¿Borrar a { $name }? Su nombre, comodines, Viaje y calendario se pierden para siempre. Sus partidas terminadas quedan, sin nombre.
yes-delete = Sí, borrar
ask-erase = ¿Borrar todos los jugadores, torneos, estrellas y ajustes? No se puede deshacer.
yes-erase = Sí, borrar
import-adds = Este archivo añadiría: { $tally }. No se pierde nada de aquí.
import-adds-nothing = Todo lo de este archivo ya está aquí.
yes-import = Añadirlo
import-replace = Mejor reemplazar lo de aquí
ask-replace = ¿Reemplazar lo guardado aquí? Perderías: { $tally }. Puedes deshacerlo en «{ saved-games }».
ask-replace-settings = ¿Reemplazar lo guardado aquí? No perderías estrellas ni partidas.
yes-replace = Sí, reemplazar
undo-import = Deshacer importación
tally-players = { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
tally-scores = { $count ->
        [one] { $count } marcador entre amigos
       *[other] { $count } marcadores entre amigos
    }
tally-stars = { $count ->
        [one] 1 estrella
       *[other] { $count } estrellas
    }
tally-lessons = { $count ->
        [one] 1 lección o acertijo
       *[other] { $count } lecciones y acertijos
    }
tally-days = { $count ->
        [one] 1 resultado del día
       *[other] { $count } resultados del día
    }
tally-night-games = { $count ->
        [one] 1 partida de torneo
       *[other] { $count } partidas de torneo
    }
tally-other-games = { $count ->
        [one] 1 partida fuera de torneo
       *[other] { $count } partidas fuera de torneo
    }
imported = Archivo importado.
import-refused = No se cambió nada: { $cause }.
import-failed = No se importó nada: { $cause }. Lo guardado aquí sigue igual. Para hacer espacio, expórtalo y luego borra todo.
export-advice = Exporta ya, para no perder nada.
not-saved = Sin guardar
not-saved-about = No se puede guardar. Mira por qué, y exporta.
exported-to = El archivo se guardó como { $path }.
no-file-dialog = Aquí no hay selector de archivos. Pon el archivo exportado en { $path } y vuelve a intentarlo.
no-file-chosen = No elegiste un archivo.
file-failed = Ese archivo no sirve: { $cause }.
save-restored = Los datos faltaban o estaban dañados, así que se usa la última copia buena.
save-mended = No se pudo leer una parte de los datos ({ $fields }). Todo lo demás se conserva.
save-damaged = Los datos estaban dañados y se apartaron. Empezamos de nuevo.
save-newer = Los datos son de un Nim Night más nuevo y se dejan como están. Puedes jugar, pero no guardar.
save-failed = No se puede guardar: { $cause }. Aún puedes jugar.
erase-failed = Los datos no se borraron. { $cause }
not-now = Ahora no

## Taking the save somewhere that keeps it

storage-at-risk = Este navegador puede olvidar tus partidas al cerrarse.
export-to-keep = Exporta una copia para conservarlas.
move-for-name = Otros juegos de este sitio podrían leer un nombre que escribas aquí.
move-for-message = La respuesta a tu mensaje se abrirá en la página propia de { game-name }.
move-about = Puedes jugar en su propia página, y tus partidas van contigo.
move-to-own-address = Ir a su página
moved = Sigue en la pestaña nueva.
move-blocked = El navegador bloqueó la pestaña nueva. Permítela y prueba otra vez en { saved-games }.
carried-adds = Tus partidas han venido contigo. Se añade: { $tally }. Aquí no se pierde nada.
carried-settings = Tus ajustes han venido contigo. Aquí no se pierde nada.
carried = Tus partidas ya están aquí.
home-screen-offer = Este navegador olvida tus partidas si pasas una semana sin jugar. En la pantalla de inicio están a salvo.
show-me-how = Enséñame cómo
home-screen-advice = Ponnos en tu pantalla de inicio y no perderás tus partidas.
home-screen = Pantalla de inicio
home-screen-copy = Copia tus partidas con el botón dorado.
home-screen-add = En el menú Compartir del navegador, elige «Añadir a pantalla de inicio».
home-screen-paste = Abre { game-name } desde allí y pega tus partidas.
copy-games = Copiar partidas
games-copied = Tus partidas están copiadas.
paste-offer = ¿Has jugado en el navegador? Copia allí tus partidas y pégalas aquí.
paste-games = Pegar partidas
