{#- common/box.xml comes with Tablée. It draws the net, and asks here for each of its panels. -#}
{% from "common/box.xml" import tuck %}
{% from "mon-jeu/parts.xml" import facts, fruits, logo, sprigs, still_life %}
{% call(panel, width, height) tuck(63, 88, piece.cards * 0.3, game.data.red) %}
{% if panel in ("front", "back") %}
<rect x="3" y="8" right="3" bottom="9" radius="4" fill="{{ game.data.gold }}"/>
<box x="3.6" y="8.6" right="3.6" bottom="9.6" radius="3.4" clip="yes" fill="{{ game.data.cream }}" color="{{ game.data.ink }}"
     align="center">
  {% if panel == "front" %}
  {{ still_life(width - 7.2) }}
  <box x="3" y="4" right="3" height="14">{{ logo(28) }}</box>
  <text x="3" y="18" right="3" height="5" size="9" min-size="6" weight="semibold" italic="yes">{{ game.tagline }}</text>
  {% else %}
  <column padding="6 5" valign="spread">
    <text height="10" font="round" size="22" min-size="9" leading="1" color="{{ game.data.red }}" valign="middle">{{ game.title }}</text>
    <text height="26" size="11" min-size="7" valign="middle">{{ piece.pitch | markup }}</text>
    {{ fruits(12) }}
    <box size="9">{% call sprigs(game.data.red) %}{{ piece.contents | fill(piece) }}{% endcall %}</box>
  </column>
  {% endif %}
</box>
<text x="3" right="3" bottom="2" height="6" size="9" min-size="6" weight="bold" features="smcp onum" color="white" align="center" valign="middle">{{ facts() }}</text>
{% else %}
<box padding="1 4">{{ logo(22) }}</box>
{% endif %}
{% endcall %}
