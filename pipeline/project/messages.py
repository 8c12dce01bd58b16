"""What is said of a project's files, and of the requests made of it."""

from pipeline.problems import Phrase, error, warning

NOT_OURS = error(
    "unknown-file",
    en=(
        "this is not a deck, a definition or a sheet",
        "Such a file starts with “format: 1” and “game: …”. Questions in another format come in through “deck import”.",
    ),
    fr=(
        "ce n'est ni un paquet, ni une définition, ni une feuille",
        "Un tel fichier commence par « format: 1 » et « game: … ». Des questions dans un autre format passent par «"
        " deck import ».",
    ),
)
NO_GAME = error(
    "missing-key",
    en=("“game” is missing", "Add “game: …” at the top, with one of {games}, or your own game's id."),
    fr=("il manque « game »", "Ajoutez « game: … » en tête, avec {games} ou l'identifiant de votre jeu."),
)
MISNAMED_SCHEMA = error(
    "unknown-file",
    en=(
        "this is a JSON Schema, not a deck or a definition",
        "End its name with “.schema.yaml”, so that it is not read as one.",
    ),
    fr=(
        "c'est un schéma JSON, pas un paquet ni une définition",
        "Terminez son nom par « .schema.yaml », pour qu'il ne soit pas lu comme tel.",
    ),
)
UNKNOWN_GAME = error(
    "unknown-game",
    en=(
        "“{game}” is not a game whose rules Tablée knows",
        "{offer} A file of your own game needs “kind: game” or “kind: piece”; its sheets need a “kind: scoring”"
        " file in the project, beside them or after --deck.",
    ),
    fr=(
        "« {game} » n'est pas un jeu dont Tablée connaît les règles",
        "{offer} Un fichier de votre propre jeu demande « kind: game » ou « kind: piece » ; ses feuilles"
        " demandent un fichier « kind: scoring » dans le projet, à côté d'elles ou après --deck.",
    ),
)
WRONG_KIND = error(
    "wrong-kind",
    en=(
        "this file is a “{found}”, where a “{wanted}” is needed",
        "Check the file's name. The referee takes decks after --deck.",
    ),
    fr=(
        "ce fichier est de type « {found} », alors qu'il faut un « {wanted} »",
        "Vérifiez le nom du fichier. L'arbitre prend les paquets après --deck.",
    ),
)
PHOTO_AS_SHEET = error(
    "wrong-kind",
    en=("this is a picture, where a sheet is needed", "Read it first: “tablee referee scan PHOTO --out game.yaml”."),
    fr=(
        "c'est une image, alors qu'il faut une feuille",
        "Faites-la d'abord lire : « tablee referee scan PHOTO --out partie.yaml ».",
    ),
)
WORKBOOK_AS_CONTENT = error(
    "not-text",
    en=(
        "this is a workbook, where a YAML file is needed",
        "Its questions become a deck with “deck import”. A filled-in sheet goes to “tablee referee score”.",
    ),
    fr=(
        "c'est un classeur, alors qu'il faut un fichier YAML",
        "« deck import » fait un paquet de ses questions. Une feuille remplie se donne à « tablee referee score ».",
    ),
)
NO_SUCH_TARGET = error(
    "file-not-found",
    en=("there is no such game, file or folder", "{offer} To print one piece of a game, name it after --only."),
    fr=(
        "il n'y a ni jeu, ni fichier, ni dossier de ce nom",
        "{offer} Pour imprimer un seul élément d'un jeu, nommez-le après --only.",
    ),
)
NO_FILES = error(
    "no-files",
    en=("this folder holds no .yaml or .yml file", "Check the name of the folder."),
    fr=("ce dossier ne contient aucun fichier .yaml ou .yml", "Vérifiez le nom du dossier."),
)
DEFINED_TWICE = error(
    "defined-twice",
    en=("“{what}” is already defined in {other}", "Keep one of the two files, or rename the piece."),
    fr=("« {what} » est déjà défini dans {other}", "Gardez l'un des deux fichiers, ou renommez l'élément."),
)
NOTHING_TO_PRINT = error(
    "nothing-to-print",
    en=(
        "there is no card to print here",
        "Name a game, a deck with at least one full card, or a piece. Spare questions are not printed.",
    ),
    fr=(
        "il n'y a ici aucune carte à imprimer",
        "Indiquez un jeu, un paquet d'au moins une carte complète ou un élément. La réserve ne s'imprime pas.",
    ),
)
LACKS_KIND = error(
    "missing-file",
    en=("“{game}” needs a file with “kind: {kind}”, and has none", "Put it back at the top of the game's folder."),
    fr=(
        "il manque à « {game} » un fichier avec « kind: {kind} »",
        "Remettez-le à la racine du dossier du jeu.",
    ),
)
OTHER_GAME_MEANT = error(
    "wrong-game",
    en=("this says “{found}”, but the files that it goes with say “{game}”", "Write “game: {game}”."),
    fr=("ceci dit « {found} », mais les fichiers qui l'accompagnent disent « {game} »", "Écrivez « game: {game} »."),
)
ALSO_ON_CARDS = Phrase(
    "{problem} (likewise for {count:other card|other cards}: {cards})",
    "{problem} (de même pour {count:autre carte|autres cartes} : {cards})",
)
IN_EDITION = Phrase("in the edition “{language}”, {problem}", "dans l'édition « {language} », {problem}")
EMPTY_PIECE = error(
    "nothing-to-print",
    en=("“{piece}” has no card to print", "Write a card on each row under its table's header, with a quantity over 0."),
    fr=(
        "« {piece} » n'a aucune carte à imprimer",
        "Écrivez une carte par ligne sous l'en-tête de son tableau, avec une quantité non nulle.",
    ),
)
SKIPPED = warning(
    "nothing-to-print",
    en=("this file has no card to print", "Spare questions and filled-in sheets are not printed."),
    fr=("ce fichier n'a aucune carte à imprimer", "La réserve et les feuilles remplies ne s'impriment pas."),
)
NAME_TAKEN = error(
    "same-output",
    en=("“{name}” is the name of the printing guide that comes with each game", "Give the piece another name."),
    fr=("« {name} » est le nom du guide d'impression qui accompagne chaque jeu", "Donnez un autre nom à l'élément."),
)
UNKNOWN_CARD = Phrase(
    "There is no card “{name}” to print. {offer}", "Il n'y a pas de carte « {name} » à imprimer. {offer}"
)
UNKNOWN_THEME = Phrase(
    "No card to print has the theme “{name}”. {offer}", "Aucune carte à imprimer n'a le thème « {name} ». {offer}"
)
UNKNOWN_PIECE = Phrase(
    "There is no piece “{name}” to print. {offer}", "Il n'y a pas d'élément « {name} » à imprimer. {offer}"
)

