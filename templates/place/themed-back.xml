{#- The back of a card that has a theme: the emblem over it, or on a wide card beside it.
    The figures are those of 80 × 120 and 150 × 100, scaled by k and centred. They are worked out once for all cards. -#}
{% from "place/back-parts.xml" import footer, theme %}
{% set backs = namespace(all={}) %}
{% for round in ("compet", "defi") %}
  {% set width, height = game.data.rounds[round].width, game.data.rounds[round].height %}
  {% if width >= 1.25 * height %}
    {% set k = [width / 150, height / 85] | min %}{% set middle = height / 2 - 2 %}
    {% set cx = width / 2 - (36 if (width, height) == (150, 100) else 38.6) * k %}
    {% set cy, emblem, room, span = middle - 6 * k, 38 * k, 51.7 * k, [65.68 * k, 2 * cx - 6] | min %}
    {% set label = cx + 36 * k, middle - 24 * k, 67 * k, 48 * k %}
  {% else %}
    {% set k = [width / 80, (height - 13) / 107] | min %}{% set spare = height - 13 - 107 * k %}{% set span = [width * 0.825, 90 * k] | min %}
    {% set cx, cy, emblem, room = width / 2, 33 * k + 0.4 * spare, 34 * k, span %}
    {% set label = cx - span / 2, 73 * k + 0.55 * spare, span, 34 * k + 0.25 * spare %}
  {% endif %}
  {% set size %}width="{{ width }}" height="{{ height }}"{% endset %}
  {% set ground %}round="{{ round }}" cx="{{ cx }}" cy="{{ cy }}" emblem="{{ emblem }}" room="{{ room }}" span="{{ span }}"{% endset %}
  {% set backs.all = dict(backs.all, **{round: (size, ground, label)}) %}
{% endfor %}
{% set designs = backs.all %}

{% macro themed_back(round, card) -%}
{% set size, ground, label = designs[round] -%}
<face {{ size }}>
  <stamp template="place/back-ground.xml" {{ ground }} pack="{{ card.pack | default('') }}"/>
  {{ theme(card, *label) }}
  {{ footer(card) }}
</face>
{%- endmacro %}
