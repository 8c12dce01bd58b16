format: 1
game: mon-jeu
kind: piece
piece: cards
title: Cartes
front: mon-jeu/front.xml
back: mon-jeu/back.xml
# Any key is a field, which templates see as card.name, card.text and so on.
cards:
  - name: Première carte
    text: Son texte rétrécit s'il est trop long.
    quantity: 1
