"""What can keep a sheet from being read, and why a field is left to a person."""

from pipeline.problems import Phrase, decision, error, warning

# Files and photos
NO_EXTRA = error(
    "missing-extra",
    en=("reading photos and scans needs the extra “scan”", 'Install it with: {pip} install "tablee[scan]"'),
    fr=(
        "lire des photos et des scans demande l'option « scan »",
        'Installez-la avec : {pip} install "tablee[scan]"',
    ),
)
BROKEN_FILE = error(
    "broken-scan",
    en=(
        "this is not a JPEG, PNG, HEIC or PDF file that can be read",
        "It may be damaged, cut short or locked: copy or export it again.",
    ),
    fr=(
        "ce n'est pas un fichier JPEG, PNG, HEIC ou PDF lisible",
        "Il est peut-être abîmé, tronqué ou verrouillé : copiez-le ou exportez-le de nouveau.",
    ),
)
TOO_MANY_PIXELS = error(
    "scan-too-large",
    en=("the picture has more than {limit} megapixels", "Make it smaller: 12 megapixels, or 200 dpi, is plenty."),
    fr=("l'image dépasse {limit} mégapixels", "Réduisez-la : 12 mégapixels, ou 200 ppp, suffisent largement."),
)
TOO_MANY_PAGES = error(
    "scan-too-large",
    en=("the file has more than {limit} pages", "Give the pages of one game only."),
    fr=("le fichier dépasse {limit} pages", "Ne donnez que les pages d'une seule partie."),
)
TOO_MANY_SHEETS = error(
    "scan-too-large",
    en=("there are more than {limit} filled sheets", "Scan one game at a time."),
    fr=("il y a plus de {limit} feuilles remplies", "Scannez une seule partie à la fois."),
)
NO_FORM = error(
    "no-form",
    en=(
        "no form can be seen in this file",
        "If it shows one, take the photo again: sharp, well lit, and with the four black squares in it.",
    ),
    fr=(
        "aucune feuille de jeu n'est visible dans ce fichier",
        "S'il en montre une, reprenez la photo : nette, bien éclairée, avec les quatre carrés noirs.",
    ),
)
NO_PHOTOS = error(
    "no-form",
    en=("this folder has no photo or PDF to scan", "Give the folder that the photos are in, or the files themselves."),
    fr=(
        "ce dossier ne contient ni photo ni PDF à scanner",
        "Donnez le dossier où sont les photos, ou les fichiers eux-mêmes.",
    ),
)
FILES_SKIPPED = warning(
    "file-skipped",
    en=("these were not read: {files}", "Name a folder to scan it. Save a picture as JPEG or PNG."),
    fr=("ceci n'a pas été lu : {files}", "Nommez un dossier pour le scanner. Enregistrez une image en JPEG ou en PNG."),
)
PAGES_SKIPPED = warning(
    "page-skipped",
    en=("no form can be seen on these pages: {pages}", "If one of them has a form, scan it again."),
    fr=("aucune feuille de jeu n'est visible sur ces pages : {pages}", "Si l'une en porte une, scannez-la de nouveau."),
)
BLURRED = error(
    "blurred-photo",
    en=(
        "a sheet{where} is too blurred, dark or small to be read",
        "Take the photo again, closer and in more light, with nothing over the code.",
    ),
    fr=(
        "une feuille{where} est trop floue, sombre ou petite pour être lue",
        "Reprenez la photo, de plus près et avec plus de lumière, sans rien sur le code.",
    ),
)
CROPPED = error(
    "cropped-photo",
    en=(
        "a sheet{where} is cut off, or its corners cannot be made out",
        "Take the photo again, sharp, with the four black squares and the code in it.",
    ),
    fr=(
        "une feuille{where} est coupée, ou ses coins sont illisibles",
        "Reprenez la photo, bien nette, avec les quatre carrés noirs et le code.",
    ),
)
UNREADABLE_CODE = error(
    "unreadable-code",
    en=(
        "the code of a sheet{where} cannot be read, and its boxes do not tell which form it is",
        "Take the photo again, closer and with nothing over the code, or copy that sheet into the sheet file.",
    ),
    fr=(
        "le code d'une feuille{where} est illisible, et ses cases ne disent pas de quelle feuille il s'agit",
        "Reprenez la photo, de plus près et sans rien sur le code, ou recopiez cette feuille dans le fichier.",
    ),
)
KNOWN_BY_BOXES = warning(
    "damaged-code",
    en=(
        "the code of a sheet{where} cannot be read: it was read as {form}, the only form whose boxes it has",
        "Check its annotated copy.",
    ),
    fr=(
        "le code d'une feuille{where} est illisible : elle a été lue comme {form}, seule à avoir ces cases",
        "Vérifiez sa copie annotée.",
    ),
)
NOT_FLAT = error(
    "hidden-boxes",
    en=(
        "many boxes of a sheet{where} are not where they should be",
        "Flatten the sheet, uncover it, keep glare off it, and take the photo again.",
    ),
    fr=(
        "beaucoup de cases d'une feuille{where} sont introuvables",
        "Aplatissez la feuille, dégagez-la, évitez les reflets, et reprenez la photo.",
    ),
)
AT_THE_EDGE = warning(
    "sheet-at-edge",
    en=("part of another sheet{where} is in the picture, and was not read", "See that it is whole on another photo."),
    fr=(
        "un bout d'une autre feuille{where} est dans l'image, et n'a pas été lu",
        "Vérifiez qu'elle est entière sur une autre photo.",
    ),
)
ONLY_AT_THE_EDGE = error(
    "sheet-at-edge",
    en=("part of another sheet is in the picture, and was not read", "Photograph it whole, or crop it out."),
    fr=("un bout d'une autre feuille est dans l'image, et n'a pas été lu", "Photographiez-la en entier, ou recadrez."),
)

