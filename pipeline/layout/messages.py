"""What can go wrong between a template and a face."""

from pipeline.problems import Phrase, error, warning

# Fitting things on a face

TOO_LONG = error(
    "text-too-long",
    en=(
        "card {card}: the text does not fit, even at {size:g} pt",
        "Shorten “{text}”, the longest text there, or give it more room in the template ({template}).",
    ),
    fr=(
        "carte {card} : le texte ne tient pas, même en corps {size:g}",
        "Raccourcissez « {text} », le plus long à cet endroit, ou donnez-lui plus de place dans le gabarit "
        "({template}).",
    ),
)
WORD_TOO_WIDE = error(
    "text-too-long",
    en=(
        "card {card}: “{text}” is wider than its line, even at {size:g} pt",
        "Shorten it or put a space in it, or widen its box in the template ({template}).",
    ),
    fr=(
        "carte {card} : « {text} » est plus large que sa ligne, même en corps {size:g}",
        "Raccourcissez-le ou coupez-le d'une espace, ou élargissez son cadre dans le gabarit ({template}).",
    ),
)
NO_ROOM = error(
    "no-room",
    en=(
        "card {card}: what this element holds is larger than the element",
        "Enlarge it, or reduce its contents, gaps or padding.",
    ),
    fr=(
        "carte {card} : le contenu de cet élément est plus grand que lui",
        "Agrandissez-le, ou réduisez son contenu, ses écarts ou ses marges.",
    ),
)
OFF_FACE = error(
    "off-face",
    en=("card {card}: the text “{text}” runs off the face", "Move or narrow its box."),
    fr=("carte {card} : le texte « {text} » sort de la face", "Déplacez ou rétrécissez son cadre."),
)
QR_OFF_FACE = error(
    "off-face",
    en=("card {card}: the QR code runs off the face", "Move it or make it smaller."),
    fr=("carte {card} : le code QR sort de la face", "Déplacez-le ou réduisez-le."),
)
QR_TOO_SMALL = error(
    "unreadable-qr",
    en=(
        "card {card}: the QR code is too fine to be read once printed",
        "Give it a width and a height of {least} mm or more, or shorten its value.",
    ),
    fr=(
        "carte {card} : le code QR est trop fin pour être lu une fois imprimé",
        "Donnez-lui au moins {least} mm de large et de haut, ou raccourcissez sa valeur.",
    ),
)
QR_TOO_PALE = error(
    "unreadable-qr",
    en=("card {card}: the QR code is too pale for its white ground", "Give it a dark “color”."),
    fr=("carte {card} : le code QR est trop pâle pour son fond blanc", "Donnez-lui une « color » foncée."),
)
MISSING_GLYPH = error(
    "missing-glyph",
    en=(
        "card {card}: the font cannot print “{text}” ({code})",
        "Replace it, perhaps with an icon, or use a font that has it.",
    ),
    fr=(
        "carte {card} : la police ne sait pas imprimer « {text} » ({code})",
        "Remplacez-le, au besoin par une icône, ou employez une police qui le contient.",
    ),
)
DOES_NOT_FIT = (TOO_LONG, WORD_TOO_WIDE, NO_ROOM, OFF_FACE, MISSING_GLYPH)
"""The problems that another text, or another font, might not have."""

# Pictures and fonts that a template names

NOT_FOUND = error(
    "asset-not-found",
    en=("card {card}: there is no “{text}” in templates/", "{offer} Names are counted from templates/."),
    fr=(
        "carte {card} : « {text} » n'existe pas dans templates/",
        "{offer} Les noms se comptent à partir de templates/.",
    ),
)
OUTSIDE = error(
    "outside-project",
    en=("card {card}: “{text}” is outside templates/", "Copy the file into templates/, and name it from there."),
    fr=(
        "carte {card} : « {text} » est hors de templates/",
        "Copiez le fichier dans templates/ et nommez-le à partir de là.",
    ),
)

# Templates that cannot be read

