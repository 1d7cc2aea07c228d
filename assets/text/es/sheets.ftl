### Printed sheets. Each must fit one page.

sheets = Imprimir hojas
sheets-about = reglas y ejercicios
sheet-name = { $sheet ->
       *[rules] Reglas
        [worksheet] Ejercicios
        [answers] Soluciones
        [plan] Plan de clase
    }
sheet-description = { $sheet ->
       *[rules] Las reglas en una página, con o sin el secreto.
        [worksheet] Una tabla, acertijos y mesas para jugar con lápiz. Cada número es otra hoja.
        [answers] Las soluciones de la hoja con este número, y un plan de clase.
        [plan] Una clase de 45 minutos para un grupo.
    }
with-the-secret = Con el secreto
sheet-number = Hoja
easy = Fácil
hard = Difícil
print = Imprimir
save-as-file = Guardar archivo
sheet-opened = La hoja está abierta en tu navegador. Imprímela desde ahí.
sheet-not-opened = No se pudo abrir un navegador para imprimir. Guarda la hoja como archivo.

sheet-rules-title = Las reglas del Nim
sheet-rules-intro = Para dos, desde los 7 años. Se juega con monedas, fósforos o piedras. No hay suerte ni empates.
sheet-rules-1 = Pongan las piezas en filas. Decidan si la última gana o pierde, y quién empieza.
sheet-rules-2 = En tu turno, quita las que quieras de una sola fila. Debes quitar al menos una.
sheet-rules-3 = Túrnense hasta vaciar la mesa.
sheet-terms = { $limit ->
        [0] { rule-short }.
       *[other] { rule-short }. { take-limit }.
    }
sheet-diagram = Filas de { $rows }
sheet-endings = Dos finales
sheet-normal = Juego normal: quien quita la última pieza gana.
sheet-misere = Juego misère: quien quita la última pieza pierde. Es la regla tradicional.
sheet-21 = El juego del 21
sheet-21-rules = Quiten 1, 2 o 3 de una fila de 21; la última pierde. O cuenten en voz alta: pierde quien diga 21.
sheet-21-trick = Ve después y deja { $sizes }.
sheet-21-tip = En el juego del 21: { $trick }
sheet-tips = Cómo ganar
sheet-tip-1 = Deja dos filas iguales y copia cada jugada en la otra fila. También sirve dejar todas las filas en parejas, o 1-2-3.
sheet-tip-2 = El secreto: divide cada fila en paquetes de 1, 2, 4, 8…, empezando por el mayor. Deja cada paquete con una pareja de su tamaño. Si todos la tienen al inicio, ve después.
sheet-tip-3 = En misère, haz lo mismo hasta que tu jugada vaya a dejar solo piezas sueltas. Entonces deja un número impar.
sheet-tip-4 = Si hay límite, aparta antes grupos con una pieza más que el límite. Solo importa lo que sobra.
sheet-example = Ejemplo: 3-4-5
sheet-bundles = Paquetes
sheet-row = { $row }: { $size }
sheet-example-text = Los de 4 y los de 1 tienen pareja, pero el de 2 no. { $answer } Queda 1-4-5, donde cada paquete tiene pareja. Sirve con las dos reglas.

sheet-title = { variant-name } · { $kind } { $seed } · { $level }
sheet-name-line = Nombre: ____________________________
sheet-key-about = Se supone un juego perfecto. Vale cualquier jugada indicada; el dibujo muestra una.
sheet-numbered = { $number }. { $text }
sheet-play = Juega con alguien
sheet-play-how = { $game ->
       *[nim] Túrnense. En tu turno, tacha las que quieras de una sola fila.
        [wythoff] { sheet-play-cousin }
        [fibonacci] { sheet-play-cousin }
        [kayles] { sheet-play-cousin }
        [mixed] { sheet-play-cousin }
    }
