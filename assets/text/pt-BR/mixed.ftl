amounts = { $highest ->
        [1] 1
       *[other] { $lower } ou { $highest }
    }
row-rule = { $kind ->
       *[any] Pegue quanto quiser
        [amounts] Pegue { amounts }
        [kayles] Pegue 1, ou 2 lado a lado
    }
rule-of-row = Fila { $row }: { row-rule }.
any-number = Livre
rule-for-row = Regra { $row }
error-not-an-amount = da fila { $row } só dá para pegar { amounts }
error-not-mixed = a fila { $row } tem regra própria, então o código precisa da palavra mixed, como 7-9t134-5k mixed
error-bad-row-rule = a fila { $row } aceita uma regra: k, ou t e algarismos que sobem a partir do 1, como 9t134

x-ray-values = Valor: { $values }. { x-ray-unpaired }
x-ray-row-worth = Ela vale uma fila de Nim de { $value }.

values-ask = Partindo de { $size }, as jogadas alcançam estes valores: { $values }. Qual é o menor número que nenhuma alcança?
values-reached = Olhe de novo: pegar { $count } deixa { $left }, que vale { $value }. Então uma jogada chega lá.
values-not-smallest = Nenhuma jogada alcança { $value }, mas há um número menor assim. Conte a partir do 0.
values-so-far = A faixa, a partir de uma fila de 0: { $values }.

riddle = Charada da Atena
riddle-first-try = Charada: valendo
riddle-practice = Charada: treino
riddle-greeting = Hu-hu! Aqui o Nim comum não ajuda.
riddle-solved = Você resolveu a charada!
riddle-state = { $state ->
        [won] Charada resolvida
        [played] Charada tentada
        [begun] Charada começada
       *[open] Uma charada espera você
    }
share-riddle = { riddle }: { $marks }
