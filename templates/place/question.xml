{#- A numbered question over its choices or its answer. Its type size is the enclosing column's, which fits it.
    Accepted answers, then notes, take whatever room is left at that size. -#}
{% set scale = piece.scale | default(1) %}{% set disc = 4.4 * scale %}
{% macro question(q, colour, tint, columns=2, gap=0.5) -%}
{%- set also = [] if trial else q.also_accepted | default([]) %}
{%- set note = "" if trial else q.note | default("") -%}
<row gap="1.4">
  <stamp template="place/number.xml" width="{{ disc }}" height="{{ disc }}" scale="{{ scale }}" number="{{ q.number }}" colour="{{ colour }}"/>
  {%- if note %}<column>{% endif %}
  <column gap="{{ gap }}">
    <text padding="0.3 0 0 0.8">{{ q.text }}
      {%- if q.picture is defined and q.picture %} <b size="86%" color="{{ colour }}">{{ say("(image\u00a0au\u00a0dos)") }}</b>{% endif %}
      {%- if q.cash_only is defined and q.cash_only and not q.mode %} <i size="86%" color="#555">{{ say("(Cash\u00a0seulement)") }}</i>{% endif -%}
    </text>
    {%- if also %}
    <choose priority="1">
      {%- set others = say("ou\u00a0{answers}", answers=also | join(" · ")) %}
      {%- set is_short = (q.answer ~ also | join(" · ")) | length <= (15 if q.choices and columns > 1 else 41) %}
      {%- if is_short %}{{ answers(q, colour, tint, columns, gap, others) }}{% endif %}
      <column>{{ answers(q, colour, tint, columns, gap) }}<text padding="0.15 0 0 0.8" size="6" leading="1" color="{{ colour | mix('#000', 0.2) }}">{{ say("Accepter aussi : {answers}", answers=also | join(" · ")) }}</text></column>
      {%- if not is_short %}{{ answers(q, colour, tint, columns, gap, others) }}{% endif %}
      {%- if also | length > 1 %}{{ answers(q, colour, tint, columns, gap, say("ou\u00a0{answers}", answers=also[0])) }}{% endif %}
      {{ answers(q, colour, tint, columns, gap) }}
    </choose>
    {%- else %}
    {{ answers(q, colour, tint, columns, gap) }}
    {%- endif %}
  </column>
  {%- if note %}
  <choose priority="2"><text padding="0.3 0 0 0.8" size="6" leading="1" italic="yes" color="#444">{{ note }}</text><rect/></choose>
  </column>
  {%- endif %}
</row>
{%- endmacro %}

{#- The choices or the answer alone, with any `others` in small type beside the right one. -#}
{% macro answers(q, colour, tint, columns, gap, others="") -%}
{%- if q.choices -%}
<grid columns="{{ columns }}" gap="0.6" row-gap="{{ gap / 3 }}" marker-color="{{ colour }}">
  {%- for choice in q.choices %}
  {%- if choice.right and others %}
  <row fill="{{ tint }}" radius="0.9"><text width="auto" marker="{{ choice.letter }}" padding="0.15 0.8" weight="bold">{{ choice.text }}</text>{{ beside(others, colour) }}</row>
  {%- else %}
  <text marker="{{ choice.letter }}" padding="0.15 0.8"{% if choice.right %} weight="bold" fill="{{ tint }}" radius="0.9"{% endif %}>{{ choice.text }}</text>
  {%- endif %}
  {%- endfor %}
</grid>
{%- elif others -%}
<row><text width="auto" padding="0 0.8" weight="bold" color="{{ colour }}">{{ q.answer }}</text>{{ beside(others, colour) }}</row>
{%- else -%}
<text padding="0 0.8" weight="bold" color="{{ colour }}">{{ q.answer }}</text>
{%- endif %}
{%- endmacro %}

{% macro beside(others, colour) -%}
<text padding="0 0.5 0 0.2" size="6" leading="1" valign="middle" color="{{ colour | mix('#000', 0.2) }}">{{ others }}</text>
{%- endmacro %}
