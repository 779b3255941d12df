platform-no-opengl = Hanoï a besoin d’OpenGL 2.0 ou plus récent, qui est introuvable. Mettre à jour le pilote graphique suffit en général.
platform-no-library = Impossible de charger la bibliothèque système { $library }. Installe-la et réessaie.
platform-cannot-open = Impossible d’ouvrir la fenêtre : { $cause }
platform-display-lost = La connexion à l’écran a été perdue.
platform-crashed = Hanoï a rencontré une erreur interne et a dû se fermer.
platform-log = Les détails sont dans { $path }

## In a browser

loader-loading = Chargement de Hanoï…
loader-notices = Licences
loader-no-webgl = Hanoï a besoin de WebGL, que ce navigateur n’a pas pu lancer. Active l’accélération graphique, ou essaie un autre navigateur.
loader-too-old = Ce navigateur est trop ancien, ou WebAssembly y est désactivé. Utilise Safari 16.4, Chrome ou Edge 103, Firefox 119, ou plus récent.
loader-unreachable = Impossible de télécharger Hanoï. Vérifie la connexion, puis recharge la page.
loader-from-file = Cette page doit venir d’un serveur web, pas d’un fichier.
loader-crashed = Hanoï s’est arrêté. Recharge la page pour continuer ta partie.
loader-context-lost = Le navigateur a cessé d’afficher Hanoï. Recharge la page pour continuer ta partie.
loader-reload = Recharger
loader-copy-refused = Le navigateur n’a pas laissé Hanoï copier ce texte. Copie-le depuis le champ.
loader-picture-refused = Le navigateur n’a pas laissé Hanoï copier l’image. Enregistre-la plutôt.
loader-paste-refused = Le navigateur n’a pas laissé Hanoï lire le presse-papiers. Colle un lien, un code de défi ou une liste de coups dans le champ.
loader-use-text = Ouvrir
loader-close = Fermer
load-too-many-at-once = Il n’a pas été lu. Dans un navigateur, ouvre au plus 256 fichiers et 4 Mio à la fois.
command-copy-link = Copier le lien du défi
link-copied = Lien copié
link-bad = Ce lien ne désigne aucun défi jouable
menu-all = Menu
holding-detail-touch = Touche une autre tige pour le poser, ou la même pour le remettre.
