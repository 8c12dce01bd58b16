"""What the referee says in every game."""

from collections.abc import Sequence

from pipeline.problems import Localised, Phrase, error

# The setup
IN_ORDER = Phrase("List them in the order of play.", "Notez-les dans l'ordre du jeu.")
PLAYER_COUNT = Phrase(
    "This game is for {least} to {most} players, not {count}.", "Ce jeu se joue de {least} à {most}, pas à {count}."
)
FIXED_PLAYER_COUNT = Phrase(
    "This game is for {seats:player|players}, not {count}.", "Ce jeu se joue à {seats}, pas à {count}."
)
SHEET_PLAYER_COUNT = error(
    "player-count",
    en=("the sheet has {count:player|players}", "{rule} List each player once."),
    fr=("la feuille compte {count:joueur|joueurs}", "{rule} Notez chaque joueur une fois."),
)
BAD_NAME = Phrase(
    "A player's name has 1 to {limit} characters, none of them a control character.",
    "Le nom d'un joueur compte de 1 à {limit} caractères, sans caractère de contrôle.",
)
SAME_NAME = Phrase(
    "Two players are called “{name}”: add an initial to one.",
    "Deux joueurs s'appellent « {name} » : ajoutez une initiale à l'un d'eux.",
)
ALIKE = Phrase(
    "“{one}” and “{other}” would be one player on the sheet: add an initial.",
    "« {one} » et « {other} » ne feraient qu'un sur la feuille : ajoutez une initiale.",
)
NO_SUCH_LEVEL = Phrase(
    "This game has no level {level}. Levels: {levels}.", "Ce jeu n'a pas de niveau {level}. Niveaux : {levels}."
)
NO_SUCH_OPTION = Phrase("This game has no option “{name}”. {offer}", "Ce jeu n'a pas d'option « {name} ». {offer}")
YES_OR_NO = Phrase(
    "The option “{option}” is yes or no, not “{word}”.", "L'option « {option} » vaut oui ou non, pas « {word} »."
)
BAD_OPTION = Phrase("Write an option as NAME=VALUE, not “{text}”.", "Une option s'écrit NOM=VALEUR, et non « {text} ».")

# Moves
NO_SUCH_MOVE = Phrase("“{name}” is not a move. {offer}", "« {name} » n'est pas un coup. {offer}")
WORD_MEANT = Phrase("Did you mean “{word}”?", "Vouliez-vous dire « {word} » ?")
WORDS_KNOWN = Phrase("Use one of: {words}.", "Mots possibles : {words}.")
NOT_NOW = Phrase("“{name}” cannot be played now.", "« {name} » ne peut pas se jouer maintenant.")
TAKES_NOTHING = Phrase("Nothing may follow “{name}”.", "Rien ne doit suivre « {name} ».")
GAME_OVER = Phrase("The game is over.", "La partie est finie.")

# Results
PLAYER = Phrase("Player", "Joueur")
SCORES = Phrase("Scores", "Scores")
LEVEL = Phrase("Level", "Niveau")

# Names in a sentence
GAMES_WORD = Phrase("{games_word}", "{games_word}")
_AND = Phrase("{first} and {last}", "{first} et {last}")
_OR = Phrase("{first} or {last}", "{first} ou {last}")


def translatable(name: str) -> Localised:
    """A name of the game's that the referee says alike in both languages, and that an edition may print otherwise."""
    return GAMES_WORD(games_word=name)


def all_of(items: Sequence[Localised]) -> Localised:
    """“Ana, Bob and Chloé”."""
    return _joined(items, _AND)


def any_of(items: Sequence[Localised]) -> Localised:
    """“Ana, Bob or Chloé”."""
    return _joined(items, _OR)


def _joined(items: Sequence[Localised], link: Phrase) -> Localised:
    *first, last = items or [""]
    return link(first=first, last=last) if first else last
