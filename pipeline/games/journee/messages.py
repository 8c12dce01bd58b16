"""What the referee says of the stages, of a sheet and at the table."""

from pipeline.problems import Phrase, decision, error, warning

# The stages
SECOND_STAGES_FILE = error(
    "duplicate-stages",
    en=("the stages are already given in {first}", "Keep one file of this kind."),
    fr=("les étapes sont déjà données dans {first}", "Gardez un seul fichier de ce type."),
)
VALUE_TWICE = error(
    "duplicate-picture",
    en=("two pictures of this stage are worth {value}", "A stage has one picture of each value, from 500 to 100."),
    fr=("deux images de cette étape valent {value}", "Une étape a une image de chaque valeur, de 500 à 100."),
)
NAME_TWICE = error(
    "duplicate-picture",
    en=("two pictures of this stage are called “{name}”", "Rename one, so that a sheet can tell them apart."),
    fr=("deux images de cette étape s'appellent « {name} »", "Renommez-en une, pour les distinguer sur une feuille."),
)
NAME_WITHOUT_LETTERS = error(
    "bad-picture-name",
    en=("“{name}” cannot name a picture", "Use a word: on a sheet, a number stands for points."),
    fr=("« {name} » ne peut pas nommer une image", "Mettez un mot : sur une feuille, un nombre désigne des points."),
)
WORD_TOO_SHORT = error(
    "bad-picture-name",
    en=("“{name}” is too short to cut across three cards", "Choose a word of three letters or more."),
    fr=("« {name} » est trop court pour trois cartes", "Choisissez un mot d'au moins trois lettres."),
)
NO_STAGES = error(
    "missing-stages",
    en=("the stages of this game cannot be read", "Restore or mend content/journee/stages.yaml."),
    fr=("les étapes de ce jeu sont illisibles", "Rétablissez ou corrigez content/journee/stages.yaml."),
)

