"""What the referee says of the content, of a form and at the table."""

from collections.abc import Mapping

from pipeline.problems import Localised, Phrase, decision, error, warning
from pipeline.referee.messages import all_of

NO_FIGURES = error(
    "missing-content",
    en=("the prices of Le 18 cannot be read", "Restore or mend content/le18/figures.yaml."),
    fr=("les prix du 18 ne peuvent pas être lus", "Rétablissez ou corrigez content/le18/figures.yaml."),
)
NEEDED_OVER_SHARE = error(
    "needed-over-share",
    en=("a territory needs more of this piece than a player's share of {share}", "Lower “needed” or raise “share”."),
    fr=(
        "un territoire exige plus que la part d'un joueur, qui est de {share}",
        "Baissez « needed » ou montez « share ».",
    ),
)
MISPLACED_START = error(
    "invalid-track",
    en=("the first square, and no other, is the start", "Give “type: start” to the first square only."),
    fr=("la première case, et elle seule, est le départ", "Donnez « type: start » à la première case seulement."),
)
NO_ARRIVAL = error(
    "invalid-track",
    en=("the track has no Arrivée square, so nobody can win", "Give “type: arrival” to at least one square."),
    fr=("la piste n'a pas de case Arrivée : nul ne peut gagner", "Donnez « type: arrival » à au moins une case."),
)
SQUARE_LACKS = error(
    "invalid-track",
    en=("a “{type}” square needs “{key}”", "Add “{key}”, or change the type."),
    fr=("une case « {type} » doit avoir « {key} »", "Ajoutez « {key} », ou changez le type."),
)
SQUARE_CANNOT = error(
    "invalid-track",
    en=("a “{type}” square cannot have “{key}”", "Remove “{key}”, or change the type."),
    fr=("une case « {type} » ne peut pas avoir « {key} »", "Retirez « {key} », ou changez le type."),
)
ODD_FINE = error(
    "invalid-track",
    en=("the banknotes cannot pay this fine", "Make it a multiple of {note:,} F."),
    fr=("les billets ne permettent pas de payer cette amende", "Choisissez un multiple de {note:,} F."),
)
FEW_DEFENCES = error(
    "too-few-defence-cards",
    en=("there are {found} DÉFENSE cards, and a full table holds {needed} at level 1", "Add “put-out” cards."),
    fr=(
        "il y a {found} cartes DÉFENSE, et une table pleine en tient {needed} au niveau 1",
        "Ajoutez des cartes « put-out ».",
    ),
)
SAME_LESSON = warning(
    "duplicate-lesson",
    en=("card {id} already teaches this", "Give each card a lesson of its own."),
    fr=("la carte {id} enseigne déjà cela", "Donnez à chaque carte sa propre leçon."),
)

