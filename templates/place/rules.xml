{% from "common/booklet.xml" import booklet %}
{% from "place/shades.xml" import shades %}
{% from "place/studio.xml" import facts, gold, marquee %}
{% from "place/rules-figures.xml" import figures %}

{% macro cover() %}
<rect bleed="all" fill="{{ shades.main }}"/>
<image src="place/art/cover.svg" y="50" height="96" bleed="left right" fit="cover"/>
{%- for y in (48.6, 146) %}<rect y="{{ y }}" height="1.4" bleed="left right" fill="{{ gold }}"/>{% endfor %}
{{ marquee(16, 16, 116, 54) }}
<column x="12" right="12" y="154" bottom="13" color="{{ shades.on_main }}" align="center" valign="spread">
  <text font="poster" size="32" min-size="16" leading="1" uppercase="yes" tracking="0.04" color="{{ shades.title_on_main }}">{{ piece.title }}</text>
  <text size="14" weight="semibold">{{ game.tagline }}</text>
  {{ facts(12) }}
</column>
{% endmacro %}

{% macro figure(name) %}<column size="9" leading="1.1" weight="semibold" align="center">{{ figures[name]() }}</column>{% endmacro %}

{#- A brand's notice takes the place of the small print, and a table widens its first column for a round's long name. -#}
{% set text = namespace(blocks=[]) %}
{% for block in card.blocks if "small" not in block or game.data.notice is undefined %}
  {% if "table" in block and block.get("widths") %}
    {% set letters = (block.table | map("first") | join(" ")).split() | map("length") | max %}
    {% set others = block.widths[1:] | sum %}{% set share = [(letters * 1.75 + 1) / 112, 0.4] | min %}
    {% set block = dict(block, widths=[[block.widths[0], others * share / (1 - share)] | max] + block.widths[1:]) %}
  {% endif %}
  {% set text.blocks = text.blocks + [block] %}
{% endfor %}
{% if game.data.notice | default("") != "" %}
  {% set text.blocks = text.blocks + [{"small": game.data.notice | replace("{", "{{") | replace("}", "}}")}] %}
{% endif %}
{{ booklet(text.blocks, cover, figure) }}
