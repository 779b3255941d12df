## A set

set-pattern = Trouve la logique
set-pattern-about = Trouve le minimum de coups pour les tours de 1 à 5 disques, puis prédis la suite.
set-planning = Test de planification
set-planning-about = Cinq disques, dans des défis de plus en plus longs. Ce test n’est pas validé scientifiquement.
set-untitled = Parcours de défis
set-count = { NUMBER($count) ->
    [one] { $count } défi
   *[other] { $count } défis
}
set-term-no-help = sans aide
set-term-no-undo = sans annulation
set-term-seconds = { $seconds } s par essai
set-term-moves = { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
} au plus
set-row = n° { $number }  { $puzzle }
set-error-not-a-set = Le code d’un parcours commence par « set: ».
set-error-too-long = Le code d’un parcours a au plus { NUMBER($limit) ->
    [one] { $limit } caractère
   *[other] { $limit } caractères
}.
set-error-too-many = Un parcours a au plus { NUMBER($limit) ->
    [one] { $limit } défi
   *[other] { $limit } défis
}.
set-error-title = Le titre d’un parcours a au plus { NUMBER($limit) ->
    [one] { $limit } caractère
   *[other] { $limit } caractères
}.
set-error-puzzle = Le défi { $number } du parcours est endommagé. { $cause }
set-error-solved = Le défi { $number } du parcours est déjà au but dès le départ.
set-error-option = L’option « { $option } » du parcours est inconnue, répétée ou endommagée.
set-bad = Impossible d’ouvrir ce parcours

## Working through it

set-place = Défi { $number } sur { $count }
set-time-left = Temps restant
set-leave = Quitter le parcours
set-your-fewest = Ton minimum jusqu’ici : { $moves }.
set-your-fewest-alone = Ton minimum sans aide : { $moves }.
set-time-up = Temps écoulé
set-moves-up = Il ne te reste aucun coup
set-limit-detail = Réessaie, ou passe à la suite.
set-no-help = Ce parcours se joue sans aide
set-no-undo = Dans ce parcours, aucun coup ne peut être annulé
set-fixed = Les défis d’un parcours ne sont pas modifiables
set-attempt-over = Cet essai est terminé
page-set-results = Ton tableau
results-helped = { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, avec aide
results-unsolved = Pas encore résolu
results-name = Ton nom ou ton code
results-save = Enregistrer
results-afresh = Repartir de zéro
results-afresh-warning = Cela efface le tableau et le nom pour l’élève d’après. Les résultats non enregistrés seront perdus.
results-afresh-sure = Effacer le tableau

## Find the pattern

pattern-offer = Prédire la suite
pattern-question = Combien de coups au minimum pour { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
} ?
pattern-question-detail = Regarde ton tableau. Après ta réponse, tout nouvel essai comptera comme un essai avec aide.
pattern-predict = Voir la réponse
pattern-right = Oui : pour { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}, il faut { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}. Tu as dit { $prediction }.
pattern-wrong = Tu as dit { $prediction }, mais pour { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
}, il faut { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
pattern-doubling = Chaque disque double le nombre de coups et en ajoute un : la tour plus petite bouge deux fois, et le nouveau disque une fois.
pattern-legend = Dans la légende, des prêtres déplacent 64 disques. Il faut { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
} : à un par seconde, plus de { NUMBER($years) ->
    [one] { $years } an
   *[other] { $years } ans
}.

## Making and sharing a set

page-sets = Parcours de défis
sets-about = Un parcours est une liste de défis pour une classe. Partage-le avec un lien, et chaque élève enregistre un fichier de résultats.
sets-start = Démarrer
sets-go-on = Continuer
sets-share = Partager
sets-make = Créer un parcours
builder-title = Titre
builder-remove = Retirer le défi { $number }
builder-add-tower = Ajouter une tour
builder-add-muddle = Ajouter un mélange
builder-draw = Ajouter ton défi
builder-add = Ajouter au parcours
builder-help = Autoriser l’aide et afficher le minimum
builder-undo = Autoriser l’annulation
builder-seconds = Limite de secondes par essai (facultatif)
builder-moves = Limite de coups par essai (facultatif)
builder-empty = Ajoute au moins un défi.
builder-bad-limit = Une limite est un nombre entier à partir de 1. Laisse vide pour ne pas en fixer.
builder-impossible = Le défi { $number } est impossible en si peu de coups.
share-address = Adresse de la page
share-address-detail = Pour avoir un lien et un QR code, indique l’adresse où tes élèves ouvrent Hanoï.
share-code-only = Sans adresse en https://, le parcours est une ligne de texte à coller dans Hanoï.
share-too-long = Ce lien est trop long pour un QR code.
share-qr = QR code de { $link }
share-copy-link = Copier le lien
share-copy-code = Copier le code
share-copied = Parcours copié
share-try = Essayer

## Marking results

result-name = { $pupil }, défi { $number }
result-not-tried = Non tenté.
result-first-move = premier coup après { $seconds } s
result-refused = { NUMBER($count) ->
    [one] { $count } coup refusé
   *[other] { $count } coups refusés
}
result-attempts = { NUMBER($count) ->
    [one] { $count } essai
   *[other] { $count } essais
}
result-helped = avec aide
result-helped-elsewhere = aide dans un autre essai
tally-several-puzzles = Dans les résultats de chaque élève, chaque défi est compté.
result-caution = Les coups ont été rejoués. Les temps, les noms et l’aide sont ceux qu’indiquent les fichiers, et peuvent être falsifiés.
