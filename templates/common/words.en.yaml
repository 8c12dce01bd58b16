# The shared templates in English. For another language, copy these under `words` in the edition's file.
guide.title: Printing guide
calibration.title: Aligning the two sides
tile.number: Sheet {n} of {total}.
tile.right: Glue sheet {n} on the strip to the right.
tile.below: Glue sheet {n} on this strip.
pad.title: Score sheets
pad.paper: Plain 80 gsm paper
pad.assembly: One sheet for each player and game. Cut apart those that share a page.

"{n} {n:feuille|feuilles}": "{n} {n:sheet|sheets}"
"{n} {n:pièce|pièces}": "{n} {n:piece|pieces}"
"{n} {n:page|pages}": "{n} {n:page|pages}"
"{n} {n:image|images}": "{n} {n:picture|pictures}"
"{n} {n:partie|parties}": "{n} {n:game|games}"
"{n} {n:joueur|joueurs}": "{n} {n:player|players}"
"{n} {n:fichier|fichiers}": "{n} {n:file|files}"
"{n} {n:autre|autres}": "{n} {n:other|others}"
bord long: long edge
bord court: short edge
"(sélection)": "(selection)"
"Pour gagner :": "To win:"
"À égalité :": "If tied:"
"Puis :": "Then:"
le plus bas: the lowest
le plus haut: the highest
oui: "yes"
Guide d’impression: Printing guide
Élément: Piece
Papier: Paper
Impression: Printing
Découpe et montage: Cutting and assembly
"**{sheets} en tout.** Imprimez en **taille réelle** (100 %), jamais en « ajuster à la page ». Il vous faut une règle, un cutter ou des ciseaux, et de la colle.":
  "**{sheets} in all.** Print at **actual size** (100%), never “fit to page”. You need a ruler, a craft knife or scissors, and glue."
Papier ordinaire: Plain paper
Papier épais: Thick paper
"recto verso, {edge}": "two-sided, {edge}"
recto seul: one-sided
recto verso: two-sided
CMJN: in CMYK
"dans le dossier {name}": "in the folder {name}"
Aucune image: No picture
"Pages dans l’ordre de lecture. Pour un livret, imprimez plutôt **{name}-folded.pdf** : {sheets} recto verso, {edge}.":
  "Pages in reading order. For a booklet, print **{name}-folded.pdf** instead: {sheets}, two-sided, {edge}."
"Pages dans l’ordre de lecture : agrafez-les dans un coin.":
  "Pages in reading order: staple them in one corner."
"D’une seule pièce : {name}-whole.pdf.": "In one piece: {name}-whole.pdf."
"En deux passages : {fronts}-fronts.pdf, puis {backs}-backs.pdf.":
  "In two passes: {fronts}-fronts.pdf, then {backs}-backs.pdf."
"Forme de découpe : {name}-dies.pdf.": "Cutting die: {name}-dies.pdf."
Où couper: Where to cut
"Posez la règle d’un repère à l’autre, côté recto. Les cartes se touchent : une coupe sert à deux rangées. Ne coupez les marges qu’à la fin, pour garder les repères.":
  On the front, lay the ruler from one mark to the other. The cards touch, so one cut serves two rows. Trim the margins last, to keep the marks.
Plier et coller: Fold and glue
"Chaque dos est à côté de sa face : pliez entre les repères en pointillé, collez, laissez sécher sous un livre, puis coupez. Un dos trop grand a sa propre feuille.":
  "Each back lies beside its front: fold between the dotted marks, glue, leave to dry under a book, then cut. A back that is too large has its own sheet."
Découpages: Cut-outs
Coupez sur les traits pleins, pliez sur les pointillés.:
  Cut along the solid lines and fold along the dotted ones.
"all.pdf, p. {pages}": "all.pdf, p. {pages}"
"{n:Feuille|Feuilles} {numbers},": "{n:Sheet|Sheets} {numbers},"
Un seul fichier: One file
"Tout est dans all.pdf, un papier après l’autre. Des éléments de même format partagent une feuille : ne l’imprimez qu’une fois. Les dos vierges sont voulus.":
  "Everything is in all.pdf, one kind of paper after another. Pieces of one size share a sheet: print it only once. Blank backs are intended."
"Posez la règle d’un repère à l’autre, côté recto. Un écart sépare les cartes : chaque bord a sa coupe. Ne coupez les marges qu’à la fin, pour garder les repères.":
  "Lay the ruler from mark to mark, on the front. There is a gap between the cards, so each edge has its own cut. Cut the margins last, to keep the marks."
