{#- A tuck box for the cards, the tiles or the notes. -#}
{% from "common/box.xml" import tuck %}
{% from "le18/parts.xml" import c, kit, treeline %}
{% set holds = card.holds %}
{% call(panel, width, height) tuck(holds.width | number, holds.height | number, holds.depth | number, card.colour) %}
{% if panel == "front" %}
<image src="le18/art/vignettes/{{ card.art }}.svg" y="7" bottom="11" fit="cover" focus-y="0.68"/>
<rect bottom="10.6" height="0.7" fill="{{ c.ochre }}"/>
<text x="3" right="3" bottom="3" height="6.5" font="poster" size="14" min-size="8" leading="1" uppercase="yes" tracking="0.06" color="{{ c.cream }}" align="center" valign="middle">{{ game.title }} · {{ card.title }}</text>
{% elif panel == "back" and card.id == "cards" %}
<box clip="yes"><stamp template="le18/card-reverse.xml"/></box>
{% elif panel == "back" %}
<column x="3" y="3" right="3" bottom="3" radius="2" padding="2" fill="{{ c.cream }}" color="{{ c.ink }}" size="7" gap="1.5" align="center" valign="middle">
  {% if card.id == "tiles" %}{{ kit(16) }}{% else %}
  <image src="le18/art/icons/chouette.svg" width="13" height="13"/>
  <text font="poster" size="13" color="{{ card.colour }}">{{ say("Banque de la forêt") }}</text>
  <text size="8">{{ say("{n} billets de jeu, sans valeur", n=game.inventory.money) }}</text>
  {% endif %}
</column>
{% else %}
{{ treeline(width, height, height * 0.45, card.colour | mix("#fff", 0.14)) }}
<text x="3" y="3" right="3" bottom="3" font="poster" size="{{ 18 if width > 50 else 14 }}" min-size="8" leading="1" uppercase="yes" tracking="0.08" color="{{ c.cream }}" align="center" valign="middle">{{ card.title }}</text>
{% endif %}
{% endcall %}
