"""What the referee says of a quiz sheet and during an evening, and what can be wrong with a brand."""

from pipeline.games.place.rules import FORFEIT, PRIVILEGE, Ending, Mode
from pipeline.problems import Phrase, decision, error, warning
from pipeline.referee.judge import Verdict

# What can be wrong with a sheet
ANSWER_COUNT = error(
    "answer-count",
    en=(
        "{player} has {found:answer|answers} in the {round}, which takes {wanted}",
        'Write "" for a blank, and quote an answer that holds a comma. The Super Cash goes under “super_cash”.',
    ),
    fr=(
        "{player} a {found:réponse|réponses} en manche {round} ; il en faut {wanted}",
        'Écrivez "" pour une case vide, et mettez entre guillemets une réponse à virgule. '
        "Le Super Cash va sous « super_cash ».",
    ),
)
UNKNOWN_CARD = error(
    "unknown-card",
    en=(
        "there is no card “{card}” in the decks",
        "{offer} Give your own decks with --deck, and add “--deck place” to keep the box's.",
    ),
    fr=(
        "la carte « {card} » n'est dans aucun paquet",
        "{offer} Donnez vos paquets avec --deck, et ajoutez « --deck place » pour garder ceux de la boîte.",
    ),
)
WRONG_ROUND = error(
    "wrong-round",
    en=("{card} is a {its} card, not a {round} card", "Check the id printed on the card."),
    fr=("{card} est une carte {its}, pas une carte {round}", "Vérifiez l'identifiant imprimé sur la carte."),
)
NO_CARD = error(
    "missing-card",
    en=(
        "the answers of {player} cannot be judged without their card",
        "Add “card: …”, or give each answer “right: true” or “right: false”.",
    ),
    fr=(
        "{player} a des réponses qui ne peuvent pas être jugées sans leur carte",
        "Ajoutez « card: … », ou donnez à chaque réponse « right: true » ou « right: false ».",
    ),
)
NO_MODE = error(
    "missing-mode",
    en=(
        "{player}, {round}, question {question}: the mode is missing",
        "Write {{mode: duo, answer: …}}, with duo, carre or cash.",
    ),
    fr=(
        "{player}, {round}, question {question} : il manque le mode",
        "Écrivez {{mode: duo, answer: …}}, avec duo, carre ou cash.",
    ),
)
WRONG_MODE = error(
    "wrong-mode",
    en=("question {question} of the Compet' is always a {mode}", "Remove “mode”: the row gives it."),
    fr=("la question {question} de la Compet' est toujours un {mode}", "Retirez « mode » : la ligne le donne."),
)
CASH_ONLY = error(
    "wrong-mode",
    en=("question {question} of card {card} can only be played Cash", "Write “mode: cash”, or check the card's id."),
    fr=(
        "la question {question} de la carte {card} ne se joue qu'en Cash",
        "Écrivez « mode: cash », ou vérifiez l'identifiant de la carte.",
    ),
)
CHOICE_IN_CASH = error(
    "impossible-choice",
    en=("a Cash question is answered without choices", "Give the text under “answer”, or correct the mode."),
    fr=("une question Cash se joue sans propositions", "Donnez le texte sous « answer », ou corrigez le mode."),
)
CHOICE_NOT_PRINTED = error(
    "impossible-choice",
    en=("a Duo of the Compet' has no choice {letter}", "Give A or B."),
    fr=("un Duo de la Compet' n'a pas de proposition {letter}", "Donnez A ou B."),
)
NO_SUPER_QUESTION = error(
    "missing-key",
    en=("the Super Cash of {player} has no question number", "Add “question: …”, from 9 to 14."),
    fr=("{player} a un Super Cash sans numéro de question", "Ajoutez « question: … », de 9 à 14."),
)
SUPER_CASH_TWICE = error(
    "super-cash-twice",
    en=("Super Cash {question} already went to {other}: each candidate gets a different one", "Check the two numbers."),
    fr=(
        "le Super Cash {question} est déjà allé à {other} : chaque candidat en reçoit un différent",
        "Vérifiez les deux numéros.",
    ),
)
CHAMPION_PLAYS = error(
    "champion-plays",
    en=("{player} is the Champion, who does not play the {round}", "Remove this entry, or correct “champion”."),
    fr=(
        "{player} a le fauteuil, et ne joue donc pas la manche {round}",
        "Retirez cette entrée, ou corrigez « champion ».",
    ),
)
NO_CHAMPION = error(
    "missing-champion",
    en=(
        "{count} players ({players}) need a Champion: only two can play without",
        "Add “champion: …”, or check the spelling of the names.",
    ),
    fr=(
        "à {count} joueurs ({players}), il faut un Champion : on ne s'en passe qu'à deux",
        "Ajoutez « champion: … », ou vérifiez l'orthographe des noms.",
    ),
)
TOO_MANY_CANDIDATES = error(
    "player-count",
    en=(
        "there are {count} candidates, and the game takes {most} at most",
        "Check that no name is spelt in two ways. A class of up to 60 plays with “options: {{class: yes}}”.",
    ),
    fr=(
        "il y a {count} candidats, or le jeu en admet {most} au plus",
        "Vérifiez qu'aucun nom n'est écrit de deux façons. Jusqu'à 60 en classe, avec « options: {{class: oui}} ».",
    ),
)
LONE_CANDIDATE = warning(
    "player-count",
    en=("there is one candidate, and a game takes at least two", "Add the others' answers."),
    fr=("il n'y a qu'un candidat, or une partie en demande au moins deux", "Ajoutez les réponses des autres."),
)
NOT_IN_QUALIFS = error(
    "unknown-player",
    en=(
        "{player} did not play the Qualifs, so has no start square",
        "Check the name (they were {players}), or add “start: -3”.",
    ),
    fr=(
        "{player} n'a pas joué les Qualifs et n'a donc pas de case de départ",
        "Vérifiez le nom (ont joué : {players}), ou ajoutez « start: -3 ».",
    ),
)
WRONG_START = error(
    "wrong-start",
    en=("the Qualifs put {player} on {start}", "Remove “start”, or correct the Qualifs."),
    fr=("les Qualifs placent {player} sur la case {start}", "Retirez « start », ou corrigez les Qualifs."),
)
CARDS_DIFFER = error(
    "different-cards",
    en=("all candidates play the Compet' on one card, here {card}", "Check the id."),
    fr=("tous les candidats jouent la Compet' sur une même carte, ici {card}", "Vérifiez l'identifiant."),
)
CARD_TWICE = error(
    "card-twice",
    en=("{other} already played {card}: in this {round} each has a card of their own", "Check the two ids."),
    fr=(
        "{other} a déjà joué {card} : dans cette manche {round}, chacun a sa propre carte",
        "Vérifiez les deux identifiants.",
    ),
)
QUALIFS_CARD_TWICE = warning(
    "card-twice",
    en=("{other} already played {card}: in the {round} each has a card of their own", "Check the two ids."),
    fr=("{other} a déjà joué {card} : aux {round}, chacun a sa propre carte", "Vérifiez les deux identifiants."),
)
NOT_CHALLENGER = error(
    "not-challenger",
    en=(
        "{player} is not the Challenger: the game so far gives {players}",
        "Check the name and the Compet' answers. The Défi is for the Champion and one Challenger.",
    ),
    fr=(
        "{player} n'est pas Challenger : la partie désigne {players}",
        "Vérifiez le nom et les réponses de la Compet'. Le Défi oppose le Champion à un seul Challenger.",
    ),
)
SEVERAL_CHALLENGERS = error(
    "not-challenger",
    en=(
        "{players} are in the Défi, where only one Challenger faces {champion}",
        "Keep the Challenger's answers and the Champion's, and check who is named after “champion”.",
    ),
    fr=(
        "{players} sont au Défi, où un seul Challenger affronte {champion}",
        "Gardez les réponses du Challenger et du Champion, et vérifiez le nom donné après « champion ».",
    ),
)
BLUFF_WITHOUT_CHAMPION = error(
    "bluff-not-allowed",
    en=("there is no bluff in the two-player game", "Remove “bluff”, or name the “champion”."),
    fr=("il n'y a pas de coup de bluff dans la partie à deux", "Retirez « bluff », ou nommez le « champion »."),
)
NO_GUESS = error(
    "missing-key",
    en=("the bluff was accepted, but the Champion's guess is missing", "Add “guess: …”."),
    fr=("le coup de bluff est accepté, mais il manque le score annoncé", "Ajoutez « guess: … »."),
)
BLUFF_UNANSWERED = decision(
    "bluff-open",
    en=(
        "the sheet does not say whether the Challenger accepted the bluff",
        "Add “accepted: true” or “accepted: false”.",
    ),
    fr=(
        "la feuille ne dit pas si le Challenger a accepté le coup de bluff",
        "Ajoutez « accepted: true » ou « accepted: false ».",
    ),
)
DOUBT = decision(
    "doubtful-answer",
    en=(
        "{player}, {round}, question {question}: is “{written}” right for “{expected}”? ({reason})",
        "Decide, and write {{answer: …, right: true}} or {{answer: …, right: false}}.",
    ),
    fr=(
        "{player}, {round}, question {question} : « {written} » vaut-il pour « {expected} » ? ({reason})",
        "Tranchez, puis écrivez {{answer: …, right: true}} ou {{answer: …, right: false}}.",
    ),
)
UNREAD = decision(
    "unread-answer",
    en=(
        "{player}, {round}, question {question} was not read: {why}",
        "Look at the paper, and replace “unread” with what it says.",
    ),
    fr=(
        "{player}, {round}, question {question} : non lue : {why}",
        "Regardez le papier, et remplacez « unread » par ce qui y est écrit.",
    ),
)
CHAMPION_PICKS = decision(
    "tie",
    en=("{players} are level: the Champion picks the Challenger", "Add the pick, such as “challenger: {first}”."),
    fr=(
        "{players} sont à égalité : le Champion choisit son Challenger",
        "Ajoutez son choix, par exemple « challenger: {first} ».",
    ),
)
PLAYERS_PICK = decision(
    "tie",
    en=("{players} are level: they say who is the Challenger", "Add their answer, such as “challenger: {first}”."),
    fr=(
        "{players} sont à égalité : à eux de dire qui est Challenger",
        "Ajoutez leur choix, par exemple « challenger: {first} ».",
    ),
)
COMPET_UNDER_WAY = warning(
    "compet-unfinished",
    en=("the Compet' is not over for {players}, so there is no Challenger yet", "Add their answers and “super_cash”."),
    fr=(
        "la Compet' n'est pas finie pour {players} : il n'y a pas encore de Challenger",
        "Ajoutez leurs réponses et « super_cash ».",
    ),
)
COMPET_INCOMPLETE = decision(
    "compet-unfinished",
    en=(
        "the Défi was played, but the Compet' is not over for {players}",
        "Add their answers and “super_cash”, or remove those who left the game.",
    ),
    fr=(
        "le Défi a été joué, mais la Compet' n'est pas finie pour {players}",
        "Ajoutez leurs réponses et « super_cash », ou retirez ceux qui ont quitté la partie.",
    ),
)
ANSWERS_TO_COME = warning(
    "answers-unwritten",
    en=("{player} has {left:answer|answers} still to write in the {round}", "For a blank, give its mode alone."),
    fr=(
        "{player} a encore {left:réponse|réponses} à noter en manche {round}",
        "Pour une question sans réponse, notez seulement son mode.",
    ),
)
ANSWERS_LEFT_OUT = decision(
    "answers-unwritten",
    en=(
        "the game went on, but {player} has {left:answer|answers} still to write in the {round}",
        "For a blank, give its mode alone. Remove those who did not play.",
    ),
    fr=(
        "la partie a continué, mais {player} a encore {left:réponse|réponses} à noter en manche {round}",
        "Pour une question sans réponse, notez seulement son mode. Retirez ceux qui n'ont pas joué.",
    ),
)

