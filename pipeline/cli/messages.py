"""What the commands say, help included."""

from pipeline.problems import Phrase

# Any command
OUR_BUG = Phrase(
    "Tablée has a bug: {cause}. Please report it, with what TABLEE_DEBUG=1 prints.",
    "Tablée a un bogue : {cause}. Merci de le signaler, avec ce qu'affiche TABLEE_DEBUG=1.",
)
SYSTEM_REFUSES = Phrase(
    "The system stopped the command at “{file}”: {cause}. Check that this place exists and is open to you.",
    "Le système a arrêté la commande sur « {file} » : {cause}. Vérifiez que cet endroit existe et vous est accessible.",
)
NO_MEMORY = Phrase(
    "There is not enough memory. Close other programs, or do less at once.",
    "La mémoire ne suffit pas. Fermez d'autres programmes, ou faites-en moins à la fois.",
)
OUTPUT_LOST = Phrase(
    "The standard output is cut short: {cause}. Make room, or send it elsewhere.",
    "La sortie standard est incomplète : {cause}. Libérez de la place, ou envoyez-la ailleurs.",
)
UNKNOWN_LANGUAGE = Phrase("--lang takes fr or en.", "--lang accepte fr ou en.")
SEE_HELP = Phrase("See `{command} --help`.", "Voir `{command} --help`.")
TYPER_IN_FRENCH = {
    r"No such option: ": "Option inconnue : ",
    r"\(Possible options: ": "(options proches : ",
    r"No such command ": "Commande inconnue : ",
    r"Did you mean (.*)\?": r"Vouliez-vous dire \1 ?",
    r"Missing command": "Il manque la commande",
    r"Missing (argument|option)": r"Il manque l'\1",
    r"Got unexpected extra argument\(s\)": "Il y a des arguments en trop",
    r"^Option (\S+) requires an argument": r"L'option \1 demande une valeur",
    r"^Option (\S+) does not take a value": r"L'option \1 ne prend pas de valeur",
    r"Invalid value for (.+?): ": r"Valeur incorrecte pour \1 : ",
    r"is not a valid int(eger)?( range)?": "n'est pas un nombre entier",
    r"is not a valid float( range)?": "n'est pas un nombre",
    r"is not in the range": "n'est pas dans l'intervalle",
}
"""Typer speaks English only: patterns of its complaints, and what replaces them."""
TYPER_HELP_IN_FRENCH = {
    r"^Usage:": "Usage :",
    r"\n(Options|Arguments):\n": r"\n\1 :\n",
    r"\nCommands:\n": r"\nCommandes :\n",
    r"\[required\]": "[requis]",
    r"Show\s+this\s+message\s+and\s+exit\.": "Afficher cette aide.",
    r"Install\s+completion\s+for[^.]*\.": "Installer la complétion des commandes.",
    r"Show\s+completion\s+for[^.]*\.": "Afficher le script de cette complétion.",
}
NUMBER = Phrase("{n:,}", "{n:,}")

# Problems
ERROR = Phrase("error", "erreur")
WARNING = Phrase("warning", "avertissement")
DECISION = Phrase("decision", "décision")
HINT = Phrase("hint: {hint}", "conseil : {hint}")

# The help of the groups, and of what several commands take
TABLEE_HELP = Phrase(
    "YAML in, a print-ready board game out, and a referee that knows its rules.",
    "Du YAML au jeu de société prêt à imprimer, avec un arbitre qui connaît les règles.",
)
DECK_HELP = Phrase("Check and edit question decks.", "Vérifier et modifier des paquets de questions.")
REFEREE_HELP = Phrase("Score and run games.", "Compter les points et mener des parties.")
EXAMPLE = Phrase("Example:", "Exemple :")
LANG_HELP = Phrase("The language of messages.", "La langue des messages.")
VERSION_HELP = Phrase("Show the version.", "Afficher la version.")
JSON_HELP = Phrase("Print JSON only.", "N'afficher que du JSON.")
STRICT_HELP = Phrase("Count warnings as errors.", "Compter les avertissements comme des erreurs.")
FORCE_HELP = Phrase("Replace an existing file.", "Remplacer un fichier existant.")
DECKS_HELP = Phrase(
    "A deck, folder or game to take cards from, instead of the box's. May be repeated.",
    "Un paquet, un dossier ou un jeu où prendre les cartes, au lieu de celles de la boîte. Peut se répéter.",
)
ROUND_HELP = Phrase("The deck's round; needed for a new deck.", "La manche du paquet ; requise s'il est nouveau.")
LEVEL_HELP = Phrase("The level; 1 unless told.", "Le niveau ; 1 par défaut.")
OPTION_HELP = Phrase("One of the game's options. May be repeated.", "Une option du jeu. Peut se répéter.")
GAME_HELP = Phrase("One of: {games}.", "Au choix : {games}.")
TARGETS_HELP = Phrase(
    "Games, files or folders; by default all the content.", "Jeux, fichiers ou dossiers ; par défaut, tout le contenu."
)