# A sheet
TOO_MANY_PICTURES = error(
    "picture-count",
    en=("{player} has {count} pictures", "A player makes one picture in each of the 7 stages."),
    fr=("{player} a {count} images", "Chaque joueur forme une seule image à chacune des 7 étapes."),
)
TOO_FEW_PICTURES = error(
    "picture-count",
    en=(
        "{player} has {count:picture|pictures}, yet {last} is the last to finish",
        "Everyone but the last has finished all 7 stages: add what is missing, or correct “last”.",
    ),
    fr=(
        "{player} a {count:image|images}, alors que {last} finit en dernier",
        "Tous sauf le dernier ont fini les 7 étapes : ajoutez ce qui manque, ou corrigez « last ».",
    ),
)
STOPPED_EARLY = warning(
    "stopped-early",
    en=(
        "{player} has only {count:picture|pictures}",
        "The last player may play on alone up to the end of stage 6. If the game stopped sooner, the score stands.",
    ),
    fr=(
        "{player} n'a que {count:image|images}",
        "Le dernier peut continuer seul jusqu'à la fin de l'étape 6. Si la partie s'est arrêtée avant, le score est"
        " bon.",
    ),
)
UNKNOWN_PICTURE = error(
    "unknown-picture",
    en=("stage {stage} has no picture called “{picture}”", "{offer} You may write its points instead."),
    fr=("l'étape {stage} n'a pas d'image « {picture} »", "{offer} Vous pouvez aussi écrire ses points."),
)
UNKNOWN_POINTS = error(
    "unknown-picture",
    en=(
        "no picture is worth {value}",
        "A picture is worth 500, 400, 300, 200 or 100, and counts once for its three cards.",
    ),
    fr=(
        "aucune image ne vaut {value}",
        "Une image vaut 500, 400, 300, 200 ou 100, une seule fois pour ses trois cartes.",
    ),
)
PICTURE_OUT_OF_PLACE = error(
    "unknown-picture",
    en=(
        "“{picture}” belongs to stage {its}, not to stage {stage}",
        "List one picture for each stage, in order from 1 to 7.",
    ),
    fr=(
        "« {picture} » appartient à l'étape {its}, pas à l'étape {stage}",
        "Notez une image par étape, dans l'ordre de 1 à 7.",
    ),
)
PICTURE_TWICE = error(
    "picture-held-twice",
    en=(
        "{holder} already holds “{picture}” (stage {stage}, {value} points)",
        "Nobody may make a picture that another player has started: look at the cards again.",
    ),
    fr=(
        "{holder} a déjà « {picture} » (étape {stage}, {value} points)",
        "On ne peut pas former une image commencée par un autre joueur : revoyez les cartes.",
    ),
)
UNKNOWN_STAGE = error(
    "unknown-stage",
    en=("there is no stage {stage}", "Write the number of the card's stage, from 1 to 7, and not its points."),
    fr=("il n'y a pas d'étape {stage}", "Notez le numéro de l'étape de la carte, de 1 à 7, et non ses points."),
)
THIRD_JOKER = error(
    "third-joker",
    en=(
        "both jokers of stage {stage} are already counted ({holders})",
        "A stage has only two jokers: look at the cards again.",
    ),
    fr=(
        "les deux jokers de l'étape {stage} sont déjà comptés ({holders})",
        "Une étape n'a que deux jokers : revoyez les cartes.",
    ),
)
JOKER_OUT_OF_REACH = error(
    "stage-not-reached",
    en=(
        "{player} has a joker of stage {stage} but never reached it",
        "A player draws from a stage only after finishing the one before.",
    ),
    fr=(
        "{player} a un joker de l'étape {stage} sans l'avoir atteinte",
        "On ne pioche dans une étape qu'après avoir fini la précédente.",
    ),
)
BONUS_OUT_OF_REACH = error(
    "stage-not-reached",
    en=(
        "{player} has the bonus of stage {stage} but no picture for it",
        "The bonus goes to the first to finish the stage.",
    ),
    fr=(
        "{player} a le bonus de l'étape {stage} sans en avoir l'image",
        "Le bonus revient au premier qui finit l'étape.",
    ),
)
NO_SUCH_BONUS = error(
    "no-such-bonus",
    en=("stage 7 has no bonus", "Only stages 1 to 6 have a bonus card: remove this one."),
    fr=("l'étape 7 n'a pas de bonus", "Seules les étapes 1 à 6 ont une carte bonus : retirez celui-ci."),
)
BONUS_TWICE = error(
    "bonus-claimed-twice",
    en=("{holder} already has the bonus of stage {stage}", "A stage has one bonus, for the first to finish it."),
    fr=("{holder} a déjà le bonus de l'étape {stage}", "Une étape n'a qu'un bonus, pour le premier qui la finit."),
)
UNKNOWN_LAST = error(
    "unknown-player",
    en=("“{name}” is not one of the players", "{offer}"),
    fr=("« {name} » n'est pas un des joueurs", "{offer}"),
)
LAST_MISSING = decision(
    "last-missing",
    en=(
        "the sheet does not say who finished last",
        "That player scores nothing for stage 7. When the game is over, add “last: NAME”.",
    ),
    fr=(
        "la feuille ne dit pas qui a fini en dernier",
        "Ce joueur ne marque rien à l'étape 7. Une fois la partie finie, ajoutez « last: NOM ».",
    ),
)