# The rules that a form or a move can break
OVER_SHARE = error(
    "over-share",
    en=("that makes {held}, and no player holds more than a share of {share}", "Check what was bought, lost or drawn."),
    fr=(
        "cela fait {held}, or nul ne détient plus que sa part, qui est de {share}",
        "Vérifiez ce qui a été acheté, perdu ou dessiné.",
    ),
)
OVER_SQUARES = error(
    "territory-overfull",
    en=("that covers {used} squares, and a territory has {squares}", "Check what was bought and lost."),
    fr=("cela couvre {used} cases, or un territoire en a {squares}", "Vérifiez ce qui a été acheté et perdu."),
)
CARDS_NOT_SOLD = error(
    "cards-not-for-sale",
    en=("cards can be bought at level 3 only", "Remove the card, or check “level”."),
    fr=("les cartes ne s'achètent qu'au niveau 3", "Retirez la carte, ou vérifiez « level »."),
)
OVER_PIPS = error(
    "too-many-pips",
    en=(
        "these pieces cost {cost:pip|pips}, and the roll leaves only {budget}",
        "Pips are not saved from one roll to the next: check the roll and the pieces.",
    ),
    fr=(
        "ces pièces valent {cost:point|points}, or le lancer n'en laisse que {budget}",
        "Les points ne se gardent pas d'un lancer à l'autre : vérifiez le lancer et les pièces.",
    ),
)
ON_CREDIT = error(
    "bought-on-credit",
    en=(
        "these purchases cost {cost:,} F with {budget:,} F in hand, and nothing is bought on credit",
        "Check the purchases, and that “players” is the number of seats, which sets the prices.",
    ),
    fr=(
        "ces achats coûtent {cost:,} F pour {budget:,} F en caisse, or rien ne s'achète à crédit",
        "Vérifiez les achats, et que « players » est bien le nombre de joueurs, qui fixe les prix.",
    ),
)
TOWER_WITHOUT_PARCEL = error(
    "tower-without-parcel",
    en=(
        "each tower stands on a wooded parcel, and that makes {towers:tower|towers} for {parcels:parcel|parcels}",
        "Count the parcel under the tower among those bought.",
    ),
    fr=(
        "chaque tour se dresse sur une parcelle boisée, or cela fait {towers:tour|tours} pour "
        "{parcels:parcelle|parcelles}",
        "Comptez la parcelle qui porte la tour parmi les achats.",
    ),
)
NO_RESALE = error(
    "needless-resale",
    en=("nothing is resold at level 1", "Remove “sold”, or check “level”."),
    fr=("rien ne se revend au niveau 1", "Retirez « sold », ou vérifiez « level »."),
)
RESALE_WITHOUT_FINE = error(
    "needless-resale",
    en=("parcels are resold only to pay a fine, and there is none", "Remove “sold”, or add the “fines” of this turn."),
    fr=(
        "on ne revend des parcelles que pour payer une amende, et il n'y en a pas",
        "Retirez « sold », ou ajoutez les « fines » de ce tour.",
    ),
)
NEEDLESS_RESALE = error(
    "needless-resale",
    en=(
        "no more parcels are resold than the fine needs: {owed}, not {sold}, for {fine:,} F with {cash:,} F in hand",
        "Check “sold” and “fines”.",
    ),
    fr=(
        "on ne revend pas plus de parcelles que l'amende n'en exige : {owed} et non {sold}, pour {fine:,} F avec "
        "{cash:,} F en caisse",
        "Vérifiez « sold » et « fines ».",
    ),
)
FINE_UNPAID = error(
    "fine-unpaid",
    en=(
        "a fine is paid at once: {fine:,} F with {cash:,} F in hand means reselling {owed:parcel|parcels}, not {sold}",
        "Write “sold: {owed}”, or check the fine.",
    ),
    fr=(
        "une amende se paie sur-le-champ : pour {fine:,} F avec {cash:,} F en caisse, il faut revendre "
        "{owed:parcelle|parcelles} et non {sold}",
        "Écrivez « sold: {owed} », ou vérifiez l'amende.",
    ),
)
SOLD_NOT_HELD = error(
    "piece-not-held",
    en=(
        "{sold:parcel|parcels} resold, but the player holds {held} without a tower",
        "Check “sold” and the earlier purchases.",
    ),
    fr=(
        "{sold:parcelle revendue|parcelles revendues}, or le joueur en a {held} sans tour",
        "Vérifiez « sold » et les achats précédents.",
    ),
)
LOST_NOT_HELD = error(
    "piece-not-held",
    en=(
        "fire takes {lost}, but the player holds {held} that can burn",
        "Check “lost”. A parcel with a tower never burns.",
    ),
    fr=(
        "le feu prend {lost}, or le joueur en a {held} pouvant brûler",
        "Vérifiez « lost ». Une parcelle qui porte une tour ne brûle jamais.",
    ),
)
CANNOT_BURN = error(
    "cannot-burn",
    en=("fire cannot take {lost}: only parcels, the village and the station burn", "Remove it from “lost”."),
    fr=(
        "le feu ne peut pas prendre {lost} : seuls les parcelles, le village et la caserne brûlent",
        "Retirez cela de « lost ».",
    ),
)
NO_DICE = error(
    "missing-dice",
    en=(
        "at level 1 pieces are paid for with a roll, and this line gives none",
        "Add the total of the two dice, such as “dice: 10”.",
    ),
    fr=(
        "au niveau 1, les pièces se paient avec un lancer, et cette ligne n'en donne pas",
        "Ajoutez le total des deux dés, par exemple « dice: 10 ».",
    ),
)
DICE_IGNORED = warning(
    "dice-ignored",
    en=("the roll buys nothing at level {level}, so it is ignored", "Remove “dice”, or check “level”."),
    fr=("le lancer n'achète rien au niveau {level} : il est ignoré", "Retirez « dice », ou vérifiez « level »."),
)
INCOME_SLIP = error(
    "income-slip",
    en=("{player}'s income on turn {turn} is {true:,} F, not {written:,} F", "{rule}"),
    fr=("{player} touche {true:,} F au tour {turn} et non {written:,} F", "{rule}"),
)
PARCELS_SLIP = error(
    "parcels-slip",
    en=(
        "{player} holds {true:parcel|parcels} after turn {turn}, not {written:,}",
        "{before} held + {bought} bought - {sold} resold - {lost} lost. A parcel with a tower counts.",
    ),
    fr=(
        "{player} a {true:parcelle|parcelles} après le tour {turn} et non {written:,}",
        "Avant : {before} ; achats : {bought} ; reventes : {sold} ; pertes : {lost}. Une parcelle qui porte une "
        "tour compte.",
    ),
)
CASH_SLIP = error(
    "cash-slip",
    en=(
        "{player} has {true:,} F after turn {turn}, not {written:,} F",
        "{before:,} + {income:,} of income - {spent:,} of purchases + {resold:,} of resale - {fines:,} of fines.",
    ),
    fr=(
        "{player} a {true:,} F après le tour {turn} et non {written:,} F",
        "{before:,} + {income:,} de revenu - {spent:,} d'achats + {resold:,} de revente - {fines:,} d'amendes.",
    ),
)
PLAYS_WHEN_OUT = error(
    "turn-after-elimination",
    en=(
        "{player} could not pay the fine of turn {turn} and is out, so plays no more",
        "Remove the later lines, or check that fine.",
    ),
    fr=(
        "{player} n'a pas pu payer l'amende du tour {turn} et ne joue donc plus",
        "Retirez les lignes suivantes, ou vérifiez cette amende.",
    ),
)
ROW_COUNT = error(
    "territory-shape",
    en=(
        "a territory has {side} rows, and this one has {found}",
        "Write “territory: |”, then one row on each line, with “.” for a bare square.",
    ),
    fr=(
        "un territoire a {side} rangées, et celui-ci en a {found}",
        "Écrivez « territory: | », puis une rangée par ligne, avec « . » pour une case nue.",
    ),
)
ROW_LENGTH = error(
    "territory-shape",
    en=(
        "a row has {side} squares, and row {row} has {found}",
        "Write one letter for each square, and “.” for a bare one.",
    ),
    fr=(
        "une rangée a {side} cases, et la rangée {row} en a {found}",
        "Écrivez une lettre par case, et « . » pour une case nue.",
    ),
)
UNKNOWN_LETTER = error(
    "territory-letter",
    en=(
        "“{letter}” stands for nothing on a territory",
        "Use F forest, T tower, P firebreak, E water, V village, C station, * on fire or . bare.",
    ),
    fr=(
        "« {letter} » ne représente rien sur un territoire",
        "Utilisez F forêt, T tour, P pare-feu, E eau, V village, C caserne, * en feu ou . case nue.",
    ),
)
DISAGREES = error(
    "territory-mismatch",
    en=(
        "the territory shows {drawn}, but the turns leave {held}",
        "Mend one or the other. F, T and * each count as a parcel.",
    ),
    fr=(
        "le territoire montre {drawn}, or les tours de jeu laissent {held}",
        "Corrigez l'un ou l'autre. F, T et * comptent chacun pour une parcelle.",
    ),
)
TOO_MANY_FORMS = error(
    "too-many-forms",
    en=("there are {forms} forms for {players} players", "Set “players” to the number of seats at the table."),
    fr=("il y a {forms} fiches pour {players} joueurs", "Donnez à « players » le nombre de joueurs à la table."),
)
ALL_OUT = error(
    "everyone-out",
    en=("every player is out, but the game ends as soon as one is left", "Check the last fines and the “out” lines."),
    fr=(
        "tous les joueurs sont éliminés, or la partie s'arrête dès qu'il n'en reste qu'un",
        "Vérifiez les dernières amendes et les lignes « out ».",
    ),
)
NO_TERRITORY = warning(
    "territory-needed",
    en=("{player} has every piece and has arrived, but only the territory can show a win", "Add “territory”."),
    fr=(
        "{player} a toutes ses pièces et se trouve sur une Arrivée, mais seul le territoire peut prouver sa victoire",
        "Ajoutez « territory ».",
    ),
)
WHO_FIRST = decision(
    "several-arrived",
    en=(
        "{players} have each arrived with a complete territory, and only the first wins",
        "Keep “arrived: true” for the first only.",
    ),
    fr=(
        "{players} sont sur une Arrivée avec un territoire complet, or seule la première arrivée gagne",
        "Ne gardez « arrived: true » que pour la première arrivée.",
    ),
)