# tablee init
INIT_HELP = Phrase("Start a project for a game of your own.", "Créer un projet pour votre propre jeu.")
INIT_FOLDER_HELP = Phrase("Its folder; by default the current one.", "Son dossier ; par défaut, le dossier courant.")
INIT_FROM_HELP = Phrase(
    "Copy this game, instead of starting from a small card game.",
    "Copier ce jeu, au lieu de partir d'un petit jeu de cartes.",
)
INIT_EMPTY_HELP = Phrase("Start from a single plain card.", "Partir d'une seule carte toute simple.")
INIT_BRAND_HELP = Phrase(
    "Write only the file that gives the quiz your title, logo, colours, fonts and card sizes.",
    "N'écrire que le fichier qui donne au quiz votre titre, votre logo, vos couleurs, polices et formats.",
)
INIT_BRAND_STARTED = Phrase("Your settings are in {file}. Next:", "Vos réglages sont dans {file}. Ensuite :")
INIT_BRAND_ALONE = Phrase("--brand goes without --empty and --from.", "--brand s'emploie sans --empty ni --from.")
INIT_KEPT = Phrase("{file} was already there, and is unchanged.", "{file} existait déjà et reste tel quel.")
INIT_STARTED = Phrase(
    "{folder}: {files:file|files} for the game “{game}”. Next:",
    "{folder} : {files:fichier|fichiers} pour le jeu « {game} ». Ensuite :",
)
INIT_EMPTY_AND_FROM = Phrase("Choose --empty or --from, not both.", "Choisissez --empty ou --from, pas les deux.")

# tablee preview
PREVIEW_HELP = Phrase(
    "Show the cards in a browser, following each save.",
    "Montrer les cartes dans un navigateur, en suivant chaque enregistrement.",
)
PREVIEW_EDITION_HELP = Phrase(
    "Show one of the game's other languages.", "Montrer le jeu dans une autre de ses langues."
)
PREVIEW_PORT_HELP = Phrase("By default 8018, or else a free one.", "Par défaut 8018, ou sinon un port libre.")
PREVIEW_NO_BROWSER_HELP = Phrase("Only print the address.", "Seulement afficher l'adresse.")
PREVIEW_SERVING = Phrase("Preview at {url} (Ctrl-C stops it)", "Aperçu sur {url} (Ctrl-C pour l'arrêter)")