TEMPLATE_SYNTAX = error(
    "template-syntax",
    en=("card {card}: the template cannot be read: {cause}", "Check the Jinja tags and filters on this line."),
    fr=(
        "carte {card} : le gabarit est illisible : {cause}",
        "Vérifiez les balises et les filtres Jinja de cette ligne.",
    ),
)
BAD_XML = error(
    "template-syntax",
    en=(
        "card {card}: the template does not give well-formed XML from here on",
        "Close each element, quote each attribute, and write & as &amp; and < as &lt;.",
    ),
    fr=(
        "carte {card} : à partir d'ici, le gabarit ne donne pas un XML bien formé",
        "Fermez chaque élément, mettez chaque attribut entre guillemets, écrivez &amp; pour & et &lt; pour <.",
    ),
)
PICTURE_AS_TEMPLATE = error(
    "template-syntax",
    en=(
        "card {card}: “{text}” is a picture, not a template",
        'Name an .xml file such as: <face width="63" height="88"><image src="{text}" fit="cover" bleed="all"/></face>',
    ),
    fr=(
        "carte {card} : « {text} » est une image, pas un gabarit",
        'Nommez un .xml tel que : <face width="63" height="88"><image src="{text}" fit="cover" bleed="all"/></face>',
    ),
)
WRONG_CLOSING = error(
    "template-syntax",
    en=(
        "card {card}: this <{name}> is still open when </{closing}> comes",
        "Close it with </{name}>, or with /> if it holds nothing; or remove a </{closing}> too many.",
    ),
    fr=(
        "carte {card} : ce <{name}> est encore ouvert quand vient </{closing}>",
        "Fermez-le par </{name}>, ou par /> s'il est vide ; ou ôtez un </{closing}> en trop.",
    ),
)
NEVER_CLOSED = error(
    "template-syntax",
    en=("card {card}: this <{name}> is never closed", "Close it with </{name}>."),
    fr=("carte {card} : ce <{name}> n'est jamais fermé", "Fermez-le par </{name}>."),
)
ATTRIBUTE_TWICE = error(
    "template-syntax",
    en=("card {card}: this element has “{name}” twice", "Remove one of them."),
    fr=("carte {card} : cet élément a deux fois « {name} »", "Ôtez l'un des deux."),
)
NOT_ONE_ROOT = error(
    "template-syntax",
    en=(
        "card {card}: a template must give one element, with nothing around it",
        "Put everything in one <face>, or in one <box> for a stamp. A back has a file of its own.",
    ),
    fr=(
        "carte {card} : un gabarit doit donner un seul élément, sans rien autour",
        "Mettez tout dans un seul <face>, ou un seul <box> pour un tampon. Un dos a son propre fichier.",
    ),
)
UNKNOWN_FILTER = error(
    "template-syntax",
    en=("card {card}: there is no filter “{name}”", "{offer}"),
    fr=("carte {card} : le filtre « {name} » n'existe pas", "{offer}"),
)
UNKNOWN_BLOCK = error(
    "template-syntax",
    en=("card {card}: the extended template has no block “{name}”, so this would not be printed", "{offer}"),
    fr=("carte {card} : le gabarit étendu n'a pas de bloc « {name} » : ceci ne serait pas imprimé", "{offer}"),
)
OUTSIDE_BLOCKS = error(
    "template-syntax",
    en=(
        "card {card}: this is in no block, so it would not be printed",
        "A template that extends another only fills its blocks: move it into one.",
    ),
    fr=(
        "carte {card} : ceci n'est dans aucun bloc et ne serait pas imprimé",
        "Un gabarit qui en étend un autre ne fait que remplir ses blocs : placez-le dans l'un d'eux.",
    ),
)

# Templates that cannot be filled

