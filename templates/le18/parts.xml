{#- Small things that several pieces draw. -#}
{% set c = game.data.colours %}
{% set pictures = {"parcel": "forest", "firebreak": "firebreak", "water": "lake", "tower": "tower", "village": "village", "station": "station"} %}
{% set grounds = {"start": c.sage, "calm": c.cream, "fire": c.salmon, "penalty": c.ochre, "arrival": "#1f6f9c", "replay": c.sage} %}
{% set maroon = "#a82416" %}

{% macro francs(sum) %}{{ say("{sum} F", sum=sum | numeral) }}{% endmacro %}

{#- A tile as it is once cut out. -#}
{% macro tile(picture, side, x=0, y=0) -%}
<box x="{{ x }}" y="{{ y }}" width="{{ side }}" height="{{ side }}" radius="{{ side / 16 }}" clip="yes"><image src="le18/art/tiles/{{ picture }}.svg" x="-15%" y="-15%" width="130%" height="130%"/></box>
{%- endmacro %}

{#- A player's number in a rosette. The bar tells a 6 from a 9. -#}
{% macro medal(number, colour, x, y, side) -%}
<box x="{{ x }}" y="{{ y }}" width="{{ side }}" height="{{ side }}">
  <polygon sides="16" inner="0.88" fill="{{ c.yellow }}"/>
  <ellipse x="11%" y="11%" right="11%" bottom="11%" fill="{{ c.cream }}" stroke="{{ colour }}" stroke-width="0.3"/>
  <text font="poster" size="{{ side * 1.6 }}" leading="1" color="{{ colour }}" align="center" valign="middle">{{ number }}</text>
  {% if number | number == 6 %}<rect x="39%" y="77%" width="22%" height="3%" fill="{{ colour }}"/>{% endif %}
</box>
{%- endmacro %}

{#- The game's name, filling a box of this height. -#}
{% macro logo(height, colour=c.night, shadow=c.cream) -%}
{% for ink in [shadow, colour] %}{% set shift = height / 45 if loop.first else 0 %}
<text x="{{ shift }}" right="{{ -shift }}" y="{{ shift }}" height="{{ height }}" font="poster" size="{{ height * 2.7 }}" min-size="6" leading="1" uppercase="yes" align="center" valign="middle" color="{{ ink }}">{{ game.title }}</text>
{% endfor %}
{%- endmacro %}

{#- Who plays, from what age and for how long. -#}
{% macro facts(size) -%}
<row height="{{ size * 0.68 }}" gap="2" align="center" size="{{ size }}" weight="bold" leading="1" color="{{ c.night }}">
  {% for fact in [say("{players} joueurs", players=game.players), game.age, game.duration] %}<text width="auto" padding="0 {{ size / 3 }}" radius="{{ size * 0.34 }}" fill="{{ c.sand }}" valign="middle">{{ fact }}</text>{% endfor %}
</row>
{%- endmacro %}

{#- The tiles of the box, each with its count. -#}
{% macro kit(side) -%}
{% set held = game.inventory.tiles %}
<grid columns="4" gap="1" row-gap="{{ side / 9 }}" align="center" leading="1.05">
  {% for kind, picture, name in [("parcel", "forest", "parcelles"), ("firebreak", "firebreak", "pare-feu"), ("tower", "tower", "tours de vigie"), ("lake", "lake", "plans d’eau"), ("well", "well", "puits"), ("village", "village", "villages"), ("station", "station", "casernes")] %}
  <column gap="1">{{ tile(picture, side) }}<text>{{ say("**{n}** " ~ name, n=held[kind]) }}</text></column>
  {% endfor %}
  {% set colour = game.data.territories[0].colour %}
  <column gap="1"><box width="{{ side }}" height="{{ side }}" radius="{{ side / 16 }}" fill="{{ colour }}">{{ medal(1, colour, side / 8, side / 8, side * 0.75) }}</box><text>{{ say("**{n}** jetons", n=held.token) }}</text></column>
</grid>
{%- endmacro %}

{#- The rows of the price table, for a column. -#}
{% macro price_list(side) -%}
<row size="85%" weight="bold" align="right" color="{{ c.pine }}"><rect width="42%"/><text>{{ say("Niveau {n}", n=1) }}</text><text>{{ say("{least} à {most} joueurs", least=rules.players.min, most=rules.small_table) }}</text><text>{{ say("{least} à {most} joueurs", least=rules.small_table + 1, most=rules.players.max) }}</text></row>
{% for item in rules.pieces.values() %}
<row align="right" valign="middle">
  <row width="42%" gap="2" align="left">{{ tile(pictures[item.id], side) }}<text weight="semibold" valign="middle">{{ item.name }}</text></row>
  <text valign="middle">{{ say("{n} {n:point|points}", n=item.pips) }}</text><text valign="middle">{{ francs(item.price.small) }}</text><text valign="middle">{{ francs(item.price.large) }}</text>
</row>
{% endfor %}
{%- endmacro %}

{#- A row of pines, the tallest of height `tall`, standing at `foot` in a box of this width. -#}
{% macro treeline(width, foot, tall, colour) -%}
{% set count = (width / tall * 2.4) | int %}{% set pitch = width / (count + 0.4) %}{% set u = pitch * 0.7 %}
<path y="{{ foot }}" fill="{{ colour }}" d="{% for n in range(count) %}{% set t = tall * [0.75, 1, 0.6, 0.9, 0.66][n % 5] / 3 %}M {{ n * pitch }} 0 l {{ u * 0.5 }} {{ -t }} h {{ -u * 0.25 }} l {{ u * 0.45 }} {{ -t }} h {{ -u * 0.2 }} l {{ u * 0.5 }} {{ -t }} l {{ u * 0.5 }} {{ t }} h {{ -u * 0.2 }} l {{ u * 0.45 }} {{ t }} h {{ -u * 0.25 }} l {{ u * 0.5 }} {{ t }} Z {% endfor %}"/>
{%- endmacro %}
