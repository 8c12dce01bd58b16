{#- The back of a card that has picture questions: the reader holds it up, and the players see no answer. -#}
{% from "place/back-parts.xml" import footer %}
{% set look = game.data.rounds[card.round] %}
{% set width, height = look.width, look.height %}
{% set shown = card.questions | selectattr("picture") | list %}
{% set count = shown | length %}
{% set columns = (count if count <= 3 else [(count + 1) // 2, 5] | min) if width > height else (1 if count <= 2 else 2) %}
{% set lines = shown | batch(columns) | list %}
{% set top = 21 if card.theme else 13 %}{% set room = height - top - (12 if card.credit or game.title | length > 0.7 * width else 9) %}
<face width="{{ width }}" height="{{ height }}" fill="{{ look.colour }}">
  {%- if card.pack != "" %}<stamp template="place/pack-ground.xml" round="{{ card.round }}" pack="{{ card.pack }}" quiet="yes"/>{% endif %}
  <image src="place/art/{{ card.round }}.svg" x="4.5" y="4" width="7" height="7"/>
  <row x="13" y="4" right="5" height="7" gap="2" color="{{ look.ink }}" uppercase="yes" tracking="0.04">
    <text {% if look.name | length <= width / 5.2 and not game.data.has_display_font %}width="auto"{% else %}grow="3" min-size="5"{% endif %} font="{{ 'poster' if game.data.has_display_font else 'sans' }}" size="13" weight="black" valign="middle">{{ look.name }}</text>
    <text size="8" min-size="4" weight="bold" align="right" valign="middle">{{ card.pack }}</text>
  </row>
  <text x="5" y="11.5" right="5" height="8.5" size="14" min-size="6" weight="bold" leading="1" color="{{ look.ink }}" valign="middle">{{ card.theme }}</text>
  <column x="5" y="{{ top }}" right="5" height="{{ room }}" gap="2">
    {%- for line in lines %}
    <row height="{{ (room + 2) / lines | length - 2 }}" gap="2">
      {%- for q in line %}
      <box height="100%" fill="#fff" radius="2.5">
        {#- On trial, a question that is being imported has no file yet. #}
        {%- if not trial %}<image x="1.5" y="1.5" right="1.5" bottom="1.5" src="{{ q.picture }}"/>{% endif %}
        <stamp x="0.8" y="0.8" template="place/number.xml" width="5" height="5" number="{{ q.number }}" colour="{{ game.data.night }}"/>
      </box>
      {%- endfor %}
    </row>
    {%- endfor %}
  </column>
  {{ footer(card) }}
</face>
