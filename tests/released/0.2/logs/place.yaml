format: 1
game: place
options: {class: true}
champion: Zoé
qualifs:
  Ana: {card: JQ11, answers: [{mode: cash, answer: Aucune idée}, {mode: duo, right: true}]}
  Bob: {card: JQ12, answers: [{mode: cash, answer: Aucune idée}, {mode: carre, right: true}]}
compet:
  Ana:
    card: JC06
    answers:
      - {right: true}
      - {right: true}
      - {right: true}
      - {right: false}
      - {right: true}
      - {right: true}
      - {answer: "30"}
      - {answer: "100"}
    super_cash: {question: 13, answer: "15"}
  Bob:
    card: JC06
    answers:
      - {right: true}
      - {right: true}
      - {right: true}
      - {right: false}
      - {right: true}
      - {right: true}
      - {answer: "30"}
      - {answer: "100"}
    super_cash: {question: 10, answer: "4"}
defi:
  Bob:
    card: JD02
    answers:
      - {mode: carre, right: true}
      - {mode: carre, right: false}
      - {mode: cash, answer: EN AUTOMNE}
      - {mode: cash, answer: Aucune idée}
      - {mode: cash, answer: Aucune idée}
      - {mode: cash, answer: Aucune idée}
  Zoé:
    card: JD07
    answers:
      - {mode: carre, right: false}
      - {mode: cash, answer: SOLEIL}
      - {mode: cash, answer: Aucune idée}
      - {mode: carre, right: true}
      - {mode: carre, right: false}
      - {mode: carre, right: false}
bluff: {guess: 16, accepted: true}
