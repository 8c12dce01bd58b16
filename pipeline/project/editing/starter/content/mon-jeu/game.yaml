format: 1
game: mon-jeu
kind: game
title: Confitures
tagline: Cueillez, touillez, mettez en pot !
players: 2 à 4
age: dès 6 ans
duration: 15 min
# Hyphens and quotation marks follow the language. The English words are in editions/en.yaml and fruits.csv.
language: fr
editions: [en]
# Templates see this as game.data.
data:
  ink: "#3b2434"
  cream: "#fff6e3"
  red: "#b8233f"
  green: "#2c6e49"
  gold: "linear-gradient(135deg, #fbe7a1, #d9a032 30%, #fff1bd 50%, #c98a24 75%, #f3d27a)"
  parchment: "radial-gradient(#fff8e8 55%, #f1dcb0)"
  pad: {main: "#b8233f", ink: "#3b2434"}
  # In a card's text, each of these marks prints as its picture.
  icons:
    "[fraise]": mon-jeu/art/fraise.svg
    "[abricot]": mon-jeu/art/abricot.svg
    "[myrtille]": mon-jeu/art/myrtille.svg
    "[poire]": mon-jeu/art/poire.svg
# To have the box's contents checked, count them here:
# inventory: {fruits: 36, recipes: 9, rules: 1, box: 1}
