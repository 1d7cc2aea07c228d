amounts = { $highest ->
        [1] 1
        [8] { $lower } u { $highest }
       *[other] { $lower } o { $highest }
    }
row-rule = { $kind ->
       *[any] Quita cuanto quieras
        [amounts] Quita { amounts }
        [kayles] Quita 1, o 2 vecinos
    }
rule-of-row = Fila { $row }: { row-rule }.
any-number = Libre
rule-for-row = Regla { $row }
error-not-an-amount = de la fila { $row } solo puedes quitar { amounts }
error-not-mixed = la fila { $row } tiene su propia regla, así que el código necesita la palabra mixed, como 7-9t134-5k mixed
error-bad-row-rule = la fila { $row } admite una regla: k, o t y cifras que suben desde el 1, como 9t134

x-ray-values = Valor: { $values }. { x-ray-unpaired }
x-ray-row-worth = Vale como una fila de Nim de { $value }.

values-ask = Desde { $size }, las jugadas llegan a estos valores: { $values }. ¿Cuál es el menor número al que no llega ninguna?
values-reached = Mira otra vez: quitar { $count } deja { $left }, que vale { $value }. Así que una jugada sí llega ahí.
values-not-smallest = Ninguna jugada llega a { $value }, pero hay otro número así más pequeño. Cuenta desde 0.
values-so-far = La tira, desde una fila de 0: { $values }.

riddle = Enigma de Sabia
riddle-first-try = Enigma: intento 1
riddle-practice = Enigma: práctica
riddle-greeting = ¡Uhú! Aquí el Nim normal no te servirá.
riddle-solved = ¡Resolviste el enigma!
riddle-state = { $state ->
        [won] Enigma resuelto
        [played] Enigma intentado
        [begun] Enigma empezado
       *[open] Te espera un enigma
    }
share-riddle = { riddle }: { $marks }
