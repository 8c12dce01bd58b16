{#- What the large board and an evening's share. -#}
{% from "place/shades.xml" import glow, on_gold %}

{% macro arrow(cx, cy, side, angle, stroke) -%}
<box x="{{ cx - side / 2 }}" y="{{ cy - side / 2 }}" width="{{ side }}" height="{{ side }}" radius="{{ side / 2 }}" rotate="{{ angle }}" fill="{{ game.data.gold }}" stroke="{{ game.data.night }}" stroke-width="{{ stroke }}">
  <polygon sides="3" x="25%" y="22%" width="50%" height="45%" fill="{{ on_gold }}"/>
</box>
{%- endmacro %}

{#- A label for each mode, with what it is worth. -#}
{% macro worth(modes, height, padding, size) -%}
{% for mode in modes %}
<text width="auto" height="{{ height }}" padding="0 {{ padding }}" radius="{{ height / 2 }}" fill="{{ game.data.night }}" size="{{ size }}" uppercase="yes" valign="middle">
  {{ say("mode." ~ mode) }} <span color="{{ glow }}">+{{ rules.points[mode] }}{% if mode == "super_cash" %} / {{ rules.super_cash_penalty | french }}{% endif %}</span>
</text>
{%- endfor %}
{%- endmacro %}
