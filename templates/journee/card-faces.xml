{#- The three kinds of front, each 63 × 88. -#}
{% from "journee/parts.xml" import art, cream, emblem, ink, rays, stars, thumbnail, yellow %}

{#- A picture is 195 × 94 with its bleed, so a bleeding card sees exactly its own third, and nothing is drawn along the joins. -#}
{% macro third(card) -%}
<image src="{{ art(card.art) }}" bleed="all" fit="cover" focus-x="{{ (card.part - 1) / (rules.parts - 1) }}"/>
{%- if card.letters %}
<row y="54.3" height="20" padding="0 3" size="66" min-size="20" leading="0.8" color="{{ cream }}" align="center">
  {%- for letter in card.letters %}<text valign="middle">{{ letter }}</text>{% endfor %}
</row>
{%- endif %}
<stamp template="journee/card-marks.xml" stage="{{ card.stage }}" value="{{ card.value }}"/>
<row x="3.5" right="3.5" bottom="3.2" height="9.6" padding="0 3 0 3.8" gap="0.7" radius="4.8" fill="{{ cream }}" stroke="{{ card.colour }}" stroke-width="0.6" valign="middle">
  <text size="13" min-size="7" leading="1" valign="middle">{{ card.name }}</text>
  {%- for part in range(1, rules.parts + 1) %}
  <rect width="4.8" height="6.4" radius="0.9" fill="{{ card.colour if part == card.part else '#fff' }}" stroke="{{ card.colour }}" stroke-width="0.4"/>
  {%- endfor %}
</row>
{%- endmacro %}

{% macro prize(card) -%}
{% set joker = card.kind == "joker" %}
<box bleed="all" clip="yes" fill="{{ cream if joker else card.colour }}">
  {{ rays(34.5, 44, yellow | mix(cream, 0.62) if joker else card.colour | mix("#fff", 0.16)) }}
</box>
{%- if joker %}
<image src="journee/art/joker.svg" x="7" y="14" right="7" height="54"/>
{%- else %}
<ellipse x="6.5" y="16.5" width="50" height="50" fill="{{ cream }}" stroke="{{ yellow }}" stroke-width="1.4"/>
<image src="journee/art/bonus.svg" x="13" y="23.5" width="37" height="37"/>
{%- endif %}
<stamp template="journee/card-marks.xml" stage="{{ card.stage }}" value="{{ card.value }}"/>
<text x="7" right="7" bottom="4.5" height="13.5" radius="6.75" fill="{{ card.colour if joker else yellow }}" color="{{ '#fff' if joker else ink }}" size="25" min-size="10" leading="1"
      uppercase="yes" tracking="0.05" align="center" valign="middle">{{ card.name }}</text>
{%- endmacro %}

{% macro points(card) -%}
<rect bleed="all" fill="{{ cream }}"/>
<rect height="15" bleed="top left right" fill="{{ card.colour }}"/>
<image src="{{ emblem(card.stage) }}" x="3.5" y="3.2" width="10" height="10"/>
<column x="15.5" y="3" right="3.5" height="10.5" color="#fff" leading="1.05" size="14" min-size="9" valign="middle">
  <text>{{ card.stage }} · {{ card.stage_name }}</text>
  <text size="7">{{ card.name }}</text>
</column>
<column x="3.5" y="16.6" right="3.5" bottom="9.2" gap="0.9">
  {%- for picture in card.pictures %}
  <box height="11.7">
    <box width="25">{{ thumbnail(picture, 11.7, 1.5) }}</box>
    <text x="27" y="0.6" height="4" size="9.5" min-size="6" leading="1">{{ picture.name }}</text>
    <row x="27" y="5.4" height="5.4" gap="0.2" valign="middle">
      <text width="11.6" size="15" leading="1" color="{{ card.colour }}" valign="middle">{{ picture.value }}</text>{{ stars(picture.value, 3.2, card.colour) }}
    </row>
  </box>
  {%- endfor %}
</column>
<text x="3.5" right="3.5" bottom="3.2" height="4.8" radius="2.4" fill="{{ yellow }}" size="8" align="center" valign="middle">
  {{ say("Joker : {n}", n=card.joker) }}{% if rules.stages[card.stage - 1].bonus %} · {{ say("Bonus : {n}", n=rules.bonus) }}{% endif %}
</text>
{%- endmacro %}
