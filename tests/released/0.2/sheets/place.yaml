format: 1
game: place
options: {class: yes}
champion: Zoé
compet:
  Ana:
    pawn: red
    start: -1
    answers: [{right: true}, {right: false}, {right: false}, {right: false}, {right: false}, {right: false}, {right: false}, {right: false}]
    super_cash: {question: 9, right: true}
  Bob:
    pawn: blue
    start: -2
    answers: [{right: true}, {right: true}, {right: false}, {right: false}, {right: false}, {right: false}, {right: false}, {right: false}]
    super_cash: {question: 9, right: true}
  Cléo:
    pawn: yellow
    start: -2
    answers: [{right: true}, {right: true}, {right: true}, {right: false}, {right: false}, {right: false}, {right: false}, {right: false}]
    super_cash: {question: 9, right: true}
  Dan:
    pawn: purple
    start: -2
    answers: [{right: true}, {right: true}, {right: true}, {right: true}, {right: false}, {right: false}, {right: false}, {right: false}]
    super_cash: {question: 9, right: true}
  Eva:
    pawn: orange
    start: -2
    answers: [{right: true}, {right: true}, {right: true}, {right: true}, {right: true}, {right: false}, {right: false}, {right: false}]
    super_cash: {question: 9, right: true}
  Fil:
    pawn: green
    start: -2
    answers: [{right: true}, {right: true}, {right: true}, {right: true}, {right: true}, {right: true}, {right: false}, {right: false}]
    super_cash: {question: 9, right: true}
  Gus:
    start: -2
    answers: [{right: true}, {right: true}, {right: true}, {right: true}, {right: true}, {right: true}, {right: true}, {right: false}]
    super_cash: {question: 9, right: true}
defi:
  Gus:
    answers:
      - {mode: carre, right: true}
      - {mode: carre, right: true}
      - {mode: carre, right: true}
      - {mode: carre, right: true}
      - {mode: carre, right: true}
      - {mode: carre, right: true}
  Zoé:
    answers:
      - {mode: duo, right: true}
      - {mode: duo, right: true}
      - {mode: duo, right: true}
      - {mode: duo, right: true}
      - {mode: duo, right: true}
      - {mode: duo, right: true}
