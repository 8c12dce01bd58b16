# Cards from a table, a row for each. An XLSX or ODS file would do as well.
format: 1
game: mon-jeu
kind: piece
piece: fruits
title: Fruits
table: fruits.csv
schema: fruits.schema.json
front: mon-jeu/fruit.xml
back: mon-jeu/back.xml
paper: Bristol de 250 g
assembly: Coupez d'un repère à l'autre.
data: {family: Fruit du verger, colour: "#2c6e49", emblem: mon-jeu/art/poire.svg}
