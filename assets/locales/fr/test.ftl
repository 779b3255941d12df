## The test command

cli-test = Exécuter un programme à plusieurs tailles, et évaluer ce qu’il affiche
cli-test-no-sandbox = Il n’y a ni shell ni bac à sable : un programme peut lire ou supprimer tes fichiers. Teste les programmes des autres dans un conteneur.
cli-test-command = Le programme et ses arguments. {"{"}n{"}"} est le nombre de disques, aussi fourni sur une ligne de l’entrée standard
cli-test-each = Tester chacun de ces fichiers, à la place de {"{"}file{"}"} dans la commande
cli-test-goal = La tige où va la tour depuis A (par défaut : la dernière)
cli-test-sizes = Les nombres de disques, comme 5, 1-10 ou 1,3,8-10
cli-test-timeout = La durée maximale de chaque exécution
cli-test-csv = Afficher un tableau avec une ligne par programme
test-bad-goal = Donne la lettre d’une seule tige. La tour part de A, qui ne peut donc pas être le but.
test-bad-sizes = « { $sizes } » n’est pas une liste de tailles de 1 à 64. Exemples : 5, 1-10 ou 1,3,8-10.
test-too-large = Avec { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}, la limite de { NUMBER($limit) ->
    [one] { $limit } coup
   *[other] { $limit } coups
} est dépassée.
test-bad-timeout = « { $seconds } » n’est pas un nombre de secondes supérieur à 0. Exemples : 10 ou 0.5.
test-file-without-each = La commande contient {"{"}file{"}"} : indique donc les fichiers avec --each.
test-each-without-file = Avec --each, la commande doit contenir {"{"}file{"}"}, par exemple : -- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = Impossible de lancer « { $command } » : { $cause }. Il n’y a pas de shell : donne chaque argument séparément, et un programme de ce dossier sous la forme ./NOM.
test-fourth-peg = Il utilise une quatrième tige. Si c’est voulu, indique --rules four-pegs.
test-progress = Test… { NUMBER($ended) ->
    [one] { $ended } exécution
   *[other] { $ended } exécutions
} sur { $count }
test-interrupted = Le test a été interrompu, et ses programmes ont été arrêtés.

## Results

run-line = { $result ->
    [pass] {"OK   "}
    [fail] ÉCHEC
   *[unknown] {"?    "}
}  n = { $disks }  { $outcome }
run-no-moves = Aucun coup
run-miscounted = { $verdict }, mais mal compté
run-unreadable = Impossible à évaluer
run-failed = Plantage, avec le code de sortie { $status }
run-signalled = Plantage, avec le signal { $signal }
run-timeout = Arrêté, tournait encore après { $seconds } s
run-endless = Arrêté, après avoir affiché plus de { $size }
run-not-started = Impossible à lancer
test-passes = réussit à toutes les tailles.
test-fails = échoue avec { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
} ({ NUMBER($passed) ->
    [one] { $passed } taille réussie
   *[other] { $passed } tailles réussies
} sur { $count }).
test-unjudged = ne peut pas être évalué pour { NUMBER($unread) ->
    [one] { $unread } taille
   *[other] { $unread } tailles
} sur { $count }.
test-tally = { NUMBER($count) ->
    [one] { $count } programme
   *[other] { $count } programmes
} : { NUMBER($passed) ->
    [one] { $passed } réussi
   *[other] { $passed } réussis
}, { $failed } en échec, { NUMBER($unreadable) ->
    [one] { $unreadable } impossible
   *[other] { $unreadable } impossibles
} à évaluer.

## Feedback for the student

test-perfect = Ton programme est juste, avec le minimum de coups, à toutes les tailles testées : { $sizes }.
test-smallest-failing = Il s’agit ici de n = { $disks }, la plus petite taille en échec.
test-smallest-longer = Il s’agit ici de n = { $disks }, la plus petite taille avec des coups en trop.
test-unread-size = Il s’agit ici de n = { $disks }.
test-sizes-passed = Ton programme réussit pour n = { $sizes }.
test-sizes-failed = Ton programme échoue pour n = { $sizes }.
test-how-run = Il a été lancé par « { $command } », avec { $disks } pour seule ligne d’entrée.
test-several-lists = Ton programme affiche { NUMBER($count) ->
    [one] { $count } liste
   *[other] { $count } listes
} de coups, et chacune doit résoudre le défi. Il s’agit ici de celle qui commence à la ligne { $line }.
test-solved-first = Les coups affichés avant cela résolvent bien le défi.
test-opening = Le début de sa sortie :
test-standard-error = La fin de sa sortie d’erreur :
test-prints-nothing = Ton programme n’affiche rien sur la sortie standard.
test-prints-nothing-advice = Vérifie que ta fonction est appelée, et qu’elle affiche chaque coup au lieu de le renvoyer.
test-ignores-input-advice = Lis le nombre de disques dans les arguments ou dans cette ligne d’entrée. Ne l’écris pas en dur dans le programme.
test-not-started = Ton programme n’a pas pu être lancé : { $cause }.
test-not-started-advice = Vérifie que le fichier peut être exécuté tel quel.
test-timeout = Ton programme n’a pas fini dans le temps imparti.
test-timeout-advice = Cherche une boucle sans fin, et retire toute pause. Il n’y a qu’une ligne d’entrée, et ni fenêtre ni touche à attendre.
test-endless = Ton programme affiche bien plus que ne le demande la solution la plus courte : il a donc été arrêté.
test-endless-advice = Cherche une boucle ou une récursion sans fin. Il n’y a qu’une ligne d’entrée.
test-wants-input = Ton programme attend d’autres entrées, mais ne reçoit que le nombre de disques.
test-wants-input-advice = Lis le nombre de disques une seule fois, et ne demande rien d’autre. Retire tout menu, et tout « appuyez sur Entrée » à la fin.
test-overflow = Ta récursion est si profonde que la pile déborde.
test-segmentation-fault = Ton programme plante sur une erreur de segmentation : un mauvais pointeur ou indice, ou une récursion sans fin.
test-segmentation-fault-advice = Vérifie chaque pointeur et chaque indice, comme le & d’un scanf, et que le cas de base est atteint et quitte la fonction.
test-overflow-advice = Vérifie que chaque appel récursif passe un n plus petit, et que le cas de base est atteint et quitte la fonction.
test-crashed-with = Ton programme s’arrête sur une erreur : « { $error } »
test-crashed = Ton programme ne se termine pas normalement.
test-crashed-advice = Exécute-le toi-même de la même façon. Il doit finir avec le code de sortie 0 : en C, main devrait être une fonction int qui renvoie 0.