# Accounts
COUNTED = {
    "parcel": Phrase("{n:parcel|parcels}", "{n:parcelle|parcelles}"),
    "firebreak": Phrase("{n:firebreak|firebreaks}", "{n:pare-feu|pare-feu}"),
    "water": Phrase("{n:water point|water points}", "{n:point d'eau|points d'eau}"),
    "tower": Phrase("{n:tower|towers}", "{n:tour de vigie|tours de vigie}"),
    "village": Phrase("{n:village|villages}", "{n:village|villages}"),
    "station": Phrase("{n:fire station|fire stations}", "{n:caserne|casernes}"),
    "card": Phrase("{n:card|cards}", "{n:carte|cartes}"),
}
EFFECTS = {
    "put-out": Phrase("Puts out {n:parcel|parcels}.", "Éteint {n:parcelle|parcelles}."),
    "light": Phrase("Sets fire to {n:parcel|parcels}.", "Enflamme {n:parcelle|parcelles}."),
    "worsen": Phrase(
        "Worsens a fire: {n:more parcel burns|more parcels burn}.",
        "Aggrave un incendie : {n:parcelle de plus brûle|parcelles de plus brûlent}.",
    ),
    "cross": Phrase(
        "If a neighbour is on fire, {n:parcel burns|parcels burn}.",
        "Si le feu est chez un voisin, {n:parcelle brûle|parcelles brûlent}.",
    ),
}
FRANCS = Phrase("{n:,} F", "{n:,} F")
PIPS = Phrase("{n:pip|pips}", "{n:point|points}")

LACKS_CALM = Phrase("an end to the fire ({n:square|squares})", "la fin de l'incendie ({n:case|cases})")
LACKS_ZONES = Phrase(
    "a division into {needed} zones (it has {found})", "un découpage en {needed} zones (il y en a {found})"
)
LACKS_SIZE = Phrase("{size} squares in zone {zones}", "{size} cases dans la zone {zones}")
LACKS_FOREST = Phrase("a forest square in zone {zones}", "une case de forêt dans la zone {zones}")
LACKS_TOWER = Phrase("a tower of its own beside each zone", "une tour propre à chaque zone, qui la touche par un côté")

TERRITORY = Phrase("{player}: territory", "{player} : territoire")
TERRITORY_AND_ZONES = Phrase("{player}: territory and zones", "{player} : territoire et zones")
LEGEND = Phrase(
    "F is forest, T forest with a tower, P firebreak, E water, V village, C station, * on fire, and a dot bare.",
    "F : forêt, T : forêt avec tour, P : pare-feu, E : eau, V : village, C : caserne, * : en feu, un point : case nue.",
)
ZONE_SIZES = Phrase("Squares in each zone: {sizes}.", "Cases de chaque zone : {sizes}.")
BUILDING_BURNS = Phrase("On fire: {buildings}.", "En feu : {buildings}.")
MISSING = Phrase("Missing: {lacks}.", "Il manque : {lacks}.")
TERRITORY_COMPLETE = Phrase("The territory is complete.", "Le territoire est complet.")

LEDGER = Phrase("{player}: true figures", "{player} : chiffres exacts")
TURN = Phrase("Turn", "Tour")
DICE = Phrase("Dice", "Dés")
INCOME = Phrase("Income", "Revenu")
SPENT = Phrase("Spent", "Achats")
FINES = Phrase("Fines", "Amendes")
PARCELS = Phrase("Parcels", "Parcelles")
CASH = Phrase("Cash", "Caisse")
NO_INCOME = Phrase("Level 1 pays no income.", "Le niveau 1 ne verse aucun revenu.")
FLAT_INCOME = Phrase(
    "With this many players, each turn pays {income:,} F.", "À ce nombre de joueurs, chaque tour rapporte {income:,} F."
)
PARCEL_INCOME = Phrase(
    "Each parcel held at the end of the turn before pays {each:,} F, and there were {parcels}.",
    "Chaque parcelle détenue à la fin du tour précédent rapporte {each:,} F, et il y en avait {parcels}.",
)

IS_OUT = Phrase("{player} is out of the game.", "{player} quitte la partie.")
CANNOT_PAY = Phrase(
    "{player} cannot pay {fine:,} F of fines and is out of the game.",
    "{player} ne peut pas payer {fine:,} F d'amende et quitte la partie.",
)
WINS_BY_ARRIVING = Phrase(
    "{player} wins, with a complete territory and the token on an Arrivée square.",
    "{player} gagne, avec un territoire complet et le pion sur une case Arrivée.",
)
WINS_ALONE = Phrase("{player} wins: all the others are out.", "{player} gagne : tous les autres ont quitté la partie.")


def counted(counts: Mapping[str, int]) -> Localised:
    return all_of([COUNTED[piece](n=count) for piece, count in counts.items() if count])