# tablee build
BUILD_HELP = Phrase(
    "Make the files to print games or decks: at home, at a printer's or for a virtual table.",
    "Produire les fichiers de jeux ou de paquets : pour la maison, un imprimeur ou une table virtuelle.",
)
BUILD_ONLY_HELP = Phrase("Only this piece. May be repeated.", "Seulement cet élément. Peut se répéter.")
BUILD_CARD_HELP = Phrase("Only this card. May be repeated.", "Seulement cette carte. Peut se répéter.")
BUILD_THEME_HELP = Phrase(
    "Only this theme's cards. May be repeated.", "Seulement les cartes de ce thème. Peut se répéter."
)
BUILD_EDITION_HELP = Phrase(
    "Print one of the game's other languages, in DIR/GAME-LANGUAGE.",
    "Imprimer le jeu dans une autre de ses langues, dans DIR/JEU-LANGUE.",
)
BUILD_EVENING_HELP = Phrase(
    "One PDF with all that this many games need: cards, sheets, a board and the rules.",
    "Un seul PDF avec tout ce qu'il faut pour ce nombre de parties : cartes, feuilles, plateau et règle.",
)
BUILD_PLAYERS_HELP = Phrase(
    "Names, for sheets that know their player; or how many play that evening, by default 5.",
    "Des prénoms, à imprimer sur les feuilles ; ou le nombre de joueurs de la soirée, 5 par défaut.",
)
BUILD_SEED_HELP = Phrase(
    "Another number gives the evening other cards; by default 1.",
    "Un autre nombre donne d'autres cartes à la soirée ; par défaut, 1.",
)
PACK_HELP = Phrase(
    "This pack's cards; “box” names the box's. May be repeated.",
    "Les cartes de cette extension ; « boîte » désigne celles de la boîte. Peut se répéter.",
)
CATEGORY_HELP = Phrase(
    "Only this category's cards. May be repeated.", "Seulement les cartes de cette catégorie. Peut se répéter."
)
DIFFICULTY_HELP = Phrase(
    "Only cards this hard, such as 3 or 1-2. May be repeated.",
    "Seulement les cartes de cette difficulté, comme 3 ou 1-2. Peut se répéter.",
)
BUILD_AVOID_HELP = Phrase(
    "Leave out the cards of this log, sheet, manifest or folder. May be repeated.",
    "Écarter les cartes de ce journal, de cette feuille, de ce manifeste ou de ce dossier. Peut se répéter.",
)
PLAY_AVOID_HELP = Phrase(
    "Draw last the cards of this log, sheet, manifest or folder. May be repeated.",
    "Tirer en dernier les cartes de ce journal, de cette feuille, de ce manifeste ou de ce dossier. Peut se répéter.",
)
PREFER_HELP = Phrase(
    "Take the cards of this deck or folder before the box's. May be repeated.",
    "Prendre les cartes de ce paquet ou de ce dossier avant celles de la boîte. Peut se répéter.",
)
BUILD_OUT_HELP = Phrase("The output folder; by default build.", "Le dossier de sortie ; par défaut, build.")
BUILD_PAPER_HELP = Phrase("The paper; by default a4.", "Le papier ; par défaut, a4.")
BUILD_PROFILE_HELP = Phrase("Where it is printed; by default home.", "Où l'on imprime ; par défaut, home.")
BUILD_FLIP_HELP = Phrase(
    "home: the edge that sheets turn on; by default long.",
    "home : le bord où la feuille se retourne ; par défaut, long.",
)
BUILD_APART_HELP = Phrase(
    "home: also fronts and backs in separate files.", "home : aussi les rectos et les versos en fichiers séparés."
)
BUILD_CALIBRATION_HELP = Phrase(
    "Write the sheet that measures how far backs are off.", "Écrire la feuille qui mesure le décalage des versos."
)
BUILD_CHANGED_SINCE_HELP = Phrase(
    "Only the cards that look different from this earlier build.",
    "Seulement les cartes qui ont changé depuis ce tirage.",
)
BUILD_OFFSET_X_HELP = Phrase("home: move backs to the right.", "home : décaler les versos vers la droite.")
BUILD_OFFSET_Y_HELP = Phrase("home: move backs down.", "home : décaler les versos vers le bas.")
BUILD_LOW_INK_HELP = Phrase("home, fold: pale grounds and dark type.", "home, fold : fonds pâles et texte foncé.")
BUILD_COMPACT_HELP = Phrase(
    "home, fold: one all.pdf, in which pieces share sheets.",
    "home, fold : un seul all.pdf, où les éléments partagent leurs feuilles.",
)
BUILD_MARKS_HELP = Phrase(
    "home, fold: cut marks; edges (default), crosses, lines or none.",
    "home, fold : repères de coupe ; edges (par défaut), crosses, lines ou none.",
)
BUILD_GAP_HELP = Phrase("home, fold: the room between two pieces.", "home, fold : l'écart entre deux pièces.")
BUILD_MARGIN_HELP = Phrase(
    "home, fold: from the sheet's edge to a cut; by default 7.5.",
    "home, fold : du bord de la feuille à la coupe ; par défaut, 7,5.",
)
BUILD_ICC_HELP = Phrase("press: the printer's ICC profile.", "press : le profil ICC de l'imprimeur.")
BUILD_INK_LIMIT_HELP = Phrase("The most ink on one spot; by default 300.", "L'encrage maximal ; par défaut, 300.")
BUILD_PDFX_HELP = Phrase(
    "1a flattens transparency (default); 4 keeps it.", "1a aplatit la transparence (par défaut) ; 4 la conserve."
)
BUILD_SHOP_HELP = Phrase(
    "A preset: drivethrucards, makeplayingcards, thegamecrafter or a file.",
    "Un préréglage : drivethrucards, makeplayingcards, thegamecrafter ou un fichier.",
)
BUILD_URL_HELP = Phrase(
    "tts: where the output folder will be online.", "tts : l'adresse où le dossier de sortie sera en ligne."
)
BUILD_WATCH_HELP = Phrase(
    "After each save, rebuild what has changed.", "Refaire ce qui change, à chaque enregistrement."
)
BUILD_COUNT = Phrase("{n:item|items}", "{n:pièce|pièces}")
BUILD_EVENING = Phrase("{games:game|games} for {players} players", "{games:partie|parties} à {players} joueurs")
BUILD_ONE_SIDE = Phrase("{n:sheet|sheets}, one side", "{n:feuille|feuilles}, recto seul")
BUILD_TWO_SIDES = Phrase("{n:sheet|sheets}, two sides", "{n:feuille|feuilles}, recto verso")
BUILD_PAGES = Phrase("{n:page|pages}", "{n:page|pages}")
BUILD_IMAGES = Phrase("{n:image|images}", "{n:image|images}")
BUILD_ALSO = Phrase("Also: {files}", "Et aussi : {files}")
BUILD_REMOVED = Phrase(
    "Removed {n:file|files} of an earlier build.", "Retiré d'une production précédente : {n:fichier|fichiers}."
)
BUILD_DONE = Phrase("Wrote {n:file|files}.", "Terminé : {n:fichier|fichiers}.")
BUILD_DONE_WITH = Phrase("Wrote {n:file|files}, with {found}.", "Terminé : {n:fichier|fichiers}, avec {found}.")
BUILD_GUIDE = Phrase(
    "Start with {file}: it says what to print, and how.", "Commencez par {file} : il dit quoi imprimer, et comment."
)
BUILD_NO_CHANGE = Phrase("No card has changed: nothing to print.", "Aucune carte n'a changé : rien à imprimer.")
BUILD_CARDS_CHANGED = Phrase("{piece}, changed: {cards}", "{piece}, modifications : {cards}")
BUILD_CARDS_ADDED = Phrase("{piece}, added: {cards}", "{piece}, ajouts : {cards}")
BUILD_CARDS_REMOVED = Phrase("{piece}, removed: {cards}", "{piece}, retraits : {cards}")
BUILD_COPIES = Phrase("{piece}, copies: {cards}", "{piece}, exemplaires : {cards}")
BUILD_UP_TO_DATE = Phrase("Everything is up to date.", "Tout est à jour.")
BUILD_FAILED = Phrase("Nothing was written: {found}.", "Rien n'a été écrit : {found}.")

