"""What can be wrong with any game's files."""

from pipeline.problems import error, warning

NO_REFEREE = error(
    "no-referee",
    en=("the referee does not know the rules of “{game}”", "Check the “game” line of the sheet."),
    fr=("l'arbitre ne connaît pas les règles de « {game} »", "Vérifiez la ligne « game » de la feuille."),
)
DUPLICATE_ID = error(
    "duplicate-id",
    en=("the id “{id}” is already used at {other}", "Give each card an id of its own."),
    fr=("l'identifiant « {id} » sert déjà en {other}", "Donnez à chaque carte son propre identifiant."),
)
NO_FRONT = error(
    "missing-key",
    en=("card {card} has no template", "Add “front: …” to the piece or to the card."),
    fr=("la carte {card} n'a pas de gabarit", "Ajoutez « front: … » à l'élément ou à la carte."),
)
TOO_MANY_COPIES = error(
    "too-many-copies",
    en=("“{piece}” holds {count:,} cards, over the limit of {limit:,}", "Check the quantities, or split the piece."),
    fr=(
        "« {piece} » compte {count:,} cartes, au-delà de la limite de {limit:,}",
        "Vérifiez les quantités, ou scindez l'élément.",
    ),
)
PIECE_MISSING = error(
    "inventory",
    en=(
        "the inventory lists “{piece}”, which no file defines",
        "Add a file with “kind: piece” and “piece: {piece}”, or take it off the inventory.",
    ),
    fr=(
        "l'inventaire cite « {piece} », qu'aucun fichier ne définit",
        "Ajoutez un fichier avec « kind: piece » et « piece: {piece} », ou retirez-le de l'inventaire.",
    ),
)
PIECE_MISSPELT = error(
    "inventory",
    en=("the inventory lists no “{piece}”, and no file defines its “{meant}”", "Did you mean “{meant}”?"),
    fr=(
        "l'inventaire ne compte pas de « {piece} », et aucun fichier ne définit « {meant} »",
        "Vouliez-vous dire « {meant} » ?",
    ),
)
WRONG_COUNT = error(
    "inventory",
    en=("the box should hold {wanted} of “{what}” and holds {found}", "Add or remove cards, or correct the inventory."),
    fr=(
        "la boîte devrait compter {wanted} « {what} » et en compte {found}",
        "Ajoutez ou retirez des cartes, ou corrigez l'inventaire.",
    ),
)
OTHER_COUNT = warning(
    "inventory",
    en=("the box should hold {wanted} of “{what}” and holds {found}", "Add or remove cards, or correct the inventory."),
    fr=(
        "la boîte devrait compter {wanted} « {what} » et en compte {found}",
        "Ajoutez ou retirez des cartes, ou corrigez l'inventaire.",
    ),
)
OUTSIDE_PROJECT = error(
    "outside-project",
    en=("“{name}” is outside the project", "Copy the file beside this one."),
    fr=("« {name} » est hors du projet", "Copiez le fichier à côté de celui-ci."),
)
NOT_BESIDE = error(
    "file-not-found",
    en=("there is no file “{name}”", "{offer} The name is counted from this file's folder."),
    fr=("le fichier « {name} » n'existe pas", "{offer} Le nom se compte à partir du dossier de ce fichier."),
)
NO_SHEET = error(
    "unknown-sheet",
    en=("the table has no sheet “{name}” with anything in it", "{offer} Name one of its tabs, or remove this line."),
    fr=("le tableau n'a pas de feuille « {name} » remplie", "{offer} Nommez un de ses onglets, ou ôtez cette ligne."),
)
SHEET_ASSUMED = warning(
    "sheet-assumed",
    en=("of the sheets {sheets}, only “{name}” is read", "Say which one holds the cards, with “sheet: {name}”."),
    fr=("des feuilles {sheets}, seule « {name} » est lue", "Dites où sont les cartes, avec « sheet: {name} »."),
)
NO_ROWS = warning(
    "no-cards",
    en=("there is no card under this header", "The first row names the fields; write a card on each row below."),
    fr=("il n'y a aucune carte sous cet en-tête", "La première ligne nomme les champs ; une carte par ligne ensuite."),
)


# Cards that a publisher writes

