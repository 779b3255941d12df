tab-why = Pourquoi
tab-map = Carte
tab-moves = Coups
tab-review = Bilan
learn-no-table = Cet onglet n’est pas disponible avec quatre tiges et plus de { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}. L’onglet Pourquoi montre comment découper la tour.
learn-covered = Ici, on voit la réponse. Si tu regardes et que tu continues à jouer, tu ne pourras gagner qu’une étoile.
learn-reveal = Voir la réponse
learn-seen = Tu as vu la réponse dans Apprendre : continuer rapporte une étoile au plus. Pour en avoir trois, ferme Apprendre et appuie sur Recommencer.

## Why: the plan

why-plan = Le plan
plan-now = Prochain coup : disque { $disk } de { $from } vers { $to }
plan-stages = Tout le plan
chain-link = { $disk } doit aller sur { $to }
chain-link-via = { $disk } doit aller sur { $to } en passant par { $via }
chain-link-chosen = { $disk } va sur { $to }
chain-so = { $chain }, donc { $link }
hint-chain = { $reason } Ainsi, { $chain }.

## Why: tip rotation

why-tip = Rotation de la pointe
tip-detail = Le plus petit disque s’appelle la pointe. Imagine les tiges en cercle : un coup sur deux, la pointe y avance d’un cran.
turn-left = sens antihoraire
turn-right = sens horaire
tip-ring = La pointe est sur { $peg }
tip-turn = Maintenant : à la pointe de jouer
tip-turn-detail = Elle va de { $from } vers { $to }.
forced-turn = Maintenant : la pointe se repose
forced-turn-detail = Un seul coup ne déplace pas la pointe, il est donc forcé : disque { $disk } de { $from } vers { $to }.
tip-turns = La pointe tourne dans le { $direction } : { $route }.
tip-because-alone = Pourquoi ? Le plan envoie la pointe elle-même de { $from } vers { $to }, donc dans le { $side }.
tip-because-odd = Pourquoi ? Le plan envoie le disque { $disks } de { $from } vers { $to }, donc dans le { $side }. { $disks } est impair, et les disques impairs tournent dans le même sens que la pointe.
tip-because-even = Pourquoi ? Le plan envoie le disque { $disks } de { $from } vers { $to }, donc dans le { $side }. { $disks } est pair, et les disques pairs tournent en sens inverse de la pointe.
tip-plan = { NUMBER($changes) ->
    [0] Désormais, la pointe garde le même sens
    [1] La pointe doit changer de sens une fois
    [2] La pointe doit changer de sens deux fois
   *[other] La pointe doit changer de sens { $changes } fois
}
tip-plan-detail = Le plan part du plus grand disque, mais c’est le plus petit du plan qui bouge en premier. Dès qu’un disque du plan a bougé, on empile les plus petits dessus.
tip-stretch = Dès le coup { $first }, { $direction }, pour { $legs }
tip-leg = disque { $disk } { $from }→{ $to }
tip-more-changes = { NUMBER($more) ->
    [1] Un autre changement suit.
   *[other] { $more } autres changements suivent.
}
tip-done = La tour est arrivée, et la pointe peut se reposer.

## Why: Gray code

why-gray = Code de Gray
gray-disk = disque
gray-now = actuel
gray-next = après
gray-counts = Le compteur est à { $now }, et passe ensuite à { $next }.
gray-tip = Une fois sur deux, comme maintenant, le bit du disque 1 change : la pointe bouge.
gray-forced = Maintenant, trouve le 1 le plus à droite et change le bit à sa gauche : disque { $disk }, le coup forcé.
gray-detail = Chaque disque a un bit : 0 ou 1. Un code de Gray compte (le nombre entre parenthèses) en changeant un seul bit à la fois. Le disque dont le bit change se déplace.
gray-done = Le comptage est fini : il n’y a plus de bit à changer.

## Why: recursion