# tablee build --watch
WATCHING = Phrase("Watching for changes (Ctrl-C stops it).", "En attente de modifications (Ctrl-C pour arrêter).")
WATCH_CHANGED = Phrase("{time} Changed: {files}", "{time} Modifié : {files}")

# tablee simulate
SIMULATE_HELP = Phrase(
    "Play many games with automatic players, to see how long and how fair they are.",
    "Jouer de nombreuses parties automatiques, pour en voir la durée et l'équité.",
)
SIMULATE_GAMES_HELP = Phrase("How many games; 1000 unless told.", "Le nombre de parties ; 1000 par défaut.")
SIMULATE_PLAYERS_HELP = Phrase("How many players; 4 unless told.", "Le nombre de joueurs ; 4 par défaut.")
SIMULATE_SEED_HELP = Phrase(
    "The same seed gives the same games; 1 unless told.", "Même graine, mêmes parties ; 1 par défaut."
)
SIMULATE_JOBS_HELP = Phrase(
    "How many cores to use; all unless told.", "Le nombre de cœurs à utiliser ; tous par défaut."
)
SIMULATE_CHART_HELP = Phrase(
    "Also draw the charts in an SVG file.", "Dessiner aussi les graphiques dans un fichier SVG."
)
SIMULATE_CHART = Phrase("Chart: {file}", "Graphique : {file}")
SIMULATE_PLAYED = Phrase("{done:,} of {games:,} games", "{done:,} parties sur {games:,}")

# deck validate
VALIDATE_HELP = Phrase(
    "Check decks, definitions and sheets, and that every card fits.",
    "Vérifier paquets, définitions et feuilles, et que chaque carte tient.",
)
VALIDATE_FIX_HELP = Phrase("Mend what can mean only one thing.", "Corriger ce qui n'a qu'un sens possible.")
VALIDATE_FORMAT_HELP = Phrase(
    "How to report; github annotates a pull request.", "La forme du rapport ; github annote une pull request."
)
VALIDATE_CHECKED = Phrase(
    "{files:file|files}, {cards:card|cards}: {found}.", "{files:fichier|fichiers}, {cards:carte|cartes} : {found}."
)
VALIDATE_INSTALLED = Phrase(
    "Those are the installed games, since this folder is in no project. To check a deck of yours, name it.",
    "Il s'agit des jeux installés, car ce dossier n'est dans aucun projet. Pour vérifier votre paquet, nommez-le.",
)
VALIDATE_FOUND = Phrase("{found}.", "{found}.")
VALIDATE_CLEAN = Phrase("no problem", "aucun problème")
VALIDATE_FIXED = Phrase("{place}: mended [{code}]", "{place}: corrigé [{code}]")
VALIDATE_BAD_FORMAT = Phrase("--format takes one of: {formats}.", "--format accepte l'une de ces valeurs : {formats}.")
VALIDATE_TWO_FORMATS = Phrase("Give --json or --format, not both.", "Donnez --json ou --format, pas les deux.")

