format: 1
game: journee
level: 1
players:
  Ana: {pictures: [Avion, Égypte, Lycée, Pizza, Cirque, Roue], jokers: [1, 3, 3, 4, 6, 7, 7], bonuses: [6]}
  Bob:
    pictures: [Métro, Guadeloupe, Stage, Banquet, Football, Trésor, Maison]
    jokers: [1, 2, 2, 4, 5]
    bonuses: [1, 2, 3, 4, 5]
last: Ana
