amounts = { $highest ->
        [1] 1
       *[other] { $lower } ou { $highest }
    }
row-rule = { $kind ->
       *[any] Prends à volonté
        [amounts] Prends-en { amounts }
        [kayles] Prends-en 1, ou 2 côte à côte
    }
rule-of-row = Rangée { $row } : { row-rule }.
any-number = Libre
rule-for-row = Règle { $row }
error-not-an-amount = en rangée { $row }, tu ne peux en prendre que { amounts }
error-not-mixed = la rangée { $row } a sa propre règle, donc il faut le mot mixed dans le code, comme 7-9t134-5k mixed
error-bad-row-rule = la rangée { $row } n’a droit qu’à une règle : k, ou t et des chiffres croissants à partir de 1, comme 9t134

x-ray-values = Valeur : { $values }. { x-ray-unpaired }
x-ray-row-worth = Elle vaut une rangée de Nim de { $value }.

values-ask = Depuis { $size }, les coups mènent aux valeurs { $values }. Quel est le plus petit nombre qu’aucun coup n’atteint ?
values-reached = Regarde bien : en prendre { $count } en laisse { $left }, qui vaut { $value }. Un coup l’atteint donc.
values-not-smallest = Aucun coup n’atteint { $value }, mais un nombre plus petit manque aussi. Compte à partir de 0.
values-so-far = La bande, depuis une rangée de 0 : { $values }.

riddle = Devinette de Sage
riddle-first-try = Devinette : premier essai
riddle-practice = Devinette : entraînement
riddle-greeting = Hou hou ! Le Nim simple ne t’aidera pas.
riddle-solved = Tu as résolu la devinette !
riddle-state = { $state ->
        [won] Devinette résolue
        [played] Devinette tentée
        [begun] Devinette en cours
       *[open] Une devinette t’attend
    }
share-riddle = { riddle } : { $marks }