# Choosing cards
NOTHING_TO_CHOOSE = Phrase(
    "{game} has no questions to choose among: --evening, --pack, --category, --difficulty, --avoid and --prefer are"
    " for a quiz.",
    "{game} n'a pas de questions à choisir : --evening, --pack, --category, --difficulty, --avoid et --prefer servent"
    " à un quiz.",
)
NO_CARD_LEFT = Phrase(
    "These options leave no card to print in the pieces named. Without --only, they print those that there are.",
    "Ces options ne laissent aucune carte à imprimer dans les éléments cités. Sans --only, elles impriment celles qui"
    " restent.",
)
NAME_TOO_LONG_TO_PRINT = Phrase(
    "“{name}” is too long for a sheet's code. Shorten it to {limit} letters, of which an accented one counts two.",
    "« {name} » est trop long pour le code d'une feuille. Tenez-vous à {limit} lettres ; un accent compte double.",
)
NO_SHEET_TO_NAME = Phrase(
    "--players puts names on score sheets, and none is being printed.",
    "--players met des prénoms sur les feuilles de jeu, or aucune n'est imprimée.",
)
NEEDS_EVENING = Phrase("{option} goes with --evening.", "{option} va avec --evening.")
NOT_WITH_EVENING = Phrase(
    "--evening chooses what it prints, so it does not go with {option}. Narrow it with --pack, --category or"
    " --difficulty.",
    "--evening choisit ce qu'il imprime, et ne va donc pas avec {option}. Affinez avec --pack, --category ou"
    " --difficulty.",
)
EVENING_ON_PAPER = Phrase(
    "--evening is for a home printer: it goes with --profile home or fold.",
    "--evening est fait pour une imprimante de bureau : il va avec --profile home ou fold.",
)
EVENING_GAMES = Phrase("An evening has at least one game.", "Une soirée compte au moins une partie.")
NOTHING_TO_PREFER = error(
    "nothing-to-prefer",
    en=(
        "there is no full card here to draw first",
        "Name a deck, or a folder of decks. Spare questions are not drawn.",
    ),
    fr=(
        "il n'y a ici aucune carte complète à tirer en premier",
        "Indiquez un paquet, ou un dossier de paquets. La réserve n'est pas tirée.",
    ),
)
IDS_REPLACED = warning(
    "same-ids",
    en=(
        "your cards take the place of {count:other that has|others that have} the same id: {ids}",
        "Give yours other ids, or score this evening's sheets with your decks after --deck.",
    ),
    fr=(
        "vos cartes prennent la place de {count:autre|autres} de même identifiant : {ids}",
        "Changez vos identifiants, ou comptez les feuilles de cette soirée avec vos paquets après --deck.",
    ),
)
CANNOT_AVOID = error(
    "cannot-avoid",
    en=(
        "this is not a log, a sheet or a manifest of “{game}”",
        "Name one of those, or a folder of them. A printed PDF needs the manifest.json that was beside it.",
    ),
    fr=(
        "ce n'est ni un journal, ni une feuille, ni un manifeste de « {game} »",
        "Indiquez l'un d'eux, ou un dossier. Un PDF imprimé a besoin du manifest.json qui l'accompagnait.",
    ),
)
NOT_AVOIDED = warning(
    "cannot-avoid",
    en=("this file is not read, so its cards may come back: {cause}", "Mend it, or move it out of the folder."),
    fr=(
        "ce fichier n'est pas lu, et ses cartes peuvent donc revenir : {cause}",
        "Corrigez-le, ou sortez-le du dossier.",
    ),
)
NOTHING_TO_AVOID = warning(
    "nothing-to-avoid",
    en=(
        "no card of “{game}” is named here, so none is avoided",
        "Check the name. A sheet must name its cards, and the manifests of release 0.1 list none.",
    ),
    fr=(
        "aucune carte de « {game} » n'est citée ici : aucune n'est donc évitée",
        "Vérifiez le nom. Une feuille doit citer ses cartes, et les manifestes de la version 0.1 n'en citent pas.",
    ),
)

