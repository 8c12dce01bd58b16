{% from "place/question.xml" import question %}
{% set look = game.data.rounds.qualifs %}{% set tint = look.colour | mix("#fff", 0.85) %}
{% set k = look.scale %}{% set is_wide = look.width >= 1.2 * look.height %}
<face width="{{ look.width }}" height="{{ look.height }}" leading="1.12">
  <stamp template="place/front-frame.xml" round="qualifs" band="{{ 12 * k }}"/>
  <text x="{{ 12 * k + 0.5 }}" y="3" right="4" height="{{ 12 * k - 4.5 }}" font="{{ 'poster' if game.data.has_display_font else 'sans' }}" size="{{ 13 * k }}" min-size="6" weight="black" color="{{ look.ink }}" uppercase="yes" tracking="0.04" valign="middle">{{ look.name }}</text>
  {#- The two questions stand side by side on a wide card. #}
  {%- set fitted %}x="3.5" y="{{ 12 * k + 2.5 }}" right="3.5" bottom="8" size="{{ 7 if trial else 11 * k }}" min-size="7"{% endset %}
  {%- if is_wide %}
  <row {{ fitted }} gap="3">
    {%- for q in card.questions %}<column>{{ question(q, look.deep, tint, columns=1, gap=0.9) }}</column>{% endfor %}
  </row>
  {%- else %}
  <column {{ fitted }} gap="1.6">
    {%- for q in card.questions %}
    <column grow="1" valign="middle">{{ question(q, look.deep, tint, columns=2 if look.width >= 0.9 * look.height else 1, gap=0.9) }}</column>
    {%- if not loop.last %}<line stroke="{{ tint }}" stroke-width="0.4"/>{% endif %}
    {%- endfor %}
  </column>
  {%- endif %}
  <text x="{{ look.width - 25 }}" right="4" bottom="3" height="3" size="7" min-size="5" weight="bold" align="right" valign="middle">{{ card.id }}</text>
</face>
