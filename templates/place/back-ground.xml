{#- Spotlights, the emblem and the round's name. It has no border, which a shifted back would give away.
    Variables: round, the emblem's centre (cx, cy) and size, the `room` for a logo in its place, the `span` of the name,
    and any pack, which has its own ground and a badge. -#}
{% set logo = game.data.logo %}
{% from "place/pack-badge.xml" import badge %}
{% set look = game.data.rounds[round] %}{% set cx, cy, emblem = cx | number, cy | number, emblem | number %}
{% set pack = pack | default("") %}{% set r = emblem * 0.68 %}
{% set span = span | default(2 * r + 14) | number %}{% set reach = 200 if width + height <= 250 else 400 %}
{% set room = room | default(2 * r) | number %}
{#- A long logo is not as tall as the emblem, so it moves down and the name moves up. #}
{% set slack = r - [[room / logo.ratio / 2 + r / 6, r / 2] | max, r] | min if logo and logo.ratio > 1.6 else 0 %}
{% set foot = cy + r - slack / 2 %}
<box>
  {%- if pack != "" %}
  <stamp template="place/pack-ground.xml" round="{{ round }}" pack="{{ pack }}"/>
  {%- else %}
  <box bleed="all" clip="yes" fill="{{ look.colour }}">
    {%- for ray in range(18) %}{% set angle = ray * 20 + 5 %}
    <polygon fill="{{ look.colour | mix(look.far, 0.22) }}" points="{{ cx + 3 }},{{ cy + 3 }}
      {{ cx + 3 + reach * cos(angle) }},{{ cy + 3 + reach * sin(angle) }} {{ cx + 3 + reach * cos(angle + 10) }},{{ cy + 3 + reach * sin(angle + 10) }}"/>
    {%- endfor %}
  </box>
  {%- endif %}
  {%- if logo %}{% from "place/logo.xml" import medal %}{% set shrink = 0.12 * r if pack != "" else 0 %}
  {{ medal(cx, cy + slack / 2 - shrink * (2 if slack else 1), r - shrink, room) }}
  {%- else %}
  <ellipse x="{{ cx - r }}" y="{{ cy - r }}" width="{{ 2 * r }}" height="{{ 2 * r }}" fill="{{ game.data.night }}" stroke="{{ game.data.gold }}" stroke-width="0.7"/>
  {%- for bulb in range(24) %}
  <ellipse x="{{ cx + (r - 1.9) * cos(bulb * 15) - 0.6 }}" y="{{ cy + (r - 1.9) * sin(bulb * 15) - 0.6 }}" width="1.2" height="1.2" fill="{{ game.data.shades.glow if bulb is even else game.data.cream }}"/>
  {%- endfor %}
  <image src="place/art/{{ round }}.svg" x="{{ cx - emblem * 0.45 }}" y="{{ cy - emblem * 0.45 }}" width="{{ emblem * 0.9 }}" height="{{ emblem * 0.9 }}"/>
  {%- endif %}
  {%- if pack != "" %}
  {{ badge(pack, cx - r * 0.85, foot - emblem * 0.2, r * 1.7, emblem * 0.25) }}
  {%- endif %}
  <text x="{{ cx - span / 2 }}" y="{{ foot + 2 }}" width="{{ span }}" height="{{ emblem * 0.3 }}" size="{{ emblem * 0.66 }}" min-size="5"
        font="{{ 'poster' if game.data.has_display_font else 'sans' }}" weight="black" color="{{ look.ink }}" uppercase="yes" tracking="0.03" leading="1" align="center" valign="middle">{{ look.name }}</text>
</box>