NO_SUCH_GAME = Phrase("There is no game “{name}”. {offer}", "Il n'y a pas de jeu « {name} ». {offer}")
UNKNOWN_SCHEMA = Phrase(
    "There is no schema “{name}”. Choose among: {names}.",
    "Il n'y a pas de schéma « {name} ». Choisissez parmi : {names}.",
)
WHICH_SCHEMA = Phrase(
    "Choose one of {names}, or write them all with --out.",
    "Choisissez parmi {names}, ou écrivez-les tous avec --out.",
)
IN_THE_WAY = error(
    "file-exists",
    en=("this is already there, so nothing is written", "Give “tablee init” the name of a new folder."),
    fr=("ceci existe déjà : rien n'est écrit", "Donnez à « tablee init » le nom d'un nouveau dossier."),
)


UNPLAYABLE = error(
    "unplayable-content",
    en=("the game's content is not enough to play with", "“deck validate {game}” says what is missing."),
    fr=("le contenu du jeu ne suffit pas pour jouer", "« deck validate {game} » dit ce qui manque."),
)
NO_RULES = Phrase(
    "The referee has no rules for “{name}”. {offer}", "L'arbitre ne connaît pas les règles de « {name} ». {offer}"
)
ONLY_A_PAD = Phrase(
    "“{name}” has a score pad, and no moves to play. Fill it in with “tablee referee new {name} --ask”, or on phones"
    " with “tablee referee serve {name}”.",
    "« {name} » a une feuille de score, mais pas de coups à jouer. Remplissez-la avec « tablee referee new {name}"
    " --ask », ou sur les téléphones avec « tablee referee serve {name} ».",
)
OTHER_GAME = Phrase("{log} is a game of {found}, not of {wanted}.", "{log} est une partie de {found}, pas de {wanted}.")
OTHER_SETUP = Phrase(
    "{log} holds a game begun with other settings. Give only --log to resume it, or another name for a new game.",
    "{log} contient une partie commencée avec d'autres réglages. Ne donnez que --log pour la reprendre, ou un autre"
    " nom pour une nouvelle partie.",
)
NOTHING_TO_RESUME = Phrase(
    "There is no game of {game} to resume in {folder}.", "Il n'y a pas de partie de {game} à reprendre dans {folder}."
)
GAME_COUNT = Phrase("The number of games goes from 1 to {limit:,}.", "Le nombre de parties va de 1 à {limit:,}.")
KEEP_NEEDS_A_PROJECT = Phrase(
    "This is not a project folder. The layouts of the installed forms are kept already.",
    "Ce dossier n'est pas un projet. Les mises en page des feuilles installées sont déjà conservées.",
)
SCAN_WRITES_YAML = Phrase(
    "--out takes a .yaml file, such as partie.yaml.", "--out attend un fichier .yaml, comme partie.yaml."
)
CHART_IS_SVG = Phrase(
    "The chart is an SVG picture: give it a name that ends in .svg.",
    "Le graphique est une image SVG : donnez-lui un nom qui finit par .svg.",
)