# Scores and standings
STANDINGS = Phrase("Standings", "Classement")
PILES = Phrase("Piles", "Paquets")
PICTURES = Phrase("Pictures", "Images")
JOKERS = Phrase("Jokers", "Jokers")
BONUSES = Phrase("Bonuses", "Bonus")
TOTAL = Phrase("Total", "Total")
STAGE = Phrase("Stage", "Étape")
MAKING = Phrase("Making", "En cours")
POINTS = Phrase("Points", "Points")
PILE = Phrase("Pile", "Pioche")
TOP_DISCARD = Phrase("Top discard", "Défausse")
FINISHED = Phrase("finished", "a fini")
WINS = Phrase("{names} wins with {total:,} points.", "{names} gagne avec {total:,} points.")
SHARE_THE_WIN = Phrase("{names} share the win with {total:,} points.", "{names} gagnent ex æquo avec {total:,} points.")
PENALTY = Phrase(
    "{player} is last to finish, and scores nothing for stage 7.",
    "{player} finit en dernier et ne marque rien à l'étape 7.",
)
PENALTY_COSTS = Phrase(
    "{player} is last to finish, and loses the {lost:,} points of stage 7.",
    "{player} finit en dernier et perd les {lost:,} points de l'étape 7.",
)
UNCLAIMED = Phrase(
    "Bonuses that nobody has claimed, by stage: {stages}.", "Bonus que personne n'a notés, par étape : {stages}."
)


# The setup
SEATING = Phrase(
    "The youngest first, then clockwise.", "Le plus jeune d'abord, puis dans le sens des aiguilles d'une montre."
)
ENDINGS = {
    "most-points": Phrase("One winner", "Un seul gagnant"),
    "shared-win": Phrase("Shared win", "Victoire partagée"),
}
STEALS_FROM = Phrase(
    "From which stage may jokers steal, 1 to 7? [1]",
    "À partir de quelle étape les jokers peuvent-ils voler, de 1 à 7 ? [1]",
)

# Prompts
YOUR_TURN = Phrase("{player} to play, in stage {stage} ({name}).", "À {player} de jouer, étape {stage} ({name}).")
WHICH_CARD = Phrase("Which card did {player} draw?", "Quelle carte {player} vient de piocher ?")
KEEP_IT = Phrase(
    "Does {player} start {card}? Still free: {free}.", "{player} commence {card} ? Encore libres : {free}."
)
DRAW = Phrase("Draw", "Piocher")
SHUFFLE_AND_DRAW = Phrase("Shuffle the discards and draw", "Mélanger la défausse et piocher")
TURN_OVER = Phrase("Turn them over unshuffled and draw", "La retourner sans mélanger et piocher")
TAKE = Phrase("Take {card} from the discards", "Prendre {card} sur la défausse")
STEAL = Phrase("Steal {card} from {victim}", "Voler {card} à {victim}")
KEEP = Phrase("Keep it", "La garder")
DISCARD = Phrase("Discard it", "La défausser")
STOP = Phrase("End the game now", "Arrêter la partie")
JOKER = Phrase("Joker", "Joker")

# News
BEGINS = Phrase("Shuffle each of the 7 piles. {player} begins.", "Mélangez chacun des 7 paquets. {player} commence.")
SHUFFLED = Phrase(
    "The discards of stage {stage} are shuffled into a new pile.",
    "La défausse de l'étape {stage} est mélangée et devient la pioche.",
)
TURNED_OVER = Phrase(
    "The discards of stage {stage} are turned over, unshuffled.",
    "La défausse de l'étape {stage} est retournée sans être mélangée.",
)
DRAWS = Phrase("{player} draws {card}.", "{player} pioche {card}.")
DRAWS_JOKER = Phrase("{player} draws a joker: +{points}.", "{player} pioche un joker : +{points}.")
DRAWS_AND_LAYS = Phrase("{player} draws {card} and lays it: {held}/3.", "{player} pioche {card} et la pose : {held}/3.")
TAKES_AND_LAYS = Phrase(
    "{player} takes {card} from the discards: {held}/3.", "{player} prend {card} sur la défausse : {held}/3."
)
KEEPS = Phrase("{player} keeps {card}: {held}/3.", "{player} garde {card} : {held}/3.")
DISCARDS = Phrase("{player} discards {card}.", "{player} défausse {card}.")
DRAWS_IN_VAIN = Phrase(
    "{player} draws {card} and discards it: {why}.", "{player} pioche {card} et la défausse : {why}."
)
ALREADY_MAKING = Phrase("{picture} is under way", "{picture} est en cours")
BELONGS_TO = Phrase("that picture is {holder}'s", "cette image est à {holder}")
COMPLETES = Phrase("{player} completes {picture}: +{points}.", "{player} termine {picture} : +{points}.")
BONUS = Phrase(
    "{player} is first to finish stage {stage}: bonus +{points}.",
    "{player} finit l'étape {stage} en premier : bonus +{points}.",
)
OPENS_STAGE = Phrase("Stage {stage}, {name}: {pictures}.", "Étape {stage}, {name} : {pictures}.")
STEALS = Phrase(
    "{player} turns a joker over and steals {card} from {victim}.",
    "{player} retourne un joker et vole {card} à {victim}.",
)
HANDS_OVER = Phrase(
    "{victim} gets {count:card|cards} of {card} in return.",
    "{victim} reçoit {count:carte|cartes} {card} en échange.",
)
ALONE = Phrase(
    "Only {player} is left, and may play on up to the end of stage 6.",
    "Tous les autres ont fini : {player} peut continuer jusqu'à la fin de l'étape 6.",
)