# Scanned forms
TERRITORY_TWICE = warning(
    "territory-twice",
    en=(
        "{player} drew a territory on several forms: only the last was read",
        "If it is spread over them, complete “territory” in the sheet file.",
    ),
    fr=(
        "{player} a dessiné un territoire sur plusieurs fiches : seule la dernière a été lue",
        "S'il est réparti entre elles, complétez « territory » dans le fichier de la partie.",
    ),
)
PAPER_DICE = Phrase("dice", "dés")
PAPER_INCOME = Phrase("income", "revenu")
PAPER_BOUGHT = {
    "parcel": Phrase("parcels bought", "parcelles achetées"),
    "firebreak": Phrase("firebreaks bought", "pare-feu achetés"),
    "water": Phrase("water points bought", "points d'eau achetés"),
    "tower": Phrase("towers bought", "tours achetées"),
    "village": Phrase("village bought", "village acheté"),
    "station": Phrase("fire station bought", "caserne achetée"),
    "card": Phrase("cards bought", "cartes achetées"),
}
PAPER_FINES = Phrase("fines", "amendes")
PAPER_SOLD = Phrase("parcels sold", "parcelles vendues")
PAPER_LOST = {
    "parcel": Phrase("parcels burnt", "parcelles brûlées"),
    "village": Phrase("village burnt", "village brûlé"),
    "station": Phrase("fire station burnt", "caserne brûlée"),
}
PAPER_PARCELS = Phrase("parcels left", "parcelles restantes")
PAPER_CASH = Phrase("cash", "caisse")
PAPER_ARRIVED = Phrase("{player}, token on an Arrivée square", "{player}, jeton sur une case Arrivée")
PAPER_OUT = Phrase("{player}, out of the game", "{player}, hors jeu")
PAPER_LAYERS = {
    "parcel": Phrase("wooded parcel", "parcelle boisée"),
    "firebreak": Phrase("firebreak", "pare-feu"),
    "water": Phrase("water", "point d'eau"),
    "tower": Phrase("tower", "tour de vigie"),
    "village": Phrase("village", "village"),
    "station": Phrase("fire station", "caserne"),
    "fire": Phrase("fire", "feu"),
}
PAPER_TABLE = {
    "level": Phrase("the level (“level”)", "le niveau (« level »)"),
    "players": Phrase("the number of players (“players”)", "le nombre de joueurs (« players »)"),
}
A_ROLL = Phrase("the sum of the dice, from 2 to 12", "la somme des dés, de 2 à 12")
PAPER_CELL = Phrase("{player}, turn {turn}, {column}", "{player}, tour {turn}, {column}")
PAPER_LINE = Phrase("{player}, turn {turn}", "{player}, tour {turn}")
PAPER_TURN = Phrase("Turn {turn}", "Tour {turn}")
TURN_IN_DOUBT = Phrase("Turn {turn}, which does not add up as read", "Tour {turn}, qui ne tombe pas juste tel que lu")
LINES_ADD_UP = Phrase("{player}: these lines add up, as read", "{player} : ces lignes tombent juste, telles que lues")
LOOK_CLOSELY = Phrase(
    "{player}: no sum confirms these readings, so look at each",
    "{player} : aucun calcul ne confirme ces lectures, regardez-les une à une",
)
WORKED_OUT = Phrase(
    "{player}: do the totals on the form say what they should?",
    "{player} : les totaux de la fiche sont-ils ceux qu'on attend ?",
)
BURNT_ON = Phrase("{player}, {piece}: on which line", "{player}, {piece} : à quelle ligne")
LINE_NUMBERS = Phrase("the number of a line, from 1 to {last}", "le numéro d'une ligne, de 1 à {last}")
PAPER_TERRITORY = Phrase("{player}, the letters of the territory", "{player}, les lettres du territoire")
PAPER_ROW = Phrase("Territory, row {row}", "Territoire, rangée {row}")
PAPER_LETTER = Phrase("{player}, square {square}", "{player}, case {square}")
A_LETTER = Phrase("F, T, P, E, V, C, * or, for a bare square, -", "F, T, P, E, V, C, * ou, pour une case nue, -")
PAPER_SQUARE = Phrase("{player}, {layer} on {square}", "{player}, {layer} en {square}")
ALL_WOODED = Phrase("{player}, all other squares are wooded", "{player}, toutes les autres cases sont boisées")
TWO_PIECES = Phrase("this square is ticked on two plans", "cette case est cochée sur deux plans")
STILL_TWO = Phrase("{player}, {square}: two pieces on one square", "{player}, {square} : deux pièces sur une case")
PAPER_PAGE = Phrase("{player}, number of the sheet", "{player}, numéro de la fiche")
PAGE_MISSING = Phrase(
    "{player} has a sheet {page}, but not all those before it: add the missing turns",
    "{player} a une fiche {page}, mais pas toutes les précédentes : ajoutez les tours manquants",
)
FORMS_DIFFER = Phrase("the forms differ ({values})", "les fiches diffèrent ({values})")
PAPER_COMPLETE = Phrase("territory complete", "territoire complet")
PAPER_INCOMPLETE = Phrase("territory not complete", "territoire incomplet")


# The setup, prompts and standings
WITHOUT_TOWER = Phrase(
    "House rule: may DÉFENSE cards be played without a tower? [no]",
    "Règle maison : les cartes DÉFENSE se jouent-elles sans tour de vigie ? [non]",
)
SEATING = Phrase(
    "Whoever rolls highest first, then to the left.", "D'abord celui qui fait le plus haut lancer, puis vers la gauche."
)
ENDINGS = {
    "territory": Phrase("Complete territory", "Territoire complet"),
    "last-standing": Phrase("Last player left", "Dernier en lice"),
}