NO_SHEET = Phrase("{game} has no sheet to fill in.", "{game} n'a pas de feuille à remplir.")
UNKNOWN_FORMAT = Phrase(
    "A sheet cannot be written as “{found}”. The formats are {formats}.",
    "Une feuille ne peut pas s'écrire en « {found} ». Les formats sont {formats}.",
)
FORMAT_AND_NAME = Phrase(
    "With --format {format}, the file's name ends in .{format}.",
    "Avec --format {format}, le nom du fichier se termine par .{format}.",
)
RESULT_OVER_SHEET = Phrase(
    "{file} is already a sheet or a result of this command: give each result a file of its own.",
    "{file} est déjà une feuille ou un résultat de cette commande : donnez à chaque résultat son propre fichier.",
)

WINNERS = Phrase("Won by {players}.", "Victoire : {players}.")
UNFINISHED = Phrase("No winner yet: the game is not over.", "Pas encore de vainqueur : la partie n'est pas finie.")
HAS_ERRORS = Phrase("No winner: the sheet has errors.", "Pas de vainqueur : la feuille contient des erreurs.")
UNDECIDED = Phrase("No winner yet: a decision is open.", "Pas encore de vainqueur : il reste une décision à prendre.")
RESULTS = Phrase("Results", "Résultats")
PROBLEM = Phrase("Line {line}: {message}", "Ligne {line} : {message}")
NUMBER = Phrase("{n:,}", "{n:,}")
MORE_PROBLEMS = Phrase("And {count:other|others}.", "Et {count:autre|autres}.")

