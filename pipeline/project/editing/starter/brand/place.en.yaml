# The quiz under your own name and look. Every line is optional: what you delete stays as the quiz has it.
# See it with `tablee preview place`, and print it with `tablee build place`.
format: 1
title: My Quiz
# title.en: My Quiz               # any text may differ in the English edition
# tagline: Three rounds, one winner
# notice: © My company            # the small print of the box and the booklet
# logo: logo.svg                  # an SVG, PNG or JPEG file beside this one; with none, the title is the logo

# Quote the colours. Shades and the colour of text follow from them.
colours:
  main: "#141b4d"                 # the board, the lid, the booklet's cover
  accent: "#f5b82e"               # frames, lights, labels
  light: "#fff8ea"                # pale panels

# TTF, OTF, WOFF or WOFF2 files beside this one. Put the body font's bold there too.
# fonts:
#   display: Anton-Regular.ttf
#   body: Lora-Regular.ttf

# A size is width x height in millimetres, or poker, bridge, tarot, A7, A6 or A5. The boxes follow.
# To rename a round, add such as `name: The Final`, with its article.
rounds:
  qualifs:
    colour: "#0b7a85"
    size: 63 x 88
  compet:
    colour: "#5b2d9e"
    size: 150 x 100
  defi:
    colour: "#b81d33"
    size: 80 x 120
