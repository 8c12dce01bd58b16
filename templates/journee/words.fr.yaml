# The names of the cards that stages.yaml does not name. Templates get them as `name`.
card.joker: Joker
card.points: Gains de points
card.bonus: Bonus