UNKNOWN_FIELD = error(
    "unknown-field",
    en=("card {card} has no field “{name}”", "{offer} If it is optional, test it with “is defined”."),
    fr=("la carte {card} n'a pas de champ « {name} »", "{offer} S'il est facultatif, testez-le avec « is defined »."),
)
UNKNOWN_VARIABLE = error(
    "unknown-field",
    en=(
        "card {card}: there is no variable “{name}”",
        "A card's field is written card.{name}. The other variables are piece, game and rules.",
    ),
    fr=(
        "carte {card} : la variable « {name} » n'existe pas",
        "Un champ de la carte s'écrit card.{name}. Les autres variables sont piece, game et rules.",
    ),
)
NO_CARD_HERE = error(
    "unknown-field",
    en=(
        "card {card}: “{name}” is not known in an imported macro or a stamp",
        "Pass it to the macro as an argument, or give the stamp an attribute.",
    ),
    fr=(
        "carte {card} : « {name} » est inconnu dans une macro importée ou un tampon",
        "Passez-le en argument à la macro, ou donnez un attribut au tampon.",
    ),
)
UNKNOWN_KEY = error(
    "unknown-field",
    en=(
        "card {card}: “{section}” has no “{name}”",
        "{offer} “piece” and “game.data” hold what their files have under “data”.",
    ),
    fr=(
        "carte {card} : « {section} » n'a pas de « {name} »",
        "{offer} « piece » et « game.data » contiennent ce que leurs fichiers ont sous « data ».",
    ),
)
UNKNOWN_FIGURE = error(
    "unknown-figure",
    en=("card {card} asks for “{name}”, which is no figure of the game", "{offer} For a plain brace, double it."),
    fr=(
        "la carte {card} demande « {name} », qui n'est pas une valeur du jeu",
        "{offer} Pour une simple accolade, doublez-la.",
    ),
)
TEMPLATE_FAILED = error(
    "template-error",
    en=(
        "card {card}: the template failed: {cause}",
        "Check the values used on this line. A field that is empty or holds words is no number.",
    ),
    fr=(
        "carte {card} : le gabarit a échoué : {cause}",
        "Vérifiez les valeurs employées à cette ligne. Un champ vide ou fait de mots n'est pas un nombre.",
    ),
)
BAD_MIX = Phrase(
    "“mix” takes two colours and a share from 0 to 1, not “{colour}”, “{other}” and “{share}”",
    "« mix » demande deux couleurs et une part de 0 à 1, et non « {colour} », « {other} » et « {share} »",
)
NO_ARGUMENT = error(
    "template-error",
    en=(
        "card {card}: this macro was called without “{name}”",
        "Give it where the macro is called, or give it a default.",
    ),
    fr=(
        "carte {card} : cette macro a été appelée sans « {name} »",
        "Donnez-le à l'appel de la macro, ou prévoyez une valeur par défaut.",
    ),
)
NO_MACRO = error(
    "template-error",
    en=("card {card}: the imported template has no macro “{name}”", "Check its spelling in both files."),
    fr=(
        "carte {card} : le gabarit importé n'a pas de macro « {name} »",
        "Vérifiez son orthographe dans les deux fichiers.",
    ),
)
NOT_CALLED = error(
    "template-error",
    en=(
        "card {card}: “{name}” is a function here, and cannot be printed",
        "Call it, as {name}(). If it is meant as a field, this card lacks it.",
    ),
    fr=(
        "carte {card} : « {name} » est ici une fonction et ne s'imprime pas",
        "Appelez-la : {name}(). S'il s'agit d'un champ, il manque à cette carte.",
    ),
)
NOT_ONE_VALUE = error(
    "template-error",
    en=(
        "card {card}: a list or a set of keys cannot be printed as it is",
        'Use “| join(", ")”, a “for” loop, or one of its keys.',
    ),
    fr=(
        "carte {card} : une liste ou un ensemble de clés ne s'imprime pas tel quel",
        'Employez « | join(", ") », une boucle « for » ou l\'une de ses clés.',
    ),
)
NOT_A_NUMBER = error(
    "template-error",
    en=(
        "card {card}: “{text}” is not a number",
        "Write a number in that field, or test it with “if” in the template ({template}).",
    ),
    fr=(
        "carte {card} : « {text} » n'est pas un nombre",
        "Écrivez un nombre dans ce champ, ou testez-le avec « if » dans le gabarit ({template}).",
    ),
)
TOO_MUCH_WORK = error(
    "template-limit",
    en=(
        "card {card}: the template asks for too much work",
        "Look for a loop that is too long, or a template or macro that calls itself.",
    ),
    fr=(
        "carte {card} : le gabarit demande trop de travail",
        "Cherchez une boucle trop longue, ou un gabarit ou une macro qui s'appelle lui-même.",
    ),
)

# Elements and attributes

