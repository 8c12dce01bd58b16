# What the cards say, which follows from `effect` and `parcels` in deck.yaml. Templates get it as `heading` and `text`.
side.defence: DÉFENSE
side.attack: ATTAQUE
effect.put-out: "Éteint {n} {n:parcelle|parcelles}."
effect.light: "Enflamme {n} {n:parcelle|parcelles}."
effect.worsen: "Aggrave un incendie : {n} {n:parcelle de plus brûle|parcelles de plus brûlent}."
effect.cross: "Si le feu est chez un voisin, {n} {n:parcelle brûle|parcelles brûlent}."
