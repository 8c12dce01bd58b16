{#- What a player notes on a level's form when the game ends. -#}
{% from "common/form-parts.xml" import tick, blank %}
{% from "le18/parts.xml" import tile, pictures %}
{% set c = game.data.colours %}{% set rule = c.pine | mix("#fff", 0.3) %}

{% macro title(words, note, x, y, width) -%}
<text x="{{ x }}" y="{{ y }}" width="{{ width }}" height="6" font="poster" size="14" leading="1" color="{{ c.terracotta }}" valign="middle">{{ words }}</text>
<text x="{{ x }}" y="{{ y + 6.2 }}" width="{{ width }}" height="7.4" size="8.5" min-size="7" leading="1.08">{{ note }}</text>
{%- endmacro %}

{#- The territory, with a letter to write in each square. -#}
{% macro plan(x, y, side) -%}
{% for row in range(1, rules.territory.side + 1) %}{% set top = y + 3 + side * loop.index0 %}
<text x="{{ x + 3 + side * loop.index0 }}" y="{{ y - 0.4 }}" width="{{ side }}" height="3" size="7.5" leading="1" weight="semibold" color="{{ c.pine }}" align="center">{{ rules.territory.columns[loop.index0] }}</text>
<text x="{{ x }}" y="{{ top }}" width="2.2" height="{{ side }}" size="7.5" weight="semibold" color="{{ c.pine }}" align="right" valign="middle">{{ row }}</text>
{% for column in rules.territory.columns %}{{ blank("square_" ~ column ~ row, x + 3 + side * loop.index0, top, side, side, rule, say("Case {square}", square=column ~ row), 0) }}{% endfor %}
{% endfor %}
<rect x="{{ x + 3 }}" y="{{ y + 3 }}" width="{{ side * rules.territory.side }}" height="{{ side * rules.territory.side }}" stroke="{{ c.pine }}" stroke-width="0.45"/>
{%- endmacro %}

{% macro legend(x, y, width, pitch=5.4) -%}
{% for piece in ["firebreak", "water", "tower", "village", "station", "parcel", "fire"] %}{% set top = y + pitch * loop.index0 %}
{{ tile(pictures[piece] if piece in pictures else piece, pitch - 0.6, x, top) }}
<text x="{{ x + pitch }}" y="{{ top }}" width="5" height="{{ pitch - 0.6 }}" font="round" size="11" leading="1" color="{{ c.lake | mix(c.navy, 0.35) }}" align="center" valign="middle">{{ rules.territory.letters[piece] }}</text>
<text x="{{ x + pitch + 5.6 }}" y="{{ top }}" width="{{ width - pitch - 5.6 }}" height="{{ pitch - 0.6 }}" size="8.5" min-size="7" leading="1" valign="middle">{{ say({"parcel": "Forêt", "fire": "Forêt en feu"}[piece]) if piece in ["parcel", "fire"] else rules.pieces[piece].name }}</text>
{% endfor %}
{%- endmacro %}

{#- A sentence to tick if it is true. -#}
{% macro statement(name, words, x, y, width) -%}
{{ tick(name, "", x, y + 1, c.terracotta, words, 5.6) }}
<text x="{{ x + 7.6 }}" y="{{ y }}" width="{{ width - 7.6 }}" height="7.6" size="8.5" min-size="7" leading="1.05" weight="semibold" valign="middle">{{ words }}</text>
{%- endmacro %}

{#- A building burns too seldom to have a column: the player notes the line on which it did. -#}
{% macro burnt(x, y, width, side_by_side=false) -%}
{% set each = width / 2 - 1 if side_by_side else width %}
{% for piece, words in [["village", say("Village brûlé")], ["station", say("Caserne brûlée")]] %}
{% set left, top = (x + (each + 2) * loop.index0, y) if side_by_side else (x, y + 9.5 * loop.index0) %}
<text x="{{ left }}" y="{{ top }}" width="{{ each - 11.4 }}" height="7.6" size="8" min-size="7" leading="1.05" valign="middle"><b>{{ words }}</b><br/>{{ say("à la ligne n°") }}</text>
{{ blank("burnt_" ~ piece, left + each - 11, top, 11, 7.6, rule, words ~ " " ~ say("à la ligne n°")) }}
{% endfor %}
{%- endmacro %}