# Verdicts and accounts
BY_THE_REFEREE = Phrase("the referee's verdict", "décision de l'arbitre")
BLANK = Phrase("blank", "sans réponse")
ON_THE_DAY = Phrase("as judged on the day", "jugée ainsi ce jour-là")
NOT_READ = Phrase("not judged", "non jugée")
TICKED = Phrase("choice {letter}", "proposition {letter}")
TICK_DISAGREES = Phrase("choice {letter} is “{text}”", "la proposition {letter} est « {text} »")
VERDICTS = {
    Verdict.RIGHT: Phrase("right: {reason}", "juste : {reason}"),
    Verdict.WRONG: Phrase("wrong: {reason}", "faux : {reason}"),
    Verdict.DOUBT: Phrase("doubt: {reason}", "doute : {reason}"),
}
WITH_ANSWER = Phrase("{verdict} (solution: {answer})", "{verdict} (solution : {answer})")
ENTRY_TITLE = Phrase(
    "{round} · {player}{card}: {points:point|points}", "{round} · {player}{card} : {points:point|points}"
)
ANSWER_HEADINGS = (
    Phrase("No.", "N°"),
    Phrase("Mode", "Mode"),
    Phrase("Written", "Réponse"),
    Phrase("Verdict", "Verdict"),
    Phrase("Points", "Points"),
)
SCORE_HEADINGS = {
    "qualifs": Phrase("Qualifs", "Qualifs"),
    "start": Phrase("Start", "Départ"),
    "compet": Phrase("Compet'", "Compet'"),
    "position": Phrase("Square", "Case"),
    "defi": Phrase("Défi", "Défi"),
}
IS_CHALLENGER = Phrase("Challenger: {player}.", "Challenger : {player}.")
KEEPS_SEAT = Phrase("{player} keeps the armchair: {why}.", "{player} garde le fauteuil : {why}.")
TAKES_SEAT = Phrase("{player} takes the armchair: {why}.", "{player} prend le fauteuil : {why}.")
BECOMES_CHAMPION = Phrase("{player} wins the armchair: {why}.", "{player} remporte le fauteuil : {why}.")
WHY_WON = {
    Ending.HIGHER_SCORE: Phrase("{own} to {other} in the Défi", "{own} à {other} au Défi"),
    Ending.LEVEL: Phrase(
        "at {own} all, the Challenger has not done better", "à {own} partout, le Challenger n'a pas fait mieux"
    ),
    Ending.BLUFF_WON: Phrase(
        "the bluff was exact, as {challenger} scored {score}",
        "le coup de bluff tombe juste, {challenger} a bien marqué {score}",
    ),
    Ending.BLUFF_LOST: Phrase(
        "the bluff said {guess}, and {challenger} scored {score}",
        "le coup de bluff annonçait {guess}, et {challenger} a marqué {score}",
    ),
}


