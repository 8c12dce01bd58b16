{#- One player's land, with a1 at the top left as the referee names it. Variable: number. -#}
{% from "le18/parts.xml" import c, medal %}
{% set land = game.data.territories[(number | number) - 1] %}
{% set s = game.data.square | number %}{% set n = rules.territory.side %}{% set left = (width - n * s) / 2 %}
<box fill="{{ land.colour }}" radius="3" color="#fff" weight="bold" size="10" leading="1" align="center">
  {% for letter in rules.territory.columns %}
  <text x="{{ left + loop.index0 * s }}" width="{{ s }}" height="6" valign="middle">{{ letter }}</text>
  <text y="{{ 6 + loop.index0 * s }}" width="{{ left }}" height="{{ s }}" valign="middle">{{ loop.index }}</text>
  <text y="{{ 6 + loop.index0 * s }}" right="0" width="{{ left }}" height="{{ s }}" valign="middle">{{ loop.index }}</text>
  {% endfor %}
  <stamp template="le18/territory-ground.xml" x="{{ left }}" y="6" width="{{ n * s }}" height="{{ n * s }}"/>
  {{ medal(number, land.colour, left, n * s + 7.2, 12.4) }}
  <text x="{{ left + 15 }}" y="{{ n * s + 7.2 }}" height="12.4" font="poster" weight="regular" size="20" min-size="10" right="42" align="left" valign="middle">{{ land.name }}</text>
  <text right="{{ left }}" y="{{ n * s + 7.2 }}" width="36" height="12.4" size="9" tracking="0.14" align="right" valign="middle">{{ say("TERRITOIRE {n}", n=number) }}</text>
</box>
