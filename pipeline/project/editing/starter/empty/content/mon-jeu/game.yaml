format: 1
game: mon-jeu
kind: game
title: Mon jeu
