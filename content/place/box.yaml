format: 1
game: place
kind: piece
piece: box
title: Boîte et étuis
layout: cutouts
tabletop: none
front: place/box.xml
paper: Bristol de 250 g
assembly: >-
  Découpez sur le trait plein, marquez les pointillés et pliez-les, dessin à l'extérieur. Boîte et couvercle : collez les quatre pattes
  derrière les petits côtés, puis rabattez et collez les ourlets. La boîte reçoit les cartes Compet’ et le livret plié en deux.
  Étuis : collez la patte du côté, rentrez les deux oreilles du fond, puis collez ses deux rabats l'un sur l'autre.
data:
  thickness: 0.3
  notice: Ce jeu appartient à son éditeur, avec qui le projet Tablée n'a aucun lien.
schema:
  type: object
  required: [kind, holds]
  properties:
    kind: {enum: [lid, tray, tuck]}
    round: {enum: [qualifs, compet, defi]}
    holds: {type: array, minItems: 2, maxItems: 2, items: {type: number, minimum: 20}}
    spare: {type: number, minimum: 0}
    name: {type: string}
    pitch: {type: string}
    cast: {type: array, items: {type: string}}
# A box is as deep as its round's cards, plus `spare` millimetres. `holds` is its other two sides, unless a brand sets the cards' size.
cards:
  - {id: lid, kind: lid, round: compet, holds: [150, 106], spare: 3}
  - id: tray
    kind: tray
    round: compet
    holds: [150, 106]
    spare: 3
    pitch: >-
      Duo, Carré ou Cash ? Moins vous demandez d'aide, plus vous marquez. Distancez les autres candidats,
      survivez à la Super Cash, puis défiez le Champion : son fauteuil n'attend que vous.
  - id: qualifs
    kind: tuck
    round: qualifs
    holds: [63, 88]
    cast: [maya, idris, suzanne]
    pitch: "{questions.qualifs} questions par candidat pour prendre le meilleur départ. Duo, Carré ou Cash : à vous de choisir !"
  - id: defi
    kind: tuck
    round: defi
    holds: [80, 120]
    cast: [margot, octave, nour]
    pitch: "{defi_themes} thèmes sur la table, {questions.defi} questions chacun, et un seul fauteuil. Le Champion gardera-t-il sa place ?"
  - id: pawns
    kind: tuck
    name: Les Pions
    holds: [63, 88]
    spare: 20
    cast: [gaspard, lin, margot]
    pitch: Ici se reposent les candidats, leurs socles et le fauteuil, entre deux émissions.
