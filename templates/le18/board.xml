{#- A triptych. The middle panel holds the whole track, the pile and four territories, so that it plays without its wings. -#}
{% from "le18/parts.xml" import c %}
{% import "le18/board-panels.xml" as panels %}
{% set grid = (game.data.square | number) * rules.territory.side %}
{% set middle = 2 * (grid + 14) %}{% set band = grid + 25 %}{% set side = middle + 2 * band %}
{#- For each side of the table, its turn and its two territories from left to right. -#}
{% set seats = [(0, [1, 4]), (90, [6, 5]), (180, [3, 2]), (270, [8, 7])] %}
<face width="{{ side }}" height="{{ side }}" fill="{{ c.pine }}" color="{{ c.ink }}">
  <stamp template="le18/board-centre.xml" x="{{ band }}" y="{{ band }}" width="{{ middle }}" height="{{ middle }}"/>
  {% for turn, numbers in seats %}
  <box rotate="{{ turn }}">
    {% for number in numbers %}
    <stamp template="le18/territory.xml" number="{{ number }}" x="{{ band + 1.5 + loop.index0 * (middle / 2 - 0.5) }}" y="{{ band + middle + 1 }}" width="{{ middle / 2 - 2.5 }}" height="{{ band - 4 }}"/>
    {% endfor %}
    <box x="{{ band + middle + 6 }}" y="{{ band + middle + 6 }}" right="5" bottom="5">{{ [panels.prices, panels.goal, panels.fire, panels.alert][loop.index0]() }}</box>
  </box>
  {% endfor %}
  {% for turn in [0, 180] %}
  <box rotate="{{ turn }}">
    <line x="{{ band }}" y2="100%" role="fold" stroke="{{ c.cream }}" stroke-width="0.6" dash="3 2"/>
    {% for y in [band / 2, side - band / 2] %}
    <text x="{{ band - 3 - 75 }}" y="{{ y - 2 }}" width="150" height="4" rotate="-90" size="8" weight="semibold" tracking="0.06" color="{{ c.cream }}" align="center" valign="middle">{{ say("À DEUX, TROIS OU QUATRE : REPLIEZ OU DÉTACHEZ CE VOLET SUR LES POINTILLÉS") }}</text>
    {% endfor %}
  </box>
  {% endfor %}
</face>