# Scanned sheets
PAPER_ABOUT = Phrase("{player}, {round}, {what}", "{player}, {round}, {what}")
PAPER_PART = Phrase("{what}: {why}", "{what} : {why}")
PAPER_QUESTION = Phrase("question {number}", "question {number}")
PAPER_MODE = Phrase("Duo, Carré or Cash", "Duo, Carré ou Cash")
PAPER_MODE_OF = Phrase("question {number}: Duo, Carré or Cash", "question {number} : Duo, Carré ou Cash")
PAPER_SUPER_NUMBER = Phrase("number of the Super Cash", "numéro du Super Cash")
PAPER_CARD = Phrase("number of the card (or give --card)", "numéro de la carte (ou donnez --card)")
A_CARD = Phrase(
    "the number of a card of this round, as it is printed, such as C007 or D012",
    "le numéro d'une carte de cette manche, tel qu'il est imprimé, comme C007 ou D012",
)
PAPER_CARDS = Phrase("Which cards were played? (or give --card)", "Quelles cartes ont été jouées ? (ou donnez --card)")
PAPER_WHOSE = Phrase("{player}, {what}", "{player}, {what}")
PAPER_ASKED = Phrase("{round}, {what}: {text}", "{round}, {what} : {text}")
PAPER_EMPTY_ROWS = Phrase("No tick was seen in these rows", "Aucune croix n'a été vue sur ces lignes")
PAPER_START = Phrase("start square", "case de départ")
PAPER_ROLE = Phrase("Champion or Challenger", "Champion ou Challenger")
PAPER_BLUFF = Phrase("bluff", "bluff")
LETTER_IN_CASH = Phrase("Cash is ticked, and so is a letter", "Cash est coché, et une lettre aussi")
ROLE_TWICE = Phrase("“{role}” is ticked on two Défi sheets", "« {role} » est coché sur deux feuilles du Défi")
BLUFFS_DIFFER = Phrase("the Défi sheets differ on the bluff", "les feuilles du Défi diffèrent sur le bluff")
WHICH_CHAMPION = Phrase(
    "the Champion's name: write it after “champion”, or give --champion",
    "le nom du Champion : écrivez-le après « champion », ou donnez --champion",
)
NO_SUCH_PLAYER = Phrase(
    "no sheet was read with the name {name}: write “{option}: {value}” under that player",
    "aucune feuille lue ne porte le nom {name} : écrivez « {option}: {value} » sous ce joueur",
)
NO_START_SQUARE = warning(
    "no-start-square",
    en=(
        "no start square is known for {players}: counting from 0 may name the wrong Challenger",
        "After the Qualifs, scan with --start NAME=-1 (or -2, -3), or write “start: -1” under each name.",
    ),
    fr=(
        "aucune case de départ n'est connue pour {players} : partir de 0 peut désigner le mauvais Challenger",
        "Après les Qualifs, scannez avec --start NOM=-1 (ou -2, -3), ou écrivez « start: -1 » sous chaque nom.",
    ),
)
NAMES_CARRIED = warning(
    "names-carried",
    en=(
        "these names were taken from this earlier game, by pawn or armchair: {players}",
        "If pawns have changed hands, scan again with --ask-names.",
    ),
    fr=(
        "ces prénoms viennent de cette partie précédente, d'après le pion ou le fauteuil : {players}",
        "Si des pions ont changé de mains, rescannez avec --ask-names.",
    ),
)
NO_TICK_SEEN = warning(
    "no-tick-seen",
    en=("no tick was seen, so it counts as unanswered: {about}", "See on the paper that no mark missed its box."),
    fr=(
        "aucune croix n'a été vue, ce qui compte comme sans réponse : {about}",
        "Vérifiez sur le papier qu'aucune marque n'a manqué sa case.",
    ),
)
CARD_NOT_USED = warning(
    "unused-option",
    en=("--card {card} was not used: no sheet was scored with it", "Say whose card it is: --card NAME={card}."),
    fr=(
        "--card {card} n'a pas servi : aucune feuille n'a été comptée avec cette carte",
        "Dites à qui elle est : --card NOM={card}.",
    ),
)
BAD_START = Phrase(
    "--start takes a name and a square from -1 to -3, such as Ana=-1.",
    "--start attend un nom et une case de -1 à -3, comme Ana=-1.",
)