# Refusals
BAD_STEALS_FROM = Phrase(
    "“steals-from” is a stage from 1 to 7, and needs level 2.",
    "« steals-from » est une étape de 1 à 7, et demande le niveau 2.",
)
NOT_A_CARD = Phrase(
    "“{card}” is not a card of stage {stage}. Give its name, its points or “joker”.",
    "« {card} » n'est pas une carte de l'étape {stage}. Donnez son nom, ses points ou « joker ».",
)
NOT_IN_PILE = Phrase("No {card} is left in the pile.", "Il ne reste pas de carte {card} dans la pioche.")
NAME_THE_CARD = Phrase(
    "One card a turn: first say which card was drawn.",
    "Une seule carte par tour : dites d'abord laquelle a été piochée.",
)
KEEP_OR_DISCARD = Phrase(
    "One card a turn: first keep or discard the one drawn.",
    "Une seule carte par tour : gardez ou défaussez d'abord celle qui a été piochée.",
)
DRAW_FIRST = Phrase(
    "A turn begins by drawing a card or taking the top discard.",
    "Un tour commence en piochant ou en prenant le dessus de la défausse.",
)
NO_DISCARD = Phrase("This stage has no discard to take.", "Il n'y a rien sur la défausse de cette étape.")
CANNOT_TAKE = Phrase(
    "A player makes one picture a stage, and nobody else's. {player} cannot take {card}: {why}.",
    "On forme une seule image par étape, et jamais celle d'un autre. {player} ne peut pas prendre {card} : {why}.",
)
PILE_NOT_EMPTY = Phrase(
    "The discards are turned over only once the pile is empty.",
    "On ne retourne la défausse que lorsque la pioche est vide.",
)
CANNOT_STOP = Phrase(
    "The game goes on until only one player is left.", "La partie continue tant qu'il reste plus d'un joueur."
)
NO_STEALING = Phrase("Jokers steal only at level 2.", "Les jokers ne volent qu'au niveau 2.")
NO_STEALING_YET = Phrase(
    "In this game, jokers steal from stage {stage} onwards.",
    "Dans cette partie, les jokers ne volent qu'à partir de l'étape {stage}.",
)
STEAL_FROM_WHOM = Phrase("Name the opponent to steal from. {offer}", "Nommez l'adversaire à voler. {offer}")
SEVERAL_VICTIMS = Phrase("That could be any of: {names}.", "Cela peut désigner plusieurs joueurs : {names}.")
NO_JOKER = Phrase(
    "Stealing takes an unused joker of the stage being played.",
    "Pour voler, il faut un joker de l'étape en cours qui n'a pas encore servi.",
)
NOTHING_TO_STEAL = Phrase(
    "{victim} has no picture under way in stage {stage}, the joker's own.",
    "{victim} n'a pas d'image en cours à l'étape {stage}, celle du joker.",
)
NOT_ALONE = Phrase(
    "Only a lone card can be stolen: {victim} has two together.", "On ne vole qu'une carte isolée : {victim} en a deux."
)
WORTH_MORE = Phrase(
    "The cards handed over must be worth less than the card stolen.",
    "Les cartes données en échange doivent valoir moins que la carte volée.",
)