TO_DRAW = Phrase("{player} draws {n:card|cards}.", "{player} pioche {n:carte|cartes}.")
TELL_CARDS = Phrase("Type what was drawn", "Taper ce qui a été pioché")
WHICH_CARD_IDS = Phrase("The id printed on each card (D07):", "Le numéro imprimé sur chaque carte (D07) :")
TO_ROLL = Phrase("{player} rolls the dice.", "{player} lance les dés.")
TELL_DICE = Phrase("Type the roll", "Taper le lancer")
WHICH_DICE = Phrase("The two dice (3 4):", "Les deux dés (3 4) :")
TO_BUY = Phrase("{player} has {budget} to spend.", "{player} peut dépenser {budget}.")
BUY_THESE = Phrase("Take {pieces}", "Prendre {pieces}")
BUY_OTHERS = Phrase("Choose pieces", "Choisir ses pièces")
BUY_CARDS = Phrase("Buy cards", "Acheter des cartes")
PRICE = Phrase("{piece} {price}", "{piece} {price}")
WHICH_PIECES = Phrase(
    "Prices: {prices}. Type each piece, then a number or squares (parcel 3 tower c4):",
    "Prix : {prices}. Tapez chaque pièce, puis un nombre ou des cases (parcelle 3 tour c4) :",
)
SWAP = Phrase("Swap two squares", "Échanger deux cases")
ARRANGE = Phrase("Lay the pieces as on the model", "Ranger les pièces comme sur le modèle")
ARRANGE_ZONES = Phrase("Move the pieces to make the zones", "Déplacer les pièces pour former les zones")
NO_MORE = Phrase("Nothing more", "Rien de plus")
TO_SELL = Phrase(
    "{player} must resell {n:parcel|parcels} to pay {fine:,} F.",
    "{player} doit revendre {n:parcelle|parcelles} pour payer {fine:,} F.",
)
TO_BURN = Phrase(
    "The fire takes {n:parcel|parcels}: {player} chooses where.",
    "Le feu prend sur {n:parcelle|parcelles} : {player} choisit où.",
)
SELL_THESE = Phrase("Resell {squares}", "Revendre {squares}")
BURN_THESE = Phrase("Light {squares}", "Allumer {squares}")
OTHER_SQUARES = Phrase("Choose squares", "Choisir les cases")
WHICH_SQUARES = Phrase("The squares (c4 d5):", "Les cases (c4 d5) :")
WHICH_TWO_SQUARES = Phrase("The two squares (c4 d5):", "Les deux cases (c4 d5) :")
TO_ATTACK = Phrase("{player} has rolled. Does anyone attack?", "{player} a lancé les dés. Quelqu'un attaque ?")
ATTACK_WITH = Phrase("{player} on {target}: {card} ({n})", "{player} contre {target} : {card} ({n})")
OTHER_ATTACK = Phrase("Another attack", "Une autre attaque")
CARD_AND_TARGET = Phrase(
    "The card, then the player attacked (A07 Ana):", "La carte, puis le joueur attaqué (A07 Ana) :"
)
NO_ATTACK = Phrase("Nobody attacks", "Personne n'attaque")
TO_DEFEND = Phrase("{player} has {n:square|squares} on fire.", "{player} a {n:case|cases} en feu.")
DEFEND_WITH = Phrase("Play {cards} (puts out up to {n})", "Jouer {cards} (éteint jusqu'à {n})")
OTHER_CARDS = Phrase("Choose cards", "Choisir ses cartes")
CARDS_AND_SQUARES = Phrase(
    "Cards, then any squares to put out first (D07 D12 c4):",
    "Les cartes, puis au besoin les cases à éteindre d'abord (D07 D12 c4) :",
)
LET_BURN = Phrase("Let it burn", "Laisser brûler")

STANDINGS = Phrase("Level {level}, {pile:card|cards} in the pile", "Niveau {level}, {pile:carte|cartes} au talon")
SQUARE = Phrase("Square", "Case")
CARDS = Phrase("Cards", "Cartes")
BUILT = Phrase("Land", "Terrain")
OUT = Phrase("out", "hors jeu")
BURNING = Phrase("{n} on fire", "{n} en feu")
COMPLETE = Phrase("complete", "complet")
ZONES = Phrase("Zones", "Zones")
HAND = Phrase("In hand: {cards}.", "En main : {cards}.")
HAND_LEGEND = Phrase(
    "In hand, D is a DÉFENSE card and A an ATTAQUE; the figure in brackets is the parcels that it puts out or lights.",
    "En main, D est une carte DÉFENSE et A une ATTAQUE ; entre parenthèses, les parcelles qu'elle éteint ou allume.",
)
PIECE_NAMES = {
    "parcel": Phrase("parcel", "parcelle"),
    "firebreak": Phrase("firebreak", "pare-feu"),
    "water": Phrase("water", "eau"),
    "tower": Phrase("tower", "tour"),
    "village": Phrase("village", "village"),
    "station": Phrase("station", "caserne"),
    "card": Phrase("card", "carte"),
}


# News
OPENS = Phrase("{player}, turn {turn}.", "{player}, tour {turn}.")
EARNS = Phrase(
    "{player}, turn {turn}: the bank pays {income:,} F.", "{player}, tour {turn} : la banque verse {income:,} F."
)
EARNS_NOTHING = Phrase(
    "{player}, turn {turn}: no parcel, so no income.", "{player}, tour {turn} : pas de parcelle, donc pas de revenu."
)
DRAWS = Phrase("{player} draws {card}. {effect}", "{player} pioche {card}. {effect}")
GOES_BACK = Phrase(
    "{card} goes back to the pile: only DÉFENSE cards are dealt at level 1.",
    "{card} retourne au talon : au niveau 1, on ne distribue que des cartes DÉFENSE.",
)
EMPTY_PILE = Phrase("The pile is empty: no card is drawn.", "Le talon est vide : on ne pioche pas.")
ROLLS = Phrase(
    "{player} rolls {one} and {other}, to square {number}: {label}.",
    "{player} fait {one} et {other} et va case {number} : {label}.",
)
DOUBLE = Phrase("A double: {player} will roll again.", "Un double : {player} va rejouer.")
REPLAY = Phrase("This square lets {player} roll again.", "Cette case fait rejouer {player}.")
BUYS = Phrase("{player} takes {pieces} for {price}.", "{player} prend {pieces} pour {price}.")
LAYS = Phrase("Lay {pieces} on {squares}.", "Posez {pieces} en {squares}.")
SWAPS = Phrase("These squares change places: {squares}.", "Ces cases sont échangées : {squares}.")
ARRANGES = Phrase(
    "{player} lays the pieces as on the model territory.", "{player} range ses pièces comme sur le territoire modèle."
)
RESELLS = Phrase("{player} lacks the money, and resells {squares}.", "{player} manque d'argent et revend {squares}.")
PAYS = Phrase(
    "{player} pays a fine of {fine:,} F and has {cash:,} F left.",
    "{player} paie {fine:,} F d'amende ; il lui reste {cash:,} F.",
)
BURNS = Phrase("Fire on {player}'s territory: {squares}.", "Le feu prend chez {player} : {squares}.")
NOTHING_BURNS = Phrase(
    "{player} has no parcel that can catch fire.", "Aucune parcelle ne peut prendre feu chez {player}."
)
STRIKES = Phrase(
    "{card} strikes {player}, who drew it, and goes back to the pile.",
    "{card} frappe {player}, qui l'a piochée, puis retourne au talon.",
)
SPARED = Phrase("{card} goes back to the pile. {reason}", "{card} retourne au talon. {reason}")
ATTACKS = Phrase("{player} plays {card} on {target}.", "{player} joue {card} contre {target}.")
PUTS_OUT = Phrase("{player} puts out {squares} with {cards}.", "{player} éteint {squares} avec {cards}.")
LOSES = Phrase(
    "What is not put out is lost: {player} gives back {lost} ({squares}).",
    "Ce qui n'est pas éteint est perdu : {player} rend {lost} ({squares}).",
)
SPREADS = Phrase("The fire spreads by contact to {squares}.", "Le feu se propage par contact en {squares}.")
DIES_OUT = Phrase(
    "The fire touches nothing that can burn, and dies out.", "Le feu ne touche plus rien qui puisse brûler et s'arrête."
)
NO_DEFENCE = Phrase(
    "{player} has a fire and no DÉFENSE card, and is out of the game.",
    "{player} n'a plus de carte DÉFENSE contre le feu, et quitte la partie.",
)


