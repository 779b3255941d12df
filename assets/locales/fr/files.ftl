## Files that cannot be loaded

load-unreadable = Impossible de le lire : { $cause }.
load-too-large = Il dépasse la limite de { $mebibytes } Mio.
load-other-format = C’est un autre type de fichier Hanoï.
load-newer = Il vient d’une version plus récente de Hanoï (format { $version }). Mets Hanoï à jour pour l’ouvrir.
load-cut-off = Il est tronqué avant la fin.
load-damaged = Il est endommagé : { $damage }
damage-misplaced = il y a un élément inattendu à la ligne { $line }, colonne { $column }.
damage-missing = son champ « { $key } » est absent.
damage-not-a-move = le coup { $number } n’est pas une paire de lettres de tiges.
damage-illegal-move = le coup { $number } est illégal. { $reason }.
damage-wrong-run = la résolution automatique qui commence au coup { $number } ne finit pas là où elle l’indique.
damage-field = son champ « { $field } » ne concorde pas avec le reste.

## Opening and saving

choose-open = Ouvrir une partie ou des listes de coups
choose-save = Enregistrer la partie
path-name = Chemin
path-detail = Saisis ou colle le chemin du fichier.
path-exists = Ce fichier existe déjà.
path-changed-title = Ce fichier a changé
path-changed = Il a été modifié de l’extérieur. Le remplacer efface ces changements. Pour garder les deux, saisis un autre nom.
path-replace = Remplacer
busy-opening = Lecture : { $percent } %
command-open-folder = Vérifier un dossier
cannot-open = Impossible d’ouvrir « { $name } »
cannot-paste = Impossible d’utiliser le texte collé
cannot-write = Impossible d’écrire « { $path } »
written = Enregistré
trouble-unusable = Un fichier enregistré est inutilisable
trouble-set-aside = { $cause } Il est conservé sous { $path }
trouble-left-alone = { $cause } Tu peux continuer à jouer. Ce fichier reste tel quel : { $path }
alert-one-of = { $title } (et { NUMBER($more) ->
    [one] { $more } autre
   *[other] { $more } autres
})
trouble-cannot-write = Impossible de garder ta progression pour la prochaine fois
trouble-cannot-write-detail = L’écriture de { $path } a échoué : { $cause }. Tu peux continuer à jouer.

## Export

page-export = Exporter les coups
export-what = Coups
export-played = Les coups joués
export-timed = Avec leurs temps
export-timed-detail = Un tableau CSV de chaque coup et essai refusé : son temps, la pause qui le précède et les coups restants.
export-best = La meilleure fin
export-format = Format
export-format-name = { $format ->
    [arrow] Flèches
    [json] JSON
    [csv] CSV
   *[sentence] Phrases
}
export-sample = Exemple : { $sample }
export-size = { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, environ { $size }
export-nothing = Il n’y a aucun coup à exporter.
export-too-large = { NUMBER($moves) ->
    [one] { $moves } coup prendrait
   *[other] { $moves } coups prendraient
} environ { $size }, et la limite est de { $limit }.
export-assists = Exporter la meilleure fin compte comme une aide.
export-one-at-a-time = Un autre export est en cours
export-cancelled = Export annulé
export-cancelled-detail = Aucun fichier n’a été écrit.
busy-exporting = Export : { $percent } %

## A checked move list

report-title = Vérifié : { $name }
report-pasted = texte collé
report-list = Liste { $index } sur { $count } ({ NUMBER($optimal) ->
    [one] { $optimal } optimale
   *[other] { $optimal } optimales
})
report-previous = Liste précédente
report-next = Liste suivante
report-override = Lire autrement
report-start = Tige de départ
report-goal = Tige d’arrivée
report-infer = Tout déduire à nouveau
report-fewer-disks = Vérifier avec moins de disques
report-more-disks = Vérifier avec plus de disques
report-text = Le texte
report-mistakes = Erreurs
no-list = Aucune liste à mettre sur le plateau
no-list-detail = Ta propre partie reste telle quelle.
adopt-game = En faire ma partie
back-to-the-list = Retour à la liste
source-scroll = Faire défiler le texte
source-line = Ligne { $line } : { $words }
source-current = Ligne { $line }, le coup en cours : { $words }
source-faulty = Ligne { $line }, l’erreur : { $words }
assignment-any = Libre
assignment-any-disks = Nombre de disques libre
assignment-require = Exiger { $disks }
assignment-names = Les noms que le programme donne aux tiges, dans l’ordre (--pegs)
assignment-position = Départ libre, comme ABCA (--position)
assignment-pattern = La formulation d’un coup, comme {"{"}from{"}"} -> {"{"}to{"}"} (--pattern)
assignment-further-pattern = Formulation { $number }, s’il y en a une autre
assignment-encoding = L’encodage des fichiers, comme gbk (--encoding)
report-reading = Détail de la lecture
report-from-start = Vérifier depuis { $start }
assignment-in-force = Ce fichier et les suivants sont vérifiés selon le devoir ci-dessous.

## A class

page-class = Résultats de la classe
class-file = Fichier
class-verdict = Verdict
class-moves = Coups
class-diagnosis = Diagnostic
class-sort = Trier par { $column }
class-scroll = Faire défiler les fichiers
class-list = { $file }, liste { $index }
class-verdict-name = { $verdict ->
    [optimal] Optimal
    [solved] Coups en trop
    [unfinished] Inachevé
    [illegal] Illégal
   *[unreadable] Illisible
}
class-details = Départ, règle et noms des tiges
class-save = Enregistrer le tableau
class-next = Fichier suivant
class-previous = Fichier précédent
class-place = { $place } sur { $count }
class-all = Tous les fichiers

## Progress as a file

progress-save = Enregistrer la progression
progress-restore = Restaurer la progression
progress-restored = Progression restaurée
progress-restored-detail = Elle s’ajoute à la tienne, en gardant chaque fois le meilleur record.
progress-may-be-deleted = Safari supprime tes parties et tes records après sept jours sans visite. Ajoute cette page à ton écran d’accueil, ou enregistre ta progression dans un fichier.