# deck import
IMPORT_HELP = Phrase(
    "Add questions from a spreadsheet or another quiz tool to a deck.\n\nReads CSV, TSV, XLSX, ODS, "
    "JSON, YAML, Markdown, plain text, OpenQuizzDB, GIFT, Moodle XML, Aiken, Kahoot, Open Trivia DB, "
    "OpenTriviaQA, FrenchMedMCQA and Red-DiscordBot's lists.",
    "Ajouter à un paquet les questions d'un tableur ou d'un autre outil.\n\nLit CSV, TSV, XLSX, ODS, "
    "JSON, YAML, Markdown, texte brut, OpenQuizzDB, GIFT, Moodle XML, Aiken, Kahoot, Open Trivia DB, "
    "OpenTriviaQA, FrenchMedMCQA et les listes de Red-DiscordBot.",
)
IMPORT_FILES_HELP = Phrase("The files to read.", "Les fichiers à lire.")
IMPORT_OUT_HELP = Phrase(
    "The deck to make or add to; with --round all, a folder.",
    "Le paquet à créer ou compléter ; avec --round all, un dossier.",
)
IMPORT_ROUND_HELP = Phrase(
    "The deck's round, needed for a new deck; all deals whole games into three decks.",
    "La manche du paquet, requise s'il est nouveau ; all répartit des parties entières en trois paquets.",
)
IMPORT_PLAYERS_HELP = Phrase(
    "With --round all, how many will play; 5 unless told.", "Avec --round all, le nombre de joueurs ; 5 par défaut."
)
IMPORT_CASH_ONLY_HELP = Phrase(
    "Take the questions that have no wrong choices too, to be played Cash.",
    "Prendre aussi les questions sans mauvais choix, à jouer en Cash.",
)
IMPORT_THEME_HELP = Phrase("One theme for all.", "Un même thème pour toutes.")
IMPORT_LANGUAGE_HELP = Phrase(
    "Which of a file's languages to read.", "La langue à lire dans un fichier qui en a plusieurs."
)
IMPORT_CREDIT_HELP = Phrase("The source, where a file names none.", "La source, si le fichier n'en cite pas.")
IMPORT_LICENCE_HELP = Phrase("That source's licence.", "La licence de cette source.")
IMPORT_DROP_NUMBERS_HELP = Phrase("Remove the “1.” before each question.", "Retirer le « 1. » des questions.")
IMPORT_COUNT_FROM_HELP = Phrase(
    "Where answers are numbers, that of the first choice.", "Si les réponses sont des numéros, celui du premier choix."
)
IMPORT_COUNTS = Phrase(
    "{read:question|questions} read: {imported:,} imported, {skipped:,} skipped.",
    "{read:question lue|questions lues} : {imported:importée|importées}, {skipped:écartée|écartées}.",
)
IMPORT_DECK = Phrase(
    "{deck}: {cards:new card|new cards}{ids}, {spare:question|questions} in spare.",
    "{deck} : {cards:nouvelle carte|nouvelles cartes}{ids}, {spare:question|questions} en réserve.",
)
IMPORT_MORE_REPEATS = Phrase(
    "{count:more question was|more questions were} already there; --json lists them all.",
    "{count:autre question y figurait|autres questions y figuraient} déjà ; --json en donne la liste.",
)
IMPORT_SPARE = Phrase(
    "Spare questions are not printed: a card needs {size}.",
    "La réserve n'est pas imprimée : une carte demande {size} questions.",
)
IMPORT_SPARE_BY_THEME = Phrase(
    "Spare questions are not printed: a card needs {size} of one theme. "
    "To mix themes, import into a new deck with --theme.",
    "La réserve n'est pas imprimée : une carte demande {size} questions d'un même thème. "
    "Pour mêler les thèmes, importez dans un nouveau paquet avec --theme.",
)
IMPORT_GAMES = Phrase(
    "Enough for {games:whole game|whole games} with {players} players.",
    "De quoi jouer {games:partie entière|parties entières} à {players} joueurs.",
)
IMPORT_NO_GAME = Phrase(
    "Not yet a whole game for {players} players.", "Pas encore de quoi jouer une partie entière à {players} joueurs."
)
IMPORT_CARDS_OF = Phrase("{count:card|cards} for the {round}", "{count:carte|cartes} {round}")
IMPORT_LACKING = Phrase(
    "One more game needs {questions:more question|more questions}: {cards}.",
    "Pour une partie de plus, il manque {questions:question|questions} : {cards}.",
)
IMPORT_LACKING_CHOICES = Phrase(
    "At least {count} of them must have wrong choices.", "Il en faut au moins {count} avec de mauvais choix."
)
IMPORT_NEXT = Phrase("To print: tablee build {deck}", "Pour imprimer : tablee build {deck}")
NOTHING_WRITTEN = Phrase("Nothing was written.", "Rien n'a été écrit.")

# deck add
ADD_HELP = Phrase(
    "Check one question and add it to a deck. What the flags leave out is asked for.",
    "Vérifier une question et l'ajouter à un paquet. Ce que les options omettent est demandé.",
)
ADD_DECK_HELP = Phrase("The deck, new or not.", "Le paquet, nouveau ou non.")
ADD_TEXT_HELP = Phrase("The question.", "La question.")
ADD_ANSWER_HELP = Phrase("The right answer.", "La bonne réponse.")
ADD_WRONG_HELP = Phrase("A wrong choice; give three.", "Un mauvais choix ; il en faut trois.")
ADD_ACCEPT_HELP = Phrase("Another right answer. May be repeated.", "Une autre réponse juste. Peut se répéter.")
ADD_CASH_ONLY_HELP = Phrase("It has no wrong choices.", "Elle n'a pas de mauvais choix.")
ADD_DIFFICULTY_HELP = Phrase("From 1 (a child knows) to 5.", "De 1 (un enfant le sait) à 5.")
ADD_CATEGORY_HELP = Phrase("Its broad subject.", "Son grand domaine.")
ADD_NOTE_HELP = Phrase("To read out after the answer.", "À lire après la réponse.")
ADD_PICTURE_HELP = Phrase(
    "A picture to show; it is copied beside the deck.", "Une image à montrer, copiée près du paquet."
)
ADD_THEME_HELP = Phrase("Its theme.", "Son thème.")
ADD_CREDIT_HELP = Phrase("Its source and licence.", "Sa source et sa licence.")
ASK_ROUND = Phrase("Round ({rounds})", "Manche ({rounds})")
ASK_THEME = Phrase("Theme", "Thème")
ASK_QUESTION = Phrase("Question", "Question")
ASK_ANSWER = Phrase("Right answer", "Bonne réponse")
ASK_WRONG_CHOICE = Phrase("Wrong choice {number}", "Mauvais choix {number}")
ASK_NEW_ACCEPTED = Phrase("Other accepted answer (Enter for none)", "Autre réponse acceptée (Entrée si aucune)")
ASK_KEEP_ACCEPTED = Phrase("Other accepted answer (- removes it)", "Autre réponse acceptée (- la retire)")
ADD_AGAIN = Phrase(
    "Mend it; Enter keeps a text, and Ctrl-C gives up.", "Corrigez ; Entrée garde un texte, Ctrl-C abandonne."
)
ADD_ON_CARD = Phrase(
    "Added to {deck}, where it completes card {card}.", "Ajoutée à {deck}, où elle complète la carte {card}."
)
ADD_IN_SPARE = Phrase(
    "Added to {deck}, in spare: its card needs {lacking:more question|more questions}.",
    "Ajoutée à {deck}, en réserve : il manque {lacking:question|questions} pour faire sa carte.",
)
COLON = Phrase(": ", " : ")