UNKNOWN_ELEMENT = error(
    "unknown-element",
    en=("card {card}: <{name}> cannot stand here", "{offer}"),
    fr=("carte {card} : <{name}> n'est pas admis ici", "{offer}"),
)
NO_CHILDREN = Phrase("This element holds no others.", "Cet élément n'en contient pas d'autres.")
ONLY_IN_TEXT = Phrase("Put it between <text> and </text>.", "Placez-le entre <text> et </text>.")
STRAY_TEXT = error(
    "stray-text",
    en=("card {card}: “{text}” is in no <text> element", "Put it between <text> and </text>."),
    fr=("carte {card} : « {text} » n'est dans aucun élément <text>", "Placez-le entre <text> et </text>."),
)
UNKNOWN_ATTRIBUTE = error(
    "unknown-attribute",
    en=("card {card}: <{element}> has no attribute “{name}”", "{offer}"),
    fr=("carte {card} : <{element}> n'a pas d'attribut « {name} »", "{offer}"),
)
MISSING_ATTRIBUTE = error(
    "missing-attribute",
    en=("card {card}: <{element}> needs “{name}”", 'Add {name}="…".'),
    fr=("carte {card} : il manque « {name} » à <{element}>", 'Ajoutez {name}="…".'),
)
BAD_ATTRIBUTE = error(
    "invalid-attribute",
    en=("card {card}: “{name}” cannot be “{text}”", "Write it like this: {example}"),
    fr=("carte {card} : « {name} » ne peut pas valoir « {text} »", "Écrivez-le ainsi : {example}"),
)
EMPTY_ATTRIBUTE = error(
    "invalid-attribute",
    en=(
        "card {card}: the value for “{name}” is empty",
        'Fill in the field that it comes from, or test it with “if”. In YAML, a colour needs quotes: "#d62839".',
    ),
    fr=(
        "carte {card} : la valeur de « {name} » est vide",
        "Remplissez le champ d'où elle vient, ou testez-le avec « if ». En YAML, une couleur s'écrit \"#d62839\".",
    ),
)
MISPLACED_ATTRIBUTE = error(
    "invalid-attribute",
    en=(
        "card {card}: “{name}” does nothing in a <{parent}>, which places its children itself",
        "Remove it, use “gap” or “padding”, or put the element in a <box>.",
    ),
    fr=(
        "carte {card} : « {name} » est sans effet dans un <{parent}>, qui place lui-même ses éléments",
        "Ôtez-le, employez « gap » ou « padding », ou mettez l'élément dans un <box>.",
    ),
)
REFUSED_ATTRIBUTE = error(
    "invalid-attribute",
    en=("card {card}: “{name}” cannot be read: {cause}", "Write it like this: {example}"),
    fr=("carte {card} : « {name} » est illisible : {cause}", "Écrivez-le ainsi : {example}"),
)
FIELD_IN_STAMP = error(
    "field-in-stamp",
    en=(
        "card {card}: a stamp cannot hold a form field",
        "Move the field to the face, or use “include” instead of the stamp.",
    ),
    fr=(
        "carte {card} : un tampon ne peut pas contenir de champ de formulaire",
        "Placez le champ sur la face, ou remplacez le tampon par « include ».",
    ),
)

# Gradients and masks

UNKNOWN_GRADIENT = Phrase(
    "there is no “{name}”, only linear-gradient and radial-gradient",
    "« {name} » n'existe pas, il n'y a que linear-gradient et radial-gradient",
)
GRADIENT_BRACKETS = Phrase(
    "the gradient's brackets do not match, or something follows the last one",
    "les parenthèses du dégradé sont mal appariées, ou quelque chose suit la dernière",
)
EMPTY_STOP = Phrase("the gradient has an empty place where a colour should be", "il manque une couleur dans le dégradé")
STOP_COUNT = Phrase(
    "a gradient needs at least two colours, and at most {most}",
    "un dégradé demande au moins deux couleurs, et au plus {most}",
)
MISSING_COMMA = Phrase("a comma is missing in “{found}”", "il manque une virgule dans « {found} »")
NOT_A_COLOUR = Phrase("“{found}” is not a colour", "« {found} » n'est pas une couleur")
BAD_POSITION = Phrase(
    "“{found}” is not a position such as 40% or 12mm", "« {found} » n'est pas une position telle que 40% ou 12mm"
)
STRAY_HINT = Phrase(
    "a position with no colour must stand between two colours",
    "une position sans couleur doit se trouver entre deux couleurs",
)
BAD_DIRECTION = Phrase(
    "“{found}” is not a direction such as “45deg” or “to top right”, followed by a comma",
    "« {found} » n'est pas une direction telle que « 45deg » ou « to top right », suivie d'une virgule",
)
BAD_RING = Phrase(
    "“{found}” is not a shape such as “circle 20mm at 30% 40%” or “closest-side”, followed by a comma",
    "« {found} » n'est pas une forme telle que « circle 20mm at 30% 40% » ou « closest-side », suivie d'une virgule",
)
NOT_A_MASK = Phrase(
    "it is neither path data, which starts with M, nor the name of a picture, nor a gradient",
    "ce n'est ni un tracé, qui commence par M, ni le nom d'une image, ni un dégradé",
)
BAD_PATH_COMMAND = Phrase(
    "in the path data, “{found}” does not have the numbers that its letter takes",
    "dans le tracé, « {found} » n'a pas les nombres que sa lettre demande",
)
EMPTY_MASK = Phrase(
    "the path encloses nothing, so it would hide everything", "le tracé n'entoure rien et cacherait tout"
)
OPAQUE_MASK = Phrase(
    "the gradient has no transparent colour, so it would hide nothing",
    "le dégradé n'a aucune couleur transparente et ne cacherait rien",
)
BAD_MASK = error(
    "invalid-attribute",
    en=("card {card}: “{text}” cannot be a mask: {cause}", "{remedy}"),
    fr=("carte {card} : « {text} » ne peut pas servir de masque : {cause}", "{remedy}"),
)

