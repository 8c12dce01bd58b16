{#- What the two answer sheets share. -#}
{% from "common/form-parts.xml" import heading %}

{% macro header(round) -%}
{% set look = game.data.rounds[round] %}
<rect x="15" width="13" height="13" radius="3" fill="{{ look.colour }}"/>
<image src="place/art/{{ round }}.svg" x="16.5" y="1.5" width="10" height="10"/>
{{ heading(look.name, look.deep, game.data.night, "poster" if game.data.has_display_font else "sans", x=31) }}
{% for side in [3, 4.6, 3] if look.name | length <= 18 %}
<polygon x="{{ 133 + 6.4 * loop.index0 - side / 2 }}" y="{{ 8 - side / 2 }}" width="{{ side }}" height="{{ side }}" sides="5" inner="0.45" fill="{{ game.data.gold }}"/>
{% endfor %}
{%- endmacro %}

{#- A framed part of a sheet, under a tinted band. -#}
{% macro panel(title, note, x, y, width, height, colour) -%}
<box x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" radius="2.4" clip="yes">
  <row height="6" padding="0 3" fill="{{ colour | mix('#fff', 0.85) }}">
    <text width="auto" size="10" weight="black" uppercase="yes" tracking="0.06" valign="middle">{{ title }}</text>
    <text size="8.5" weight="semibold" align="right" valign="middle">{{ note }}</text>
  </row>
</box>
<rect x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" radius="2.4" stroke="{{ colour | mix('#fff', 0.45) }}" stroke-width="0.3"/>
{%- endmacro %}

{% macro number(n, x, y, colour) -%}
<text x="{{ x }}" y="{{ y }}" width="5.4" height="5.4" radius="2.7" fill="{{ colour }}" color="#fff" weight="bold" size="9.5" align="center" valign="middle">{{ n }}</text>
{%- endmacro %}

{% macro worth(mode) %}{{ say("{n}\u00a0{n:point|points}", n=rules.points[mode]) }}{% endmacro %}
