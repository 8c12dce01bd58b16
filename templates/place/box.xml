{#- The game's tray and lid, and a box for each pile: a tuck box, or a tray and lid that are `of_round`.
    A round's box has its `count` of cards, which is 0 if it is not known, and its `depth`. -#}
{% from "common/box.xml" import tray, tuck %}
{% from "place/logo.xml" import logo, medal %}
{% from "place/shades.xml" import glow, shades %}
{% from "place/studio.xml" import cast, cream, facts, gold, line_up, marquee, night, portrait, rays, rounds %}
{% set across, down = card.holds | map("number") %}
{% set counts = piece.counts | default(game.inventory) %}
{% set count = card.count | default(counts[card.round]) | number if "round" in card else 0 %}
{% set depth = card.depth | default(count * (piece.thickness | number) + (card.spare | default(0) | number)) %}
{% set look = rounds[card.round] if "round" in card else {"name": card.name, "colour": night | mix(shades.stage, 0.4), "ink": "#fff"} %}
{% set emblem = "place/art/" ~ card.round | default("armchair") ~ ".svg" %}
{% set is_main = card.kind != "tuck" and "of_round" not in card %}

{% macro spine(width, height) -%}
{% if height >= 18 %}
<row padding="3 {{ 6 if width >= 60 else 3 }}" gap="3" valign="middle">
  <image src="{{ emblem }}" width="{{ [height - 8, 17, width / 3.5] | min }}" height="{{ [height - 8, 17] | min }}"/>
  <text size="26" min-size="6" height="{{ [height - 8, 12] | min }}" uppercase="yes" valign="middle">{{ look.name }}</text>
</row>
{% else %}<text x="4" right="4" y="2" bottom="2" size="{{ height * 1.4 }}" min-size="6" uppercase="yes" valign="middle">{{ look.name }}</text>{% endif %}
{%- endmacro %}

{% macro pile_front(width, height) -%}
{% set side = [width, height * 0.73] | min %}{% set r = side * 0.33 %}
<box clip="yes">{{ rays(width / 2, height * 0.4, look.colour | mix(look.far, 0.22) if "round" in card else night) }}</box>
{% if logo %}{{ medal(width / 2, height * 0.4, r, width * 0.82) }}{% else %}
<ellipse x="{{ width / 2 - r }}" y="{{ height * 0.4 - r }}" width="{{ 2 * r }}" height="{{ 2 * r }}" fill="{{ night }}" stroke="{{ gold }}" stroke-width="0.9"/>
<image src="{{ emblem }}" x="{{ width / 2 - r * 0.7 }}" y="{{ height * 0.4 - r * 0.7 }}" width="{{ r * 1.4 }}" height="{{ r * 1.4 }}"/>
{% endif %}
<column x="4" right="4" y="{{ height * 0.4 + r }}" bottom="3" gap="{{ [side / 26, 2.5] | min }}" valign="middle">
  <text size="{{ side * 0.42 }}" min-size="7" height="{{ side * 0.1556 }}" uppercase="yes" valign="middle">{{ look.name }}</text>
  <text font="sans" weight="bold" size="{{ [side / 8, 6] | max }}" min-size="6">{{ game.title }}</text>
</column>
{%- endmacro %}

{% macro pile_back(width, height) -%}
{% set side = [width, height * 0.73] | min %}
<column padding="{{ 6 if height >= 70 else 3 }} 3" valign="spread">
  <row height="{{ height * (0.4 if height >= 70 else 0.3) }}">{% for name in card.cast %}<image src="{{ portrait(name) }}"/>{% endfor %}</row>
  <text padding="{{ 3 if height >= 70 else 1.5 }}" radius="3" fill="{{ cream }}" stroke="{{ gold }}" stroke-width="0.8" font="sans" weight="semibold" size="{{ [side / 6.6, 6] | max }}" leading="1.15" color="{{ night }}">{{ card.pitch | fill(rules) }}</text>
  {%- if count or "round" not in card %}
  <text size="13" uppercase="yes" tracking="0.05">{{ say("{n} {n:carte|cartes}", n=count) if count else say("{n} personnages", n=cast | length) }}</text>
  {%- else %}<rect height="2"/>{% endif %}
</column>
{%- endmacro %}

{#- The figures of the lid's top and the tray's underside are those of 156 × 111 and 153 × 109, scaled by k. -#}
{% macro lid_top(width, height) -%}
{% set k = [width / 156, height / 111] | min %}{% set picture = [height - 13.5 * k, width / 1.15] | min %}
{% set sign = 29 * picture / 97.5 %}{% set span = [sign * 92 / 29, width - 10] | min %}
<image src="place/art/cover.svg" height="{{ picture }}" fit="cover"/>
{{ marquee((width - span) / 2, 3.5, span, sign) }}
<column y="{{ picture }}" font="sans" valign="middle">{{ facts([11 * k, 6] | max) }}</column>
{%- endmacro %}

{% macro lid_wall(width, height) -%}
{% if height >= 30 %}
<column padding="3 6 7 6" gap="2" valign="middle">
  <text size="{{ width / 6.2 }}" min-size="6" height="11" uppercase="yes" color="{{ shades.title_on_main }}" valign="middle">{{ game.title }}</text>
  <text font="sans" weight="semibold" size="11" min-size="6">{{ game.tagline }}</text>
</column>
{% else %}
<text x="6" right="6" y="1.5" bottom="6.5" size="{{ width / 6.2 }}" min-size="6" uppercase="yes" color="{{ shades.title_on_main }}" valign="middle">{{ game.title }}</text>
{% endif %}
{%- endmacro %}

{% macro underside(width, height) -%}
{% set k = [width / 153, height / 109] | min %}
<column padding="{{ 6 * k }} {{ 7 * k }}" fill="{{ night }}" color="#fff" valign="spread">
  <text size="{{ 20 * k }}" min-size="6" uppercase="yes" color="{{ glow }}">{{ game.tagline }}</text>
  {%- if k >= 0.5 %}{{ line_up(28 * k) }}{% endif %}
  <text font="sans" weight="semibold" size="{{ [11.5 * k, 6] | max }}" leading="1.15">{{ card.pitch | fill(rules) }}</text>
  {%- if k >= 0.6 %}
  <row gap="{{ 3 * k }}" height="{{ 16 * k }}">
    {%- for round, about in rounds | items %}
    <row padding="{{ 1.5 * k }} {{ 2 * k }}" gap="{{ 1.5 * k }}" radius="3" fill="{{ about.colour }}" color="{{ about.ink }}">
      <image src="place/art/{{ round }}.svg" width="{{ 13 * k }}"/>
      <column gap="{{ k }}" valign="middle">
        <text size="{{ 12 * k }}" min-size="5" height="{{ 4.445 * k if about.name | length <= 11 else 8 * k }}" uppercase="yes" valign="middle">{{ about.name }}</text>
        {%- if counts[round] | number %}<text font="sans" size="{{ [9 * k, 6] | max }}">{{ say("{n} {n:carte|cartes}", n=counts[round]) }}</text>{% endif %}
      </column>
    </row>
    {%- endfor %}
  </row>
  {%- endif %}
  <text font="sans" size="{{ [8 * k, 6] | max }}">{{ game.data.notice | default(piece.notice) }}</text>
</column>
{%- endmacro %}

{% macro drawn(panel, width, height) -%}
{% set is_lid = card.kind == "lid" %}
<box font="poster" color="{{ shades.on_main if is_main and is_lid else look.ink }}" align="center" leading="1.05">
  {%- if is_main and is_lid %}{{ (lid_top if panel == "floor" else lid_wall)(width, height) }}
  {%- elif is_main and panel == "floor" %}{{ underside(width, height) }}
  {%- elif panel == "front" or (panel == "floor" and is_lid) %}{{ pile_front(width, height) }}
  {%- elif panel in ("back", "floor") %}{{ pile_back(width, height) }}
  {%- elif card.kind == "tuck" %}{{ spine(width, height) }}
  {%- else %}{% set span = [width, 84] | min %}{% set tall = height - 4 if is_lid else height %}
  <box x="{{ (width - span) / 2 }}" width="{{ span }}" height="{{ tall }}">{{ spine(span, tall) }}</box>
  {%- endif %}
</box>
{%- endmacro %}

{% if card.kind == "tuck" %}
{% call(panel, width, height) tuck(across, down, depth, look.colour, look.ink) %}{{ drawn(panel, width, height) }}{% endcall %}
{% else %}{% set colour, line = (shades.main, shades.on_main) if is_main and card.kind == "lid" else (look.colour, look.ink) %}
{% call(panel, width, height) tray(across, down, depth, colour, card.kind == "lid", line) %}{{ drawn(panel, width, height) }}{% endcall %}
{% endif %}