# The setup
SEATING = Phrase(
    "The first named is the Champion. Two players play without one.",
    "Le premier nom est celui du Champion. À deux, on joue sans Champion.",
)
STAKE_OPTIONS = {
    FORFEIT: Phrase("What forfeit do the losers pay? [none]", "Quel gage pour les perdants ? [aucun]"),
    PRIVILEGE: Phrase("What privilege does the winner get? [none]", "Quel privilège pour le vainqueur ? [aucun]"),
}
CLASS_OPTION = Phrase("Is a whole class playing? [no]", "Toute une classe joue-t-elle ? [non]")
STAKES = {
    FORFEIT: Phrase("Forfeit: {text}", "Gage : {text}"),
    PRIVILEGE: Phrase("Privilege: {text}", "Privilège : {text}"),
}
STAKES_DUE = {
    FORFEIT: Phrase("Forfeit for {losers}: {text}", "Gage pour {losers} : {text}"),
    PRIVILEGE: Phrase("Privilege for {winner}: {text}", "Privilège pour {winner} : {text}"),
}

# Questions and keys
WHICH_CARD = Phrase("{round} · {player}: which card?", "{round} · {player} : quelle carte ?")
EVERYONE = Phrase("everyone", "tout le monde")
NONE_TO_DRAW = Phrase(
    "{question} The decks have too few for this round. Give a new evening more with --deck, such as “--deck place”.",
    "{question} Les paquets en ont trop peu pour cette manche. Donnez-en plus à une nouvelle soirée avec --deck, par "
    "exemple « --deck place ».",
)
TELL_ID = Phrase("Type its id", "Taper son identifiant")
THE_ID = Phrase("The id printed on the card:", "L'identifiant imprimé sur la carte :")
OTHER_CARD = Phrase("A card from elsewhere: verdicts only", "Une carte d'ailleurs : verdicts seuls")
SHOP_BOX = Phrase("The shop-bought box, all evening", "La boîte du commerce, toute la soirée")
WHICH_THEME = Phrase(
    "{chooser} picks the Défi theme for {player}.", "{chooser} choisit le thème du Défi pour {player}."
)
OWN_THEME = Phrase("{chooser} picks their own Défi theme.", "{chooser} choisit son propre thème pour le Défi.")
MODE_ASKED = Phrase("{round} {number} · {player}: {text}", "{round} {number} · {player} : {text}")
ANSWER_ASKED = Phrase("{round} {number}, {mode} · {player}: {text}", "{round} {number}, {mode} · {player} : {text}")
READ_QUESTION = Phrase("read question {number} of the card.", "lisez la question {number} de la carte.")
MODES = {
    Mode.DUO: Phrase("Duo: two choices", "Duo : deux propositions"),
    Mode.CARRE: Phrase("Carré: four choices", "Carré : quatre propositions"),
    Mode.CASH: Phrase("Cash: no help", "Cash : sans aide"),
}
WHICH_SUPER_CASH = Phrase("{chooser} hands {player} a Super Cash.", "{chooser} attribue un Super Cash à {player}.")
NUMBER_ALONE = Phrase("No. {number}", "N° {number}")
NUMBERED = Phrase("No. {number} · {text}", "N° {number} · {text}")
TYPE_ANSWER = Phrase("Type the answer", "Taper la réponse")
THE_ANSWER = Phrase("{player} answers:", "{player} répond :")
RIGHT = Phrase("Right", "Juste")
WRONG = Phrase("Wrong", "Faux")
NO_ANSWER = Phrase("No answer", "Sans réponse")
SHOW = Phrase("See the solution", "Voir la solution")
IS_IT_RIGHT = Phrase(
    "{round} {number} · {player}: {question} Is “{written}” right for “{expected}”? ({reason})",
    "{round} {number} · {player} : {question} « {written} » vaut-il pour « {expected} » ? ({reason})",
)
ASK_CHAMPION_TO_PICK = Phrase("A tie: {champion} picks the Challenger.", "Égalité : {champion} choisit son Challenger.")
ANOTHER_OF = Phrase("Another: {players}", "Un autre : {players}")
ASK_PLAYERS_TO_PICK = Phrase("A tie: agree on who is the Challenger.", "Égalité : dites qui est Challenger.")
ANY_BLUFF = Phrase(
    "Before the scores are shown, does {champion} try a bluff?",
    "Avant de révéler les scores, {champion} tente un coup de bluff ?",
)
BLUFF = Phrase("Offer a bluff, without naming a score yet", "Proposer un bluff, sans annoncer de score")
WHICH_GUESS = Phrase(
    "{champion} now guesses the score of {player}.", "{champion} devine maintenant le score atteint par {player}."
)
NAME_SCORE = Phrase("Type the score", "Taper le score")
THE_GUESS = Phrase("The score that {champion} names:", "Le score annoncé par {champion} :")
NO_BLUFF = Phrase("No bluff: show the scores", "Pas de bluff : révéler les scores")
ANY_REPLY = Phrase("Does {player} accept the bluff?", "{player} accepte le coup de bluff ?")
ACCEPT = Phrase("Accept: the guess decides", "Accepter : l'annonce décide")
REFUSE = Phrase("Refuse: the scores decide", "Refuser : les scores décident")
OVERRULE = Phrase("Reverse a verdict", "Inverser un verdict")
WHICH_VERDICT = Phrase("The player, then the question's number:", "Le joueur, puis le numéro de la question :")
WHAT_NEXT = Phrase("Another game?", "Une autre partie ?")
NEXT = Phrase("Next game", "Partie suivante")
END = Phrase("End the evening", "Finir la soirée")
CHANGE_PLAYERS = Phrase("Change the players", "Changer de joueurs")
THE_PLAYERS = Phrase("All the players, with commas between:", "Tous les joueurs, séparés par des virgules :")
CHANGE_STAKE = {
    FORFEIT: Phrase("Agree a forfeit", "Convenir d'un gage"),
    PRIVILEGE: Phrase("Agree a privilege", "Convenir d'un privilège"),
}
THE_STAKE = {
    FORFEIT: Phrase(
        "The losers' forfeit from now on (blank for none):", "Désormais, gage des perdants (vide : aucun) :"
    ),
    PRIVILEGE: Phrase(
        "The winner's privilege from now on (blank for none):", "Désormais, privilège du vainqueur (vide : aucun) :"
    ),
}
GOOD_NIGHT = Phrase("The evening is over.", "La soirée est finie.")

