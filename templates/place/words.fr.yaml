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
