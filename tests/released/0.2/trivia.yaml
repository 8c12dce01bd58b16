format: 1
game: place
round: qualifs
language: en
cards:
  - id: Q123
    questions:
      - text: How many legs has a spider?
        answer: Eight
        wrong: [Six, Ten, Twelve]
      - text: Which bird lays the largest egg?
        answer: The ostrich
        wrong: [The emu, The swan, The condor]