NO_COLUMN = error(
    "missing-key",
    en=(
        "the table has no column “{name}”, which the schema requires",
        "Add it, or correct its heading. The columns are {columns}.",
    ),
    fr=(
        "le tableau n'a pas de colonne « {name} », qu'exige le schéma",
        "Ajoutez-la, ou corrigez son en-tête. Les colonnes sont {columns}.",
    ),
)
EMPTY_CELL = error(
    "missing-key",
    en=("this row has nothing under “{name}”", "Fill in that cell: the schema requires it."),
    fr=("cette ligne n'a rien sous « {name} »", "Remplissez cette cellule : le schéma l'exige."),
)
NOT_QUANTITY = warning(
    "ignored-key",
    en=("“{name}” is read as a plain field, so each card is printed once", "For a number of copies, write “quantity”."),
    fr=(
        "« {name} » est lu comme un simple champ : chaque carte sort en un exemplaire",
        "Pour un nombre d'exemplaires, écrivez « quantity ».",
    ),
)
TOTAL_AS_CARD = warning(
    "total-as-card",
    en=("this looks like a total, but is printed as a card, {count:,} times", "If it is a total, remove it."),
    fr=("ceci ressemble à un total, mais s'imprime comme une carte, {count:,} fois", "Si c'est un total, ôtez-le."),
)
ROW_ABOVE_HEADER = warning(
    "row-above-header",
    en=("this row is left out, since row {line} is read as the header", "Put the header first, and the cards below."),
    fr=(
        "cette ligne est laissée de côté, car la ligne {line} est lue comme l'en-tête",
        "Mettez l'en-tête en premier, et les cartes dessous.",
    ),
)
SHEET_WITHOUT_TABLE = warning(
    "ignored-key",
    en=("“sheet” names a tab, but the piece has no table", "Add “table: …”, or remove this line."),
    fr=("« sheet » nomme un onglet, mais l'élément n'a pas de tableau", "Ajoutez « table: … », ou ôtez cette ligne."),
)
NOT_A_KEYWORD = warning(
    "ignored-key",
    en=(
        "“{name}” means nothing in a JSON Schema, so it checks nothing",
        "{offer} Fields are listed under “properties”.",
    ),
    fr=(
        "« {name} » ne veut rien dire dans un schéma JSON et ne vérifie donc rien",
        "{offer} Les champs se rangent sous « properties ».",
    ),
)

# Editions

CARD_UNTRANSLATED = warning(
    "missing-translation",
    en=(
        "card {card} has no “{field}” in the edition “{language}”, so the original is printed",
        "Fill in “{field}.{language}”, or the same key in editions/{language}.yaml. Repeat a text that stays.",
    ),
    fr=(
        "la carte {card} n'a pas de « {field} » dans l'édition « {language} » : l'original est imprimé",
        "Remplissez « {field}.{language} », ou la même clé dans editions/{language}.yaml. Répétez un texte qui ne"
        " change pas.",
    ),
)
UNTRANSLATED = warning(
    "missing-translation",
    en=(
        "“{field}” has no translation in the edition “{language}”, so the original is printed",
        "Add “{field}.{language}”, or the same key in editions/{language}.yaml. Repeat a text that does not change.",
    ),
    fr=(
        "« {field} » n'a pas de traduction dans l'édition « {language} » : l'original est imprimé",
        "Ajoutez « {field}.{language} », ou la même clé dans editions/{language}.yaml. Répétez un texte qui ne"
        " change pas.",
    ),
)
SHARED_WORDS_UNTRANSLATED = warning(
    "missing-translation",
    en=(
        "the edition “{language}” lacks {count:line|lines} of the words that come with the templates, such as the"
        " printing guide's, so they are in English",
        "Copy the lines of {files} under “words” in editions/{language}.yaml, and translate what follows each key.",
    ),
    fr=(
        "il manque à l'édition « {language} » {count:ligne|lignes} des mots fournis avec les gabarits, comme ceux du"
        " guide d'impression : ils sont en anglais",
        "Copiez les lignes de {files} sous « words » dans editions/{language}.yaml, et traduisez ce qui suit chaque"
        " clé.",
    ),
)
HOLE_CHANGED = warning(
    "changed-placeholder",
    en=(
        "“{found}” will print as it is, since the original has no such placeholder",
        "The original has {known}. Keep the name in each, and translate only the two words around a “|”.",
    ),
    fr=(
        "« {found} » s'imprimera tel quel, car l'original n'a pas cette variable",
        "L'original a {known}. Gardez le nom de chacune, et ne traduisez que les deux mots qui entourent un « | ».",
    ),
)
MARK_CHANGED = warning(
    "changed-placeholder",
    en=(
        "“{found}” will print as it is, since no icon has this mark",
        "Keep the original's {known}, or add this mark to “icons” in the game's data.",
    ),
    fr=(
        "« {found} » s'imprimera tel quel, car aucune icône n'a cette marque",
        "Gardez {known} comme dans l'original, ou ajoutez cette marque à « icons » dans les données du jeu.",
    ),
)
MARK_MISSPELT = warning(
    "unknown-icon",
    en=("“{found}” will print as it is, since no icon has this mark", "For the icon, write {meant}."),
    fr=("« {found} » s'imprimera tel quel, car aucune icône n'a cette marque", "Pour l'icône, écrivez {meant}."),
)
TRANSLATES_NOTHING = warning(
    "unused-translation",
    en=("the game has no “{name}” to translate", "{offer}"),
    fr=("le jeu n'a pas de « {name} » à traduire", "{offer}"),
)
