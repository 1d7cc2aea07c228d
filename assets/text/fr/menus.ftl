### Les menus et les réglages.

game-name = Nim Night
window-title = { game-name } · { $code }
more = Plus
full-screen = Plein écran
quit = Quitter
tagline = Un jeu tout simple, et un secret.
play = Jouer
continue = Continuer
choose-a-game = Choisir un jeu
how-to-play = Les règles
settings = Réglages
menu = Menu
keep-playing = Continuer
restart = Recommencer
new-game = Nouveau jeu
main-menu = Accueil
back = Retour
done = Fini
unfinished-games = Parties en cours
game-between = { $one } et { $other }
forget-games = Retirer les anciennes
ask-forget-games = Retirer toutes les parties en cours, sauf la dernière ?
bad-link = Ce lien ne marche pas : { $cause }.

start = Jouer
which-table = Quelle table ?
more-tables = Autres
against-whom = Contre qui ?
far-away = De loin
far-away-about = Joue par message, avec quelqu’un qui a son appareil.
table-short = { $table ->
        [twenty-one] Jeu du 21
        [thirteen] 13 jetons
       *[other] { $rows }
    }
game-against = { $table } contre { $name }
setup-table = Table : **{ $choice }**
setup-rule = Règle : **{ $choice }**
setup-objects = Objets : **{ $choice }**
side-by-side = Côte à côte
face-to-face = Face à face
who-starts = Qui commence ?
table-name = { $table ->
        [twenty-one] Jeu du 21 (1 à 3 par tour)
        [thirteen] 13 jetons (1 ou 2 par tour)
       *[other] { $rows }
    }
table-own = La tienne
table-own-short = Libre
choose-animals = Les animaux
your-animal = Ton animal
friends-animal = L’animal de l’autre
your-animal-is = Ton animal : **{ $choice }**
friends-animal-is = L’animal de l’autre : **{ $choice }**
own-table = Ta table à toi
game-code = Code du jeu
game-code-about = Ce code contient la table, les coups joués et qui a commencé. Tape-le dans « { by-message } », « { enter-code } », pour reprendre ici.
copy = Copier le code
copied = Le code est copié.
copy-by-hand = Ce navigateur refuse de copier. Sélectionne le texte et copie-le.
game-code-hint = Tape un code, ou utilise − et +.
rows = Rangées
row = Rangée { $row }
limit = Limite
no-limit = sans
step-down = { $name } : moins
step-up = { $name } : plus
step-value = { $name } : { $value }

level-beaten = Tu as une étoile contre ce personnage à cette table. { $description }
next-opponent = Suite : { $name }
chooses-next-seat = { $who ->
        [you] Tu choisis qui commence.
       *[named] { $name } choisit qui commence.
    }
running-score = { $one } { $wins }, { $other } { $others }
offer-of-chapter = Ce chapitre du Voyage peut aider : { $title }
trophies = Trophées
trophies-won = Trophées : { $won } sur { $all }
trophy-state = { $won ->
        [1] Tu as ce trophée.
       *[0] Gagne sans aide pour avoir ce trophée.
    }
star-needs-no-help = Gagne sans aide pour avoir une étoile !

how-pick = { $game ->
       *[nim] { how-pick-in-nim }
        [wythoff] Choisis autant { of-things } que tu veux dans une rangée, ou le même nombre dans les deux.
        [fibonacci] Au début, choisis-en autant que tu veux, mais pas tout. Ensuite, jusqu’au double du coup d’avant.
        [kayles] Choisis { a-thing }, ou deux côte à côte. Les trous restent.
        [mixed] Choisis dans une rangée. L’image à son début montre combien tu peux en prendre.
    }
how-pick-in-nim = { $limit ->
        [0] À ton tour, choisis autant { of-things } que tu veux{ in-one-row }.
        [one] À ton tour, choisis { a-thing }.
       *[other] À ton tour, choisis jusqu’à { $limit } { things }{ $rows ->
            [1] {""}
           *[other] {" "}d’une même rangée
        }.
    }
