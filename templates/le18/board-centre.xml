{#- The track, clockwise from the bottom right corner, around the pile. Each side reads from its own seat. -#}
{% from "le18/parts.xml" import c, logo, grounds %}
{% from "le18/track-square.xml" import square %}
{% set edge = 1.5 %}{% set depth = 38 %}{% set rim = edge + depth %}{% set inner = width - 2 * rim %}
{% set card = {"long": game.data.card.height | number, "short": game.data.card.width | number} %}
{% set count = rules.track | length %}
<box color="{{ c.ink }}">
  <box x="{{ rim }}" y="{{ rim }}" width="{{ inner }}" height="{{ inner }}">
    <image src="le18/art/landscape.svg" fit="cover"/>
    <box x="28%" right="28%" y="9">{{ logo(27) }}</box>
    <box x="{{ (inner - card.long) / 2 }}" y="{{ inner * 0.675 - card.short / 2 }}" width="{{ card.long }}" height="{{ card.short }}" radius="3" fill="{{ c.navy }}" stroke="{{ c.cream }}" stroke-width="0.9">
      <column x="5" y="5" right="5" bottom="5" gap="2" align="center" valign="middle" color="{{ c.cream }}">
        <row height="15" gap="2" align="center"><image src="le18/art/icons/flamme.svg" width="15"/><image src="le18/art/icons/goutte.svg" width="15"/></row>
        <text font="poster" size="28" leading="1" tracking="0.06">{{ say("TALON") }}</text>
        <text size="10">{{ say("Piochez ici.") }}<br/>{{ say("Remélangez-y les cartes jouées.") }}</text>
      </column>
    </box>
    <row x="12" right="12" bottom="9.5" height="12" padding="2 4" radius="6" fill="{{ c.cream }}" gap="1.6" size="9" leading="1" align="center" valign="middle">
      {% for type, icon, meaning in [("fire", "flamme", "Départ de feu"), ("penalty", "amende", "Amende"), ("replay", "rejouez", "Relancez les dés"), ("calm", "pin", "Rien à signaler"), ("arrival", "arrivee", "Territoire complet ? Gagné !")] %}
      {% if not loop.first %}<rect width="2.5"/>{% endif %}
      <box width="8" radius="1.2" fill="{{ grounds[type] }}" stroke="{{ c.night }}" padding="0.8"><image src="le18/art/icons/{{ icon }}.svg"/></box>
      <text width="auto" weight="semibold" valign="middle">{{ say(meaning) }}</text>
      {% endfor %}
    </row>
  </box>
  {% for quarter in range(4) %}
  {% set spots = rules.track[quarter * count // 4:(quarter + 1) * count // 4] %}{% set pitch = inner / [(spots | length) - 1, 1] | max %}
  <box rotate="{{ quarter * 90 }}">
    <path x="{{ rim }}" y="{{ height - rim }}" fill="{{ c.night }}" d="M 0 0 L 5 -5 H {{ inner - 5 }} L {{ inner }} 0 Z"/>
    {% for spot in spots %}
    {% if loop.first %}
    {{ square(spot, depth, depth, width - rim, height - rim) }}
    {% else %}{% set x = width - rim - loop.index0 * pitch %}
    {{ square(spot, pitch, depth, x, height - rim) }}
    <path x="{{ x + pitch / 2 }}" y="{{ height - rim - 2.6 }}" fill="{{ c.yellow }}" d="M -5 0 L -1.4 -1.7 V -0.55 H 5 V 0.55 H -1.4 V 1.7 Z"/>
    {% endif %}
    {% endfor %}
  </box>
  {% endfor %}
</box>