# News
BEGINS = Phrase("Game {number}: {champion} has the armchair.", "Partie {number} : {champion} a le fauteuil.")
BEGINS_FOR_TWO = Phrase("Game {number}: two players, no Champion.", "Partie {number} : à deux, sans Champion.")
DEALT = Phrase("{round} · {player}: card {card}.", "{round} · {player} : carte {card}.")
SEEN_BEFORE = Phrase("{card} has already been played this evening.", "{card} a déjà été jouée ce soir.")
RESHUFFLED = Phrase(
    "The {round} cards have run out, and are shuffled again.", "Les cartes {round} sont épuisées : on les remélange."
)
BY_VERDICTS = Phrase(
    "Read the questions from your own cards, and give each verdict.",
    "Lisez les questions sur vos propres cartes, et donnez chaque verdict.",
)
SOLUTION = Phrase("Solution: {answer}", "Solution : {answer}")
NOTE = Phrase("Did you know? {note}", "Le saviez-vous ? {note}")
WITH_PICTURE = Phrase(
    "{text} (show the picture on the card's back, or open {file})",
    "{text} (montrez l'image au dos de la carte, ou ouvrez {file})",
)
PICTURE_LOST = Phrase(
    "{text} (show the picture on the card's back: {file} cannot be opened)",
    "{text} (montrez l'image au dos de la carte : impossible d'ouvrir {file})",
)
NOTED = Phrase("{player}, question {number}: noted.", "{player}, question {number} : c'est noté.")
MARKED = Phrase(
    "{player} {number}{written} · {verdict} → {points}", "{player} {number}{written} · {verdict} → {points}"
)
WRITTEN = Phrase(", “{text}”", ", « {text} »")
POINTS = Phrase("{n:point|points}", "{n:point|points}")
STARTS = Phrase("Start squares: {squares}.", "Cases de départ : {squares}.")
SCORES_HIDDEN = Phrase(
    "The Défi scores stay hidden until the end.", "Les scores du Défi restent cachés jusqu'à la fin."
)
READS_DEFI = Phrase(
    "{reader} reads the Défi: neither finalist may see the screen.",
    "{reader} lit le Défi : aucun des deux finalistes ne doit voir l'écran.",
)
OFFERS_BLUFF = Phrase("{champion} offers a bluff.", "{champion} propose un coup de bluff.")
ACCEPTS_BLUFF = Phrase("{player} accepts the bluff.", "{player} accepte le coup de bluff.")
REFUSES_BLUFF = Phrase("{player} refuses the bluff.", "{player} refuse le coup de bluff.")
GUESSES = Phrase(
    "{champion} bets that {player} scored {guess}.", "{champion} annonce un score de {guess} pour {player}."
)
NEXT_PLAYERS = Phrase("Next game: {players}.", "Prochaine partie : {players}.")
NEXT_STAKE = Phrase("From the next game. {stake}", "Dès la prochaine partie. {stake}")
NOTHING = Phrase("none", "aucun")

# Standings
GAME = Phrase("Game {number}", "Partie {number}")
WITH_ROLE = Phrase("{player} ({role})", "{player} ({role})")
REIGN = Phrase("{player} ({wins:win|wins})", "{player} ({wins:victoire|victoires})")
REIGNS = Phrase("Champions: {reigns}", "Champions : {reigns}")
WINS = Phrase("Wins", "Victoires")

