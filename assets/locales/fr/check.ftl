## The check command

cli-check = Vérifier des listes de coups et des parties enregistrées
cli-check-files = Fichiers ou dossiers à vérifier ; - désigne l’entrée standard
cli-check-pegs = Les noms que le programme donne à A, B, C et D, dans cet ordre
cli-check-pattern = La formulation d’un coup, avec {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"}, et {"{"}{"}"} pour n’importe quoi ; peut être répété
cli-check-encoding = L’encodage des fichiers, comme gbk (par défaut : UTF-8, ou celui qu’indique une marque d’ordre des octets)
cli-reading-heading = Lecture
cli-check-explain = Montrer comment chaque fichier a été lu
cli-check-explained = Détail de la lecture :
cli-check-csv = Afficher un tableau avec une ligne par liste
cli-check-progress = Vérification… { $percent } %
cli-check-inferred = Ce qu’aucune option ne fixe est déduit de chaque liste.
cli-check-heading = { $file } : { $verdict } ({ $puzzle })
cli-check-list = { $file }, liste { $index } (dès la ligne { $line })

## Files that cannot be checked

check-not-text = Ce n’est pas un fichier texte. Enregistre les coups en texte brut, CSV ou JSON.
check-no-moves = Aucun coup trouvé. Un coup s’écrit par exemple « A -> C » ou « Move disk 1 from A to C ». Indique toute autre formulation avec --pattern.
check-no-match = Aucune ligne n’a la formulation donnée avec --pattern.
check-source-code = C’est le code source d’un programme, à partir de la ligne { $line }. Exécute le programme et vérifie ce qu’il affiche.
check-out-of-memory = Il n’y a pas assez de mémoire pour le vérifier.
check-too-many-moves = Il dépasse la limite de { NUMBER($limit) ->
    [one] { $limit } coup
   *[other] { $limit } coups
}.
check-too-many-lists = Il dépasse la limite de { NUMBER($limit) ->
    [one] { $limit } liste
   *[other] { $limit } listes
}.
check-too-deep = À la ligne { $line }, l’imbrication des crochets ou accolades dépasse la limite de { $limit }.
check-cancelled = La vérification a été annulée.
check-lost-letters = La ligne { $line } est dans un autre encodage et a perdu ses lettres. Indique l’encodage, par exemple --encoding gbk.
check-crashed = { $crash } Aucun coup trouvé.
check-crash-line = Aucun coup trouvé, et la ligne { $line } signale un plantage.
check-planner = La ligne { $line } vient d’un planificateur, qui déplace des disques sur d’autres disques. Seuls les coups entre tiges sont lus.
check-one-peg = À partir de la ligne { $line }, il est question de coups, mais leurs tiges sont introuvables. Il faut à un coup ses deux tiges, ou son disque et sa destination. S’ils y sont, indique la formulation avec --pattern.
check-bad-encoding = « { $label } » n’est pas un encodage. Exemples : utf-8, gbk, shift_jis, windows-1252.
pattern-incomplete = Un motif doit contenir {"{"}to{"}"}, ainsi que {"{"}from{"}"} ou {"{"}disk{"}"}, comme dans « Déplacer {"{"}disk{"}"} de {"{"}from{"}"} vers {"{"}to{"}"} ».
pattern-repeated = { $slot } ne peut figurer qu’une fois. Utilise {"{"}{"}"} pour les autres.
pattern-unknown-slot = { $slot } n’est ni {"{"}from{"}"}, ni {"{"}to{"}"}, ni {"{"}disk{"}"}, ni {"{"}step{"}"}, ni {"{"}{"}"}.
pattern-too-long = Un motif peut avoir au plus { NUMBER($limit) ->
    [one] { $limit } caractère
   *[other] { $limit } caractères
}.
check-unknown-start = Le dessin de la ligne { $line } n’est pas le départ du défi. Indique le départ avec --position.
check-bad-peg-names = Donne { NUMBER($count) ->
    [one] { $count } nom différent
   *[other] { $count } noms différents
}, séparés par des virgules, comme hibou,chat,loup.
check-doubt = Impossible de l’évaluer. { $doubt } { $remedy }
remedy-pegs = Indique leurs noms avec --pegs, dans l’ordre A, B, C et éventuellement D.
remedy-disks = Indique le nombre voulu avec --disks.
remedy-goal = Indique le but voulu avec --goal.
remedy-start = Indique le départ voulu avec --position.
remedy-position = Indique --position { $start } pour ce départ, ou --disks pour une tour.
remedy-rules = Indique --rules four-pegs ou --rules classic.
remedy-cut-short = Indique --disks, pour savoir s’il manque des coups.
remedy-ignore = Les coups eux-mêmes forment une solution complète. Pour n’évaluer qu’eux, indique leur formulation avec --pattern.
remedy-encoding = Le fichier est dans un autre encodage : indique-le d’abord, par exemple --encoding gbk. Sinon : { $remedy }
remedy-source-code = Exécute le programme et vérifie ce qu’il affiche. Si le fichier contient aussi cette sortie, indique la formulation des coups avec --pattern.
remedy-damaged = La sortie a peut-être été tronquée. Si la ligne est un coup complet, donne un --pattern par formulation.
remedy-pattern = Indique la formulation d’un coup avec --pattern.
remedy-patterns = Donne un --pattern pour chaque formulation d’un coup.
remedy-which-pattern = Indique la bonne avec --pattern.
remedy-anchored-pattern = Indique la formulation d’un coup avec --pattern. Avec ^ devant, le coup doit être en début de ligne.
rival-wording = À partir de la ligne { $line }, deux lectures sont possibles. Avec « { $chosen } », la liste est { $verdict }, mais avec « { $other } », elle est { $rival }.
rival-title = La ligne { $line } peut être un coup ou un titre : « { $other } ». Avec cette ligne, la liste est { $verdict } ; sans, elle est { $rival }.
rival-disks = Avec le nombre de disques cité à la ligne { $line }, la liste est { $verdict }, mais avec { $other }, elle est { $rival }.
rival-start = La liste de la ligne { $line } ne dit pas d’où partent ses disques. Depuis une tour, elle est { $verdict }, mais depuis { $other }, elle est { $rival }.
rival-goal = Avec une tour pour but, la liste est { $verdict }, mais avec { $other }, comme sur le dessin de la ligne { $line }, elle est { $rival }.
rival-four-pegs = La ligne { $line } utilise une quatrième tige. Avec trois tiges, la liste est { $verdict }, mais avec quatre, elle est { $rival }.

## Verdicts and faults

verdict-optimal = Optimal : résolu en { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
verdict-solved = Résolu en { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, dont { $extra } en trop
verdict-unfinished = Inachevé après { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
verdict-to-go = { $verdict }, il en reste { $remaining }
verdict-illegal = Illégal au coup { $number }
verdict-word = { $verdict ->
    [optimal] optimale
    [solved] correcte avec des coups en trop
    [unfinished] inachevée
   *[illegal] illégale
}

check-move = Le coup { $number }
check-move-on-line = Le coup { $number }, à la ligne { $line },
check-illegal = { $place } est illégal. { $reason }.
check-wasted = { $place } est le premier coup perdu : déplacer le disque { $disk } de { $from } vers { $to } coûte { NUMBER($cost) ->
    [one] { $cost } coup
   *[other] { $cost } coups
} de plus.
check-better = { $waste } Il valait mieux déplacer le disque { $disk } de { $from } vers { $to }.
check-past-goal = { $waste } Le défi était déjà résolu.
check-needs-optimal = Ce devoir demande le minimum de coups : tout coup en trop vaut un échec.
fault-wrong-disk = Il désigne le disque { $named }, mais le disque au sommet de { $peg } est le { $top }
fault-no-such-disk = Il désigne un disque absent de ce défi ; le disque au sommet de { $peg } est le { $top }
fault-unknown-peg = Il désigne une tige absente de ce défi

## What was assumed

assumed-disks-declared = Hypothèse : { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}, comme le dit la ligne { $line }.
assumed-disks-named = Hypothèse : { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}, d’après le plus grand que cite la liste.
assumed-disks-taken = Hypothèse : { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}, autant que les coups en retirent de la tige de départ.
assumed-start = Hypothèse : la tour part de { $peg }.
assumed-start-pictured = Hypothèse : le départ est celui dessiné à la ligne { $line }.
assumed-disks-of-bug = Hypothèse : { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}, nombre pour lequel cette erreur type affiche exactement cette liste.
assumed-disks-by-width = Numéros des disques lus comme des largeurs. Ce rapport les numérote à partir de 1.
assumed-goal = Hypothèse : le but est { $peg }, pour lequel la liste perd le moins de coups.
assumed-goal-by-largest = Hypothèse : le but est { $peg }, là où est allé le plus grand disque ou, à défaut, la dernière tige.
assumed-roles = Les noms des tiges donnent le départ et le but.
assumed-peg-names = Noms des tiges lus ainsi : { $names }.
assumed-peg-name = « { $name } » est { $peg }
assumed-disks-from-zero = Disques lus comme numérotés à partir de 0. Ce rapport les numérote à partir de 1.
assumed-disks-from-largest = Disques lus comme numérotés à partir du plus grand. Ce rapport les numérote à partir du plus petit.
assumed-pictures = Coups lus d’après les dessins des piles.
series = { $list }, { $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [1] Ligne { $lines } ignorée : elle ne contient aucun coup.
   *[other] { $count } lignes sans coup ont été ignorées : { $lines }
}
warning-unread = La ligne { $line } contient un texte qui ressemble à un coup, mais qui n’a pas été lu comme tel : « { $quote } »
warning-missing-move = La ligne { $line } n’a pas été lue comme un coup : « { $quote } ». Si les lignes de ce genre sont des coups, la liste est peut-être parfaite.
warning-unfamiliar = Seule sa forme indique que la ligne { $line } est un coup : « { $quote } »
warning-source-code = Il contient du code source, comme à la ligne { $line } : « { $quote } »
warning-null = La ligne { $line } ne contient que « { $quote } ». Cela vient en général de l’affichage d’une fonction qui ne renvoie rien.
warning-legal-from = Tous les coups seraient légaux depuis le départ { $start }. Si c’est voulu, indique-le avec --position.
warning-other-puzzle = Cette partie enregistrée porte sur un autre défi ({ $puzzle }), donc aucun de ses coups ne compte.
warning-move-or-title = La ligne { $line } peut être un coup ou un titre : « { $quote } »
warning-crash = La ligne { $line } signale un plantage ou une erreur : « { $quote } »
warning-own-names = Les noms des tiges ne disent pas laquelle est A, B ou C, comme à la ligne { $line } : « { $quote } »
warning-total = La ligne { $line } donne un total de { $stated }, mais la liste compte { NUMBER($listed) ->
    [one] { $listed } coup
   *[other] { $listed } coups
}.
warning-size = La ligne { $line } donne { $stated } comme nombre de disques, mais la liste a été vérifiée avec { $disks }.
warning-step = Le numéro d’étape de la ligne { $line } ne suit pas le précédent.
warning-equal-goal = La liste convient tout aussi bien avec { $peg } pour but.
warning-other-goal = La ligne { $line } dit que la tour va sur { $stated }, mais la liste a été vérifiée avec un autre but.
warning-other-start = La ligne { $line } dit que la tour part de { $stated }, mais la liste a été vérifiée avec un autre départ.
warning-fourth-peg = La liste utilise une quatrième tige. Si c’est voulu, vérifie-la avec la règle à quatre tiges.

## Diagnoses

slip-title = { $slip ->
    [first-call] Premier appel récursif
    [second-call] Deuxième appel récursif
    [third-call] Troisième appel récursif
    [classic-solution] Solution classique
    [split] Nombre de disques garés
    [parked-peg] Tige de garage prise pour auxiliaire
    [ignores-input] Entrée ignorée
    [printed-pegs] Tiges affichées
    [base-case] Cas de base
    [missing-call] Appel manquant
    [order] Ordre des lignes
    [wrong-peg] Mauvaise tige
    [wrong-size] Mauvais nombre de disques
    [counter] Compteur de coups
   *[disk-numbers] Numéros des disques
}
slip-either = Plusieurs erreurs types affichent exactement ces coups : cherche chacune d’elles.
slip-call = Ton { $call ->
    [first-call] premier
    [second-call] deuxième
   *[third-call] troisième
} appel récursif déplace les disques plus petits de { $from } vers { $to }. Il devrait les déplacer de { $source } vers { $target }.
slip-missing = Il manque ton { $call ->
    [first-call] premier
    [second-call] deuxième
   *[third-call] troisième
} appel récursif. Il devrait déplacer les disques plus petits de { $source } vers { $target }.
slip-four-peg-call = Ton { $call ->
    [first-call] premier
    [second-call] deuxième
   *[third-call] troisième
} appel déplace ses disques de { $from } vers { $to }. Il devrait les déplacer de { $source } vers { $target }.
slip-printed = { $place ->
    [base] Ton cas de base
    [rest] La ligne entre tes appels récursifs
   *[all] Ton programme
} { $fault ->
    [backwards] affiche son coup à l’envers
   *[spare] affiche la tige auxiliaire
} : il faut afficher la source, puis la cible.
slip-silent-base = Avec un seul disque, ton cas de base quitte la fonction sans afficher son coup : le plus petit disque ne bouge donc jamais.
slip-base-twice = Ton cas de base affiche son coup sans quitter la fonction : chaque coup du plus petit disque s’affiche donc deux fois.
slip-too-deep = Ta récursion descend un niveau trop bas : elle affiche un coup quand il ne reste aucun disque.
slip-no-return = Ton cas de base affiche son coup sans quitter la fonction : la récursion continue donc jusqu’au débordement de la pile.
slip-prints-before = Ton coup est affiché avant les deux appels récursifs : sa place est entre les deux.
slip-prints-after = Ton coup est affiché après les deux appels récursifs : sa place est entre les deux.
slip-wrong-peg = Ta solution est parfaite, mais elle va de { $from } vers { $to }, et non de { $source } vers { $target }. Vérifie l’ordre des tiges dans l’appel initial de la fonction.
slip-wrong-size = Ta solution est parfaite, mais pour { NUMBER($difference) ->
    [one] { $difference } disque
   *[other] { $difference } disques
} { $way ->
    [fewer] de moins
   *[more] de plus
} que demandé. Vérifie le nombre passé en argument, et l’endroit où la récursion s’arrête.
slip-disk-numbers = Tes tiges sont justes, mais pas les numéros des disques : chaque coup devrait afficher n.
slip-classic-solution = Ton programme affiche la solution classique, mais avec la règle adjacente, un disque ne peut pas passer directement entre A et C.
slip-no-offset = Tes tiges sont justes, mais tes coups à trois tiges numérotent leurs disques à partir de 1. Les k plus petits disques sont garés : il faut donc ajouter k à ces numéros.
slip-split = Tes coups ne garent pas le bon nombre de disques. Sur une tour de { $disks }, ils en garent k = { $parked }, ce qui demande au moins { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}. Le mieux est k = { $best }, qui en demande { $fewest }.
slip-or = { $one } ou { $other }
slip-fourth-peg-unused = Tes coups n’utilisent que trois des quatre tiges, ce qui est plus long.
slip-parks-on-three-pegs = Tes coups déplacent une tour garée avec trois tiges seulement. Pour la garer et la ramener, tu peux utiliser les quatre.
slip-parked-peg = Ton appel à trois tiges prend la tige de garage pour auxiliaire, mais les disques plus petits y attendent. Il devrait prendre l’autre auxiliaire.
slip-counter = Tes coups sont justes, mais pas le total que tu affiches. Garde un seul compteur pour tous les appels, et ajoute 1 à chaque coup, même celui du cas de base.
slip-ignores-input = Ton programme ignore son entrée : il affiche les mêmes coups quel que soit le nombre de disques.
slip-role-source = la source
slip-role-target = la cible
slip-role-spare = l’auxiliaire
slip-role-middle = la tige du milieu
slip-role-parking = la tige de garage
slip-role-free = l’autre auxiliaire
slip-calls = Si ta fonction est hanoi(n, source, target, spare), { $call ->
    [first-call] le premier appel
    [second-call] le deuxième appel
   *[only] l’appel
} est « { $one } ». Si c’est hanoi(n, source, spare, target), l’appel est « { $other } ».
slip-right-line = La ligne devrait ressembler à « { $right } ».
slip-steps-classic = Un appel pour n disques a trois étapes : n − 1 disques de la source vers l’auxiliaire, le disque n vers la cible, puis les n − 1 disques de l’auxiliaire vers la cible.
slip-steps-adjacent = Un appel pour n disques a cinq étapes : n − 1 disques de la source vers la cible, le disque n vers la tige du milieu, les n − 1 disques de retour à la source, le disque n vers la cible, puis de nouveau les n − 1 disques vers la cible.
slip-steps-four-pegs = Un appel pour n disques a trois étapes. Gare les k plus petits sur une auxiliaire, la tige de garage, en utilisant les quatre tiges. Amène le reste sur la cible avec la méthode à trois tiges, en passant par l’autre auxiliaire. Puis ramène les k disques de la tige de garage vers la cible, en utilisant les quatre.
slip-first-difference = La première erreur de la sortie est à la ligne { $line }, qui devrait déplacer le disque { $disk } de { $from } vers { $to }.

## A class

tally = { NUMBER($files) ->
    [one] { $files } fichier
   *[other] { $files } fichiers
} : { NUMBER($optimal) ->
    [one] { $optimal } optimal
   *[other] { $optimal } optimaux
}, { NUMBER($solved) ->
    [one] { $solved } résolu
   *[other] { $solved } résolus
} avec des coups en trop, { NUMBER($unfinished) ->
    [one] { $unfinished } inachevé
   *[other] { $unfinished } inachevés
}, { NUMBER($illegal) ->
    [one] { $illegal } illégal
   *[other] { $illegal } illégaux
}, { NUMBER($unreadable) ->
    [one] { $unreadable } illisible
   *[other] { $unreadable } illisibles
}.
tally-counters = { $tally } { NUMBER($lists) ->
    [one] { $lists } liste résout le défi, mais échoue car elle compte mal ses coups.
   *[other] { $lists } listes résolvent le défi, mais échouent car elles comptent mal leurs coups.
}
tally-several = { $tally } Quand un fichier a plusieurs listes, chacune est comptée.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = L’évaluation a porté sur des défis différents : { $puzzles }. Pour tout corriger sur le même, indique les disques et le but.
tally-flags = Les options pour cela sont --disks et --goal.

## How a file was read

explain-table = C’est un tableau. Les en-têtes de la ligne { $line } nomment ses colonnes.
explain-json = C’est du JSON, lu un enregistrement à la fois.
explain-pictures = Chaque coup est le changement d’un dessin des piles au suivant.
explain-template = « { $pattern } » donne { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, à partir de la ligne { $line }.
explain-pattern = Le motif « { $pattern } » donne { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
explain-role = { $role ->
    [step] le numéro d’étape
    [disk] le disque
    [from] la source
   *[to] la destination
}
explain-slot-label = { $slot } (première valeur : « { $example } ») est { $role } : un mot ou une flèche l’indique.
explain-slot-order = { $slot } (première valeur : « { $example } ») est lu comme { $role }, car la source vient en général en premier.
explain-slot-behaviour = { $slot } (première valeur : « { $example } ») est lu comme { $role } d’après sa place et ses valeurs.
explain-slot-other = { $slot } (première valeur : « { $example } ») est ignoré.
explain-loose = { NUMBER($moves) ->
    [one] { $moves } coup a sa propre formulation.
   *[other] { $moves } coups ont leur propre formulation.
}
explain-own-names = Ces noms n’ont pas d’ordre : on suppose donc que le premier coup part de A.
explain-skipped = { NUMBER($count) ->
    [1] Ignoré à la ligne { $lines } : { $reason }.
   *[other] Ignoré sur { $count } lignes ({ $lines }) : { $reason }.
}
explain-nothing-skipped = Rien n’a été ignoré.
skip-damaged = un coup tronqué ou endommagé
skip-similar = du texte très proche d’un coup
skip-move-or-title = une invite ou un titre, qui peut contenir un coup
skip-lookalike = du texte avec une tige ou un mot propre aux coups, mais sans coup complet
skip-crash = un plantage ou une erreur
skip-null = une valeur manquante
skip-commentary = du texte qui accompagne les coups sans en ajouter
skip-statement = une taille, un total ou un but
skip-picture = un dessin des piles
skip-code = du code source, ou la trace d’un plantage
skip-text = du texte d’un autre type
explain-runner-up = Le deuxième choix était « { $pattern } », loin derrière.
explain-runner-up-tried = Le deuxième choix était « { $pattern } », avec lequel la liste est { $verdict }.
explain-no-runner-up = Il n’y avait pas de deuxième choix.

## Feedback for the student

report-copy = Copier le rapport
report-copied = Rapport copié
reports-save = Enregistrer les rapports
feedback-title = Commentaires sur { $name }
feedback-evidence = Ce qui s’est passé
feedback-advice = À essayer
feedback-optimal = Ta solution est juste, et il n’en existe pas de plus courte ({ $puzzle }).
feedback-solved = Tes coups résolvent le défi, mais tu en joues { $moves } au lieu de { $best }.
feedback-unfinished = Tes coups sont légaux, mais à la fin le défi n’est pas résolu.
feedback-stray-tower = Tes coups sont légaux, mais ils amènent la tour sur { $peg }, alors que le but est { $goal }.
feedback-illegal = Ton coup { $number } enfreint les règles. { $reason }.
feedback-past-goal = Le défi est résolu après ton coup { $number }, mais d’autres coups suivent.
feedback-no-moves = Il n’y a aucun coup, donc le défi n’est pas résolu.
feedback-which-list = Ton fichier contient { NUMBER($count) ->
    [one] { $count } liste
   *[other] { $count } listes
} de coups, dont { NUMBER($passing) ->
    [one] { $passing } réussie
   *[other] { $passing } réussies
}. Il s’agit ici de celle qui commence à la ligne { $line }.
feedback-verdict = Le défi : { $puzzle }. { $verdict }.
feedback-before = Juste avant ce coup illégal, de bas en haut :
feedback-at-end = À la fin, de bas en haut :
feedback-trace = Rejoue tes coups avec des pièces de monnaie de tailles différentes, et trouve le premier qui est faux.
feedback-trace-on = Cherche quel coup devrait suivre, et pourquoi il n’y est pas.
feedback-trace-to-line = Rejoue tes coups avec des pièces de monnaie de tailles différentes jusqu’à la ligne { $line }, et trouve d’où vient cette ligne.
feedback-solution = Une solution optimale : { $moves }.
feedback-unjudged = Ta sortie n’a pas pu être évaluée : elle n’est comptée ni juste ni fausse.
feedback-unread = Aucune liste de coups n’a pu y être lue.
feedback-print-plainly = N’affiche que les coups sur la sortie standard, un par ligne, comme « Move disk 1 from A to C ».
feedback-name-pegs = Appelle les tiges A, B et C, et D s’il y en a une quatrième. La tour part de A.
feedback-print-one = Affiche une seule solution, pour le nombre de disques demandé.
feedback-mend-crash = Exécute ton programme de la même façon, et corrige d’abord cette erreur.
