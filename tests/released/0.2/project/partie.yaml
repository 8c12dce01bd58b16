format: 1
game: verger
players:
  Ana: {recettes: [3, 5], fruits: 2}
  Bob: {recettes: [4, 4]}
