# Cards written here. Any key is a field, which templates see as card.name, card.points and so on.
format: 1
game: mon-jeu
kind: piece
piece: recipes
title: Recettes
front: mon-jeu/recipe.xml
back: mon-jeu/back.xml
paper: Bristol de 250 g
assembly: Coupez d'un repère à l'autre.
data: {family: Recette maison, colour: "#b8233f", emblem: mon-jeu/art/fraise.svg}
cards:
  - id: R1
    name: Rouge gourmand
    colour: "#b8233f"
    points: 3
    needs: "[fraise] [fraise] [fraise]"
    story: Elle devait tenir jusqu'à Noël, tout en haut de l'armoire. On l'a terminée le 1er juillet, à la petite cuillère, sans même prendre le temps de couper du pain.
  - id: R2
    name: Soleil en pot
    colour: "#b4500c"
    points: 3
    needs: "[abricot] [abricot] [abricot]"
    story: Laissez frémir doucement, ajoutez quelques amandes et fermez vite le couvercle. En plein mois de janvier, vous aurez tout l'été sur une tartine.
  - id: R3
    name: Langue bleue
    colour: "#45459c"
    points: 3
    needs: "[myrtille] [myrtille] [myrtille]"
    story: Impossible d'en manger en cachette. Vous aurez beau jurer "ce n'est pas moi", votre sourire racontera toute l'histoire jusqu'au lendemain matin.
  - id: R4
    name: Douceur du verger
    colour: "#55701a"
    points: 3
    needs: "[poire] [poire] [poire]"
    story: Des quartiers fondants, un soupçon de vanille et beaucoup de patience. C'est la confiture des dimanches de pluie, quand personne n'est pressé.
  - id: R5
    quantity: 2
    name: Petits fruits
    colour: "#7d2a72"
    points: 4
    needs: "[fraise] [fraise] [myrtille] [myrtille]"
    text: "**Piochez un fruit** *aussitôt*."
    story: Les uns viennent du jardin, les autres de la montagne. Ils s'entendent à merveille.
  - id: R6
    quantity: 2
    name: Marmelade dorée
    colour: "#96620a"
    points: 4
    needs: "[abricot] [abricot] [poire] [poire]"
    text: "**Piochez un fruit** *aussitôt*."
    story: Tenez le pot devant la fenêtre, et toute la cuisine prend la couleur du miel.
  - id: R7
    name: Le grand chaudron de Mamie
    colour: "#6b2737"
    points: 5
    needs: "[fraise] [abricot] [myrtille] [poire]"
    text: "**Rejouez** *aussitôt*."
    story: Un peu de tout, dit-elle. Les véritables proportions restent un secret de famille.