# deck export
EXPORT_HELP = Phrase(
    "Write decks as CSV, XLSX, GIFT or Moodle XML.", "Écrire des paquets en CSV, XLSX, GIFT ou Moodle XML."
)
EXPORT_OUT_HELP = Phrase("The file to write.", "Le fichier à écrire.")
EXPORT_FORMAT_HELP = Phrase("By default, what the file's name says.", "Par défaut, selon le nom du fichier.")
EXPORT_WRITTEN = Phrase("{file}: {questions:question|questions}.", "{file} : {questions:question|questions}.")

# deck stats
STATS_HELP = Phrase(
    "Count cards against a full box, with themes, lengths and the places of the answers.",
    "Compter cartes et questions : ce qui manque à la boîte, thèmes, longueurs, place des réponses.",
)

# deck schema
SCHEMA_HELP = Phrase(
    "Give the JSON Schemas with which editors complete and check files.",
    "Donner les schémas JSON avec lesquels un éditeur complète et vérifie les fichiers.",
)
SCHEMA_NAME_HELP = Phrase(
    "deck (the default), sheet, piece, game, or a game's own kind, such as le18-track.",
    "deck (par défaut), sheet, piece, game, ou un type propre à un jeu, comme le18-track.",
)
SCHEMA_GAME_HELP = Phrase("The game whose schema is meant.", "Le jeu dont on veut le schéma.")
SCHEMA_OUT_HELP = Phrase(
    "Write them all, or those named, in this folder.", "Les écrire tous, ou ceux demandés, dans ce dossier."
)

# tablee referee score
SCORE_HELP = Phrase(
    "Score filled-in sheets, and say why.", "Compter les points de feuilles remplies, en disant pourquoi."
)
SCORE_SHEETS_HELP = Phrase(
    "One game in each file: YAML, CSV, XLSX, ODS or a filled PDF form.",
    "Une partie par fichier : YAML, CSV, XLSX, ODS ou formulaire PDF rempli.",
)
SCORE_CSV_HELP = Phrase("Also write the results as a table.", "Écrire aussi les résultats dans un tableau.")
SCORE_PDF_HELP = Phrase("Also write them as pages to print.", "Les écrire aussi sur des pages à imprimer.")
PDF_EDITION_HELP = Phrase(
    "The language of the PDF: fr, the default, en, or another edition of the game.",
    "La langue du PDF : fr, par défaut, en, ou une autre édition du jeu.",
)
WROTE = Phrase("Wrote {file}.", "{file} est écrit.")
SCORE_NO_WINNER = Phrase("No winner yet: {found}.", "Pas encore de vainqueur : {found}.")

# tablee referee standings
STANDINGS_HELP = Phrase(
    "Rank the players of many games: a season.", "Classer les joueurs de plusieurs parties : une saison."
)
STANDINGS_FILES_HELP = Phrase(
    "Sheets, logs of live play, or folders of them, oldest first.",
    "Des feuilles, des journaux de parties ou leurs dossiers, les plus anciens d'abord.",
)
STANDINGS_CSV_HELP = Phrase("Also write the standings as a table.", "Écrire aussi le classement dans un tableau.")
STANDINGS_PDF_HELP = Phrase(
    "Also write them on one page with a chart.", "L'écrire aussi sur une page, avec un graphique."
)

# tablee referee new
NEW_HELP = Phrase(
    "Write a blank sheet, or fill one in by asking.", "Écrire une feuille vierge, ou en remplir une par questions."
)
NEW_PLAYERS_HELP = Phrase(
    "Names with commas between, or how many.", "Les noms séparés par des virgules, ou leur nombre."
)
NEW_CHAMPION_HELP = Phrase(
    "Who has the armchair, in a game with one; the first named unless told.",
    "Qui a le fauteuil, si le jeu en a un ; le premier nom par défaut.",
)
NEW_OUT_HELP = Phrase("The file; build/GAME-sheet.yaml unless told.", "Le fichier ; build/JEU-sheet.yaml par défaut.")
NEW_FORMAT_HELP = Phrase("By default, what the file's name says.", "Par défaut, ce qu'indique le nom du fichier.")
NEW_ASK_HELP = Phrase("Fill it in now, one question at a time.", "La remplir tout de suite, question par question.")
NEW_BLANK = Phrase("Wrote {file}. Fill it in, then: {command}", "{file} est écrit. Remplissez-le, puis : {command}")
NEW_ASK_IS_YAML = Phrase(
    "--ask writes YAML: leave --format out, and end the name in .yaml.",
    "--ask écrit du YAML : retirez --format, et terminez le nom par .yaml.",
)

