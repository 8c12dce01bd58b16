{% from "place/question.xml" import question %}
{% set look = game.data.rounds.compet %}{% set tint = look.colour | mix("#fff", 0.86) %}{% set k = look.scale %}
{% macro section(mode) -%}
  <stamp template="place/mode-band.xml" height="{{ 3.8 * k }}" mode="{{ mode }}"/>
  {%- for q in card.questions if q.mode == mode %}
  {{ question(q, look.deep, tint, gap=0.15) }}
  {%- endfor %}
{%- endmacro %}
<face width="{{ look.width }}" height="{{ look.height }}" leading="1.04">
  <stamp template="place/front-frame.xml" round="compet" band="{{ 12 * k }}"/>
  <text x="{{ 12 * k + 0.5 }}" y="3" right="4" height="{{ 12 * k - 4.5 }}" size="{{ 14 * k }}" min-size="7" weight="bold" color="{{ look.ink }}" valign="middle" leading="1">{{ card.theme }}</text>
  {%- set fitted %}x="3.5" y="{{ 12 * k + 2.2 }}" right="3.5" bottom="7.6" size="{{ 7 if trial else 10 * k }}" min-size="7"{% endset %}
  {#- Only a narrow, upright card has one column. #}
  {%- if look.width >= 100 or look.width >= look.height %}
  <row {{ fitted }} gap="3">
    <column gap="0.5" valign="spread">{{ section("duo") }}{{ section("carre") }}</column>
    <column gap="0.4" valign="spread" grow="1.08">{{ section("cash") }}{{ section("super_cash") }}</column>
  </row>
  {%- else %}
  <column {{ fitted }} gap="0.4" valign="spread">{% for mode in rules.modes %}{{ section(mode) }}{% endfor %}</column>
  {%- endif %}
  <text x="{{ look.width * 0.6 }}" right="4" bottom="3" height="3" size="7" min-size="5" weight="bold" align="right" valign="middle">{{ card.id }}</text>
</face>