def amount(count: int, level: int) -> Localised:
    """A price or a budget, which level 1 counts in pips."""
    return (PIPS if level == 1 else FRANCS)(n=count)


# Refusals
NOT_A_SQUARE = Phrase(
    "“{word}” is not a square: they go from a1 to g7, and a1-c3 is a rectangle.",
    "« {word} » n'est pas une case : elles vont de a1 à g7, et a1-c3 est un rectangle.",
)
NOT_A_CARD = Phrase(
    "No card has the id “{word}”. It is printed on the card, like {example}.",
    "Aucune carte ne s'appelle « {word} ». Son numéro est imprimé dessus, comme {example}.",
)
NOT_A_PIECE = Phrase("“{word}” is not a piece. {offer}", "« {word} » n'est pas une pièce. {offer}")
NOT_A_PLAYER = Phrase("“{word}” is not a player. {offer}", "« {word} » n'est pas un joueur. {offer}")
WHICH_PLAYER = Phrase("“{word}” could be any of {players}.", "« {word} » peut désigner {players}.")
WHICH_CARD = Phrase(
    "Name the card by its printed id, like {example}.", "Nommez la carte par son numéro imprimé, comme {example}."
)
TWO_DICE = Phrase(
    "Give each of the two dice, from 1 to 6, since a double matters: “3 4”.",
    "Donnez chacun des deux dés, de 1 à 6, car un double compte : « 3 4 ».",
)
TWO_SQUARES = Phrase(
    "Name the two squares that change places: “c4 d5”.", "Nommez les deux cases à échanger : « c4 d5 »."
)
WHAT_TO_BUY = Phrase(
    "Name each piece, then its number or its squares: “parcel 3 tower c4”.",
    "Nommez chaque pièce, puis son nombre ou ses cases : « parcelle 3 tour c4 ».",
)

BROKEN = Phrase("Against the rules: {rule}.", "Contraire à la règle : {rule}.")
NOT_THERE = Phrase("Not {squares}: {rule}.", "Impossible en {squares} : {rule}.")
SQUARE_TAKEN = Phrase("a piece goes on a bare square", "une pièce se pose sur une case nue")
TOWER_ON_PARCEL = Phrase(
    "a tower goes on a wooded parcel with no tower and no fire",
    "une tour se pose sur une parcelle boisée, sans tour ni feu",
)
ONLY_PARCELS_SOLD = Phrase("only parcels with no tower are resold", "seules les parcelles sans tour se revendent")
BURNING_SOLD_LAST = Phrase(
    "a parcel on fire is resold only when no other is left",
    "une parcelle en feu ne se revend que s'il n'en reste pas d'autre",
)
CANNOT_CATCH = Phrase(
    "fire starts on a parcel with no tower, away from water and not yet burning",
    "le feu prend sur une parcelle sans tour, loin de l'eau et qui ne brûle pas déjà",
)
NOT_BURNING = Phrase("only a square on fire is put out", "on n'éteint qu'une case en feu")
NO_PLACE_FOR_TOWER = Phrase(
    "A tower needs a wooded parcel with no tower and no fire.",
    "Il faut à une tour une parcelle boisée, sans tour ni feu.",
)
NO_ROOM_LEFT = Phrase(
    "A territory must keep room for what it needs: {needed}.",
    "Un territoire doit garder la place de ce qui lui manque : {needed}.",
)
NO_MOVING_IN_FIRE = Phrase(
    "Pieces are not moved while the territory is on fire.", "On ne déplace pas ses pièces pendant un incendie."
)
BURN_COUNT = Phrase(
    "The fire takes exactly {due:parcel|parcels}, not {found}.",
    "Le feu prend sur {due:parcelle|parcelles} exactement, pas {found}.",
)
PILE_TOO_SMALL = Phrase("The pile holds {n:card|cards}.", "Le talon compte {n:carte|cartes}.")
TOO_MANY_CARDS = Phrase(
    "{player} has drawn all that is due before {card}.", "{player} a déjà pioché son compte avant {card}."
)
NOT_IN_PILE = Phrase(
    "{card} is not in the pile: {player} holds it.", "{card} n'est pas au talon : {player} l'a en main."
)
NOBODY_HOLDS = Phrase("Nobody holds {card}: it is in the pile.", "Personne n'a {card} en main : elle est au talon.")
NOT_HELD = Phrase(
    "{card} is not in this player's hand, and cards are never lent.",
    "{card} n'est pas dans la main de ce joueur, et les cartes ne se prêtent pas.",
)
NOT_AN_ATTACK = Phrase(
    "{card} is a DÉFENSE card, which cannot attack.", "{card} est une carte DÉFENSE : elle n'attaque pas."
)
NOT_A_DEFENCE = Phrase(
    "{card} is an ATTAQUE card, which puts nothing out.", "{card} est une carte ATTAQUE : elle n'éteint rien."
)
TOO_WEAK = Phrase(
    "These cards put out {strength:square|squares}, not {found}.",
    "Ces cartes éteignent {strength:case|cases}, pas {found}.",
)
NO_TOWER = Phrase(
    "A DÉFENSE card needs a tower on the territory.",
    "Il faut une tour de vigie sur son territoire pour jouer une carte DÉFENSE.",
)
NO_ATTACKS = Phrase("At level 1, players do not attack one another.", "Au niveau 1, les joueurs ne s'attaquent pas.")
NOT_ONESELF = Phrase(
    "An ATTAQUE card is played on another player.", "Une carte ATTAQUE se joue contre un autre joueur."
)
TARGET_OUT = Phrase("That player is out of the game.", "Ce joueur a quitté la partie.")
NOT_THEIR_TURN = Phrase(
    "This card starts a fire only for the player who has just rolled.",
    "Cette carte n'allume un feu que chez le joueur qui vient de lancer les dés.",
)
NO_FIRE_TO_WORSEN = Phrase(
    "This card only worsens a fire, and there is none.",
    "Cette carte ne fait qu'aggraver un incendie, et il n'y en a pas.",
)
NO_FIRE_NEXT_DOOR = Phrase(
    "Fire crosses the road only from a neighbour, and neither is on fire.",
    "Le feu ne passe la route que depuis un voisin, et aucun n'est en feu.",
)
NOTHING_TO_BURN = Phrase(
    "No parcel of that territory can catch fire.", "Aucune parcelle de ce territoire ne peut prendre feu."
)
_MOVING = Phrase(
    "Pieces are moved during the player's own purchases.", "On déplace ses pièces pendant ses propres achats."
)
WHEN = {
    "draw": Phrase(
        "A card is drawn once for each roll, and none is due now.",
        "On pioche une carte par lancer, et aucune n'est due maintenant.",
    ),
    "roll": Phrase("The dice wait until the present step is done.", "Les dés attendent la fin de l'étape en cours."),
    "buy": Phrase(
        "Pieces are bought at the start of a turn, or after each roll at level 1.",
        "On achète au début de son tour, ou après chaque lancer au niveau 1.",
    ),
    "sell": Phrase(
        "Parcels are resold only to pay a fine, at levels 2 and 3.",
        "On ne revend des parcelles que pour payer une amende, aux niveaux 2 et 3.",
    ),
    "burn": Phrase(
        "Parcels catch fire only when a square or a card says so.",
        "Des parcelles ne prennent feu que sur l'ordre d'une case ou d'une carte.",
    ),
    "attack": Phrase(
        "Attacks come just after a player's roll, and never in a turn with a replay.",
        "On attaque juste après le lancer d'un joueur, et jamais dans un tour où il rejoue.",
    ),
    "defend": Phrase(
        "Fires are put out after the roll and the attacks, with a DÉFENSE card and a tower.",
        "On éteint après le lancer et les attaques, avec une carte DÉFENSE et une tour de vigie.",
    ),
    "done": Phrase("This step cannot be skipped.", "Cette étape ne peut pas être sautée."),
    "swap": _MOVING,
    "arrange": _MOVING,
}

