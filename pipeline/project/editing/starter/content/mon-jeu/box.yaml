format: 1
game: mon-jeu
kind: piece
piece: box
title: Étui
layout: cutouts
front: mon-jeu/box.xml
paper: Bristol de 250 g, recto seul
assembly: Découpez sur le trait plein, pliez sur les pointillés, puis collez la patte et le fond.
data:
  # How many cards it holds, which sets its thickness.
  cards: 45
  contents: "{cards} cartes"
  pitch: Le verger croule sous les fruits. Cueillez les bons *avant* vos voisins, et alignez **les plus beaux pots** !
