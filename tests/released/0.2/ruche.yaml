format: 1
game: place
round: qualifs
pack: ruche
cards:
  - id: Q121
    questions:
      - text: Quel insecte fabrique le miel ?
        answer: L'abeille
        wrong: [La guêpe, Le frelon, La fourmi]
        category: nature
        difficulty: 1
        note: Une ruche en abrite des milliers.
      - text: Où Mamie est-elle née ?
        answer: À Brest
        cash_only: true
        difficulty: 5
  - id: Q122
    questions:
      - text: Quel outil sert à calmer une ruche ?
        answer: L'enfumoir
        wrong: [Le sécateur, Le plantoir, Le tamis]
        category: nature
        difficulty: 3
      - text: Quelle est cette forme ?
        answer: Un hexagone
        wrong: [Un pentagone, Un losange, Un octogone]
        picture: pictures/forme.png
spare: []