# The blank sheet
SEATS_NOTE = Phrase("the seats at the table, which set the prices", "les places à table, qui fixent les prix")
BY_ROLL = Phrase(
    "Under “turns”, add a line for each roll, like this one:",
    "Sous « turns », ajoutez une ligne par lancer, comme celle-ci :",
)
BY_TURN = Phrase(
    "Under “turns”, add a line for each turn with its replays, like this one:",
    "Sous « turns », ajoutez une ligne par tour, relances comprises, comme celle-ci :",
)
HOW_TO_WRITE_TURNS = Phrase(
    "The pieces are parcel, firebreak, water, tower, village, station and, at level 3, card. Leave out what did not"
    " happen. “sold” counts the parcels resold to pay a fine, and “lost” those burnt. “income”, “parcels” and “cash”"
    " are the player's own figures: they are optional, and checked.",
    "Les pièces sont parcelle, pare-feu, eau, tour, village, caserne et, au niveau 3, carte. Omettez ce qui n'a pas"
    " eu lieu. « sold » compte les parcelles revendues pour payer une amende, et « lost » celles qui ont brûlé."
    " « income » (revenu), « parcels » et « cash » (caisse) sont les comptes du joueur : facultatifs, et vérifiés.",
)
HOW_TO_DRAW = Phrase(
    "Under “territory”, write seven rows like the one below. {legend} Turns and territory may each stand alone.",
    "Sous « territory », écrivez sept rangées comme celle ci-dessous. {legend} Les tours et le territoire peuvent "
    "se passer l'un de l'autre.",
)
ARRIVED_NOTE = Phrase("yes, if the token is on an Arrivée square", "oui, si le pion est sur une case Arrivée")


# Filling a sheet in by asking
IN_TURN = Phrase("{player}, turn {turn}: {asked}", "{player}, tour {turn} : {asked}")
ASK_DICE = Phrase("the roll (Enter alone after the last turn)", "le lancer (Entrée seule après le dernier tour)")
ASK_BOUGHT = Phrase("bought, such as 10 parcels, 1 tower", "achats, par exemple 10 parcelles, 1 pare-feu")
OR_END = Phrase(
    "{asked} (0 for none; Enter alone after the last turn)",
    "{asked} (0 pour aucun ; Entrée seule après le dernier tour)",
)
ASK_FINES = Phrase("fines, in francs", "amendes, en francs")
ASK_SOLD = Phrase("parcels sold to pay them", "parcelles vendues pour les payer")
ASK_LOST = Phrase("lost to fire, such as 2 parcels", "pertes dans un incendie, par exemple 2 parcelles")
ASK_PARCELS = Phrase("parcels held, as the player wrote it", "total des parcelles noté par le joueur")
ASK_CASH = Phrase("cash, as the player wrote it", "caisse notée par le joueur")
COUNT_PIECES = Phrase(
    "Give a number before each piece: 10 parcels, 1 tower.",
    "Donnez un nombre avant chaque pièce : 10 parcelles, 1 tour.",
)
ASK_TERRITORY = Phrase("{player}: type the territory? (yes, no)", "{player} : saisir le territoire ? (oui, non)")
ASK_ROW = Phrase("{player}, row {row}: seven letters", "{player}, rangée {row} : sept lettres")
ASK_ARRIVED = Phrase(
    "{player}: is the token on an Arrivée square? (yes, no)",
    "{player} : le pion est-il sur une case Arrivée ? (oui, non)",
)
ASK_OUT = Phrase("{player}: out of the game? (yes, no)", "{player} : hors jeu ? (oui, non)")


