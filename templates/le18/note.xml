{% from "le18/parts.xml" import c, francs, treeline %}
{% set w = game.data.note.width | number %}{% set h = game.data.note.height | number %}
{% set pale = card.ground | mix("#fff", 0.6) %}{% set deep = card.ground | mix(card.colour, 0.3) %}
<face width="{{ w }}" height="{{ h }}" fill="{{ card.ground }}" color="{{ card.colour }}" leading="1">
  <box x="2.4" y="2.4" right="2.4" bottom="2.4" radius="2" fill="{{ pale }}" clip="yes">
    <path x="13.6" y="16.6" fill="{{ card.ground | mix('#fff', 0.3) }}" d="{% for a in range(0, 360, 15) %}M 0 0 L {{ 70 * cos(a) }} {{ 70 * sin(a) }} L {{ 70 * cos(a + 7) }} {{ 70 * sin(a + 7) }} Z {% endfor %}"/>
    {{ treeline(w - 4.8, h - 9.5, 4.6, deep) }}
    <text bottom="0" height="4.8" fill="{{ card.colour }}" color="#fff" size="6.5" weight="bold" tracking="0.08" align="center" valign="middle">{{ say("BILLET DE JEU · SANS VALEUR") }}</text>
  </box>
  <rect x="2.4" y="2.4" right="2.4" bottom="2.4" radius="2" stroke="{{ card.colour }}" stroke-width="0.5"/>
  <polygon x="4.5" y="5" width="22" height="22" sides="28" inner="0.92" fill="{{ card.colour }}"/>
  <ellipse x="6.1" y="6.6" width="18.8" height="18.8" fill="{{ c.cream }}"/>
  <image src="le18/art/icons/{{ card.animal }}.svg" x="8.2" y="8.7" width="14.6" height="14.6"/>
  <text x="27" right="4" y="5.2" height="4" size="7" weight="bold" tracking="0.1" align="center" valign="middle">{{ say("BANQUE DE LA FORÊT") }}</text>
  <text x="28.5" right="5" y="9.6" height="11" font="poster" size="22" min-size="12" align="center" valign="middle">{{ francs(card.value) }}</text>
  <text x="27" right="4" y="21" height="4" font="poster" size="8" uppercase="yes" tracking="0.08" align="center" valign="middle">{{ game.title }}</text>
</face>
