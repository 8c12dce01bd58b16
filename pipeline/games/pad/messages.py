"""All that a score pad says."""

from pipeline.problems import Phrase, error

# Mistakes in the pad
BAD_NAME = error(
    "bad-pad-name",
    en=(
        "“{name}” cannot name a field or a value",
        "Use letters, digits and “_”, starting with a letter, and none of: {reserved}. A “title” may be anything.",
    ),
    fr=(
        "« {name} » ne peut pas nommer un champ ou une valeur",
        "Utilisez lettres, chiffres et « _ », une lettre d'abord, hormis : {reserved}. Un « title » est libre.",
    ),
)
NAME_TWICE = error(
    "bad-pad-name",
    en=("“{name}” and “{other}” are the same name", "Rename one of them."),
    fr=("« {name} » et « {other} » sont un même nom", "Renommez l'un des deux."),
)
FIELD_TYPE = error(
    "bad-pad-field",
    en=(
        "a player cannot write “{name}” on a pad",
        "Give it “type: integer”, number, boolean or string, or “type: array” with such “items”.",
    ),
    fr=(
        "un joueur ne peut pas écrire « {name} » sur une feuille",
        "Donnez-lui « type: integer », number, boolean ou string, ou « type: array » avec de tels « items ».",
    ),
)
BOUNDS_CROSSED = error(
    "bad-pad-field",
    en=("the least of “{name}” is above its most", "Swap the two."),
    fr=("le minimum de « {name} » dépasse son maximum", "Échangez les deux."),
)
BAD_DEFAULT = error(
    "bad-pad-field",
    en=(
        "the default of “{name}” is not a value that it may have",
        "Change the default, or the field's type and bounds.",
    ),
    fr=(
        "la valeur par défaut de « {name} » ne lui est pas permise",
        "Changez cette valeur, ou le type et les bornes du champ.",
    ),
)
BAD_EXPRESSION = error(
    "bad-expression",
    en=(
        "this is not an expression: {cause}",
        "Write it without braces, as in “2 * moutons - loups” or “10 if berger else 0”.",
    ),
    fr=(
        "ceci n'est pas une expression : {cause}",
        "Écrivez-la sans accolades, comme « 2 * moutons - loups » ou « 10 if berger else 0 ».",
    ),
)
UNKNOWN_FILTER = error(
    "bad-expression",
    en=("there is no filter or test “{name}”", "{offer}"),
    fr=("il n'y a ni filtre ni test « {name} »", "{offer}"),
)
CANNOT_WORK = error(
    "bad-expression",
    en=(
        "“{name}” can never be worked out: {cause}",
        "A list needs a filter such as “| sum”, “| max” or “| length” before it is counted.",
    ),
    fr=(
        "« {name} » ne peut jamais se calculer : {cause}",
        "Une liste demande un filtre tel que « | sum », « | max » ou « | length » avant d'être comptée.",
    ),
)
UNKNOWN_NAME = error(
    "unknown-pad-name",
    en=("the pad has no “{name}” that can stand here", "{offer}"),
    fr=("la feuille n'a pas de « {name} » qui puisse figurer ici", "{offer}"),
)
USED_TOO_EARLY = error(
    "unknown-pad-name",
    en=("“{name}” is used before it is worked out", "Values are computed in order: move this one below it."),
    fr=("« {name} » sert avant d'être calculé", "Les valeurs se calculent dans l'ordre : placez celle-ci plus bas."),
)
NOT_A_NUMBER = error(
    "bad-ranking",
    en=(
        "players cannot be ranked by “{name}”, which is not a number",
        "Rank by a value made from it, as with “| sum” or “| length”.",
    ),
    fr=(
        "on ne peut pas classer selon « {name} », qui n'est pas un nombre",
        "Classez selon une valeur qui en découle, avec « | sum » ou « | length » par exemple.",
    ),
)
TOO_DEEP = Phrase("it has too many brackets", "elle a trop de parenthèses")
EVERYONE_ALONE = Phrase(
    "“everyone” needs a name, as in “everyone.moutons”", "« everyone » demande un nom : « everyone.moutons »"
)

# Mistakes on a sheet
VALUE_FAILED = error(
    "value-failed",
    en=(
        "“{name}” cannot be worked out for {player}: {cause}",
        "Check this player's figures, or make the expression allow for them ({pad}).",
    ),
    fr=(
        "« {name} » ne peut pas se calculer pour {player} : {cause}",
        "Vérifiez les chiffres de ce joueur, ou prévoyez ce cas dans l'expression ({pad}).",
    ),
)
CHECK_FAILED = error(
    "check-failed",
    en=("{player}: {message}", "Correct the figure, here or for another player."),
    fr=("{player} : {message}", "Corrigez le chiffre, ici ou chez un autre joueur."),
)
DIVIDES_BY_ZERO = Phrase("it divides by zero", "c'est une division par zéro")
RUNS_AWAY = Phrase("it takes too long, or grows too large", "le calcul est trop long, ou son résultat trop grand")
GIVES_NOTHING = Phrase(
    "it gives nothing, as with an “if” that has no “else”, or the greatest of an empty list",
    "il ne donne rien, comme un « if » sans « else » ou le plus grand d'une liste vide",
)
MIXES_TYPES = Phrase("it mixes numbers, texts or lists ({cause})", "il mêle nombres, textes ou listes ({cause})")
NOT_A_VALUE = Phrase("it gives neither a number, a text nor a list", "il ne donne ni nombre, ni texte, ni liste")

# The account
ACCOUNT_HEADINGS = (Phrase("What", "Quoi"), Phrase("How", "Comment"), Phrase("Result", "Résultat"))
BY_DEFAULT = Phrase("left blank", "laissé vide")
WORKING = Phrase("{formula} = {filled}", "{formula} = {filled}")
DECIMAL = Phrase("{n:.12g}", "{n:.12g}")
WINS = Phrase("{player} wins. {title}: {value}.", "{player} gagne. {title} : {value}.")
WINS_A_TIE = Phrase(
    "{verdict} The tie with {other} is broken by “{title}”: {own} against {theirs}.",
    "{verdict} L'égalité avec {other} est tranchée par « {title} » : {own} contre {theirs}.",
)
ALL_WIN = Phrase("{players} are level, and share the win.", "{players} sont à égalité, et partagent la victoire.")
STILL_TO_WRITE = Phrase("{player} has yet to write {fields}.", "{player} doit encore noter {fields}.")

# Blanks and questions
TYPES = {
    "integer": Phrase("a whole number", "un nombre entier"),
    "number": Phrase("a number", "un nombre"),
    "boolean": Phrase("yes or no", "oui ou non"),
    "string": Phrase("a text", "un texte"),
}
BETWEEN = Phrase("{wanted} from {least} to {most}", "{wanted} de {least} à {most}")
LIST_OF = Phrase("a list, each item {wanted}", "une liste, dont chaque élément est {wanted}")
WITH_DEFAULT = Phrase("{wanted}; {default} if blank", "{wanted} ; {default} par défaut")
DESCRIBED = Phrase("{description} ({wanted})", "{description} ({wanted})")
COMMENT = Phrase("{title}: {wanted}", "{title} : {wanted}")
QUESTION = Phrase("{player}, {title}? ({wanted})", "{player}, {title} ? ({wanted})")

# Paper
PAPER_FIELD = Phrase("{player}, {title}", "{player}, {title}")
NOT_ON_PAPER = Phrase("{about}: this printing has no box for it", "{about} : ce tirage n'a pas de case pour cela")
PAPER_WINNER = Phrase("{player} wins", "{player} gagne")
