# The English edition: tablee build --edition en. Each key here takes the place of the same key in the game's files.
# A translation may also stand beside its original, as name.en does in fruits.csv.
title: Jam Session
tagline: Pick it, stir it, pot it!
players: 2 to 4
age: ages 6+
duration: 15 min

pieces:
  fruits:
    title: Fruit
    paper: 250 gsm card
    assembly: Cut from one mark to the other.
    data: {family: Orchard fruit}
  recipes:
    title: Recipes
    paper: 250 gsm card
    assembly: Cut from one mark to the other.
    data: {family: Home recipe}
    # Cards go by their id.
    cards:
      R1:
        name: Greedy Red
        story: It was meant to last until Christmas, on top of the wardrobe. We finished it on the first of July, with a teaspoon, and never stopped to cut any bread.
      R2:
        name: Bottled Sunshine
        story: Simmer gently, add a few almonds and close the lid quickly. In the depths of January, you will have the whole summer on one slice of toast.
      R3:
        name: Blue Tongue
        story: Nobody eats this one in secret. Swear "it wasn't me" all you like, and your smile will still tell the whole story until tomorrow morning.
      R4:
        name: Orchard Comfort
        story: Melting slices, a hint of vanilla and plenty of patience. This is the jam for wet Sundays, when nobody is in a hurry.
      R5:
        name: Summer Berries
        text: "**Draw a fruit** *at once*."
        story: Some come from the garden, some from the mountain. They get on famously.
      R6:
        name: Golden Preserve
        text: "**Draw a fruit** *at once*."
        story: Hold the jar up to the window, and the whole kitchen turns the colour of honey.
      R7:
        name: Granny's Great Big Pot
        text: "**Play again** *at once*."
        story: A bit of everything, she says. The true amounts remain a family secret.
  box:
    title: Tuck box
    paper: 250 gsm card, one-sided
    assembly: Cut on the solid line, fold on the dotted lines, then glue the tab and the bottom.
    data:
      contents: "{cards} cards"
      pitch: The orchard is heavy with fruit. Pick the right ones *before* your neighbours do, and line up **the finest jars**!
  rules:
    title: How to play
    paper: Plain paper
    assembly: Fold the sheet in two.
    cards:
      rules:
        blocks:
          - heading: Before you start
            icon: mon-jeu/art/fraise.svg
          - steps:
              - Shuffle the recipes and turn **three** face up in the middle of the table.
              - Shuffle the fruit and deal **three** to each player. The rest is the draw pile.
              - Turn **three** fruit cards face up beside the pile. This is the orchard.
          - figure: fruits
          - heading: On your turn
            icon: mon-jeu/art/abricot.svg
          - list:
              - "**Pick** a fruit from the orchard or the pile, then refill the orchard."
              - "Or **cook** a recipe: discard its fruit, take it, and turn up the next one."
          - note: Discard down to six cards in hand. When the pile runs out, shuffle the discards.
            title: Basket full?
          - heading: Who wins?
            icon: mon-jeu/art/myrtille.svg
          - text: When all the recipes are taken, add up the points on yours. **The highest total wins.** In a tie, the player with the fewest fruit in hand wins.

scoring:
  fields:
    recettes: {title: Recipes, description: The points of each}
    fruits: {title: Fruit in hand, description: The number of cards}

# What the templates say with say("…"), and the score pad's checks.
words:
  "{players} joueurs": "{players} players"
  Le jeu ne compte que neuf recettes.: There are only nine recipes.
