# The names of the modes, and the words of the pieces that no file defines: an evening's, and the box of a pack.
mode.duo: Duo
mode.carre: Carré
mode.cash: Cash
mode.super_cash: Super Cash
evening.title: Une soirée
evening.board: Plateau et pions
pack.title: Étui de l’extension
pack.paper: Bristol de 250 g
pack.assembly: Collez la patte du côté, rentrez les oreilles du fond, puis collez ses rabats l'un sur l'autre.
# Words of the booklet and the guide that a brand's colours or sizes make untrue, and those that it prints instead.
stock.landmarks: Les cases rouges
brand.landmarks: Les cases de couleur
stock.places: sur leurs emplacements
brand.places: à portée de main
stock.booklet: et le livret plié en deux
brand.booklet: mais pas le livret