in-one-row = { $rows ->
        [1] {""}
       *[other] , dans une seule rangée
    }
how-take = Glisse-les dans ton bol, ou appuie sur Prendre. Ton tour est fini.
how-take-button = Prendre
how-win = { rule } !
how-keys = Clavier : { $rows ->
        [1] {""}
       *[other] une lettre choisit la rangée,{" "}
    }{ $game ->
        [kayles] ← et → choisissent la place
        [mixed] un nombre dit combien, ← et → choisissent la place
       *[other] un nombre dit combien
    }, et Entrée prend. U annule, R refait, M coupe le son, Échap ouvre le menu.
how-gamepad = Manette : choisis avec les flèches, et prends avec le bouton du bas. Celui de droite repose, celui de gauche annule, celui du haut aide. Les boutons L et R mènent à tout le reste.

sound = Son
volume = Volume
music = Musique
effects = Effets
voices = Voix
mute = Muet
opponents-talk = Adversaires bavards
vibration = Vibration
animation-speed = Vitesse du jeu
speed-name = { $speed ->
        [slow] Lente
       *[normal] Normale
        [fast] Rapide
    }
reduced-motion = Moins d’animation
large-text = Grand texte
hints-and-x-ray = Indices, rayons X
silent-switch = Pas de son ? Vérifie le mode silencieux.

language = Langue
language-about = Les traductions sont faites par des modèles d’IA et peuvent contenir des erreurs. Pour les signaler, laisse un commentaire sur la page du jeu.
language-on-its-way = { $language } arrive...
language-failed = Impossible de charger cette langue : { $language }. Vérifie ta connexion, et réessaie.
read-aloud = Écouter
always-read-aloud = Tout lire à voix haute
read-to-me = Fais-moi la lecture
gold-button-says = Le bouton doré dit : { $button }.
no-voice = Cet appareil n’a pas de voix en français : le jeu ne peut pas lire à voix haute.

credits = Crédits
credits-game = Le code, les dessins, la musique et les textes sont faits par des modèles d’IA. Le jeu est un logiciel libre, sous licence MIT ou Apache 2.0.
credits-nim = Charles Bouton a trouvé le secret du Nim en 1901.
credits-font = La police est M PLUS Rounded 1c, par The Rounded M+ Project Authors, sous Open Font License.
credits-libraries = Le jeu est fait avec Bevy, egui, Kira, Box2D et Fluent. Le fichier { $file }, fourni avec, donne la licence de chaque bibliothèque.

accessibility = Accessibilité
high-contrast = Contraste élevé
flicks = Lancer pour prendre
keys-and-buttons = Touches et boutons
keyboard = Clavier
gamepad = Manette
reset = Réinitialiser
press-a-key = Quelle touche ?
press-a-button = Quel bouton ?
command-up = Monter
command-down = Descendre
command-put-back = Reposer
command-token = Joker
command-previous = Précédent
command-next = Suivant
how-changed = Tes touches et boutons sont dans Réglages, sous Accessibilité.
access-hands = Joue au doigt, à la souris, au clavier ou à la manette. Glisser n’est jamais nécessaire.
access-eyes = Les lecteurs d’écran marchent, et le jeu peut lire à voix haute. Le texte peut grandir, et l’animation diminuer.
access-ears = Rien ne passe par le son ou la couleur seuls. Musique, effets et voix ont chacun leur volume.
access-pace = Aucune partie n’est chronométrée. Il y a cinq niveaux, des indices, des leçons, et on peut annuler.
input-name = { $input ->
        [Enter] Entrée
        [Escape] Échap
        [Space] Espace
        [Backspace] Retour arrière
        [South] Bouton du bas
        [East] Bouton droit
        [West] Bouton gauche
        [North] Bouton du haut
        [LeftShoulder] L
        [RightShoulder] R
        [Start] Start
        [Up] ↑
        [Down] ↓
        [Left] ←
       *[Right] →
    }
