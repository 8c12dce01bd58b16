{#- A pack's tuck box, which holds the largest of the cards. Its card has the pack's `name` and its `count` of cards.
    The panels' figures are those of 102 × 152, scaled by k and centred. -#}
{% from "common/box.xml" import tuck %}
{% from "place/pack-badge.xml" import badge %}
{% from "place/shades.xml" import glow %}
{% from "place/studio.xml" import cream, gold, marquee, night, rounds %}
{% set room = namespace(short=0, long=0) %}
{% for look in rounds.values() %}
{% set room.short = [room.short, [look.width, look.height] | min] | max %}{% set room.long = [room.long, look.width, look.height] | max %}
{% endfor %}

{% macro front(k) -%}
{{ marquee(10 * k, 16 * k, 82 * k, 42 * k) }}
<image src="place/art/armchair.svg" x="{{ 22 * k }}" right="{{ 22 * k }}" y="{{ 62 * k }}" height="{{ 54 * k }}"/>
{{ badge(card.name, 14 * k, 112 * k, 74 * k, 18 * k) }}
<text x="{{ 20 * k }}" right="{{ 20 * k }}" y="{{ 133 * k }}" height="{{ 9 * k }}" padding="0 {{ 2 * k }}" radius="{{ 4.5 * k }}" fill="{{ night }}" size="{{ 14 * k }}" min-size="5" uppercase="yes" tracking="0.08" valign="middle">{{ say("Extension · {n} {n:carte|cartes}", n=card.count | number) }}</text>
{%- endmacro %}

{% macro back(k) -%}
{{ badge(card.name, 20 * k, 18 * k, 62 * k, 14 * k) }}
<column x="{{ 12 * k }}" right="{{ 12 * k }}" y="{{ 40 * k }}" height="{{ 96 * k }}" padding="{{ 5 * k }} {{ 6 * k }}" radius="4" fill="{{ cream }}" stroke="{{ gold }}" stroke-width="1.2" color="{{ night }}" valign="spread">
  {%- for round, look in rounds | items %}
  <row height="{{ 19 * k }}" padding="{{ 2 * k }} {{ 4 * k }}" gap="{{ 4 * k }}" radius="3" fill="{{ look.colour }}">
    <image src="place/art/{{ round }}.svg" width="{{ 15 * k }}"/><text size="{{ 19 * k }}" min-size="5" uppercase="yes" color="{{ look.ink }}" align="left" valign="middle">{{ look.name }}</text>
  </row>
  {%- endfor %}
  <text font="sans" weight="semibold" size="{{ 11 * k }}" leading="1.15">{{ say("Jouez ces cartes seules ou mêlez-les à celles de la boîte : leur dos les distingue.") }}</text>
</column>
{%- endmacro %}

{% call(panel, width, height) tuck(room.short, room.long, [(card.count | number) * 0.3, 9] | max, night) %}
<box font="poster" color="#fff" align="center" leading="1.05">
  {%- if panel in ("front", "back") %}{% set k = [width / 102, height / 152] | min %}
  <box clip="yes"><stamp template="place/pack-ground.xml" round="{{ 'compet' if panel == 'front' else 'qualifs' }}" pack="{{ card.name }}"/></box>
  <box x="{{ width / 2 - 51 * k }}" y="{{ height / 2 - 76 * k }}" width="{{ 102 * k }}" height="{{ 152 * k }}">{{ (front if panel == "front" else back)(k) }}</box>
  {%- else %}
  <text x="4" right="4" font="poster, sans" size="14" min-size="7" uppercase="yes" tracking="0.08" color="{{ glow }}" valign="middle">{{ card.name | truncate(28, true, "…", 0) }}</text>
  {%- endif %}
</box>
{% endcall %}