# Layouts and forms
UNKNOWN_LAYOUT = error(
    "unknown-layout",
    en=(
        "a sheet{where} was printed with a layout that is not known here: {form}, version {version}",
        "Scan it from the project that printed it, or put its file from that project's templates/<game>/layouts/ in"
        " yours. If it came from a newer Tablée, upgrade.",
    ),
    fr=(
        "une feuille{where} a été imprimée avec une mise en page inconnue ici : {form}, version {version}",
        "Scannez-la depuis le projet qui l'a imprimée, ou copiez dans le vôtre son fichier de "
        "templates/<jeu>/layouts/. Si elle vient d'un Tablée plus récent, mettez-le à jour.",
    ),
)
BROKEN_LAYOUT = error(
    "broken-layout",
    en=("this kept layout has been edited, renamed or damaged", "Restore it as it was written, or delete it."),
    fr=(
        "cette mise en page conservée a été modifiée, renommée ou abîmée",
        "Rétablissez-la telle quelle, ou supprimez-la.",
    ),
)
OTHER_FORM = error(
    "no-form",
    en=("the fields of this PDF are not those of a game's form", "Fill in a form made by “tablee build”."),
    fr=(
        "les champs de ce PDF ne sont pas ceux d'une feuille de jeu",
        "Remplissez une feuille faite par « tablee build ».",
    ),
)
NOTHING_TYPED = error(
    "blank-form",
    en=(
        "nothing is filled in in this PDF's fields",
        "Save the form once it is filled in. For a scan of paper, use “tablee referee scan”.",
    ),
    fr=(
        "aucun champ de ce PDF n'est rempli",
        "Enregistrez le formulaire une fois rempli. Pour un scan de papier, utilisez « tablee referee scan ».",
    ),
)
ALL_BLANK = error(
    "blank-form",
    en=("every sheet is blank, so nothing was written", "Give the photos or the files of sheets that are filled in."),
    fr=(
        "toutes les feuilles sont vierges : rien n'a été écrit",
        "Donnez les photos ou les fichiers de feuilles remplies.",
    ),
)

