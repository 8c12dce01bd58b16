format: 1
game: mon-jeu
kind: piece
piece: rules
title: Règle du jeu
layout: booklet
front: mon-jeu/rules.xml
paper: Papier ordinaire
assembly: Pliez la feuille en deux.
data:
  theme: {ink: "#3b2434", main: "#b8233f", accent: "#f5b83d", tint: "#fff6e3", font: round, size: 11}
cards:
  - id: rules
    blocks:
      - heading: Avant de jouer
        icon: mon-jeu/art/fraise.svg
      - steps:
          - Mélangez les recettes et retournez-en **trois** au milieu de la table.
          - Mélangez les fruits et distribuez-en **trois** à chacun. Les autres font la pioche.
          - Retournez **trois** fruits à côté de la pioche. C'est le verger.
      - figure: fruits
      - heading: À votre tour
        icon: mon-jeu/art/abricot.svg
      - list:
          - "**Cueillez** un fruit du verger ou de la pioche, puis complétez le verger."
          - "Ou **préparez** une recette : défaussez ses fruits, prenez-la, et retournez la suivante."
      - note: Défaussez ce qui dépasse six cartes en main. Quand la pioche est vide, mélangez la défausse.
        title: Le panier est plein ?
      - heading: Qui gagne ?
        icon: mon-jeu/art/myrtille.svg
      - text: Quand toutes les recettes sont prises, chacun compte les points des siennes. **Le plus haut total gagne.** À égalité, c'est qui a le moins de fruits en main.
