### The command line. Commands, flags and their values stay in English.

cli-help =
    Nim Night: Nim con monedas y fósforos que parecen de verdad.

    Uso:
      nim-night [OPCIONES]               la pantalla de inicio
      nim-night CÓDIGO [OPCIONES]        directo a esa mesa
      nim-night solve [--json] [CÓDIGO]  quién gana y cómo; sin CÓDIGO, un código
                                         por línea de la entrada estándar
      nim-night sheet rules|worksheet|answers|plan [--easy|--hard] [--seed N] [-o RUTA]
                                         una hoja HTML para imprimir; para otro
                                         juego: --game wythoff|fibonacci|kayles|mixed;
                                         --no-secret: reglas sin el secreto
      nim-night daily [--riddle] [AAAA-MM-DD]
                                         el código de la mesa o el enigma de hoy, o de ese día

    Opciones:
      --opponent beginner|casual|clever|expert|perfect|human
      --first you|opponent|flip          quién hace la primera jugada
      --objects { $objects }
      --lesson N                         directo a esa lección
      --lessons N,N,N                    esas lecciones en orden, sin guardar
      --daily today|AAAA-MM-DD           directo a la mesa de ese día
      --riddle today|AAAA-MM-DD          directo al enigma de ese día
      --hints on|off                     off oculta pistas y rayos X, para una clase
      --sound on|off                     off silencia el juego hasta cerrarlo
      --lang { $languages }
                                         el idioma; también para sheet y solve
      --seed N                           con igual semilla, la máquina juega igual
      --data-dir CARPETA                 dónde se guardan los datos
      --smoke-test                       dibuja unos fotogramas de prueba y sale
      -h, --help     -V, --version

    Un código lleva las filas, el límite si lo hay, la regla y las jugadas hechas:
      "3-4-5 normal"    "1-3-5-7 misere D3 B1"    "21 max3 misere"

    Un primo del Nim lleva su nombre en lugar del límite:
      "4-6 wythoff AB1"    "20 fibonacci A2"    "3-4-5 kayles B2@3"

    En una mesa mixta, t134 tras una fila solo permite 1, 3 o 4, y k la vuelve Kayles:
      "7-9t134-5k mixed A2 B3 C1@2"
cli-bad-arguments =
    nim-night: { $cause }
    Prueba «nim-night --help».
cli-missing-value = { $option } necesita un valor
cli-unexpected-value = { $option } no lleva valor
cli-unknown-option = aquí no existe la opción { $option }
cli-which-sheet = indica la hoja: rules, worksheet, answers o plan
cli-one-sheet = una hoja a la vez, así que sobra «{ $text }»
cli-standard-output = la salida estándar
cli-cannot-write = nim-night: no se puede escribir en { $place }: { $cause }
cli-built-without-game = nim-night: esta versión solo tiene «solve», «sheet» y «daily». Para jugar, compila con las características predeterminadas.

solve-bad-code = nim-night: { $cause }
solve-bad-line = línea { $number }: { $cause }
solve-not-utf8 = esto no es texto UTF-8; guarda el archivo como UTF-8
solve-cannot-continue = nim-night: falló la lectura o la escritura: { $cause }
solve-won = { $code }: gana quien tiene el turno, quitando { $moves }.
solve-lost = { $code }: quien tiene el turno pierde ante un juego perfecto.
solve-over = { $code }: la partida terminó, y quien quitó la última pieza { $rule ->
        [normal] ganó.
       *[misere] perdió.
    }

desktop-try-browser = Puedes jugar en el navegador: en la página del juego o con «scripts/play --web» en la carpeta de su código fuente.
desktop-no-display =
    nim-night: no hay pantalla donde abrir una ventana. En Linux, revisa DISPLAY o WAYLAND_DISPLAY.
    { desktop-try-browser }
desktop-no-graphics =
    nim-night: no se encontró un controlador gráfico que sirva. El juego necesita Vulkan, Metal o DirectX 12.
    { desktop-try-browser }
desktop-graphics-failed =
    nim-night: falló el controlador gráfico.
    { desktop-try-browser }
desktop-cannot-start =
    nim-night: no se pudo abrir la ventana del juego: { $cause }
    { desktop-try-browser }