sheet-play-cousin = Túrnense para tachar. { variant-rule } Gana quien tacha la última pieza.
sheet-play-key = Puede ganar cualquiera. Así se asegura la victoria.
sheet-board-blank = Ganó:  primero / segundo
sheet-chart = ¿Quién gana?
sheet-chart-how = Hay una fila. { $terms } Te toca: escribe G si puedes ganar, y P si pierdes. Empieza por el 1.
sheet-chart-left = Quedan
sheet-chart-result = G o P
sheet-chart-mark = { $lost ->
        [1] P
       *[0] G
    }
sheet-chart-blank = ¿Qué patrón ves? ______________________________________________
sheet-chart-key = Los números P son { $rule ->
        [normal] los múltiplos de { $size }.
       *[misere] los múltiplos de { $size }, más 1.
    } Conviene dejarlos.
sheet-ask-find = Tacha para ganar.
sheet-ask-choose = ¿Primero o después? _______
sheet-puzzles-how = Quita las que quieras de una sola fila, salvo que el acertijo ponga un límite.
sheet-first-wins = Empieza y quita { $moves }.
sheet-second-wins = Ve después: el primero pierde.
sheet-plan = Clase de 45 minutos
sheet-plan-link = Un enlace abre estas lecciones en orden, y no guarda nada. Está en «Aprende el secreto», «Más», «Para la clase». O añade ?lessons={ $lessons } a la dirección del juego.
sheet-plan-1 = 10 min: juega una vez contra la clase; luego, juegan por parejas. Pregunta: ¿cuándo supieron quién ganaría?
sheet-plan-2 = 10 min: completen la tabla desde el 1. Un número es G si una jugada gana o deja un P. Que busquen el patrón (lecciones 2 y 3 de Nim Night).
sheet-plan-3 = 15 min: prueben dos filas iguales y paquetes de 1, 2 y 4 con objetos (lecciones 4 y 8). Acertijos por parejas.
sheet-plan-4 = 10 min: la clase juega contra ti al 3-4-5 y elige quién empieza. Que expliquen cada jugada.

sheet-cousins-chart = { $game ->
       *[wythoff] Un par de filas es seguro si ninguna jugada lo quita todo ni lleva a un par seguro menor. Cada número está en un solo par seguro. Escribe su pareja, desde el 1.
        [fibonacci] Empiezas tú, con un montón de este tamaño. Desde el 2, escribe G si puedes ganar, y P si pierdes.
        [kayles] El valor de un tramo es el menor que ninguna jugada en él puede dejar. Uno vacío vale 0, y dos se suman como filas de Nim: los paquetes con pareja se anulan. Empieza por el 1.
        [mixed] Esta tabla es de la fila A. Una fila vacía vale 0. Las demás valen el menor valor al que no llega ninguna jugada: busca lo que deja cada una. Empieza por el 1.
    }
sheet-cousins-size = { $game ->
       *[wythoff] Fila
        [fibonacci] Montón
        [kayles] Tramo
        [mixed] Fila A
    }
sheet-cousins-answer = { $game ->
       *[wythoff] Pareja
        [fibonacci] G o P
        [kayles] Valor
        [mixed] Valor
    }
sheet-secret = El secreto
sheet-cousins-secret = { $game ->
       *[wythoff] Deja un par seguro. Para hallarlos, toma cada vez el menor número sin usar. Su pareja es ese número más 1, luego más 2, luego más 3: 1-2, 3-5, 4-7, 6-10, 8-13.
        [fibonacci] Divide el montón en números de Fibonacci (1, 2, 3, 5, 8, 13, 21), siempre el mayor que quepa. Quita el menor, si puedes. Si el montón inicial es un número de Fibonacci, ve después.
        [kayles] Con un solo tramo, quita uno o dos justo del centro y copia cada jugada en el otro lado. Con varios, trata el valor de cada tramo como una fila de Nim, y haz que se anulen.
        [mixed] Trata el valor de cada fila como una fila de Nim, y deja cada paquete con pareja. Una fila sin regla vale su tamaño. En Kayles, los tramos de 1 a 9 valen 1, 2, 3, 1, 4, 3, 2, 1, 4.
    }