# Fronts and backs

BACK_SIZE = error(
    "back-size",
    en=(
        "card {card}: its back ({back} mm) is not one face of the size of its front ({front} mm)",
        "Give both templates the same width and height.",
    ),
    fr=(
        "carte {card} : son dos ({back} mm) n'est pas une face de la taille de son recto ({front} mm)",
        "Donnez aux deux gabarits les mêmes largeur et hauteur.",
    ),
)


# Forms that could not be scanned

FIELD_CROWDED = error(
    "unscannable-form",
    en=(
        "card {card}: “{text}” is in or too near the field “{name}”, where it would be read as a player's mark",
        "Print nothing inside a field, nor within {room:g} mm of a tick box.",
    ),
    fr=(
        "carte {card} : « {text} » est dans le champ « {name} » ou trop près : on le lirait comme une marque",
        "N'imprimez rien dans un champ, ni à moins de {room:g} mm d'une case à cocher.",
    ),
)
BOX_UNSEEN = error(
    "unscannable-form",
    en=(
        "card {card}: the tick box “{name}” could not be found on a photo",
        "Give it a dark stroke, and sides of {least:g} to {most:g} mm.",
    ),
    fr=(
        "carte {card} : la case « {name} » serait introuvable sur une photo",
        "Donnez-lui un contour (stroke) foncé et des côtés de {least:g} à {most:g} mm.",
    ),
)
UNDER_MARKER = error(
    "unscannable-form",
    en=(
        "card {card}: “{text}” is under a marker or the code, or outside the form",
        "Keep the corners free, and the top right for the code.",
    ),
    fr=(
        "carte {card} : « {text} » est sous un repère ou sous le code, ou hors du formulaire",
        "Laissez les coins libres, ainsi que le haut à droite pour le code.",
    ),
)
FIELD_TWICE = error(
    "unscannable-form",
    en=("card {card}: two fields are called “{name}”", "Rename one, or make them radio boxes with different values."),
    fr=(
        "carte {card} : deux champs s'appellent « {name} »",
        "Renommez-en un, ou faites-en des cases « radio » de valeurs différentes.",
    ),
)

# Editions

UNTRANSLATED = warning(
    "missing-translation",
    en=("a template says “{text}”, which the edition “{language}” does not translate", "Add it under “words”."),
    fr=("un gabarit dit « {text} », que l'édition « {language} » ne traduit pas", "Ajoutez-le sous « words »."),
)

# <card>

CARD_SHOWS_ITSELF = error(
    "card-shows-itself",
    en=(
        "card “{text}” shows itself, here or through another card",
        "Show another card or its other side, or leave this <card> out for that card with an “if”.",
    ),
    fr=(
        "la carte « {text} » se montre elle-même, ici ou à travers une autre carte",
        "Montrez une autre carte ou son autre face, ou écartez ce <card> pour cette carte avec un « if ».",
    ),
)
NO_PIECE_TO_SHOW = error(
    "no-card-to-show",
    en=("card {card}: the game has no piece “{text}” to show a card of", "{offer}"),
    fr=("carte {card} : le jeu n'a pas d'élément « {text} » dont montrer une carte", "{offer}"),
)
NO_CARD_TO_SHOW = error(
    "no-card-to-show",
    en=("card {card}: the piece {piece} has no card “{text}” to show", "{offer}"),
    fr=("carte {card} : l'élément {piece} n'a pas de carte « {text} » à montrer", "{offer}"),
)
NO_SIDE_TO_SHOW = error(
    "no-card-to-show",
    en=("card {card}: “{text}” has no {side} to show", "Give it a “{side}” template, or show its other side."),
    fr=(
        "carte {card} : « {text} » n'a pas de face « {side} » à montrer",
        "Donnez-lui un gabarit « {side} », ou montrez son autre face.",
    ),
)
NO_CARDS_TO_SHOW = error(
    "no-card-to-show",
    en=("only the templates of a game's pieces can show a card", "Take this <card> out."),
    fr=("seuls les gabarits des éléments d'un jeu peuvent montrer une carte", "Retirez ce <card>."),
)