why-recursion = Récursivité
role-from = de
role-to = vers
role-spare = via
recursion-carry = Amener { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}
recursion-gather = Réunir { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}
recursion-call = { $title } : de { $from }, vers { $to }, auxiliaire { $spare }
recursion-more = Voir { NUMBER($calls) ->
    [one] { $calls } appel
   *[other] { $calls } appels
} de plus
recursion-fewer = Voir moins d’appels
recursion-now = Chaque ligne est une de ces tâches, nommée appel, et attend celle du dessous. La dernière déplace le disque { $disk } de { $from } vers { $to }.
recursion-carry-detail = La récursivité accomplit une tâche en la refaisant en plus petit. Pour déplacer une tour : amène les disques plus petits sur la tige auxiliaire, déplace le plus grand, puis remets-les dessus.
recursion-gather-detail = Réunir, c’est la même tâche pour des disques éparpillés, sans tige source unique.
recursion-done = Toutes les tâches sont finies.

## Why: other puzzles

plan-rule-other = Trouve le plus grand disque qui n’est pas à sa place. { $rules ->
    [adjacent] Il ne peut aller que sur une tige voisine : entre A et C, il bouge donc deux fois. À chaque coup, tous les disques plus petits doivent attendre sur la troisième tige.
    [cyclic] Il ne peut tourner que dans un sens : pour reculer d’une tige, il bouge donc deux fois. À chaque coup, tous les disques plus petits doivent attendre sur la troisième tige.
    [four-pegs] Pendant qu’il bouge, les disques plus petits peuvent se répartir sur les deux autres tiges. Une recherche parmi toutes les positions trouve la meilleure répartition.
   *[classic] Pendant qu’il bouge, tous les disques plus petits doivent attendre sur la troisième tige. Parfois, il est plus rapide de le déplacer deux fois.
}
plan-first = Pour l’instant : le disque { $chain }.
stage-tower = { NUMBER($disks) ->
    [1] Amener le disque 1 sur { $peg }
    [2] Amener les disques 1 et 2 sur { $peg }
   *[other] Amener les disques 1 à { $disks } sur { $peg }
}
stage-spread = Mettre { $places }
stage-home = Amener les disques 1 à { $disks } à leur place
split-title = Le découpage de Frame–Stewart
split-detail = Gare les plus petits disques en utilisant les quatre tiges, déplace le reste avec trois tiges, puis ramène les disques garés. Frame et Stewart ont trouvé cette méthode en 1941. En 2014, Bousch a prouvé que le meilleur découpage est imbattable.
split-park = { NUMBER($disks) ->
    [1] Garer le disque 1 sur { $peg }
    [2] Garer les disques 1 et 2 sur { $peg }
   *[other] Garer les disques 1 à { $disks } sur { $peg }
}
split-carry = { NUMBER($count) ->
    [1] Amener le disque { $last } sur { $peg }
   *[other] Amener les disques { $first } à { $last } sur { $peg }, avec trois tiges
}
split-choice = Total des coups, selon le nombre de disques garés :
split-bar = En garer { $parked } : { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
split-left = Cette partie s’est écartée de ce découpage. Le plan repart d’ici.
split-lost = Cette partie s’est écartée de ce découpage, et aucune suite exacte n’est connue.
choices-title = Pourquoi ce coup ?
choices-detail = Essaie chaque coup permis, et compte les coups qu’il faut encore. Le meilleur en laisse le moins.
choices-methods = La rotation de la pointe, le code de Gray et la récursivité demandent la règle classique, avec une tour pour but.
choices-best = meilleur : reste { $left }
choices-shortest = meilleur
choices-more = reste { $more } de plus
choices-leaves = reste { $left }

## Map

map-name = Carte de toutes les positions
map-detail = Chaque point est une position, et chaque trait un coup. Zoome pour voir les tiges d’un point, le plus grand disque d’abord.
map-four-pegs = La carte n’existe que pour trois tiges.
map-find-me = Me situer
map-whole = Carte entière
map-zoom = Zoom de la carte
map-play = Jouer le disque { $disk } de { $from } vers { $to }
map-corner = Tout sur { $peg }
map-you = Toi
map-trail = Trace
map-way = Plus court chemin
map-here = Tu es ici : encore { NUMBER($left) ->
    [one] { $left } coup
   *[other] { $left } coups
}
map-there = De là : encore { NUMBER($left) ->
    [one] { $left } coup
   *[other] { $left } coups
}
map-click = Clique pour jouer ce coup.
map-point = Fais glisser pour explorer. Fais défiler ou pince pour zoomer. Choisis un point entouré pour y aller.

## Moves

moves-detail = Les coups joués, puis la meilleure fin. Choisis-en un pour t’y rendre.
moves-scroll = Faire défiler les coups
moves-start = Départ
moves-wasted = { NUMBER($cost) ->
    [one] { $cost } perdu
   *[other] { $cost } perdus
}
moves-undone = annulé
moves-best-finish = meilleure fin
move-described = disque { $disk } de { $from } vers { $to }
move-numbered = Coup { $number } : { $what }

## Review

review-nothing-yet = Pas encore de bilan
review-nothing-yet-detail = Joue quelques coups. Chaque coup perdu apparaîtra ici, avec un meilleur choix.
review-summary = { NUMBER($mistakes) ->
    [0] Aucun coup perdu
    [one] { $mistakes } erreur a coûté { NUMBER($wasted) ->
        [one] { $wasted } coup
       *[other] { $wasted } coups
    }
   *[other] { $mistakes } erreurs ont coûté { $wasted } coups
}
review-plot-detail = La courbe montre les coups restants. Chaque bon coup la fait baisser d’un cran.
review-scroll = Faire défiler les erreurs
plot-described = Coups restants, de { $first } au début à { $last } à la fin
plot-to-go = encore { $moves }
plot-move = coup { $number }
plot-point = Après le coup { $number } : encore { $left }
mistake-title = Le coup { $number } a fait perdre { NUMBER($cost) ->
    [one] { $cost } coup
   *[other] { $cost } coups
}
detour-title = Les coups { $first } à { $last } ont fait perdre { NUMBER($cost) ->
    [one] { $cost } coup
   *[other] { $cost } coups
}
cause-wrong-start = { NUMBER($last) ->
    [1] Le coup 1 était
    [2] Les coups 1 et 2 étaient
   *[other] Les coups 1 à { $last } étaient
} un début parfait pour la tige { $peg }, mais ce n’est pas le but.
cause-wrong-tower = Ces coups amenaient { NUMBER($disks) ->
    [1] le disque 1
    [2] les disques 1 et 2
   *[other] les disques 1 à { $disks }
} sur { $peg }, ce qui n’aidait pas.
cause-took-back = Il n’a fait que défaire le coup { $earlier }.
stray-missed = Le disque { $disk } pouvait aller directement sur { $to }.
stray-blocks = Le disque { $disk } est venu gêner le disque { $larger }, qui doit aller de { $from } vers { $to }.
stray-in-place = Le disque { $disk } était déjà bien placé pour l’instant, sur { $peg }.
stray-too-soon = Le disque { $disk } doit aller sur { $to } : les disques plus petits doivent d’abord libérer le passage.
mistake-played = Joué : disque { $disk }, { $from } → { $to }
mistake-better = Mieux : disque { $disk }, { $from } → { $to }
mistake-hidden = Le meilleur coup est caché.
retry-title = Retenter le coup { $number }
retry-detail = Trouve le meilleur coup ici. Ta partie est conservée.
retry-detail-any-disk = Trouve le meilleur coup ici. Tu peux déplacer n’importe quel disque.
retry-right = Bravo !
retry-right-detail = Ce coup est sur le plus court chemin.
retry-wrong = Ce n’est pas le meilleur coup
retry-wrong-detail = Il fait perdre { NUMBER($cost) ->
    [one] { $cost } coup
   *[other] { $cost } coups
}.
retry-again = Réessayer
retry-back = Retour au jeu

## Tip-only play

tip-only-start = Envoie la pointe à gauche ({ $left }) ou à droite ({ $right })
tip-only-start-tap = Envoie la pointe à gauche ou à droite
tip-only-start-detail = La pointe est le disque 1. Après chacun de ses coups, le seul autre coup se joue de lui-même.
tip-route = Trajet de la pointe : { $route }
tip-only-under-way = À droite, c’est A → B → C → A. À gauche, c’est l’inverse. Où la tour va-t-elle arriver ?
tip-only-elsewhere = Après { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, la tour est sur { $peg }, qui n’est pas le but.
tip-only-shortest = Garder le même sens est le plus court chemin : une tour de { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
} est arrivée au coup { $moves }. Ce sens marche-t-il avec un disque de plus ?
tip-only-longer = La tour est arrivée après { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, dont { $extra } en trop.
tip-only-changed = Et si la pointe ne changeait jamais de sens ?
tip-only-other-way = Et si la pointe tournait dans l’autre sens ?

## The guided lessons

lesson-title = Étape { $number } sur { $count } : { $title }
lesson-next = Suivant
lesson-skip = Passer
lesson-previous = Étape précédente
lesson-rules = Comment jouer
lesson-rules-task = Amène les deux disques sur la tige C. Fais glisser un disque à la fois, celui du dessus, et ne le pose jamais sur un plus petit.
lesson-rules-done = Voilà tout le jeu. Ensuite : une seule règle pour trouver chaque coup.
lesson-asked = Qu’est-ce qui gêne ?
ask-largest = Quel est le plus grand disque qui n’est pas encore sur { $to } ? Touche-le.
ask-yes = Oui.
ask-must-go = Le disque { $disk } doit aller sur { $to }.
ask-new-goal = Donc { $to } devient le but du disque { $disk }.
ask-in-the-way = Quel disque gêne ? Touche-le.
ask-largest-in-the-way = Quel est le plus grand disque qui gêne ? Touche-le.
ask-wait = Où le disque { $disk } peut-il attendre sans gêner le disque { $larger } ? Touche cette tige.
ask-piece = Imagine que les disques 1, 2 et 3 forment un bloc. Il gêne le disque 4. Où peut-il attendre ? Touche cette tige.
lesson-free = Rien ne gêne le disque { $disk }. Fais-le glisser sur { $to }.
lesson-asked-done = Commence par le plus grand disque qui n’est pas au but. Un disque qui le gêne doit attendre sur l’autre tige.
lesson-reminded = Repose la question
lesson-reminded-task = Le disque { $disk } doit aller sur { $goal }. Un disque le gêne-t-il ? Réfléchis, puis joue.
lesson-reminded-done = La tige où un disque doit attendre est son nouveau but. Repose la question pour ce disque, jusqu’à ce qu’un disque puisse bouger.
lesson-unprompted = Dans ta tête
lesson-unprompted-task = Cette fois, le but est { $goal }. Pose les questions dans ta tête, puis joue.
lesson-unprompted-done = Les mêmes questions marchent pour n’importe quel but.
lesson-piece = Trois disques, un bloc
lesson-piece-task = Maintenant, le but du bloc est { $peg }. Oublie le disque 4 et construis le bloc sur { $peg }, un disque à la fois.
lesson-piece-aside = Le bloc ne gêne plus. Déplace le disque 4.
lesson-piece-on-top = Le disque 4 est en place. Construis le bloc par-dessus, sur { $peg }.
lesson-piece-done = Le bloc s’écarte, le plus grand disque bouge, et le bloc revient dessus. Toutes les tours marchent comme ça.
lesson-first-move = Juste le premier coup
lesson-first-move-task = Le but est { $goal }. Pense au plus grand disque, puis joue seulement le premier coup.
lesson-first-move-done = Bravo ! C’est le meilleur premier coup.
lesson-alone = Sans aide
lesson-scramble-task = Amène tous les disques sur { $goal } en { NUMBER($best) ->
    [one] { $best } coup
   *[other] { $best } coups
}.
lesson-scramble-done = Parfait, et sans aucune aide ! La règle marche pour tous les mélanges.
lesson-tip = La pointe
lesson-tip-task = Le disque 1, le plus petit, s’appelle la pointe. Elle suit le cercle du dessin : { $route }. Déplace-la.
lesson-tip-rest = La pointe vient de bouger, alors elle se repose. Suis la flèche.
lesson-tip-done = Un coup, un repos, un coup, un repos. Pour une tour entière, la pointe tourne toujours dans le même sens.
lesson-forced = Le seul autre coup
lesson-forced-tip = Cette fois, le but est { $goal }, et la pointe fait { $route }. Déplace la pointe.
lesson-forced-task = Laisse la pointe tranquille. Un seul coup est permis entre les deux autres tiges. Trouve-le.
lesson-forced-done = Quand la pointe se repose, il n’y a qu’un coup possible. Tu n’as donc que le sens de la pointe à choisir.
lesson-direction = Dans quel sens ?
lesson-direction-task = Compte les disques. Nombre impair : la pointe va d’abord au but. Pair : elle va sur l’autre tige vide. Joue seulement ce coup.
lesson-direction-done = Bravo ! Maintenant, la pointe continue de tourner dans ce sens.
lesson-tower-task = Amène la tour sur { $goal } en { NUMBER($best) ->
    [one] { $best } coup
   *[other] { $best } coups
}. Compte d’abord les disques, puis alterne : la pointe, l’autre coup.
lesson-tower-done = Parfait, et sans aucune aide ! Ça marche pour toutes les tours entières. Dans un mélange, cherche ce qui gêne.
lesson-nearly = Résolu ! Appuie sur Recommencer pour essayer en { NUMBER($best) ->
    [one] { $best } coup
   *[other] { $best } coups
} sans aide.
lesson-not-by-hand = Maintenant, appuie sur Recommencer et joue les coups toi-même.
lesson-parts-left = { NUMBER($left) ->
    [0] La leçon est terminée.
    [one] Il reste { $left } étape à faire.
   *[other] Il reste { $left } étapes à faire.
}
lesson-undo = { $cause } Appuie sur Annuler et réessaie.
lesson-wrong-answer = Ce n’est pas ça
answer-empty = Il n’y a aucun disque sur { $peg }.
answer-on-the-goal = Le disque { $disk } est déjà au but.
answer-not-largest = Un disque plus grand que le { $disk } doit aussi bouger.
answer-out-of-the-way = Le disque { $disk } n’a pas besoin de la tige { $peg }.
answer-nothing-smaller = Seul un disque plus petit peut bloquer le disque { $disk }, et il n’y en a pas sur { $peg }.
answer-smaller-blocker = Le disque { $disk } gêne, mais un plus grand aussi.
answer-on-top = Sur { $peg }, il serait au-dessus du disque { $disk }.
answer-underneath = Le disque { $disk } va sur { $peg }, et ne peut pas se poser sur un disque plus petit.
lesson-slip = Il y a plus rapide, alors ce coup a été annulé
lesson-slip-follow-arrow = Envoie la pointe dans l’autre sens, en suivant la flèche.
lesson-slip-tips-turn = C’est à la pointe de jouer. Déplace le disque 1.
lesson-slip-tip-just-moved = La pointe vient de bouger. Joue le seul coup qui la laisse tranquille.
lesson-slip-odd = Il y a { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}, un nombre impair. Donc la pointe va d’abord au but.
lesson-slip-even = Il y a { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}, un nombre pair. Donc la pointe va d’abord sur la tige qui n’est pas le but.
lesson-slip-habits = Alterne : la pointe, toujours dans le même sens, puis le seul autre coup.
lesson-over = Cette étape est terminée
lesson-over-detail = Continue avec le bouton flèche, ou appuie sur Recommencer pour la rejouer.
show-me-how = Montre-moi
learn-the-rule = Apprendre cette règle
page-rule = La règle
rule-largest = Trouve le plus grand disque qui n’est pas au but.
rule-in-the-way = Trouve le plus grand disque qui le gêne. Ce disque-là doit attendre sur l’autre tige, qui devient son but.
rule-free = Repose la question pour ce disque, jusqu’à ce qu’un disque puisse bouger. Déplace-le, puis reprends la règle au début.
rule-tip-ring = La pointe est le disque 1. Un coup sur deux, elle avance d’un cran sur le cercle.
rule-tip-forced = Le reste du temps, joue le seul coup qui laisse la pointe tranquille.
rule-tip-direction = Avec un nombre impair de disques, la pointe va d’abord au but. Avec un nombre pair, sur l’autre tige.
