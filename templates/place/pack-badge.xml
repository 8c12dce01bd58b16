{#- A pack's name, in its own colours. -#}
{% macro badge(pack, x, y, width, height) -%}
{% set night, gold = game.data.night, game.data.gold %}
{% set looks = {"junior": ("#ffd23f", night, "round"), "pop": ("#e0157f", "#fff", "poster"), "expert": ("#000", game.data.shades.glow, "poster")} %}
{% set fill, ink, font = looks.get(pack | lower, (game.data.cream, night, "poster")) %}
<text x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" padding="0.4 2" radius="{{ height / 2 }}" fill="{{ fill }}" stroke="{{ gold }}" stroke-width="0.6"
      color="{{ ink }}" font="{{ font }}, sans" size="{{ height * 1.9 }}" min-size="5" uppercase="yes" tracking="0.08" leading="1" align="center" valign="middle">{{ pack | truncate(28, true, "…", 0) }}</text>
{%- endmacro %}