# Refusals
MODE_FIRST = Phrase(
    "The player says Duo, Carré or Cash before answering.", "Le joueur annonce Duo, Carré ou Cash avant de répondre."
)
NO_SUCH_CARD = Phrase(
    "There is no card “{card}” in the decks. {offer}", "La carte « {card} » n'est dans aucun paquet. {offer}"
)
IN_PLAY = Phrase(
    "{card} is already in this game: each has a card of their own.",
    "{card} est déjà dans cette partie : chacun a sa propre carte.",
)
THEME_COUNT = Phrase(
    "Two to four different Défi cards are laid out, before either is given.",
    "On étale de deux à quatre cartes Défi différentes, avant d'en attribuer une.",
)
NOT_LAID_OUT = Phrase("The theme is one of those laid out: {cards}.", "Le thème se prend parmi ceux étalés : {cards}.")
SUPER_CASH_LEFT = Phrase(
    "Each candidate gets a different Super Cash. Still free: {numbers}.",
    "Chaque candidat reçoit un Super Cash différent. Il reste : {numbers}.",
)
NEEDS_CARD = Phrase(
    "The referee does not know this card: say right or wrong.",
    "L'arbitre ne connaît pas cette carte : dites juste ou faux.",
)
NO_CHOICES = Phrase("A Cash question is answered without choices.", "Une question Cash se joue sans propositions.")
ONLY_CASH = Phrase(
    "This question has no choices: it can only be played Cash.",
    "Cette question n'a pas de propositions : elle ne se joue qu'en Cash.",
)
WHICH_LETTERS = Phrase("The choices are {letters}.", "Les propositions sont {letters}.")
ONE_OF = Phrase("It must be one of: {players}.", "Il faut choisir parmi : {players}.")
CONSENT_FIRST = Phrase(
    "The score is named only once the Challenger has accepted the bluff.",
    "Le score ne s'annonce qu'une fois le coup de bluff accepté par le Challenger.",
)
GUESS_RANGE = Phrase("A Défi score is a number from 0 to {most}.", "Un score de Défi est un nombre de 0 à {most}.")
NO_SUCH_VERDICT = Phrase(
    "Give a player and the number of a question whose verdict has been told, in the round last played.",
    "Donnez un joueur et le numéro d'une question dont le verdict est connu, dans la dernière manche jouée.",
)

ENDINGS: dict[str, Phrase] = {
    Ending.HIGHER_SCORE: Phrase("Higher score", "Meilleur score"),
    Ending.LEVEL: Phrase("Level scores", "Égalité"),
    Ending.BLUFF_WON: Phrase("Bluff won", "Bluff réussi"),
    Ending.BLUFF_LOST: Phrase("Bluff lost", "Bluff manqué"),
}


# The blank sheet
TWO_PLAYERS_NOTE = Phrase("Two players: there is no Champion, and no bluff.", "À deux, il n'y a ni Champion ni bluff.")
HOW_TO_FILL = Phrase(
    "“card” is the id printed on the card, and “mode” is duo, carre or cash. After “answer”, write what was said, "
    "in double quotes if it holds a comma or a colon. Or replace “answer” with “choice: B”, the letter on the card,"
    " or with your own verdict, “right: yes” or “right: no”: verdicts need no card. Any round may be left blank.",
    "« card » est l'identifiant imprimé sur la carte, et « mode » vaut duo, carre ou cash. Après « answer », notez "
    "la réponse, entre guillemets droits si elle contient une virgule ou un deux-points. Ou remplacez « answer » "
    "par « choice: B », la lettre sur la carte, ou par votre verdict, « right: oui » ou « right: non » : les "
    "verdicts se passent de carte. Toute manche peut rester vide.",
)
SUPER_CASH_NOTE = Phrase("a question from 9 to 14", "une question de 9 à 14")
CHALLENGER_NOTE = Phrase("only to break a tie", "seulement pour départager une égalité")
RENAME_NOTE = Phrase("replace this word with the Challenger's name", "remplacez ce mot par le nom du Challenger")
BLUFF_NOTE = Phrase(
    "if there was one: the score named, then yes or no", "s'il y en a eu un : le score annoncé, puis oui ou non"
)


# Filling a sheet in by asking
CHAMPION_FIRST = Phrase("{question} The Champion comes first.", "{question} Le Champion d'abord.")
HOW_TO_REPLY = Phrase(
    "An answer is its text, its letter on the card, or your verdict: + for right, - for wrong.",
    "Une réponse est son texte, sa lettre sur la carte, ou votre verdict : + pour juste, - pour faux.",
)
ASK_PLAYED = Phrase("Was the {round} round played? (yes, no)", "La manche {round} a-t-elle été jouée ? (oui, non)")
ASK_CARD = Phrase(
    "{round} · {player}: the card's id (none, to give verdicts only)",
    "{round} · {player} : identifiant de la carte (rien, pour ne donner que des verdicts)",
)
ASK_MODE = Phrase("{round} {number} · {player}: duo, carré or cash", "{round} {number} · {player} : duo, carré ou cash")
ASK_ANSWER = Phrase(
    "{round} {number}, {mode} · {player}: the answer", "{round} {number}, {mode} · {player} : la réponse"
)
ASK_SUPER_CASH = Phrase(
    "Super Cash · {player}: the question's number, 9 to 14", "Super Cash · {player} : numéro de la question, de 9 à 14"
)
VERDICT_ONLY = Phrase("With no card, answer + or -.", "Sans carte, répondez par + ou -.")
ASK_DOUBT = Phrase("{doubt} (yes, no)", "{doubt} (oui, non)")
POINTS_EARNED = {
    Verdict.RIGHT: Phrase("Right: {points:point|points}.", "Juste : {points:point|points}."),
    Verdict.WRONG: Phrase("Wrong: {points:point|points}.", "Faux : {points:point|points}."),
}
ASK_CHALLENGER = Phrase("Who is the Challenger?", "Qui est Challenger ?")
NO_SUCH_CANDIDATE = Phrase("The candidates are {players}.", "Les candidats sont {players}.")
ASK_GUESS = Phrase(
    "Bluff: the score that {champion} named, if any", "Bluff : le score annoncé par {champion}, s'il y a lieu"
)
ASK_ACCEPTED = Phrase("Was the bluff accepted? (yes, no)", "Le bluff a-t-il été accepté ? (oui, non)")