# The sheets of one game
OTHER_GAME = error(
    "mixed-games",
    en=("this is a sheet of {found}, among sheets of {game}", "Scan each game by itself."),
    fr=("c'est une feuille de {found}, parmi des feuilles de {game}", "Scannez chaque partie à part."),
)
NO_RULES = error(
    "no-form",
    en=("the referee has no rules for the form {form}", "Scan the sheets of a game that it can score."),
    fr=("l'arbitre n'a pas de règles pour la feuille {form}", "Scannez les feuilles d'un jeu qu'il sait compter."),
)
UNUSED_OPTION = warning(
    "unused-option",
    en=("--{option} was not used: the sheets of {game} have no need of it", "Leave it out, or check the photos."),
    fr=(
        "--{option} n'a pas servi : les feuilles de {game} n'en ont pas besoin",
        "Retirez cette option, ou vérifiez les photos.",
    ),
)
DRAWN_ON = warning(
    "drawn-on-form",
    en=(
        "only the fields were read, and not what is drawn or written over these pages: {pages}",
        "Put it in the fields, or print the pages to a new PDF and scan that.",
    ),
    fr=(
        "seuls les champs ont été lus, et non ce qui est dessiné ou écrit par-dessus ces pages : {pages}",
        "Reportez-le dans les champs, ou imprimez ces pages dans un nouveau PDF et scannez-le.",
    ),
)
SAME_SHEET = warning(
    "same-sheet",
    en=(
        "a sheet here is also in {other}: it is counted once",
        "If they are two players' sheets, add the other one to the sheet file.",
    ),
    fr=(
        "une feuille d'ici est aussi dans {other} : elle compte une seule fois",
        "Si ce sont les feuilles de deux joueurs, ajoutez l'autre au fichier de la partie.",
    ),
)
ALREADY_THERE = error(
    "already-scanned",
    en=(
        "“{name}” is already under “{key}”, so nothing was added",
        "Give only the new sheets, or delete this entry to scan it again. If one file has them all, use --force in "
        "place of --add.",
    ),
    fr=(
        "« {name} » figure déjà sous « {key} » : rien n'a été ajouté",
        "Ne donnez que les nouvelles feuilles, ou supprimez cette entrée pour la rescanner. Si un seul fichier les "
        "contient toutes, remplacez --add par --force.",
    ),
)
SAYS_OTHERWISE = error(
    "cannot-add",
    en=(
        "the new sheets say “{key}: {value}”, unlike this file, so nothing was added",
        "See that they are of this game, or correct this line.",
    ),
    fr=(
        "les nouvelles feuilles disent « {key}: {value} », contrairement à ce fichier : rien n'a été ajouté",
        "Vérifiez qu'elles sont de cette partie, ou corrigez cette ligne.",
    ),
)
NOT_BY_LINES = error(
    "cannot-add",
    en=(
        "sheets can only be added to a file whose keys each start a line",
        "Take away its outer braces or its margin, or scan to a new file.",
    ),
    fr=(
        "on ne peut ajouter de feuilles qu'à un fichier dont chaque clé commence une ligne",
        "Retirez ses accolades extérieures ou sa marge, ou scannez vers un nouveau fichier.",
    ),
)
OPEN_POINT = decision(
    "unread",
    en=(
        "not read: {why}",
        "Look at the paper, write what it says in the sheet file, and delete this line of “unread”.",
    ),
    fr=(
        "non lu : {why}",
        "Regardez le papier, reportez ce qu'il dit dans le fichier, et supprimez cette ligne de « unread ».",
    ),
)

ON_PAGE = Phrase(" on page {page}", " de la page {page}")

# What is left to a person
HANDWRITTEN = Phrase("handwritten", "écrit à la main")
SEVERAL = Phrase("several boxes are ticked", "plusieurs cases sont cochées")
STRUCK = Phrase("a box is struck out, circled or scribbled on", "une case est barrée, entourée ou raturée")
FAINT = Phrase("a mark is faint or very small", "une marque est pâle ou très petite")
BESIDE = Phrase("a mark is beside its box", "une marque est à côté de sa case")
HIDDEN = Phrase("a box cannot be made out", "une case est illisible")
STREAKED = Phrase("a streak runs through a box", "une traînée traverse une case")
PHOTOS_DIFFER = Phrase("two photos of the sheet differ", "deux photos de la feuille diffèrent")
A_NUMBER = Phrase("a whole number, in figures", "un nombre entier, en chiffres")
LEFT_BLANK = Phrase("left blank", "laissé vide")
NOT_UNDERSTOOD = Phrase("“{text}” is not understood", "« {text} » n'est pas compris")
WHY = Phrase("{why}{guess}{crop}", "{why}{guess}{crop}")
GUESS = Phrase(", perhaps “{text}”", ", peut-être « {text} »")
ABOUT = Phrase("{about}: {why}", "{about} : {why}")
UNNAMED = Phrase("Sheet {number}", "Feuille {number}")
NAMES = Phrase("Whose sheets are these?", "À qui sont ces feuilles ?")
NAME_OF = Phrase("the name on sheet {number}", "le prénom de la feuille {number}")
NAME_TWICE = Phrase(
    "two sheets bear the name {name}: rename or delete “{other}”",
    "deux feuilles portent le nom {name} : renommez ou supprimez « {other} »",
)
LONE_SHEET = Phrase(
    "the other players' sheets are not in this file: gather them all with “tablee referee scan”",
    "les feuilles des autres joueurs ne sont pas dans ce fichier : réunissez-les avec « tablee referee scan »",
)

# Annotated copies
POINTS = Phrase("{player}: {points:point|points}", "{player} : {points:point|points}")
SO_FAR = Phrase("{headline}, so far", "{headline}, pour l'instant")
LEGEND = Phrase(
    "Blue: what was read. Orange: left to the referee. From {file}.",
    "En bleu, ce qui a été lu. En orange, ce qui reste à trancher. D'après {file}.",
)
