tab-code = Code
learn-widen = Élargir le panneau
learn-narrow = Rétrécir le panneau
topic-tree = Arbre
topic-counting = Calcul
topic-tip = Pointe
topic-gray = Gray

## Stepping through a program

code-into = Entrer
code-over = Enjamber
code-out = Finir l’appel
code-back = Reculer
code-running = À exécuter : { $code }
code-calls-above = { NUMBER($calls) ->
    [one] { $calls } appel
   *[other] { $calls } appels
} au-dessus
code-calls-folded = … { NUMBER($calls) ->
    [one] { $calls } autre appel
   *[other] { $calls } autres appels
}
code-style = Style
code-language = Langage
code-order = Ordre des paramètres
code-base = Cas de base
code-step-slip = Suivre l’erreur pas à pas
code-slip-list = Un programme avec cette erreur type affiche ces coups :
code-faulty = L’erreur : { $code }
code-missing = il manque une ligne ici
code-past-slip = Le programme fautif se trompe au coup { $number } et s’arrête là.
code-no-goal = Ce programme demande la règle classique, avec une tour pour but.
code-not-a-tower = Les boucles demandent la règle classique, avec une tour comme départ et comme but.
code-start-tower = Partir d’une tour entière
code-left = Le coup { $number } de cette partie n’est pas celui du programme.
code-go-back = Revenir juste avant
copy = Copier
listing-copied = Programme copié
next-set-up = Ensuite : mettre tous les disques sur la première tige.
next-call = Ensuite : appeler { $call }.
next-nothing = n vaut 0, donc il n’y a rien à déplacer.
next-one-move = n vaut 1, donc un coup suffit.
next-base-case = n vaut { $disks } : c’est le cas de base.
next-split = n vaut { $disks }, donc il faut diviser la tâche.
next-look = Ensuite : voir où est le disque { $disk }.
next-in-place = Le disque { $disk } est déjà sur { $peg }.
next-out-of-place = Le disque { $disk } n’est pas encore sur { $peg }.
next-spare = Ensuite : prendre la troisième tige pour auxiliaire.
next-smaller = Les disques plus petits doivent revenir dessus.
next-no-smaller = Il n’y a pas de disque plus petit à ramener.
next-wrong = C’est ici qu’est l’erreur.
next-return = Ensuite : revenir à { $call }.
next-last-return = Ensuite : le premier appel se termine.
next-move = Ensuite : déplacer le disque { $disk } de { $from } vers { $to }.
next-find = Ensuite : trouver le plus petit disque sur une autre tige.
next-test = Ensuite : s’arrêter si ce disque n’existe pas.
next-count = Ensuite : continuer à compter, avec k coups joués.
next-flip = Ensuite : trouver le bit qui change.
next-disk = Ensuite : le rang de ce bit désigne le disque.
next-end = Le programme est terminé, après { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
role-label-source = source
role-label-spare = auxiliaire
role-label-target = cible
role-of-peg = { $peg } est la tige { $role }
call-carry = { NUMBER($disks) ->
    [1] Sa tâche : déplacer le disque 1 de { $from } vers { $to }.
    [2] Sa tâche : déplacer les disques 1 et 2 de { $from } vers { $to }.
   *[other] Sa tâche : déplacer les disques 1 à { $disks } de { $from } vers { $to }.
}
call-gather = { NUMBER($disks) ->
    [1] Sa tâche : avoir le disque 1 sur { $to }.
    [2] Sa tâche : réunir les disques 1 et 2 sur { $to }.
   *[other] Sa tâche : réunir les disques 1 à { $disks } sur { $to }.
}
call-nothing = Sa tâche : rien, car il n’a aucun disque.
call-carried = Les disques 1 à { $disks } sont passés de { $from } à { $to }
call-gathered = Les disques 1 à { $disks } sont réunis sur { $to }
call-took = { $call } l’a fait en { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
call-wrong = Cette ligne déplace le disque { $disk } de { $from } vers { $to }
call-right = Ici, un programme correct déplace le disque { $disk } de { $from } vers { $to }.
tree-finished = terminé
tree-running = en cours
tree-waiting = en attente
tree-future = à venir

## Why 2ⁿ − 1

count-reveal = Ligne suivante
count-question = Combien de coups faut-il pour { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
} ?
count-hide = Cacher une ligne
count-all = Jusqu’à 64
count-none = Tout cacher
count-moves = Coups
count-row = Disques : { $disks }. Coups : { $moves }
count-formula = Toujours une puissance de deux, moins un.
    Pour n = { $disks } : 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = Le double, plus un
count-aside = le reste de côté
count-largest = le plus grand
count-on-top = le reste dessus
count-frequencies = Combien de fois chaque disque bouge
count-times = Disque { $disk } : { NUMBER($times) ->
    [one] { $times } coup
   *[other] { $times } coups
}

## Pictures

page-picture = Image pour diaporama
picture-what = Sujet
picture-board = Plateau
picture-detail = Dans l’état actuel, { $size } pixels, avec le thème en cours.
picture-no-tree = L’arbre des appels demande la règle classique, une tour pour but et aucun coup perdu jusqu’ici.
picture-copied = Image copiée