# The spreadsheet
ROUND_HEADING = Phrase("Round", "Manche")
CARD_HEADING = Phrase("Card", "Carte")
QUESTION_HEADING = Phrase("Question", "Question")
MODE_HEADING = Phrase("Mode", "Mode")
ANSWER_HEADING = Phrase("Answer", "Réponse")
CHOICE_HEADING = Phrase("Choice", "Choix")
NUMBERED_HEADING = Phrase("{heading} {number}", "{heading} {number}")
SUPER_QUESTION_HEADING = Phrase("Super Cash question", "Question Super Cash")
SUPER_ANSWER_HEADING = Phrase("Super Cash answer", "Réponse Super Cash")
SUPER_RIGHT_HEADING = Phrase("Super Cash right", "Super Cash juste")
CLASS_HEADING = Phrase("Whole class", "Toute la classe")
CLASS_HELP = Phrase(
    "Yes, on any row, for up to 60 candidates who may share a Super Cash.",
    "Oui, sur n'importe quelle ligne, pour aller jusqu'à 60 candidats, qui peuvent partager un Super Cash.",
)
GUESS_HEADING = Phrase("Bluff", "Bluff")
ACCEPTED_HEADING = Phrase("Bluff accepted", "Bluff accepté")
ROUND_HELP = Phrase("Qualifs, Compet' or Défi.", "Qualifs, Compet' ou Défi.")
CARD_HELP = Phrase(
    "The id printed on the card, once for each player and round.",
    "L'identifiant imprimé sur la carte, une fois par joueur et par manche.",
)
QUESTION_HELP = Phrase(
    "Its number on the card: 9 to 14 for the Super Cash.", "Son numéro sur la carte : de 9 à 14 pour le Super Cash."
)
MODE_HELP = Phrase(
    "Duo, Carré or Cash. Alone, it stands for a blank.", "Duo, Carré ou Cash. Seul, il vaut une question sans réponse."
)
ANSWER_HELP = Phrase("What the player said or wrote.", "Ce que le joueur a dit ou écrit.")
CHOICE_HELP = Phrase("Or else the letter on the card, A to D.", "Ou bien la lettre sur la carte, de A à D.")
RIGHT_HELP = Phrase(
    "Or else your verdict, yes or no. It always stands, and needs no card.",
    "Ou bien votre verdict, oui ou non. Il l'emporte toujours, et se passe de carte.",
)
CHAMPION_HELP = Phrase("The Champion's name, on any row.", "Le nom du Champion, sur n'importe quelle ligne.")
CHALLENGER_HELP = Phrase(
    "A name, only to break a tie. The Challenger's Défi rows need the name under “Player”.",
    "Un nom, seulement pour départager une égalité. Au Défi, notez le nom du Challenger sous « Joueur ».",
)
GUESS_HELP = Phrase(
    "The score that the Champion named, on any row.", "Le score annoncé par le Champion, sur n'importe quelle ligne."
)
ACCEPTED_HELP = Phrase("Yes or no.", "Oui ou non.")
TABLE_HINTS = {
    DOUBT.code: Phrase(
        "Decide, and write yes or no under “Right”.", "Tranchez, puis écrivez oui ou non sous « Juste »."
    ),
    NO_CARD.code: Phrase(
        "Fill in “Card”, or “Right” for each answer.", "Remplissez « Carte », ou « Juste » pour chaque réponse."
    ),
    NO_MODE.code: Phrase("Write Duo, Carré or Cash under “Mode”.", "Écrivez Duo, Carré ou Cash sous « Mode »."),
    NO_CHAMPION.code: Phrase(
        "Write a name under “Champion”, or check the spelling of the names.",
        "Écrivez un nom sous « Champion », ou vérifiez l'orthographe des noms.",
    ),
    TOO_MANY_CANDIDATES.code: Phrase(
        "Check the names: a game takes 2 to 6 candidates, or up to 60 with yes under “Whole class”.",
        "Vérifiez les noms : on joue de 2 à 6 candidats, ou jusqu'à 60 avec oui sous « Toute la classe ».",
    ),
    CHAMPION_PICKS.code: Phrase("Write the name under “Challenger”.", "Écrivez son nom sous « Challenger »."),
    BLUFF_UNANSWERED.code: Phrase(
        "Write yes or no under “Bluff accepted”.", "Écrivez oui ou non sous « Bluff accepté »."
    ),
    COMPET_UNDER_WAY.code: Phrase(
        "Add their answers and their Super Cash, or remove those who left the game.",
        "Ajoutez leurs réponses et leur Super Cash, ou retirez ceux qui ont quitté la partie.",
    ),
}

CHAMPION_OF_TWO = Phrase(
    "Two players play without a Champion: add a player, or leave --champion out.",
    "À deux, on joue sans Champion : ajoutez un joueur, ou retirez --champion.",
)

# A season
LONGEST_REIGN = Phrase("Longest reign", "Règne max.")

# Choosing cards
NO_SUCH_PACK = Phrase("There is no pack “{name}”. {offer}", "Il n'y a pas d'extension « {name} ». {offer}")
NO_SUCH_CATEGORY = Phrase(
    "There are 0 cards in the category “{name}”. {offer}", "Il y a 0 carte dans la catégorie « {name} ». {offer}"
)
BAD_DIFFICULTY = Phrase(
    "“{text}” is not a difficulty. Give one of 1 (a child knows), 2, 3, 4 and 5 (few adults do), or a range: 1-2.",
    "« {text} » n'est pas une difficulté. Indiquez 1 (un enfant le sait), 2, 3, 4 ou 5 (peu d'adultes le savent), ou"
    " une plage : 1-2.",
)
PACKS = Phrase("Packs: {packs}.", "Extensions : {packs}.")
WHAT_EXISTS = Phrase(
    "Packs: {packs}. Categories: {categories}. Difficulties: {difficulties}.",
    "Extensions : {packs}. Catégories : {categories}. Difficultés : {difficulties}.",
)
NONE_GIVEN = Phrase("none", "aucune")
SENTENCES = Phrase("{first} {second}", "{first} {second}")
CARDS_BY_ROUND = Phrase("{qualifs}, {compet} and {defi}", "{qualifs}, {compet} et {defi}")
NOTHING_TO_PRINT = Phrase("There is no card to print.", "Il n'y a aucune carte à imprimer.")
GAME_TAKES = Phrase("Too few cards: a game takes {cards}.", "Trop peu de cartes : une partie demande {cards}.")
EVENING_TAKES = Phrase(
    "Too few cards: an evening of {games:game|games} for {players} players takes {cards}.",
    "Trop peu de cartes : une soirée de {games:partie|parties} à {players} joueurs demande {cards}.",
)
FILTERS_LEAVE = Phrase("With {flags}, there are {cards}.", "Avec {flags}, il reste {cards}.")
NO_CARD_AT_ALL = Phrase(
    "{need} There is none: name your decks after the game. An edition takes only those in its language.",
    "{need} Il n'y en a aucune : nommez vos paquets après le jeu. Une édition ne prend que ceux de sa langue.",
)
THERE_ARE = Phrase("There are {cards}.", "Il y a {cards}.")
AVOIDED = Phrase("--avoid leaves out {count:more|more}.", "--avoid en écarte {count:autre|autres}.")
TOO_FEW = Phrase("{need} {left} {values}", "{need} {left} {values}")
FEW_THEMES = warning(
    "few-themes",
    en=(
        "the last Défi will have {found} themes to choose from, where the rules lay out {wanted}",
        "Play it so, or widen the choice of cards.",
    ),
    fr=(
        "le dernier Défi n'aura que {found} thèmes au choix, au lieu des {wanted} de la règle",
        "Jouez-le ainsi, ou élargissez le choix des cartes.",
    ),
)

