"""What can go wrong in live play."""

from pipeline.problems import Phrase, error, warning

NOT_A_LOG = error(
    "not-a-log",
    en=("this is not the log of a game", "Give a log that “tablee referee play” wrote, or a new name to start a game."),
    fr=(
        "ce n'est pas le journal d'une partie",
        "Donnez un journal écrit par « tablee referee play », ou un nouveau nom pour commencer une partie.",
    ),
)
BAD_HEADING = error(
    "log-heading",
    en=(
        "the “{key}” line of the log is missing or damaged",
        "The game cannot resume without it. Mend it by hand; a sound one reads: {example}",
    ),
    fr=(
        "la ligne « {key} » du journal manque ou est abîmée",
        "La partie ne peut pas reprendre sans elle. Corrigez-la à la main, sur ce modèle : {example}",
    ),
)
BAD_SETUP = error(
    "log-heading",
    en=("the game of this log cannot be set up. {reason}", "Mend the first lines of the log by hand."),
    fr=(
        "la partie de ce journal ne peut pas être mise en place. {reason}",
        "Corrigez à la main les premières lignes du journal.",
    ),
)
LOG_TOO_LONG = error(
    "log-too-long",
    en=("the log has more than {limit:,} lines", "No game is that long: check that this is the right file."),
    fr=("le journal a plus de {limit:,} lignes", "Aucune partie n'est si longue : vérifiez que c'est le bon fichier."),
)
LOG_FULL = error(
    "log-too-long",
    en=("the log is full, so this move was not played", "What was played is kept. Start a new game, with a new log."),
    fr=(
        "le journal est plein, ce coup n'a donc pas été joué",
        "Les coups joués sont gardés. Commencez une partie dans un nouveau journal.",
    ),
)
LOG_DAMAGED = warning(
    "log-damaged",
    en=(
        "the log is damaged here. {reason}",
        "The game resumes just before this line, without the last {left:line|lines}. The damaged log is kept whole "
        "as {copy}.",
    ),
    fr=(
        "le journal est abîmé ici. {reason}",
        "La partie reprend juste avant cette ligne, en laissant de côté {left:ligne|lignes}. Le journal abîmé est "
        "gardé entier dans {copy}.",
    ),
)
CONTENT_DAMAGED = warning(
    "log-damaged",
    en=(
        "the log's copy of the game's content is missing or damaged",
        "The game resumes with today's content, which is the same unless it has been edited or upgraded since.",
    ),
    fr=(
        "la copie du contenu du jeu manque dans le journal ou est abîmée",
        "La partie reprend avec le contenu actuel, qui est le même s'il n'a été ni modifié ni mis à jour.",
    ),
)
LINE_NOT_READ = warning(
    "log-damaged",
    en=("this line of the log is not read", "Remove it, or begin it with # if it is a note."),
    fr=("cette ligne du journal n'est pas lue", "Retirez-la, ou commencez-la par # si c'est une note."),
)
KEY_TWICE = error(
    "log-heading",
    en=("“{key}” has another value on line {line} of the log", "Keep the right one of the two lines."),
    fr=("« {key} » a une autre valeur à la ligne {line} du journal", "Gardez celle des deux lignes qui est juste."),
)
LOG_CHANGED = error(
    "log-changed",
    en=(
        "another program has changed the log, so the move was not played",
        "If the game is open in another window, go on there. Otherwise quit and resume it.",
    ),
    fr=(
        "un autre programme a modifié le journal : le coup n'a pas été joué",
        "Si la partie est ouverte dans une autre fenêtre, continuez-y. Sinon, quittez et reprenez-la.",
    ),
)
MOVE_NOT_SAVED = error(
    "unwritable-file",
    en=(
        "the move cannot be saved, so it was not played: {cause}",
        "Make room and play it again. Earlier moves are safe.",
    ),
    fr=(
        "le coup ne peut pas être enregistré, il n'a donc pas été joué : {cause}",
        "Libérez de la place et rejouez-le. Les coups précédents sont à l'abri.",
    ),
)
ILLEGAL_MOVE = error(
    "illegal-move",
    en=("the rules forbid this move, and nothing has changed. {reason}", "{question} Moves on offer: {moves}."),
    fr=("les règles interdisent ce coup, rien n'a changé. {reason}", "{question} Coups possibles : {moves}."),
)
UNREADABLE_MOVE = error(
    "unreadable-move",
    en=("this move cannot be read, and nothing has changed. {reason}", "{question} Moves on offer: {moves}."),
    fr=("ce coup est incompréhensible, rien n'a changé. {reason}", "{question} Coups possibles : {moves}."),
)
AMBIGUOUS_MOVE = error(
    "ambiguous-move",
    en=("this could be several moves, and nothing has changed. {reason}", "{question} Moves on offer: {moves}."),
    fr=("ce coup est ambigu, rien n'a changé. {reason}", "{question} Coups possibles : {moves}."),
)
TOO_MANY_REFUSALS = error(
    "too-many-problems",
    en=("{limit} moves have been refused, so the rest are not read", "Check that these are the moves of this game."),
    fr=(
        "{limit} coups ont été refusés : la suite n'est pas lue",
        "Vérifiez que ce sont bien les coups de cette partie.",
    ),
)

NOT_A_MOVE = Phrase("The line is cut short, or is not a move.", "La ligne est tronquée, ou n'est pas un coup.")
UNDOES_ANOTHER = Phrase(
    "It undoes “{named}”, but the move before it is “{last}”.",
    "Elle annule « {named} », alors que le coup précédent est « {last} ».",
)
NOTHING_TO_UNDO = Phrase("There is no move to undo.", "Il n'y a aucun coup à annuler.")
MOVE_TOO_LONG = Phrase("A move has at most {limit} characters.", "Un coup compte au plus {limit} caractères.")
CONTROL_IN_MOVE = Phrase(
    "A move cannot hold control characters.", "Un coup ne peut pas contenir de caractère de contrôle."
)
UNDO = Phrase("undo", "annuler")
