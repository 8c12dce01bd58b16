# Le quiz à votre nom et à vos couleurs. Chaque ligne est facultative : ce que vous ôtez reste comme dans le quiz.
# Regardez-le avec `tablee preview place`, imprimez-le avec `tablee build place`.
format: 1
title: Le Quiz du Comptoir
logo: logo.svg
notice: © Le Comptoir
# title.en: My Quiz               # tout texte peut changer dans l'édition anglaise
# tagline: Trois manches, un seul gagnant
# notice: © Ma maison d'édition   # les petits caractères de la boîte et du livret
# logo: logo.svg                  # un SVG, PNG ou JPEG à côté de ce fichier ; sinon, le titre sert de logo

# Les couleurs vont entre guillemets. Les nuances et la couleur des textes en découlent.
colours:
  main: "#14452f"                 # le plateau, le couvercle, la couverture du livret
  accent: "#f5b82e"               # cadres, ampoules, étiquettes
  light: "#fff8ea"                # fonds clairs

# Des fichiers TTF, OTF, WOFF ou WOFF2 à côté de celui-ci. Mettez-y aussi le gras de la police de texte.
# fonts:
#   display: Anton-Regular.ttf
#   body: Lora-Regular.ttf

# Un format s'écrit largeur x hauteur en millimètres, ou poker, bridge, tarot, A7, A6 ou A5. Les boîtes suivent.
# Pour renommer une manche, ajoutez par exemple `name: La Finale`, avec son article.
rounds:
  qualifs:
    colour: "#0b7a85"
    size: 63 x 88
  compet:
    colour: "#5b2d9e"
    size: 150 x 100
  defi:
    colour: "#b81d33"
    size: 70 x 120
    name: La Finale
