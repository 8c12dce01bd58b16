# The words of words.fr.yaml. For another language, copy these under `words` in the edition's file.
side.defence: DEFENCE
side.attack: ATTACK
effect.put-out: "Puts out {n} {n:parcel|parcels}."
effect.light: "Sets fire to {n} {n:parcel|parcels}."
effect.worsen: "Worsens a fire: {n} {n:more parcel burns|more parcels burn}."
effect.cross: "If a neighbour is on fire, {n} {n:parcel burns|parcels burn}."
