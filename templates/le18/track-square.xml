{#- A square of the track. What it does is written at its foot, so that its colour is never the only sign.
    The start's signpost is mirrored to point along the track. -#}
{% from "le18/parts.xml" import c, francs, grounds, maroon %}

{% macro effect(text, fill, colour="#fff") -%}
<text height="4.5" radius="1" fill="{{ fill }}" color="{{ colour }}" size="8" min-size="6.5" weight="bold" valign="middle">{{ text }}</text>
{%- endmacro %}

{% macro square(spot, width, height, x=0, y=0) -%}
{% set ink = "#fff" if spot.type == "arrival" else c.ink %}
<box x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" fill="{{ grounds[spot.type] }}" stroke="{{ c.night }}" stroke-width="0.6" color="{{ ink }}" leading="1">
  <text x="1.5" y="1.5" size="7.5" weight="bold">{{ spot.number }}</text>
  <column x="1.2" y="2" right="1.2" bottom="1.5" gap="0.6" align="center">
    {% if spot.type == "arrival" %}
    <row grow="1" gap="0.5" align="center">
      <text width="auto" font="poster" size="44" valign="middle">{{ say("A") }}</text>
      <image src="le18/art/icons/{{ spot.icon }}.svg" width="14"/>
    </row>
    {% else %}
    <image src="le18/art/icons/{{ spot.icon }}.svg" grow="1" width="{{ width - 7 }}" mirror="{{ 'yes' if spot.type == 'start' else 'no' }}"/>
    {% endif %}
    {% if spot.type in ["start", "arrival", "replay"] %}
    <text height="8" font="poster" size="{{ width / 2.3 }}" min-size="7" valign="middle">{{ spot.label }}</text>
    {% else %}
    <text height="{{ 8.6 if spot.parcels and spot.fine else 9.6 }}" size="8.5" min-size="7" weight="semibold" valign="middle">{{ spot.label }}</text>
    {% endif %}
    {% if spot.parcels %}{{ effect(say("{n} {n:parcelle|parcelles} en feu", n=spot.parcels), maroon) }}{% endif %}
    {% if spot.fine %}{{ effect(say("Payez {sum}", sum=francs(spot.fine)), c.cream, c.ink) }}{% endif %}
  </column>
</box>
{%- endmacro %}
