{% macro theme(card, x, y, width, height) -%}
{% set scale = [width / 66, height / 34] | min | round(1) -%}
<text x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" padding="{{ 2.5 * scale }} {{ 3.5 * scale }}" radius="{{ 4 * scale }}" fill="{{ game.data.cream }}" stroke="{{ game.data.gold }}" stroke-width="{{ 1.2 * scale }}"
      color="{{ game.data.night }}" size="{{ 22 * scale }}" min-size="{{ 9 if scale >= 1 else 7 }}" weight="black" leading="1.05" align="center" valign="middle">{{ card.theme }}</text>
{%- endmacro %}

{% macro footer(card) -%}
{% set look = game.data.rounds[card.round] if "round" in card else {"ink": "#fff", "scale": 1} -%}
<text x="4" right="4" bottom="4" height="7" color="{{ look.ink }}" size="{{ 6.5 * look.scale }}" min-size="5" leading="1.05" weight="semibold" align="center" valign="bottom">{{ card.credit or game.title }}</text>
{%- endmacro %}
