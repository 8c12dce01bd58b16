# The words of words.fr.yaml. For another language, copy these under `words` in the edition's file.
card.joker: Joker
card.points: Points to win
card.bonus: Bonus
