{#- The header band and the footer of a card's front. Variables: round, band (the band's height). -#}
{% set look = game.data.rounds[round] %}{% set band = band | number %}
<box>
  <rect height="{{ band }}" bleed="top left right" fill="{{ look.colour }}"/>
  <rect y="{{ band }}" height="0.8" bleed="left right" fill="{{ game.data.gold }}"/>
  <image src="place/art/{{ round }}.svg" x="3.5" y="3" width="{{ band - 4.5 }}" height="{{ band - 4.5 }}"/>
  <rect bottom="0" height="6.5" bleed="bottom left right" fill="{{ look.colour | mix('#fff', 0.88) }}"/>
  {%- if width >= 55 %}
  <text x="4" right="16" bottom="3" height="3" size="6" weight="semibold" color="{{ look.deep | mix('#000', 0.2) }}" valign="middle">
    {%- if round == "compet" %}{{ say("Les bonnes réponses sont en gras") }}
    {%- else %}{% for mode in ["duo", "carre", "cash"] %}{{ say("mode." ~ mode) }} {{ say("{n} {n:pt|pts}", n=rules.points[mode]) }}{{ " · " if not loop.last }}{% endfor %}{% endif -%}
  </text>
  {%- endif %}
</box>
