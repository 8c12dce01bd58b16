{#- The box: its lid, or the tray, whose underside tells what is inside. -#}
{% from "common/box.xml" import tray %}
{% from "le18/parts.xml" import c, facts, kit, logo, treeline %}
{% set lid = card.lid in [true, "true"] %}{% set holds = card.holds %}
{% call(panel, width, height) tray(holds.width | number, holds.height | number, holds.depth | number, c.night, lid) %}
{% if panel == "floor" and lid %}
<image src="le18/art/cover.svg" bottom="13" fit="cover"/>
<box x="30" right="30" y="3">{{ logo(24) }}</box>
<rect bottom="12.4" height="0.8" fill="{{ c.ochre }}"/>
<text x="5" right="5" bottom="3" height="8" font="poster" size="15" min-size="9" leading="1" tracking="0.04" color="{{ c.cream }}" align="center" valign="middle">{{ game.tagline }}</text>
{% elif panel == "floor" %}
<column x="4" y="4" right="4" bottom="4" radius="2.5" padding="4 6" fill="{{ c.cream }}" color="{{ c.ink }}" size="9" valign="spread" align="center">
  <text font="poster" size="17" min-size="10" color="{{ c.pine }}">{{ game.title }} · {{ game.tagline }}</text>
  <text size="10">{{ piece.pitch }}</text>
  {{ kit(17) }}
  <text>{{ say("Et aussi : un plateau, **{cards}** cartes, **{notes}** billets, **{dice}** dés, des fiches et une règle à {levels} niveaux.", cards=rules.cards.total, notes=game.inventory.money, dice=game.inventory.dice, levels=rules.levels | length) }}</text>
  {{ facts(9) }}
  <text size="6.5">{{ say("Ce jeu appartient à son éditeur, avec lequel le projet Tablée n’a aucun lien. Petites pièces : ne convient pas aux moins de 3 ans.") }}</text>
</column>
{% else %}
{{ treeline(width, height, height * 0.62, c.pine) }}
<box x="4" right="4" y="4">{{ logo(12, c.cream, c.terracotta) }}</box>
<box x="4" right="4" y="18.5">{{ facts(7.5) }}</box>
{% endif %}
{% endcall %}