# Scanned sheets
PAPER_PICTURE = Phrase("{player}, picture of stage {stage}", "{player}, image de l'étape {stage}")
PAPER_JOKER = Phrase("{player}, joker of stage {stage}", "{player}, joker de l'étape {stage}")
PAPER_BONUS = Phrase("{player}, bonus of stage {stage}", "{player}, bonus de l'étape {stage}")
PAPER_LAST = Phrase("{player}, last to finish", "{player}, dernier à finir")
LAST_TWICE = Phrase(
    "{players} all say that they finished last: name one after “last”",
    "{players} disent tous avoir fini en dernier : nommez-en un après « last »",
)
SCORE_PARTS = Phrase(
    "pictures {pictures}, jokers {jokers}, bonuses {bonuses}", "images {pictures}, jokers {jokers}, bonus {bonuses}"
)


# The blank sheet
LEVEL_NOTE = Phrase("it changes no score", "il ne change aucun score")
HOW_TO_FILL = Phrase(
    "Between the brackets, with commas. “pictures”: each finished picture from stage 1 onwards, by its name or its "
    "points, such as [400, 100, 300]. “jokers”: the stage of each joker, such as [1, 3, 3]. “bonuses”: the stages "
    "that the player finished first.",
    "Entre les crochets, avec des virgules. « pictures » : chaque image finie à partir de l'étape 1, par son nom ou"
    " ses points, par exemple [400, 100, 300]. « jokers » : l'étape de chaque joker, par exemple [1, 3, 3]. « "
    "bonuses » : les étapes que le joueur a finies en premier.",
)
LAST_NOTE = Phrase(
    "the last to finish stage 7, who scores nothing for it", "le dernier à finir l'étape 7, qui n'y marque rien"
)


# Filling a sheet in by asking
WHICH_PICTURE = Phrase("{player}, stage {number} ({choices})", "{player}, étape {number} ({choices})")
WHICH_JOKERS = Phrase(
    "{player}: the stage of each joker, such as 1 3 3", "{player} : l'étape de chaque joker, par exemple 1 3 3"
)
WHICH_BONUSES = Phrase("{player}: the stages finished first", "{player} : les étapes finies en premier")
WHO_WAS_LAST = Phrase("Who was the last to finish?", "Qui a fini en dernier ?")


# The spreadsheet
STAGE_NUMBER = Phrase("Stage {number}", "Étape {number}")
LAST = Phrase("Last", "Dernier")
JOKERS_HELP = Phrase("The stage of each joker, such as 1 3 3.", "L'étape de chaque joker, par exemple 1 3 3.")
BONUSES_HELP = Phrase("The stages finished first, such as 1 4.", "Les étapes finies en premier, par exemple 1 4.")
LAST_HELP = Phrase("An x on the row of the last to finish stage 7.", "Un x sur la ligne du dernier à finir l'étape 7.")
PICTURES_HELP = Phrase(
    "Each stage's picture: its name or its points.", "L'image de chaque étape : son nom ou ses points."
)
TABLE_HINTS = {
    LAST_MISSING.code: Phrase(
        "When the game is over, put an x under “Last”, on that player's row.",
        "Une fois la partie finie, mettez un x sous « Dernier », sur la ligne de ce joueur.",
    )
}


# The television and the phones
THIRDS = Phrase("{n} of 3 cards", "{n:carte|cartes} sur 3")
BONUS_CARD = Phrase("Bonus", "Bonus")
YOUR_PICTURE = Phrase("Your picture", "Ton image")
YOUR_CARD = Phrase("Your last card", "Ta dernière carte")
YOUR_DAY = Phrase("Your day", "Ta journée")
YOU_PLAY = Phrase("Your turn!", "À toi !")
THEY_PLAY = Phrase("{player}'s turn", "À {player} de jouer")
