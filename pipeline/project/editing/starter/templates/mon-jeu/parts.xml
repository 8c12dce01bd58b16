{#- Macros: drawings that several templates import. Those that use caller() take their words from a {% call %}. -#}

{#- A number on a gold medal, in the top left corner. -#}
{% macro seal(colour) %}
<box x="4.2" y="4.2" width="14" height="14">
  <polygon sides="18" inner="0.88" fill="{{ game.data.gold }}" stroke="#8a5a14" stroke-width="0.2" shadow="0.1 0.4 0 #8a5a14"/>
  <ellipse x="1.9" y="1.9" width="10.2" fill="linear-gradient({{ colour | mix('black', 0.35) }}, {{ colour }})" stroke="#fff1bd"/>
  <text font="round" size="20" color="white" align="center" valign="middle">{{ caller() }}</text>
</box>
{% endmacro %}

{#- A banner, 11 mm high. A long name shrinks from 16 points, as far as 8. -#}
{% macro ribbon(colour, width) %}
{% set dark = colour | mix("black", 0.45) %}
<path d="M0 2.5 H8 V11 H0 L2.2 6.75 Z M{{ width }} 2.5 h-8 V11 h8 l-2.2 -4.25 Z" fill="{{ colour | mix('black', 0.2) }}"
      stroke="#f3d27a" stroke-width="0.25"/>
<path d="M4.5 9 H8 V11 Z M{{ width - 4.5 }} 9 h-3.5 V11 Z" fill="{{ colour | mix('black', 0.65) }}"/>
<rect x="4.5" right="4.5" height="9" fill="linear-gradient({{ colour | mix('white', 0.15) }}, {{ colour }} 45%, {{ colour | mix('black', 0.15) }})" shadow="0 0.35 0 {{ dark }}"/>
{% for y in (0.6, 8.15) %}<rect x="4.5" y="{{ y }}" right="4.5" height="0.25" fill="{{ game.data.gold }}"/>{% endfor %}
<text x="6" y="1" right="6" height="7" font="round" size="16" min-size="8" leading="1" align="center" valign="middle"
      color="white" outline="{{ dark }}" outline-width="0.3">{{ caller() }}</text>
{% endmacro %}

{#- Small capitals between two sprigs. The picture is black: `tint` gives it a colour. -#}
{% macro sprigs(colour) %}
<row gap="1.5" align="center" valign="middle">
  <image src="mon-jeu/art/rameau.svg" width="8" height="3" tint="{{ colour }}"/>
  <text width="auto" weight="bold" features="smcp c2sc" tracking="0.08" padding="0 0 0.5 0" color="{{ colour }}">{{ caller() }}</text>
  <image src="mon-jeu/art/rameau.svg" width="8" height="3" tint="{{ colour }}" mirror="yes"/>
</row>
{% endmacro %}

{#- The glass of pot.svg is see-through, so one picture serves for every jam. A {% call %} writes on its label. -#}
{% macro jar(colour, width=30) %}
<box width="{{ width }}" height="{{ width * 7 / 6 }}">
  <ellipse x="-4%" y="90%" width="108%" height="14%" fill="radial-gradient(closest-side, #2a1000b0 50%, #2a100000)"/>
  <rect x="8.5%" y="29%" width="83%" height="69.5%" radius="{{ width / 6 }}"
        fill="radial-gradient(at 35% 45%, {{ colour | mix('white', 0.2) }}, {{ colour }} 50%, {{ colour | mix('black', 0.4) }})"/>
  <image src="mon-jeu/art/pot.svg"/>
  <text x="17.5%" y="45%" width="65%" height="48%" padding="{{ width / 60 }}" radius="{{ width / 10 }}" fill="{{ game.data.cream }}"
        stroke="{{ game.data.gold }}" stroke-width="{{ width / 50 }}" size="{{ width * 0.74 }}" min-size="6" leading="1" align="center" valign="middle">
    {% if caller is defined %}{{ caller() }}{% else %}<icon src="mon-jeu/art/fraise.svg" size="160%"/>{% endif %}
  </text>
</box>
{% endmacro %}

{#- The game's name, in letters with a gradient, an outline and a shadow. -#}
{% macro logo(size) %}
<text font="round" size="{{ size }}" min-size="{{ size / 3 }}" leading="1" align="center" valign="middle"
      color="linear-gradient(white 25%, #ffd873)" outline="{{ game.data.red | mix('black', 0.3) }}" outline-width="{{ size / 30 }}"
      shadow="0 {{ size / 40 }} 0 {{ game.data.ink }}">{{ game.title }}</text>
{% endmacro %}

{% macro fruits(height) %}
<row height="{{ height }}" gap="1.5">{% for picture in game.data.icons.values() %}<image src="{{ picture }}"/>{% endfor %}</row>
{% endmacro %}

{#- The picture on the box and on the booklet: a jar and its fruits in the orchard. It fills a place of that width. -#}
{% macro still_life(width) %}
{% set pictures = game.data.icons.values() | list %}
<image src="mon-jeu/art/verger.svg" fit="cover"/>
<box x="28%" bottom="9%" height="{{ width * 0.44 * 7 / 6 }}">{{ jar(game.data.red, width * 0.44) }}</box>
{% for x, bottom, angle in [(3, 9, -14), (71, 9, 10), (17, 2, -6), (58, 2, 8)] %}
<image src="{{ pictures[loop.index % pictures | length] }}" x="{{ x }}%" bottom="{{ bottom }}%" width="{{ width / 4 }}" height="{{ width / 4 }}" rotate="{{ angle }}"/>
{% endfor %}
{% endmacro %}

{#- A checked cloth, over a face of that size. -#}
{% macro gingham(colour, width, height) %}
{% set pale = colour | mix("white", 0.13) %}
{% set columns, rows = range(-7, width + 3, 14), range(-7, height + 3, 14) %}
{% for x in columns %}<rect x="{{ x }}" width="7" bleed="top bottom" fill="{{ pale }}"/>{% endfor %}
{% for y in rows %}
<rect y="{{ y }}" height="7" bleed="left right" fill="{{ pale }}"/>
{% for x in columns %}<rect x="{{ x }}" y="{{ y }}" width="7" height="7" fill="{{ colour | mix('white', 0.28) }}"/>{% endfor %}
{% endfor %}
{% endmacro %}

{% macro facts() %}{{ say("{players} joueurs", players=game.players) }} · {{ game.age }} · {{ game.duration }}{% endmacro %}
