# What each player writes at the end, and who wins. The printed pad and the referee both come from this file.
format: 1
game: mon-jeu
kind: scoring
players: {min: 2, max: 4}
fields:
  recettes:
    title: Recettes
    description: Les points de chacune
    type: array
    items: {type: integer, minimum: 1, maximum: 20}
    maxItems: 6
  fruits: {title: Fruits en main, description: Le nombre de cartes, type: integer, minimum: 0, maximum: 6, default: 0}
values:
  total: recettes | sum
checks:
  - {field: recettes, rule: everyone.recettes | map("length") | sum <= 9, message: Le jeu ne compte que neuf recettes.}
ranking: [total, -fruits]