# tablee referee scan and keep
SCAN_HELP = Phrase("Read paper sheets from photos and scans.", "Lire des feuilles d'après des photos ou des scans.")
SCAN_FILES_HELP = Phrase(
    "Photos (JPEG, PNG, HEIC), scanned or filled PDF files, or folders of them: all of one game.",
    "Photos (JPEG, PNG, HEIC), PDF scannés ou remplis, ou dossiers : tous d'une même partie.",
)
SCAN_OUT_HELP = Phrase("The sheet file to write.", "Le fichier de partie à écrire.")
SCAN_CARD_HELP = Phrase(
    "The card that was played; NAME=ID for one player's. May be repeated.",
    "La carte jouée ; NOM=ID pour celle d'un joueur. Peut se répéter.",
)
SCAN_CHAMPION_HELP = Phrase("The Champion's name.", "Le nom du Champion.")
SCAN_START_HELP = Phrase(
    "A player's start square, such as Ana=-1. May be repeated.",
    "La case de départ d'un joueur, comme Ana=-1. Peut se répéter.",
)
SCAN_ADD_HELP = Phrase(
    "Add these sheets to the game in --out, such as the Défi to its Compet'.",
    "Ajouter ces feuilles à la partie de --out, par exemple le Défi à sa Compet'.",
)
SCAN_ASK_NAMES_HELP = Phrase(
    "Take no name from the evening's last game.", "Ne reprendre aucun prénom de la dernière partie de la soirée."
)
SCAN_NO_ASK_HELP = Phrase("Ask nothing: leave every doubt open.", "Ne rien demander : laisser chaque doute ouvert.")
KEEP_HELP = Phrase(
    "Keep the layouts of your redesigned forms, so that their sheets can always be scanned.",
    "Conserver la mise en page de vos feuilles redessinées, pour toujours pouvoir les scanner.",
)
SCAN_WRITTEN = Phrase(
    "Read {count:sheet|sheets} into {file}. The annotated copies are in {folder}.",
    "{count:feuille lue|feuilles lues} dans {file}. Les copies annotées sont dans {folder}.",
)
SCAN_NEXT = Phrase(
    "Settle what is open in {file}, then run “tablee referee score” on it.",
    "Tranchez ce qui reste ouvert dans {file}, puis lancez « tablee referee score » dessus.",
)
SCAN_NO_WINNER = Phrase(
    "No winner yet: {count:thing|things} to read on the paper.",
    "Pas encore de vainqueur : {count:élément|éléments} à lire sur le papier.",
)
SCAN_OPEN_POINT = Phrase("{place}: decision: {why} [{code}]", "{place}: décision: {why} [{code}]")
KEEP_NOTHING_NEW = Phrase("Every form's layout is kept already.", "Toutes les mises en page sont déjà conservées.")

# tablee referee play
PLAY_HELP = Phrase(
    "Run a whole game, saving each move.\n\nIt asks for what it is not told. Moves come from single keys, "
    "or one a line from standard input.",
    "Mener une partie entière, en enregistrant chaque coup.\n\nCe qui n'est pas donné est demandé. Les "
    "coups viennent du clavier, ou de l'entrée standard, un par ligne.",
)
PLAY_PLAYERS_HELP = Phrase(
    "Names in the order of play, with commas between.", "Les noms dans l'ordre du jeu, séparés par des virgules."
)
PLAY_DRAW_HELP = Phrase(
    "Let the referee draw and roll, or tell it real cards and dice.",
    "Laisser l'arbitre tirer au sort, ou lui annoncer de vraies cartes et de vrais dés.",
)
PLAY_SEED_HELP = Phrase(
    "Let the referee draw and roll, the same way each time.",
    "Laisser l'arbitre tirer au sort, toujours de la même façon.",
)
PLAY_LOG_HELP = Phrase(
    "The game's file: resumed if it exists, begun if not.",
    "Le fichier de la partie : reprise s'il existe, commencée sinon.",
)
PLAY_RESUME_HELP = Phrase("Resume the game last played.", "Reprendre la dernière partie jouée.")
PLAY_OUT_HELP = Phrase(
    "The folder of logs and sheets; build/games unless told.",
    "Le dossier des journaux et des feuilles ; build/games par défaut.",
)
PLAY_PLAIN_HELP = Phrase(
    "Lines and Enter in place of a full screen, as for a screen reader.",
    "Des lignes et Entrée au lieu du plein écran, pour un lecteur d'écran.",
)
SEED_AND_REAL = Phrase(
    "--seed is for the referee's draws: it cannot go with --real.",
    "--seed sert aux tirages de l'arbitre : il ne va pas avec --real.",
)

# tablee referee new --ask
INTERVIEW_KEYS = Phrase(
    "Enter leaves a reply blank, {back} goes back one, and Ctrl-C stops and keeps what you have given.",
    "Entrée laisse une réponse vide, {back} revient en arrière, et Ctrl-C arrête en gardant ce qui est saisi.",
)