# The spreadsheet
BOUGHT = {
    "parcel": Phrase("Parcels bought", "Parcelles achetées"),
    "firebreak": Phrase("Firebreaks", "Pare-feu"),
    "water": Phrase("Water points", "Points d'eau"),
    "tower": Phrase("Towers", "Tours de vigie"),
    "village": Phrase("Village", "Village"),
    "station": Phrase("Station", "Caserne"),
    "card": Phrase("Cards", "Cartes"),
}
LOST = {
    "parcel": Phrase("Parcels lost", "Parcelles perdues"),
    "village": Phrase("Village lost", "Village perdu"),
    "station": Phrase("Station lost", "Caserne perdue"),
}
SOLD = Phrase("Parcels sold", "Parcelles vendues")
PARCELS_HELD = Phrase("Parcels held", "Total des parcelles")
TERRITORY_HEADING = Phrase("Territory", "Territoire")
ARRIVED = Phrase("Arrived", "Arrivée")
OUT_HEADING = Phrase("Out", "Éliminé")
SEATS = Phrase("Seats", "Nombre de joueurs")
TURN_HELP = Phrase(
    "1, 2, 3… A turn with its replays; at level 1, one roll. If nothing happened in the last one, write a 0 in it.",
    "1, 2, 3… Un tour avec ses relances ; au niveau 1, un lancer. Si le dernier est vide, notez-y un 0.",
)
DICE_HELP = Phrase("The roll, at level 1.", "Le lancer, au niveau 1.")
BOUGHT_HELP = Phrase(
    "This column and the next ones count the pieces bought in the turn.",
    "Cette colonne et les suivantes comptent les pièces achetées dans le tour.",
)
FINES_HELP = Phrase("In francs.", "En francs.")
SOLD_HELP = Phrase("Only to pay a fine.", "Seulement pour payer une amende.")
LOST_HELP = Phrase("To fire.", "Dans un incendie.")
ARRIVED_HELP = Phrase("An x if the token is on an Arrivée square.", "Un x si le pion est sur une case Arrivée.")
OUT_HELP = Phrase("An x if the player is out of the game.", "Un x si le joueur a quitté la partie.")
LEVEL_HELP = Phrase("1, 2 or 3, on any row.", "1, 2 ou 3, sur n'importe quelle ligne.")
SEATS_HELP = Phrase("The seats at the table, which set the prices.", "Les places à table, qui fixent les prix.")
TERRITORY_HELP = Phrase(
    f"Seven rows of seven letters, in one cell or down seven of the player's rows. {LEGEND.en}",
    f"Sept rangées de sept lettres, dans une case ou sur sept lignes du joueur. {LEGEND.fr}",
)
CHECKED_HELP = Phrase(
    "As the player wrote it. Optional, and checked.", "Tel que le joueur l'a noté. Facultatif, et vérifié."
)
TABLE_HINTS = {"missing-dice": Phrase("Write the roll under “Dice”.", "Notez le lancer sous « Dés ».")}


# The television and the phones
CONFIRM = Phrase("Confirm", "Valider")
TAP_THE_DICE = Phrase("Tap what each die shows.", "Touchez la face de chaque dé.")
DIE = Phrase("Die {n}", "Dé {n}")
TAP_THE_CARDS = Phrase(
    "Tap the id printed on each card drawn ({n}).", "Touchez le numéro imprimé sur chaque carte piochée ({n})."
)
CHECK_THE_CARD = Phrase(
    "That card is not in the pile. Check the id printed on it.",
    "Cette carte n'est pas au talon. Vérifiez le numéro imprimé dessus.",
)
WHAT_TO_PLACE = Phrase("What to place", "Que poser ?")
MOVE_PIECES = Phrase("move", "déplacer")
TAP_TO_PLACE = Phrase(
    "Tap up to {n:square|squares} marked +.", "Touchez jusqu'à {n:case marquée|cases marquées} d'un +."
)
TAP_TO_SWAP = Phrase("Tap the two squares that change places.", "Touchez les deux cases à échanger.")
TAP_TO_SELL = Phrase("Tap {n:parcel|parcels} to resell.", "Touchez {n:parcelle|parcelles} à revendre.")
TAP_TO_BURN = Phrase("Tap {n:parcel|parcels} to set alight.", "Touchez {n:parcelle|parcelles} à enflammer.")
TAP_TO_SAVE = Phrase(
    "Tick your cards and, if you wish, the squares to save first.",
    "Cochez vos cartes et, si vous voulez, les cases à sauver d'abord.",
)
PLACE = Phrase("Place", "Poser")
RESELL = Phrase("Resell", "Revendre")
LIGHT = Phrase("Light", "Allumer")
PUT_OUT = Phrase("Put out", "Éteindre")
BUY_A_CARD = Phrase("Buy a card for {price}", "Acheter une carte à {price}")
WILL_YOU_ATTACK = Phrase("Do you play an ATTAQUE card?", "Jouez-vous une carte ATTAQUE ?")
SUGGESTED = Phrase("Suggested: {move}", "Conseil : {move}")
PLAY_ON = Phrase("Play it on {target}", "La jouer contre {target}")
NO_ATTACK_FROM_ME = Phrase("No, I pass", "Non, je passe")
SHOW_CHOICES = Phrase("Show this player's cards, to them alone", "Montrer ses cartes, à ce joueur seulement")
YOUR_HAND = Phrase("Your hand: {n:card|cards}", "Votre main : {n:carte|cartes}")
YOUR_FORM = Phrase("Your parcel form", "Votre état des parcelles")
OTHER_TERRITORIES = Phrase("The other territories", "Les autres territoires")
LAST_CARD = Phrase("Last card played", "Dernière carte jouée")
ON_SQUARE = Phrase("Square {number}: {label}", "Case {number} : {label}")
DEFENCE = Phrase("DÉFENSE", "DÉFENSE")
ATTACK = Phrase("ATTAQUE", "ATTAQUE")
BARE_GROUND = Phrase("bare", "nue")
ON_FIRE = Phrase("on fire", "en feu")
LINE_DICE = Phrase("Dice: {n}", "Dés : {n}")
LINE_INCOME = Phrase("Income: {n:,} F", "Revenu : {n:,} F")
LINE_BOUGHT = Phrase("Bought: {pieces} ({price})", "Achats : {pieces} ({price})")
LINE_FINES = Phrase("Fines: {n:,} F", "Amendes : {n:,} F")
LINE_SOLD = Phrase("Resold: {n:parcel|parcels}", "Revente : {n:parcelle|parcelles}")
LINE_LOST = Phrase("Burnt: {pieces}", "Brûlé : {pieces}")