# On a television and on phones
CHOOSE_A_MODE = Phrase("Duo, Carré or Cash?", "Duo, Carré ou Cash ?")
PLAYED_CASH = Phrase("This one is played Cash.", "Celle-ci se joue en Cash.")
MODE_WORTH = Phrase("{mode} · {points:point|points}", "{mode} · {points:point|points}")
THE_REPLY = Phrase("Answer", "Réponse")
SEND = Phrase("Send", "Envoyer")
MAKE_RIGHT = Phrase("Count it right", "Compter juste")
MAKE_WRONG = Phrase("Count it wrong", "Compter faux")
IN_DOUBT = Phrase(
    "The referee is unsure of {player}'s answer. The table decides.",
    "{player} a répondu, et l'arbitre hésite. La table tranche.",
)
QUESTION_FOR = Phrase("Question {number} for {player}", "Question {number} pour {player}")
QUESTION_FOR_ALL = Phrase("Question {number}", "Question {number}")
THE_SOLUTION = Phrase("The answer", "La réponse")
ALSO_RIGHT = Phrase("Also right: {answers}", "On accepte aussi : {answers}")
THINKING = Phrase("thinking…", "réfléchit…")
HAS_ANSWERED = Phrase("has answered", "a répondu")
ANSWERS_IN = Phrase("{count} of {total} have answered", "{count} sur {total} ont répondu")
ON_SQUARE = Phrase("Square {square}", "Case {square}")
THE_PICTURE = Phrase("The question's picture", "L'image de la question")
WATCH_THE_SCREEN = Phrase("All eyes on the screen!", "Tous les yeux sur l'écran !")
BLUFF_NAMES = Phrase("Bluff: {guess}", "Bluff : {guess}")
WINS_IN_A_ROW = Phrase("{wins:win|wins} in a row", "{wins:victoire|victoires} de suite")
THE_ARMCHAIR = Phrase("In the armchair", "Dans le fauteuil")

# A brand's settings

BRAND_COLOUR = error(
    "bad-colour",
    en=("“{text}” is not a solid colour", 'Write it as "#1d3557", as a name such as navy, or as cmyk(100 80 0 40).'),
    fr=(
        "« {text} » n'est pas une couleur opaque",
        'Écrivez "#1d3557", un nom anglais tel que navy, ou cmyk(100 80 0 40).',
    ),
)
BRAND_NO_COLOUR = error(
    "bad-colour",
    en=("the colour is empty", 'Put it in quotes, as "#1d3557": YAML takes # for a comment.'),
    fr=("la couleur est vide", 'Mettez-la entre guillemets, "#1d3557" : pour YAML, # ouvre un commentaire.'),
)
BRAND_SIZE = error(
    "bad-card-size",
    en=(
        "“{text}” is not a card size",
        "Write the width and the height in millimetres, as 70 x 120, or one of {names}.",
    ),
    fr=(
        "« {text} » n'est pas un format de carte",
        "Écrivez la largeur et la hauteur en millimètres, comme 70 x 120, ou l'un des noms {names}.",
    ),
)
BRAND_ABSURD_SIZE = error(
    "bad-card-size",
    en=(
        "a card cannot measure {text}",
        "Sizes are in millimetres, from {least} to {most}, either way round.",
    ),
    fr=(
        "une carte ne peut pas mesurer {text}",
        "Les formats sont en millimètres, de {least} à {most}, dans un sens ou dans l'autre.",
    ),
)
BRAND_LETTER = error(
    "bad-brand-text",
    en=("the fonts cannot print “{text}”", "Replace it, or set a “body” font that has it."),
    fr=(
        "les polices ne savent pas imprimer « {text} »",
        "Remplacez-le, ou donnez une police « body » qui le contient.",
    ),
)
BRAND_SIGN = error(
    "bad-brand-text",
    en=("a round's name cannot hold “{text}”", "Take it out: in the booklet's text, that sign has a meaning."),
    fr=(
        "le nom d'une manche ne peut pas contenir « {text} »",
        "Ôtez-le : dans le texte du livret, ce signe a un sens.",
    ),
)
BRAND_NO_FONT = error(
    "file-not-found",
    en=(
        "there is no font file “{name}”",
        "{offer} For a font of your own, copy its TTF, OTF, WOFF or WOFF2 file beside this one, and give that name.",
    ),
    fr=(
        "le fichier de police « {name} » n'existe pas",
        "{offer} Pour votre propre police, copiez son fichier TTF, OTF, WOFF ou WOFF2 ici, et donnez-en le nom.",
    ),
)
BRAND_NO_BOLD = warning(
    "no-bold-font",
    en=(
        "“{text}” has no bolder style, so right answers will not be in bold",
        "Name the family's regular file, and put its bold beside it under its own name, such as Lora-Bold.ttf.",
    ),
    fr=(
        "« {text} » n'a pas de style plus gras : les bonnes réponses ne seront pas en gras",
        "Nommez le fichier maigre de la famille, et mettez son gras à côté sous son nom, tel que Lora-Bold.ttf.",
    ),
)
