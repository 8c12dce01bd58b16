# The words of words.fr.yaml. Those of the templates are in content/place/editions/en.yml.
mode.duo: Duo
mode.carre: Quad
mode.cash: Cash
mode.super_cash: Super Cash
evening.title: A game night
evening.board: Board and pawns
pack.title: Box for the expansion
pack.paper: 250 gsm card
pack.assembly: Glue the side tab, tuck in the ears of the bottom, then glue its flaps together.
stock.landmarks: The red squares
brand.landmarks: The coloured squares
stock.places: in their places
brand.places: within reach
stock.booklet: and the booklet, folded in two
brand.booklet: but not the booklet
