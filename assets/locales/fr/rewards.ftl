## The Play page

page-play = Jouer
card-back = Retour
source-journey = Aventure
source-tower = Tour
source-custom = Ton propre défi
source-shuffle = Défi au hasard
source-daily = Défi du jour
card-journey = À suivre : { $level } ({ $chapter }).
card-all-levels = Tous les niveaux
card-lesson-new = Une seule règle pour tous les coups, en { NUMBER($count) ->
    [one] { $count } courte étape
   *[other] { $count } courtes étapes
}.
card-lesson-at = { NUMBER($done) ->
    [one] { $done } étape faite
   *[other] { $done } étapes faites
} sur { $count }.
card-second-lesson = Seconde leçon
card-tower = Le jeu classique.{ $disks ->
    [0] {""}
   *[other] {" "}Ta plus haute tour : { $disks }.
}
card-other-rules = Autres règles
card-daily-open = Pas encore résolu aujourd’hui.
card-daily-solved = Résolu aujourd’hui.
card-daily-helped = Résolu avec aide.
card-earlier-days = Jours passés
card-random = { $name }, { $least } à { NUMBER($most) ->
    [one] { $most } coup
   *[other] { $most } coups
}. { NUMBER($solved) ->
    [0] Aucun résolu pour l’instant.
   *[other] Mélanges résolus : { $solved }.
}
card-options = Options
card-own = Départ, but et règle au choix.
card-speed-new = Joue contre la montre.
card-speed-best = Ton record pour { $name } : { $time }.

## The journey

twist-new-rules = Nouvelle règle : { $rules }
twist-muddles = Nouveau : les disques sont mélangés au départ
twist-picture = Nouveau : le but n’est pas une tour
level-name = Niveau { $number } sur { $count }
chapter-towers = Tours
chapter-muddles = Mélanges
stars-total = Tes étoiles : { $stars }
journey-detail = Tes étoiles : { $stars }. Tu en gagnes trois avec le minimum de coups, deux avec quelques coups de plus, et une dès que tu finis toi-même.
journey-level = Niveau { $number } : { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, { NUMBER($stars) ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur 3
journey-complete = Aventure terminée !
journey-won = Tu as fini tous les niveaux, avec les quatre règles.
journey-ending = Les { $levels } niveaux sont finis. Tes étoiles : { $stars }.
journey-see = Voir ton aventure
stakes-alone = Sans aide
stakes-helped = Avec aide
stakes-spoken = Sans aide, tu peux gagner trois étoiles. Avec de l’aide, une au plus.

## The daily puzzle

badge-daily = Défi du { $day }
daily-detail = Tout le monde a le même défi. Résous-le le jour même, sans aide, pour garder ta série. Les jours passés rapportent encore des étoiles.
daily-today = Aujourd’hui
daily-later = Jours suivants
daily-day = { $day } : { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, { NUMBER($stars) ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur 3
daily-copy = Copier le résultat
daily-copied = Résultat copié
daily-copied-detail = Il ne dévoile aucun coup.
daily-result = Hanoï, défi du { $day } { $stars } { NUMBER($extra) ->
    [0] Parfait !
    [one] { $extra } coup en trop.
   *[other] { $extra } coups en trop.
}

## The finish

won-perfect = Parfait !
won-extra = Résolu, avec { NUMBER($extra) ->
    [one] { $extra } coup
   *[other] { $extra } coups
} en trop
won-with-help = Résolu, avec aide
won-fewest = { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, c’est le minimum.
won-more = C’est faisable en { NUMBER($best) ->
    [one] { $best } coup
   *[other] { $best } coups
}.
won-stars = { NUMBER($stars) ->
    [one] { $stars } étoile gagnée
   *[other] { $stars } étoiles gagnées
} sur 3.
won-fewer-moves = Nouveau record ! L’ancien était de { NUMBER($old) ->
    [one] { $old } coup
   *[other] { $old } coups
}.
won-faster = Nouveau meilleur temps : { $time }, au lieu de { $old } !
streak = { NUMBER($days) ->
    [0] Pas encore de série
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
}
won-one-star = Cela rapporte une étoile. Sans aide, tu peux en gagner trois.
won-no-stars = Les étoiles sont pour les parties que tu joues toi-même jusqu’au bout.
won-paused = Pas de meilleur temps si le chrono a été mis en pause ou s’est figé.
won-elsewhere = Une partie venue d’un fichier ou d’une ancienne version n’établit pas de record.
won-try-for = Tenter en { $best }
came-home = Le disque { $disk } est arrivé !
came-home-detail = Il n’aura plus jamais à bouger.
replaying = Rediffusion
replaying-detail = Ta partie, à ton rythme.
replaying-record = La partie de ton meilleur temps.
replaying-list = Les coups de la liste vérifiée.
replay-paused = Rediffusion en pause
replay-ended = Fin de la rediffusion
replay-resume = Reprendre
replay-again = Revoir
off-in-replay = C’est désactivé pendant une rediffusion
off-in-retry = C’est désactivé en mode Retenter
off-in-trip-detail = Quitte d’abord ce mode, avec ce bouton.
hidden-in-replay = Ceci est désactivé jusqu’à ce que tu quittes la rediffusion.
hidden-in-retry = Ceci est caché jusqu’à ce que tu quittes le mode Retenter.
review-pace = { $count ->
    [0] Un rythme régulier, sans longue pause.
   *[other] Tu as hésité avant :
}
review-pause = Coup { $number } ({ $seconds } s)
review-pause-named = Hésitation de { $seconds } s avant le coup { $number }

## Speed play and the blindfold

speed-play = Mode chrono
how-to-speed-play = Chaque touche ci-dessous joue un coup entier. Le chrono démarre au premier.
speed-leave = Quitter le mode chrono
speed-average = Moyenne sur cinq
speed-per-second = Coups par seconde
speed-splits = Temps d’arrivée des disques
speed-split = { $disk ->
    [1] Fin
   *[other] Disque { $disk }
}
speed-to-beat = à battre
speed-ghost = Fantôme de mon record
speed-recent = { $count ->
    [0] Tes manches s’afficheront ici.
   *[other] Dernières manches
}
speed-no-help = Le mode chrono n’a pas de touches pour Indice et Résoudre
how-to-speed-play-four = Tape les numéros de deux tiges pour jouer un coup. Le chrono démarre au premier.
blind-learn = Le jeu à l’aveugle cache aussi ceci, jusqu’à ce que tu aies fini.
run-over = Cette manche est terminée
run-over-detail = Appuie sur { $key } pour en lancer une autre.
run-guarded = Cette touche est désactivée pendant une manche
run-guarded-detail = Termine-la ou recommence-la d’abord, ou utilise la souris.
blindfold = À l’aveugle
how-to-blindfold = À l’aveugle : retiens où sont les disques. Ils réapparaissent quand tu as fini.
peg-hidden = Tige { $peg } : cachée
blind-refused = Ce coup n’est pas permis
blind-holding = Tu tiens un disque pris sur { $peg }
blind-moved = Un disque est passé de { $from } à { $to }
blind-hint = Déplace un disque de { $from } vers { $to }
conditions-wait = Le changement s’appliquera à ta prochaine partie
conditions-wait-detail = Appuie sur Recommencer pour l’appliquer maintenant.
