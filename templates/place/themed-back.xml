{#- The back of a card that has a theme: the emblem over it, or on a wide card beside it.
    The figures are those of 80 × 120 and 150 × 100, scaled by k and centred. -#}
{% from "place/back-parts.xml" import footer, theme %}
{% macro themed_back(round, card) -%}
{% set look = game.data.rounds[round] %}{% set width, height = look.width, look.height %}
<face width="{{ width }}" height="{{ height }}">
  {%- if width >= 1.25 * height %}
  {%- set k = [width / 150, height / 85] | min %}{% set middle = height / 2 - 2 %}
  {%- set left = (width - 150 * k) / 2 - (0 if (width, height) == (150, 100) else 2.6 * k) %}
  <stamp template="place/back-ground.xml" round="{{ round }}" pack="{{ card.pack | default('') }}" cx="{{ left + 39 * k }}" cy="{{ middle - 6 * k }}" emblem="{{ 38 * k }}" room="{{ 51.7 * k }}" span="{{ [65.68 * k, 2 * (left + 39 * k) - 6] | min }}"/>
  {{ theme(card, left + 75 * k, middle - 24 * k, 67 * k, 48 * k) }}
  {%- else %}
  {%- set k = [width / 80, (height - 13) / 107] | min %}{% set spare = height - 13 - 107 * k %}{% set across = [width * 0.825, 90 * k] | min %}
  <stamp template="place/back-ground.xml" round="{{ round }}" pack="{{ card.pack | default('') }}" cx="{{ width / 2 }}" cy="{{ 33 * k + 0.4 * spare }}" emblem="{{ 34 * k }}" room="{{ across }}" span="{{ across }}"/>
  {{ theme(card, (width - across) / 2, 73 * k + 0.55 * spare, across, 34 * k + 0.25 * spare) }}
  {%- endif %}
  {{ footer(card) }}
</face>
{%- endmacro %}
