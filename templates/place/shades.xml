{#- `night` is always dark and `cream` always pale, but a brand may make `gold` and a round's `colour` anything. So text takes:

      on gold: on_gold      gold, on night: glow      on shades.main, the large grounds: shades.on_main or shades.title_on_main
      on a round's colour: its ink or soft_ink      a round's colour, on white or under white text: its deep

    A round's colour is shaded with its `far`, away from its ink, and night is lit with shades.stage. -#}
{% set shades = game.data.shades %}{% set glow, on_gold = shades.glow, shades.on_gold %}