# A season
STANDINGS = Phrase("Standings", "Classement")
NO_FINISHED_GAME = error(
    "no-finished-game",
    en=("there is no finished game here", "Name filled-in sheets, logs of live play, or folders that hold them."),
    fr=(
        "il n'y a ici aucune partie terminée",
        "Indiquez des feuilles remplies, des journaux de parties, ou des dossiers qui en contiennent.",
    ),
)
NOT_COUNTED = warning(
    "game-not-finished",
    en=("this game is not finished, so it does not count", "Finish it, or move the file away."),
    fr=("cette partie n'est pas terminée, et ne compte donc pas", "Terminez-la, ou rangez le fichier ailleurs."),
)
DAMAGED_LOG = error(
    "log-left-out",
    en=(
        "the log is damaged here, so its games do not count",
        "“tablee referee play {game} --log” with this file saves what it can. The sheets beside it still count.",
    ),
    fr=(
        "le journal est abîmé ici, et ses parties ne comptent donc pas",
        "« tablee referee play {game} --log » avec ce fichier sauve ce qui peut l'être. Les feuilles voisines comptent"
        " toujours.",
    ),
)
SHEET_DIFFERS_FROM_LOG = warning(
    "sheet-differs-from-log",
    en=(
        "this sheet was changed since {log} wrote it, and counts in the place of that game",
        "Delete the sheet if the log is right.",
    ),
    fr=(
        "cette feuille a changé depuis que {log} l'a écrite, et compte à la place de cette partie",
        "Supprimez la feuille si c'est le journal qui a raison.",
    ),
)
SAME_RESULT = warning(
    "same-result",
    en=(
        "this has the same players and scores as {other}; {count:file|files} are alike, and each counts",
        "If they tell of one game, keep only one.",
    ),
    fr=(
        "mêmes joueurs et mêmes points que {other} ; {count:fichier|fichiers} sont semblables, et chacun compte",
        "S'il s'agit d'une seule partie, n'en gardez qu'un.",
    ),
)

# A second printing

NOT_TOGETHER = Phrase("{option} does not go with {other}.", "{option} ne va pas avec {other}.")
NEEDS_WHOLE_GAME = Phrase(
    "{option} works on a game, not on some of its files. Name the game, and choose its pieces with --only.",
    "{option} porte sur un jeu, et non sur quelques fichiers. Nommez le jeu, et choisissez ses éléments avec --only.",
)
NO_EARLIER_BUILD = error(
    "no-earlier-build",
    en=(
        "there is no earlier build of {game} here",
        "Give --changed-since the folder that was the --out of that build, or leave it out to print everything.",
    ),
    fr=(
        "il n'y a pas ici de tirage précédent de {game}",
        "Donnez à --changed-since le dossier --out de ce tirage, ou retirez l'option pour tout imprimer.",
    ),
)
EARLIER_BUILD_DAMAGED = error(
    "earlier-build-damaged",
    en=(
        "this manifest cannot be read, or has been changed since it was built",
        "Restore it, or build the earlier version of the game again into another folder.",
    ),
    fr=(
        "ce manifeste est illisible, ou a été modifié depuis le tirage",
        "Restaurez-le, ou produisez de nouveau l'ancienne version du jeu dans un autre dossier.",
    ),
)
EARLIER_BUILD_TOO_OLD = error(
    "earlier-build-too-old",
    en=(
        "this build was made by Tablée 0.1, which kept no record of what each card looked like",
        "Build the earlier version of the game again into another folder, or name the cards with --card.",
    ),
    fr=(
        "ce tirage vient de Tablée 0.1, qui ne gardait pas trace de l'aspect des cartes",
        "Produisez de nouveau l'ancienne version du jeu dans un autre dossier, ou nommez les cartes avec --card.",
    ),
)

# Editions