Plateau: Board
Coupez chaque feuille à ses repères, en gardant les bandes grises. Collez les feuilles dans l’ordre, chacune sur les bandes de ses voisines, en face des petites flèches.:
  Cut each sheet at its marks, keeping the grey strips. Glue the sheets in order, each on its neighbours’ strips, so that the small arrows meet.
Recto verso: Two-sided printing
"Essayez d’abord une feuille. Si les dos sont décalés, mesurez l’écart avec la page de *tablee build --calibration*.":
  "Try one sheet first. If the backs are out of line, measure by how much with the page from *tablee build --calibration*."
Pour l’imprimeur: For the print shop
"Une face par page, chaque recto suivi de son verso, tous les exemplaires à la suite. Le format fini est la TrimBox, le fond perdu la BleedBox. Les formes de découpe sont en tons directs : CutContour pour la coupe, Crease pour le rainage.":
  "One face to a page, each front followed by its back, all the copies in a row. The finished size is the TrimBox and the bleed the BleedBox. Dies are in spot colours: CutContour to cut, Crease to score."
Images: Pictures
Une image à 300 ppp par face, fond perdu compris. Le fichier manifest.json donne la quantité de chaque carte.:
  One picture at 300 dpi for each face, bleed included. The file manifest.json gives the quantity of each card.
"Copiez {name}.json dans le dossier Saves/Saved Objects du jeu, puis ouvrez Objects, Saved Objects. Pour jouer à plusieurs, les images doivent être en ligne.":
  "Copy {name}.json to the simulator’s Saves/Saved Objects folder, then open Objects, Saved Objects. To play with others, the pictures must be online."
"Cette règle doit mesurer exactement **10 cm**. Sinon, l’imprimante a changé l’échelle.":
  "This ruler must be exactly **10 cm** long. If not, the printer has changed the scale."
Coupez d’un repère à celui d’en face.: Cut from a mark to the one opposite.
"Trait plein : coupez. Pointillés : pliez.": "Solid line: cut. Dotted line: fold."
La feuille suivante couvre la bande grise.: The next sheet covers the grey strip.
Calage du recto verso: Aligning the two sides
"Imprimez ces deux pages sur une feuille ordinaire, en taille réelle, **recto verso, {edge}**.":
  "Print these two pages on one plain sheet, at actual size, **two-sided, {edge}**."
"Tenez la feuille devant une lampe, le **verso** vers vous, son titre en haut.":
  "Hold the sheet up to a lamp, with the **back** towards you and its title at the top."
Lisez où les traits de cette croix coupent les deux graduations du verso.:
  Read where the lines of this cross meet the two scales on the back.
Cette règle doit mesurer exactement 10 cm.: This ruler must be exactly 10 cm long.
Verso: Back
"Le trait vertical du recto coupe la graduation **X**, son trait horizontal la graduation **Y**. Un cran vaut un demi-millimètre. Si vous lisez 1,5 et −1, ajoutez à vos commandes :":
  "The front’s upright line crosses scale **X**, and its level line scale **Y**. One notch is half a millimetre. If you read 1.5 and −1, add to your commands:"
"Refaites cette page avec ces options : la croix doit alors passer par les deux zéros.":
  "Print this page again with those options: the cross should then pass through both zeros."
"Ce verso est déjà décalé de X = {x} et Y = {y} : ajoutez-y ce que vous lisez.":
  "This back is already moved by X = {x} and Y = {y}: add what you read to those."
"**Une croix nette dans la case.** Une erreur ? Barrez la case d’un grand trait et cochez la bonne. N’écrivez pas sur les carrés noirs.":
  "**One clear cross in the box.** A mistake? Strike the box out with a long line and tick the right one. Keep off the black squares."
colle: glue
Ourlet à rabattre, colle au dos: Fold this hem in, glue behind
Feuille de points: Score sheet
Prénom: Name
Total: Total
Une feuille par joueur. Écrivez les nombres en chiffres.:
  One sheet for each player. Write numbers in figures.
"Résultats · {file}": "Results · {file}"
"Victoire : {players}": "Won by {players}"
"{files} de côté": "{files} left out"
Le classement: Standings
"**{wins}** sur {played}": "**{wins}** of {played}"
Victoires (barre cernée) sur parties jouées (barre pâle):
  Wins (outlined bar) out of games played (pale bar)
"et {others}": "and {others}"
