# The quiz in English, for decks that say `language: en`. The French questions are not part of it.
# It ends in .yml so that place/*/*.yaml still means the decks, to an editor's schema as to a script.
title: Everyone Wants the Champion’s Chair
tagline: Three rounds, only one chair
players: 2 to 7
age: ages 12 and up
duration: 30 min
data:
  rounds:
    qualifs: {name: The Heats}
    compet: {name: The Contest}
    defi: {name: The Duel}
  colours:
    red: {name: Red}
    blue: {name: Blue}
    yellow: {name: Yellow}
    purple: {name: Purple}
    green: {name: Green}

pieces:
  qualifs: {title: Heats cards, paper: 250 gsm card, assembly: Cut from one mark to the other.}
  compet: {title: Contest cards, paper: 250 gsm card, assembly: Cut from one mark to the other.}
  defi: {title: Duel cards, paper: 250 gsm card, assembly: Cut from one mark to the other.}
  compet-sheet:
    title: Contest sheets
    paper: Plain 80 gsm paper
    assembly: Cut each page in two. One sheet for each contestant and game.
  defi-sheet:
    title: Duel sheets
    paper: Plain 80 gsm paper
    assembly: Cut the page in two. One sheet for the Champion, one for the Challenger.
  board:
    title: Board
    paper: 250 gsm card
    assembly: Join the sheets as their small maps show. For a stiff board, glue the whole on cardboard.
    data:
      qualifs: "{questions.qualifs} questions each, one square for each point"
      starts: [Best score, Second score, Everyone else]
  characters:
    title: Characters, chair and stands
    paper: 250 gsm card
    assembly: >-
      Cut out the characters and the chair, fold them on the dotted line and glue them back to back. Fold each stand on its middle line,
      snip the slot, then make a tent and glue the white tab inside, on the base. Slide a pawn's foot into the slot.
    cards:
      margot: {name: Margot}
      idris: {name: Idris}
      suzanne: {name: Suzanne}
      lin: {name: Lin}
      gaspard: {name: Gaspard}
      nour: {name: Nour}
      octave: {name: Octave}
      maya: {name: Maya}
      armchair: {name: Champion}
  box:
    title: Box and tuck boxes
    paper: 250 gsm card
    assembly: >-
      Cut on the solid line, score the dotted lines and fold them with the picture outside. Box and lid: glue the four tabs
      behind the short sides, then fold in the hems and glue them. The box holds the Contest cards and the booklet, folded in two.
      Tuck boxes: glue the side tab, tuck in the two ears of the bottom, then glue its two flaps together.
    data:
      notice: This game belongs to its publisher, with whom the Tablée project has no connection.
    cards:
      tray:
        pitch: >-
          Duo, Quad or Cash? The less help you ask for, the more you score. Outrun the other contestants,
          survive the Super Cash, then take on the Champion: the chair is waiting.
      qualifs:
        pitch: "{questions.qualifs} questions each to earn the best start. Duo, Quad or Cash: the choice is yours!"
      defi:
        pitch: "{defi_themes} themes on the table, {questions.defi} questions each, and only one chair. Will the Champion keep it?"
      pawns:
        name: The Pawns
        pitch: The contestants, their stands and the chair rest here between shows.
  rules:
    title: How to play
    paper: Plain 80 gsm paper
    assembly: Keep the sheets in order, fold them together in two and staple them on the fold.
    data:
      examples:
        question: {text: "What colour is the Champion's chair?", answer: Red, choices: [Blue, Red, Green, Yellow]}
        themes: [Volcanoes, In the garden, Jazz, Kings and queens]
        bluff: ["Bluff! I bet I can guess your score.", "You're on! So, how many?"]
    cards:
      rules:
        blocks:
          - heading: Welcome to the show
            icon: place/art/armchair.svg
          - text: >-
              A **Champion** sits in the red chair, and {candidates.least} to {candidates.most} **contestants** want it. Two rounds find the best
              of them, the **Challenger**. In the third, Challenger meets Champion, and the winner sits down.
          - figure: contents
          - text: You also need the board, the characters, the chair and their stands, the answer sheets and a pencil each.
          - subheading: Before the opening titles
          - figure: setup
          - steps:
              - "Choose the Champion: the last winner, or anyone you like. The Champion sets the chair on the stage and **hosts** the first two rounds, without playing them."
              - Each contestant takes a Contest sheet and a character, and stands it at the foot of the lane of its colour. **One pawn to a colour**!
              - Shuffle the Heats cards and the Duel cards separately, and lay them in their places with the questions hidden.
              - Shuffle the Contest cards and leave them in the box, theme up.

          - heading: "Round 1: the Heats"
            icon: place/art/qualifs.svg
            new_page: yes
          - text: >-
              The Champion takes one card for each contestant and reads out its **{questions.qualifs} questions**.
              Before answering, you choose how much help you want. The less you ask for, the more you can score.
          - figure: modes
          - list:
              - "**Duo**, {points.duo} point: the Champion reads the right answer, printed in bold, and one wrong answer, in either order."
              - "**Quad**, {points.carre} points: the Champion reads all four choices."
              - "**Cash**, {points.cash} points: the Champion reads none."
          - text: Each point moves your pawn one square up its lane. A wrong answer, or none, costs nothing.
          - subheading: The starting grid
          - text: >-
              The pawns then move to the Contest track: the best score to **{start_squares.0}**, the next score to **{start_squares.1}**,
              and everyone else to **{start_squares.2}**. Points from the Heats are now forgotten.
          - figure: podium
            caption: Tied players share a square, and the next one is not skipped.

          - heading: "Round 2: the Contest"
            icon: place/art/compet.svg
            new_page: yes
          - text: >-
              Without looking, the Champion draws a Contest card from the box and gives its theme. This time **all the contestants answer together**,
              in writing, and the card says whether a question is a Duo, a Quad or a Cash.
          - figure: rows
          - text: >-
              The Champion reads the questions in order. In a Duo or a Quad, each choice is read **with its letter**, and you tick one;
              in a Cash, you write your answer. The Champion then gives the solution: those who had it move one square for each point, and the others stay put.
              Pawns may share a square. The red squares are only landmarks.
          - subheading: The Super Cash
          - text: >-
              To finish, going round the table, each contestant gets **a question of their own**, which the Champion picks from numbers {super_cash_questions.0} to {super_cash_questions.-1},
              never giving the same one twice. They run **from the easiest to the hardest**, so a feared rival had better watch out! A right answer is worth **+{points.super_cash}**;
              a wrong one, or none, **{super_cash_penalty}**.
          - figure: track
          - title: Who will be the Challenger?
            note: The contestant whose pawn is **furthest ahead**. If several share the lead, the Champion picks an opponent from among them.

          - heading: "Round 3: the Duel"
            icon: place/art/defi.svg
            new_page: yes
          - text: Champion and Challenger each take a Duel sheet and **start from zero**. A contestant who is out becomes the host.
          - steps:
              - The Champion lays out **{defi_themes} Duel cards**, theme up, gives one to the Challenger, keeps one and puts the others back under the pile.
              - The host reads the Challenger's **{questions.defi} questions**. For each one, the Challenger calls and ticks Duo, Quad or Cash, then answers **in secret** on the sheet. Choices are read with their letters, even in a Duo.
              - The Champion does the same with the other card. The host keeps both sheets and **gives nothing away**.
          - figure: themes
          - subheading: The verdict
          - text: >-
              The Champion may still try a bluff. If not, the host marks the answers aloud, with the usual points. The Challenger must do **strictly better** than the Champion:
              in a tie, the chair does not change hands.
          - figure: duel
            caption: Here the Challenger wins, and becomes the new Champion.

          - heading: The bluff
            icon: place/art/armchair.svg
            new_page: yes
          - text: A Champion who feels the chair slipping away may bluff, **before the marking**.
          - steps:
              - The Champion **offers** to guess the Challenger's exact score.
              - The Challenger **accepts** or refuses.
              - Only once the bet is accepted does the Champion **call** a number.
          - figure: bluff
          - table:
              - [The Challenger…, The Champion…, The chair…]
              - [refuses, makes no guess, goes to the winner of the Duel.]
              - [accepts, guesses right, "stays with the Champion, even if beaten on points."]
              - [accepts, "is out, even by one point", "goes to the Challenger, even if beaten on points."]
            widths: [3, 4, 5]
          - subheading: Another game?
          - text: The winner takes the chair and hosts the next game. A beaten Champion picks a character and is a contestant again.
          - title: "Variant: forfeits and privileges"
            note: >-
              A Champion deserves respect! Before you start, agree on a privilege for the winner or a forfeit for the losers.
              The winner might choose the next film, have the last slice of cake or be greeted with a bow… or the others might clear the table
              and write a poem in the winner's praise. Be kind: reigns are short.

          - heading: With two players
            icon: place/art/compet.svg
            new_page: yes
          - figure: face_off
          - text: The chair starts empty, and each of you reads the other's questions.
          - steps:
              - "**Heats.** One card each. The better score starts on {start_squares.0} and the other on {start_squares.1}; in a tie, both start on {start_squares.0}."
              - "**Contest.** Each answers a different card, drawn blind. Whoever is ahead reads first; if you are level, decide together. Your two Super Cash questions may thus have the same number."
              - "**Duel.** Whoever is behind is the Challenger; if you are level, decide together. The leader lays out {defi_themes} cards, picks a theme and answers it, then gives the Challenger another."
          - text: The better score in the Duel wins the chair; in a tie, it goes to the leader. With two players there is **no bluff**.
          - subheading: The referee's rulings
          - table:
              - [Question, Answer]
              - ["Must an answer be word for word?", "No. A surname or an exact synonym is enough; in doubt, the table decides."]
              - ["Can you lose points?", "Only in the Super Cash."]
              - ["How far does the track go?", "From {compet_track.0} to {compet_track.-1}, the worst run to a perfect one. Zero is a square like any other."]
              - ["Does spelling count?", "No, as long as the answer sounds right and the question is not about spelling."]
              - ["Does the right answer have a favourite place?", "No. Read a Quad in the order of the card, without stressing the bold."]
              - ["Two orange pawns, or two green?", "Never in the same game: each colour has one lane and one stand."]
            widths: [2, 3]

          - heading: The show at a glance
            icon: place/art/qualifs.svg
            new_page: yes
          - table:
              - [Round, "Who answers?", "What?", "And then?"]
              - [Heats, "Each contestant, aloud", "{questions.qualifs} questions, with a choice of help", "Start on {start_squares.0}, {start_squares.1} or {start_squares.2}"]
              - [Contest, "All contestants, in writing", "One theme with set help, then the Super Cash", The leader becomes the Challenger]
              - [Duel, "The Challenger, then the Champion", "{questions.defi} questions each, with a choice of help", "In a tie, the Champion stays"]
            widths: [3, 6, 7, 6]
          - note: "**Duo** {points.duo} point · **Quad** {points.carre} points · **Cash** {points.cash} points · **Super Cash** +{points.super_cash} or {super_cash_penalty}"
          - subheading: Today's contestants
          - figure: cast
          - small: >-
              The original game belongs to its publisher, with whom the Tablée project has no connection.
              The words and pictures of this edition are the project's own.