UNKNOWN_EDITION = Phrase(
    "{game} has no edition “{name}”. {offer} A game lists its editions in game.yaml, as in “editions: [en]”.",
    "{game} n'a pas d'édition « {name} ». {offer} Un jeu les énumère dans game.yaml : « editions: [en] ».",
)
NONE_IN_EDITION = error(
    "nothing-to-print",
    en=(
        "this file is not part of the edition “{language}”",
        "If its questions are in that language, add “language: {language}” at its top.",
    ),
    fr=(
        "ce fichier ne fait pas partie de l'édition « {language} »",
        "Si ses questions sont dans cette langue, ajoutez « language: {language} » en tête.",
    ),
)
RESULTS_LANGUAGE = Phrase(
    "Results are printed in {languages}, and not in “{name}”.",
    "Les résultats s'impriment en {languages}, et non en « {name} ».",
)
EDITION_NOT_LISTED = warning(
    "edition-not-read",
    en=(
        "this file is not read, since the game has no edition “{language}”",
        "Add “{language}” to “editions” in game.yaml, or give the file the name of an edition that is there.",
    ),
    fr=(
        "ce fichier n'est pas lu, car le jeu n'a pas d'édition « {language} »",
        "Ajoutez « {language} » à « editions » dans game.yaml, ou donnez au fichier le nom d'une édition qui y figure.",
    ),
)
EDITION_AS_TEXT = warning(
    "edition-not-read",
    en=("this file is not read, since its name ends in .txt", "Rename it {name}."),
    fr=("ce fichier n'est pas lu, car son nom finit par .txt", "Renommez-le {name}."),
)
EDITION_IN_OWN_LANGUAGE = warning(
    "edition-not-read",
    en=(
        "only “words” is read here, since game.yaml says that the game is written in “{language}”",
        "Move the other texts into the game's own files, or set “language” to the one that those are written in.",
    ),
    fr=(
        "seul « words » est lu ici, car game.yaml dit que le jeu est écrit en « {language} »",
        "Reportez les autres textes dans les fichiers du jeu, ou donnez à « language » la langue de ces fichiers.",
    ),
)
EDITION_MISPLACED = error(
    "edition-not-read",
    en=(
        "this looks like a translation, but is not read as one",
        "Save it in the game's folder under its language's code, as editions/en.yaml, with no “kind” line.",
    ),
    fr=(
        "ce fichier ressemble à une traduction, mais n'est pas lu comme telle",
        "Enregistrez-le dans le dossier du jeu sous le code de sa langue, comme editions/en.yaml, sans ligne « kind ».",
    ),
)

# A brand

BRAND_NOT_READ = warning(
    "misplaced-brand",
    en=("this file is not read as a brand", "Save it as templates/{game}/brand.yaml."),
    fr=("ce fichier n'est pas lu comme une marque", "Enregistrez-le sous templates/{game}/brand.yaml."),
)
BRAND_IN_CONTENT = error(
    "misplaced-brand",
    en=("a brand does not go among the content", "Move it to templates/{game}/brand.yaml."),
    fr=("une marque ne se range pas dans le contenu", "Déplacez-la vers templates/{game}/brand.yaml."),
)
SIZE_TOO_SMALL = error(
    "card-size-too-small",
    en=(
        "at {width:g} × {height:g} mm, the questions of “{piece}” do not fit on {count:card|cards} out of {total:,}",
        "{remedy} Choose a larger size, or print shorter questions.",
    ),
    fr=(
        "en {width:g} × {height:g} mm, les questions de « {piece} » débordent de {count:carte|cartes} sur {total:,}",
        "{remedy} Choisissez un format plus grand, ou imprimez des questions plus courtes.",
    ),
)
FONT_TOO_WIDE = error(
    "card-size-too-small",
    en=(
        "in this font, the questions of “{piece}” do not fit on {count:card|cards} out of {total:,}, "
        "at {width:g} × {height:g} mm",
        "{remedy} Give that round a larger “size”, or choose another font.",
    ),
    fr=(
        "dans cette police, les questions de « {piece} » débordent de {count:carte|cartes} sur {total:,}, "
        "en {width:g} × {height:g} mm",
        "{remedy} Donnez à cette manche un format plus grand avec « size », ou changez de police.",
    ),
)
SIZE_IGNORED = error(
    "card-size-ignored",
    en=(
        "the project's own “{template}” draws cards of {found} mm, whatever this size",
        "Delete that template, or take its size from “game.data.rounds” as the installed one does.",
    ),
    fr=(
        "le gabarit « {template} » du projet dessine des cartes de {found} mm, quel que soit ce format",
        "Supprimez ce gabarit, ou prenez son format dans « game.data.rounds » comme le gabarit installé.",
    ),
)
ALL_FIT_AT = Phrase("They fit at {width:g} x {height:g}.", "Elles tiennent en {width:g} x {height:g}.")
NO_USUAL_SIZE = Phrase("No usual size holds them all.", "Aucun format courant ne les contient toutes.")
