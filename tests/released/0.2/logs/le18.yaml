format: 1
game: le18
level: 3
players: 2
forms:
  Ana:
    turns:
      - {bought: {parcel: 12, tower: 1}, parcels: 12, cash: 0}
      - {income: 120000, bought: {parcel: 12}, parcels: 24, cash: 0}
      - {income: 240000, bought: {parcel: 16, water: 2, tower: 1}, fines: 20000, sold: 2, parcels: 38, cash: 0}
      - {income: 380000, bought: {parcel: 2, tower: 1, firebreak: 5, village: 1}, parcels: 40, cash: 105000}
      - {income: 400000, bought: {station: 1, card: 1}, fines: 20000, parcels: 40, cash: 35000}
      - {income: 400000, bought: {card: 2}, fines: 25000, parcels: 40, cash: 10000}
    territory: |
      F F F P F F F
      F F F T F F F
      F V F P F C F
      P E T P T E P
      F F F F F F F
      F F F F F F F
      F F F F F F F
  Bob:
    turns:
      - {bought: {parcel: 12, tower: 1}, parcels: 12, cash: 0}
      - {income: 120000, bought: {parcel: 12}, fines: 30000, sold: 3, parcels: 21, cash: 0}
      - {income: 210000, bought: {parcel: 19, firebreak: 1}, fines: 15000, sold: 1, parcels: 39, cash: 0}
      - income: 390000
        bought: {parcel: 1, water: 2, tower: 2, firebreak: 4, village: 1}
        fines: 10000
        parcels: 40
        cash: 50000
      - {income: 400000, bought: {station: 1}, fines: 15000, parcels: 40, cash: 185000}
      - {income: 400000, fines: 20000, parcels: 40, cash: 565000}
    territory: |
      F F F P F F F
      F F F T F F F
      F V F P F C F
      P E T P T E P
      F F F F F F F
      F F F F F F F
      F F F F F F F
    arrived: true
