{#- A strip that folds into a tent, 20 wide and 11 high: floor, slope, slope, and a second floor glued on the first.
    The slot crosses the ridge. As wide as two thicknesses of card and 9 mm deep, it grips a standee's foot at both slopes. -#}
{% from "place/shades.xml" import on_gold %}
{% from "place/studio.xml" import colours, gold, symbol %}
{% set look = colours[card.colour] if "colour" in card else {"name": say("Fauteuil"), "colour": gold, "ink": on_gold, "sides": 6, "inner": 0.866} %}
{% set floor, slope, slot = 20, 15, 12 %}{% set ridge = floor + slope %}
<face width="20" height="{{ 2 * ridge - 1 }}" fill="{{ look.colour }}" align="center" leading="1.1">
  <text x="3" right="3" height="{{ floor }}" font="poster" size="9" min-size="6" uppercase="yes" color="{{ look.ink }}" valign="middle">{{ say("Socle {name}", name=look.name) }}</text>
  {%- for angle in (180, 0) %}
  <box y="{{ floor if angle else ridge }}" height="{{ slope }}" rotate="{{ angle }}">{% for x in (2.2, 12.3) %}{{ symbol(look, x, 4.7, 5.5, look.ink) }}{% endfor %}</box>
  {%- endfor %}
  <text x="2" right="2" y="{{ ridge + slope + 2 }}" bottom="2" radius="1" fill="#fff" size="7" color="#444" uppercase="yes" tracking="0.1" valign="middle">{{ say("colle") }}</text>
  {%- for y in (floor, ridge, ridge + slope) %}<line y="{{ y }}" role="fold" stroke="{{ look.ink }}"/>{% endfor %}
  <rect x="9.7" y="{{ ridge - slot }}" width="0.6" height="{{ 2 * slot }}" fill="#fff" role="cut" stroke="#000" stroke-width="0.1"/>
  <rect role="cut" stroke="#000"/>
</face>