# The questions of tablee referee scan
DOUBT = Phrase("{about}: {why}", "{about} : {why}")
EXPECTED = Phrase("Expected: {text}", "Attendu : {text}")
KEY_OFFER = Phrase("[{key}] {meaning}", "[{key}] {meaning}")
ENTER_IF_EXPECTED = Phrase("[Enter] it says that", "[Entrée] c'est bien cela")
ENTER_FOR = Phrase("[Enter] {meaning}", "[Entrée] {meaning}")
ACCEPT_ALL = Phrase("accept all", "tout accepter")
FLIP_ONE = Phrase("flip one", "en inverser un")
CORRECT_ONE = Phrase("correct one", "en corriger un")
NUMBER_AND_ENTER = Phrase("number, Enter", "numéro, Entrée")
ALL_WRONG = Phrase("all wrong", "tous faux")
REST_WRONG = Phrase("the rest are wrong", "les autres sont faux")
ONE_BY_ONE = Phrase("one by one", "un par un")
UNCHECKED = Phrase("{reading}? Not read: look at it", "{reading} ? Non lu : à vérifier")
RIGHT = Phrase("right", "juste")
OR_TYPE_SEVERAL = Phrase("or type {numbers}, with ; between them", "ou tapez {numbers}, séparés par ;")
TAB_FOR_SUGGESTION = Phrase("[Tab] “{text}”", "[Tab] « {text} »")
OR_TYPE = Phrase("or type what it says", "ou tapez ce qui est écrit")
TICKED = Phrase("ticked", "cochée")
REPLY_REFUSED = Phrase("“{text}” cannot go here. Type {wanted}.", "« {text} » ne convient pas ici. Tapez {wanted}.")
A_KEY = Phrase("one of the keys shown", "l'une des touches proposées")
RETAKE_FIRST = Phrase(
    "To mend that first, press Ctrl-C, then scan again with --force.",
    "Pour y remédier d'abord, faites Ctrl-C, puis rescannez avec --force.",
)
REST_LEFT_OPEN = Phrase("The rest is left open.", "Le reste est laissé ouvert.")
WRONG = Phrase("wrong", "faux")
NOTHING = Phrase("nothing", "rien")
LEAVE_OPEN = Phrase("leave open", "laisser ouvert")
GO_BACK = Phrase("go back", "revenir")

# tablee referee serve
SERVE_HELP = Phrase(
    "Run a game night on a television and the players' phones.",
    "Mener une soirée sur la télévision et les téléphones des joueurs.",
)
SERVE_LAN_HELP = Phrase(
    "Let in the phones of this network. Only for one that you trust.",
    "Ouvrir aux téléphones de ce réseau. Seulement s'il est de confiance.",
)
SERVE_PORT_HELP = Phrase("By default 8017, or else a free one.", "Par défaut 8017, ou sinon un port libre.")
SERVE_NO_BROWSER_HELP = Phrase("Only print the addresses.", "Seulement afficher les adresses.")
SERVE_NEW_HELP = Phrase(
    "Open a new room, even if tonight's is unfinished.",
    "Ouvrir un nouveau salon, même si celui de ce soir n'est pas fini.",
)
SERVE_ADDRESSES = {
    "host": Phrase("Host (keep it to yourself): {address}", "Animation (à garder pour vous) : {address}"),
    "screen": Phrase("Television: {address}", "Télévision : {address}"),
    "join": Phrase("Players: {address}", "Joueurs : {address}"),
}
SERVE_RESUMED = Phrase(
    "The game goes on where it stopped. For another, add --new.",
    "La partie reprend où elle s'était arrêtée. Pour une autre, ajoutez --new.",
)
SERVE_LOG = Phrase(
    "Every move is saved in {log}. Ctrl-C stops, and the same command resumes.",
    "Chaque coup est enregistré dans {log}. Ctrl-C arrête, et la même commande reprend.",
)
SERVE_NEW_LOG = Phrase(
    "Every move is saved in {log}. Ctrl-C stops, and the same command without --new resumes.",
    "Chaque coup est enregistré dans {log}. Ctrl-C arrête, et la même commande sans --new reprend.",
)
SERVE_ALREADY = Phrase(
    "This game night is already running, and its host's page is {address}\n"
    "Stop it first with Ctrl-C in its terminal or, for a second room beside it, add --new.",
    "Cette soirée est déjà en cours, et sa page d'animation est {address}\n"
    "Arrêtez-la d'abord par Ctrl-C dans son terminal ou, pour un second salon à côté, ajoutez --new.",
)
SERVE_MOVED = Phrase(
    "The room is no longer on port {port}. Open the television's page again, and have each phone scan its code.",
    "Le salon n'est plus sur le port {port}. Rouvrez la page de la télévision, et faites scanner son code à chacun.",
)
SERVE_ONLY_HERE = Phrase(
    "Only this computer can connect (127.0.0.1). To let phones in, run the command again with --lan.",
    "Seul cet ordinateur peut se connecter (127.0.0.1). Pour ouvrir aux téléphones, relancez la commande avec --lan.",
)
SERVE_ON_LAN = Phrase(
    "Phones on the same Wi-Fi can join. If they cannot, allow Python through this computer's firewall.",
    "Les téléphones du même Wi-Fi peuvent rejoindre. Sinon, autorisez Python dans le pare-feu de cet ordinateur.",
)
SERVE_NO_NETWORK = Phrase(
    "This computer's address on the network was not found. Connect it to the Wi-Fi, then run the command again.",
    "L'adresse de cet ordinateur sur le réseau est introuvable. Connectez-le au Wi-Fi, puis relancez la commande.",
)
