language-name = Français
number-sample = 1 234 567,8
app-title = Hanoï

## Menus and commands

menu-game = Partie
menu-edit = Édition
menu-view = Affichage
menu-help = Aide
menu-tick = ✓
command-peg = Prendre ou poser
command-peg-named = Tige { $peg }
command-replay = Revoir
command-mute = Couper le son
command-escape = Remettre le disque
command-tip-left = Pointe à gauche
command-tip-right = Pointe à droite
command-hint = Indice
command-solve = Résoudre
command-pause = Pause
command-step = Pas à pas
command-forward = Avancer d’un coup
command-back = Reculer d’un coup
command-home = Aller au début
command-end = Aller au dernier coup
command-undo = Annuler
command-redo = Rétablir
command-restart = Recommencer
command-shuffle = Mélanger
command-next-puzzle = Défi suivant
command-tip-only = Pointe seule
command-lesson = Leçon guidée
command-tip-lesson = Leçon de rotation de la pointe
command-leave-lesson = Quitter la leçon
command-retry = Retenter
command-learn = Apprendre
command-presentation = Mode présentation
command-zoom-in = Zoom avant
command-zoom-out = Zoom arrière
command-zoom-reset = Taille réelle
command-open = Ouvrir
command-save = Enregistrer
command-save-as = Enregistrer sous
command-export = Exporter
command-copy-code = Copier le code du défi
command-paste = Coller un code ou une liste de coups
command-dismiss = Fermer
command-quit = Quitter
leave-presentation = Quitter
cancel = Annuler
close = Fermer
play = Jouer
play-named = Jouer : { $name }
key-space = Espace
key-ctrl = Ctrl
key-shift = Maj
key-escape = Échap
key-home = Début
key-end = Fin
key-page-up = Page↑
key-page-down = Page↓

## Around the board

disks = Disques
fewer-disks = Moins de disques
more-disks = Plus de disques
goal = But
goal-peg = But { $peg }
goal-pictured = Le but est : { $pegs }
stat-moves = Coups
stat-to-go = Restants
stat-best = Minimum
stat-time = Temps
named = { $title } : { $value }
percent = { $number } %
seconds = { $seconds } s
byte-size = { $size } { $unit ->
    [1] ko
    [2] Mo
    [3] Go
    [4] To
    [5] Po
   *[6] Eo
}
badge-assisted = Avec aide
badge-rules = Règle : { $rules }
badge-table = Calcul des indices : { $percent } %
timeline = Frise
timeline-show = Afficher la frise
timeline-hide = Masquer la frise
timeline-at = Coup { $at } sur { $total }
move-number = Numéro du coup
speed = Vitesse
speed-rate = { $moves } coups/s

## The message line

aim-tower = Amène tous les disques sur la tige { $peg }
aim-picture = Place les disques comme sur l’image du but
sentences = { $first } { $second }
full-stop = { $words }.
spoken-power = {" "}puissance { $exponent },
how-to-play = Fais glisser un disque du dessus vers une autre tige, mais jamais sur un plus petit.
holding = Tu tiens le disque { $disk }, pris sur { $peg }
holding-detail = Pose-le sur une autre tige, ou appuie sur Échap pour le remettre.
moved = Le disque { $disk } est passé de { $from } à { $to }
refusal-larger-detail = Un disque ne se pose que sur un disque plus grand ou une tige vide.
refusal-empty-detail = Choisis une tige qui a un disque.
refusal-not-the-tip-detail = Envoie la pointe à gauche ou à droite. Les autres disques bougent tout seuls.
stray-tower = La tour est sur { $peg }, mais le but est { $goal }
stray-tower-detail = Amène-la jusqu’à { $goal } pour gagner.
solving = Résolution par le plus court chemin
solving-by-tip = Résolution par rotation de la pointe
solving-detail = Touche le plateau pour reprendre la main.
waiting-for-table = Calcul des indices exacts…
export-timed-too-tall = Ce tableau demande des indices exacts, et une si grande tour à quatre tiges n’en a pas hors de son itinéraire.
shuffling = Mélange…
won-in = Résolu en { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
won-best = Minimum : { $best }.
bad-move-number = Ce coup n’existe pas
bad-move-number-detail = Saisis un nombre entier de 0 à { $last }.
code-copied = Code du défi copié

## Rules and controls

page-help = Règles et commandes
help-rules = Amène tous les disques au but. Déplace un disque à la fois, celui du dessus, et ne le pose jamais sur un plus petit.
help-moving = Pour jouer, fais glisser un disque, ou clique sur une tige puis sur une autre, ou tape les numéros des deux tiges.
help-moving-touch = Pour jouer, fais glisser un disque, ou touche une tige puis une autre.
help-hint = Indice (deux fois pour le jouer)
help-solve = Résoudre ou pause
help-version = Hanoï { $version }, sous licence MIT. Ses polices, Inter, Noto Sans et JetBrains Mono, sont sous licence SIL Open Font License.

class-show-table = Voir le tableau

## Settings

page-settings = Réglages
settings-theme = Thème
theme-system = Thème système
theme-light = Clair
theme-dark = Sombre
settings-language = Langue
settings-language-detail = Les traductions sont écrites par un modèle d’IA. Pour envoyer une correction, consulte « Languages » dans le manuel.
language-unreachable = Impossible de télécharger cette langue
language-unreachable-detail = Vérifie la connexion, puis choisis-la de nouveau.
language-system = Langue du système
settings-zoom = Taille de l’interface
settings-zoom-detail = Elle ne grandit que si la fenêtre a assez de place.
settings-sound = Son
settings-volume = Volume
sound-on = Son activé
sound-off = Son coupé
page-keys = Touches
keys-detail = Choisis une action, puis appuie sur sa nouvelle touche. Échap annule.
keys-everywhere = Autres touches
keys-reset = Tout réinitialiser
keys-press = Appuie sur une touche…
keys-none = Aucune
keys-clash = { $key } est la touche de « { $other } ». Appuie encore dessus pour l’utiliser plutôt ici.
keys-reserved = Cette touche est réservée. Essaies-en une autre.
settings-reduced-motion = Réduire les animations

## Choosing a puzzle

rules = Règle
editor-detail = Fais glisser les disques, ou saisis la tige de chacun, le plus grand d’abord.
editor-start = Position de départ
editor-goal = Position d’arrivée
editor-disks = { NUMBER($disks) ->
    [one] { $disks } disque
   *[other] { $disks } disques
} ({ $most } au plus)
editor-same = Le départ et le but sont identiques.
editor-best = La solution la plus courte demande { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
editor-best-later = La solution la plus courte sera calculée quand tu joueras.
shuffle-detail = Un défi que tu n’as encore jamais résolu.
shuffle-goal = Mélanger aussi le but
difficulty = Difficulté, en coups
difficulty-name = { $level ->
    [0] Facile
    [1] Moyen
    [2] Difficile
   *[3] Expert
}
difficulty-range = { $name }, { $least }–{ $most }

## Records

page-records = Records
records-detail = Seules les parties jouées ici sans aide établissent un record. Un temps ne compte que si le chrono n’a jamais été en pause.
records-none = Pas encore de record.
records-delete = Supprimer
records-delete-named = Supprimer le record pour { $name }
records-delete-question = Supprimer à jamais record et étoiles ?
records-moves = Min. de coups
records-time = Meilleur temps
records-no-time = –
records-replay = Revoir le meilleur temps pour { $name }
records-row = { $name }, { $rules } : { NUMBER($moves) ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, { $time }