# The fixed words of templates/place/.
words:
  "{n}\u00a0{n:point|points}": "{n}\u00a0{n:point|points}"
  "{n}\u00a0{n:feuille|feuilles}": "{n}\u00a0{n:sheet|sheets}"
  "{n}\u00a0{n:partie|parties}": "{n}\u00a0{n:game|games}"
  "(image\u00a0au\u00a0dos)": "(picture\u00a0overleaf)"
  "(Cash\u00a0seulement)": "(Cash\u00a0only)"
  "ou\u00a0{answers}": "or\u00a0{answers}"
  "{n} {n:carte|cartes}": "{n} {n:card|cards}"
  à poser à côté du plateau: to lay beside the board
  "{n} personnages": "{n} characters"
  "+{won} ou {lost} points": "+{won} or {lost} points"
  "Question {n} : Duo, Carré ou Cash": "Question {n}: Duo, Quad or Cash"
  "Question {n} : lettre": "Question {n}: letter"
  "Question {n} : réponse Cash": "Question {n}: Cash answer"
  "Question {n}": "Question {n}"
  "{n} {n:pt|pts}": "{n} {n:pt|pts}"
  "Extension · {n} {n:carte|cartes}": "Expansion · {n} {n:card|cards}"
  "{n} {n:carte|cartes} de {each}\u00a0questions": "{n} {n:card|cards} of {each}\u00a0questions"
  "Cartes de {each}\u00a0questions": "Cards of {each}\u00a0questions"
  ou: or
  # The referee's names for the modes and the rounds, in printed results.
  Carré: Quad
  Qualifs: Heats
  Compet’: Contest
  Défi: Duel
  "{n:case|cases}": "{n:square|squares}"
  "Raté : {n}": "Wrong: {n}"
  "Juste : +{n}": "Right: +{n}"
  "Ne coupez pas : la règle du jeu est au dos.": "Do not cut: the rules are on the back."
  "Ne coupez pas : la règle du jeu est à la page suivante.": "Do not cut: the rules are on the next page."
  "en **recto verso, {edge}**": "**two-sided, {edge}**,"
  bord long: long edge
  bord court: short edge
  "en **recto seul**": "**one-sided**,"
  "{n}\u00a0{n:carte|cartes} {round}": "{n}\u00a0{round} {n:card|cards}"
  "{n}\u00a0{n:feuille|feuilles} {round}": "{n}\u00a0{round} {n:sheet|sheets}"
  Un candidat éliminé devient l’animateur.: A contestant who is out becomes the host.
  ", et le Challenger commence": ", and the Challenger goes first"
  revient au meneur: goes to the leader
  reste au Champion: stays with the Champion
  Margot: Margot
  Idris: Idris
  Suzanne: Suzanne
  Lin: Lin
  Gaspard: Gaspard
  Nour: Nour
  Octave: Octave
  Maya: Maya
  Challenger: Challenger
  Champion: Champion
  Meneur: Leader
  "Manche {n}": "Round {n}"
  Départ: Start
  Meilleur score: Best score
  Deuxième score: Second score
  Tous les autres: Everyone else
  colle: glue
  Le Champion: The Champion
  Cartes Qualifs: Heats cards
  Cartes Défi: Duel cards
  "{n} questions chacun, en secret.": "{n} questions each, in secret."
  Le Challenger doit faire mieux que le Champion.: The Challenger must beat the Champion.
  "**Un pion par joueur.** Découpez la bande, pliez-la en tente sur les pointillés, puis collez les deux pattes l’une sur l’autre.":
    "**One pawn each.** Cut out the strip, fold it into a tent on the dotted lines, then glue the two tabs together."
  Prénom: Name
  Carte n°: Card no.
  Pion: Pawn
  Case de départ: Starting square
  Cochez le numéro de votre question, puis écrivez votre réponse.:
    Tick the number of your question, then write your answer.
  Numéro de la question Super Cash: Number of the Super Cash question
  Réponse Super Cash: Super Cash answer
  "Duo et Carré : cochez la lettre de votre réponse. Cash : écrivez-la dans le cadre.":
    "Duo and Quad: tick the letter of your answer. Cash: write it in the box."
  Rôle: Role
  Mon choix: My choice
  Duo ou Carré: Duo or Quad
  la lettre: the letter
  la réponse: the answer
  Le bluff: The bluff
  pour le Champion seul: for the Champion only
  Score du Challenger, selon moi: The Challenger’s score, I think
  "Bluff : score annoncé": "Bluff: score called"
  Accepté: Accepted
  Refusé: Refused
  Bluff accepté ou refusé: Bluff accepted or refused
  À chaque question, cochez d’abord Duo, Carré ou Cash, puis répondez sur la même ligne.:
    For each question, first tick Duo, Quad or Cash, then answer on the same line.
  Les bonnes réponses sont en gras: The right answers are in bold
  "Jouez ces cartes seules ou mêlez-les à celles de la boîte : leur dos les distingue.":
    "Play these cards alone or mix them with those of the box: their backs tell them apart."
  "Accepter aussi : {answers}": "Also accept: {answers}"
  Aucune aide !: No help!
  "{name} : {n} pts": "{name}: {n} pts"
  "Case {n}": "Square {n}"
  Pour le Challenger: For the Challenger
  Pour le Champion: For the Champion
  Écartée: Set aside
  raté: wrong
  Couleur du pion: Colour of the pawn
  Fauteuil: Chair
  "Socle {name}": "{name} stand"
  et: and
  à: to
  Détachez le plateau, puis découpez et pliez un pion par joueur.:
    Cut off the board, then cut out and fold a pawn for each player.
  Une par candidat et par partie. Battez-les, questions cachées.:
    One for each contestant and game. Shuffle them face down.
  Une par joueur et par partie: One for each player and game
  Une par partie: One for each game
  Les thèmes au choix. Empilez-les, thème visible.: The themes to choose from. Stack them theme up.
  Empilez-les, thème visible.: Stack them theme up.
  Une par joueur et par partie, à son prénom: One for each player and game, by name
  Une par candidat et par partie: One for each contestant and game
  Deux par partie, pour les finalistes.: Two for each game, for the finalists.
  "{n} joueurs": "{n} players"
  "1. Imprimez": "1. Print"
  "Tout ce fichier, sur **{sheets} {paper}**,": "This whole file, on **{sheets} of {paper}**,"
  "et en **taille réelle** (100 %). Un papier ordinaire suffit ; plus épais, il cache mieux les réponses.":
    "at **actual size** (100%). Plain paper will do; thicker paper hides the answers better."
  Les pages blanches sont voulues.: The blank pages are meant.
  "Cette règle doit mesurer **10 cm**. Sinon, l’imprimante a changé l’échelle.":
    "This ruler must be **10 cm** long. If not, the printer has changed the scale."
  "2. Coupez, sans lire les questions": "2. Cut, without reading the questions"
  Feuilles: Sheets
  Contenu: Contents
  Mode d’emploi: What to do
  "1 et 2": "1 and 2"
  Cette page et la règle: This page and the rules
  "Chaque dos est à côté de sa carte : pliez entre les repères en pointillé et collez, avant de couper.":
    "Each back lies beside its card: fold between the dotted marks and glue, before you cut."
  "Coupez côté recto, d’un repère à l’autre. Les cartes se touchent : une coupe sert à deux rangées. Gardez les marges pour la fin.":
    Cut on the front, from one mark to the other. The cards touch, so one cut serves two rows. Leave the margins until last.
  "Laissez leurs carrés noirs aux feuilles de réponses : grâce à eux, l’arbitre peut les corriger d’après une photo.":
    "Leave the black squares on the answer sheets: with them, the referee can mark a sheet from a photo."
  Il vous faut des ciseaux, un peu de colle et un crayon par joueur.:
    You need scissors, a little glue and a pencil for each player.
  "3. Jouez, et tenez le palmarès": "3. Play, and keep the record"
  Partie: Game
  Score du Défi: Duel score
  Qui prend la place ?: Who takes the chair?
  n°: no.
  La règle en bref: The rules in short
  "Le fauteuil est vide au départ, et chacun lit les questions de l’autre. Deux manches désignent le **meneur** et son **Challenger** ; la troisième donne le fauteuil.":
    "The chair starts empty, and each of you reads the other’s questions. Two rounds decide who is the **leader** and who the **Challenger**; the third awards the chair."
  "Choisissez un **Champion** : il pose son pion sur le fauteuil et anime les deux premières manches, sans y jouer. Les autres, les **candidats**, se disputent le droit de le défier.":
    "Choose a **Champion**, whose pawn goes on the chair, and who hosts the first two rounds without playing them. The others, the **contestants**, compete for the right to challenge."
  "Moins on demande d’aide, plus une bonne réponse rapporte :":
    "The less help you ask for, the more a right answer earns:"
  La bonne réponse et une mauvaise: The right answer and a wrong one
  Quatre propositions: Four choices
  Aucune proposition: No choices
  Chacun lit à l’autre: Each of you reads the other
  Le Champion lit à chaque candidat: The Champion reads each contestant
  "les **{n} questions** d’une carte. Avant de répondre, on choisit Duo, Carré ou Cash. La bonne réponse est en gras.":
    "the **{n} questions** of one card. Before answering, choose Duo, Quad or Cash. The right answer is in bold."
  Un point, une case. Une erreur ne coûte rien.: One point, one square. A wrong answer costs nothing.
  "Les pions passent ensuite sur la piste de la Compet’ : le meilleur score en {first},":
    "The pawns then move to the Contest track: the best score to {first},"
  "l’autre en {second}": "the other to {second}"
  "le suivant en {second}, tous les autres en {third}": "the next to {second}, everyone else to {third}"
  Les ex æquo partagent leur case.: Tied players share a square.
  Chacun répond à une carte différente ; celui qui mène lit en premier.:
    Each of you answers a different card; whoever is ahead reads first.
  Une seule carte pour tous.: One card for everyone.
  "On répond **par écrit** aux {n} premières questions, et c’est la carte qui impose Duo, Carré ou Cash. Les propositions se lisent avec leur lettre. Chaque bonne réponse fait avancer le pion.":
    "Answer the first {n} questions **in writing**; the card says whether each is a Duo, a Quad or a Cash. Choices are read with their letters. Each right answer moves your pawn on."
  Chacun choisit pour l’autre une question: Each of you picks the other a question
  Le Champion choisit pour chaque candidat une question différente,:
    The Champion picks each contestant a different question,
  "de la {first} à la {last} : **+{won}** pour une bonne réponse, **{lost}** pour une erreur ou un silence.":
    "from {first} to {last}: **+{won}** for a right answer, **{lost}** for a wrong one or none."
  "Le joueur distancé est le **Challenger** ; à égalité, décidez ensemble.":
    "Whoever is behind is the **Challenger**; if you are level, decide together."
  "Le pion le plus avancé désigne le **Challenger**. À égalité, le Champion choisit son adversaire.":
    "The pawn furthest ahead is the **Challenger**. In a tie, the Champion picks an opponent."
  "Le meneur étale **{n} thèmes**, en choisit un et y répond, puis en impose un autre au Challenger.":
    "The leader lays out **{n} themes**, picks one and answers it, then gives the Challenger another."
  "Le Champion étale **{n} thèmes**, en donne un au Challenger et en prend un.":
    "The Champion lays out **{n} themes**, gives the Challenger one and takes another."
  Les autres retournent sous la pile.: The rest go back under the pile.
  Tous deux partent de zéro: Both start from zero
  "À chacune de ses **{n} questions**, on coche Duo, Carré ou Cash, puis on répond **en secret** sur sa feuille. Les propositions se lisent avec leur lettre, même en Duo.":
    "For each of your **{n} questions**, tick Duo, Quad or Cash, then answer **in secret** on your sheet. Choices are read with their letters, even in a Duo."
  "On corrige à la fin. Le Challenger doit faire **strictement mieux** : à égalité, le fauteuil {outcome}.":
    "Mark at the end. The Challenger must do **strictly better**: in a tie, the chair {outcome}."
  Le coup de bluff: The bluff
  "Avant la correction, le Champion peut offrir de deviner le score exact du Challenger. Si celui-ci accepte, les points ne comptent plus : le Champion tombe juste et garde sa place, ou se trompe et la perd.":
    "Before the marking, the Champion may offer to guess the Challenger’s exact score. If the Challenger agrees, points no longer count: a right guess keeps the chair, and a wrong one loses it."
  On remet ça ?: Another game?
  À deux, il n’y a pas de coup de bluff, et chaque partie repart d’un fauteuil vide.:
    With two players there is no bluff, and each game starts with an empty chair.
  Le vainqueur anime la partie suivante.: The winner hosts the next game.
  Écartez les cartes jouées et prenez des feuilles neuves.: Set the used cards aside and take new sheets.
  L’orthographe ne compte pas, tant que la réponse se reconnaît à l’oreille et que la question ne porte pas sur elle.:
    Spelling does not count, as long as the answer sounds right and the question is not about spelling.
  Ce jeu appartient à son éditeur, avec qui le projet Tablée n’a aucun lien.:
    This game belongs to its publisher, with whom the Tablée project has no connection.
