### Read without Fluent: each is one line of plain text.

language-name = Español

page-description = Nim con monedas y fósforos que parecen de verdad. Juega contra la máquina o con amigos.
page-loading = Poniendo la mesa...
page-needs-javascript = Nim Night necesita JavaScript.
page-download-failed = No se pudo descargar el juego. Revisa tu conexión.
page-no-webgl = Este navegador no tiene WebGL 2, que el juego usa para dibujar. Prueba otro, o activa la aceleración por hardware.
page-graphics-lost = El navegador dejó el juego sin gráficos. Tu partida está a salvo.
page-crashed = Algo falló dentro del juego. Tu partida está a salvo.
page-try-again = Recuperar el juego
page-old-browser = Este navegador es muy antiguo para el juego. Prueba uno más nuevo.
