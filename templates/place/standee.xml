{#- Two faces joined at the head, to fold and glue back to back. The 9 mm foot goes into the slot of a stand. -#}
{% from "place/shades.xml" import on_gold, shades %}
{% from "place/studio.xml" import cast, colours, gold, night, portrait, rays, symbol %}
{% set chair = card.kind == "armchair" %}{% set width, height = (44, 58) if chair else (24, 56) %}
{% set look = {"colour": gold, "ink": on_gold} if chair else colours[cast[card.id]] %}
<face width="{{ width }}" height="{{ 2 * height }}" fill="{{ look.colour }}">
  {%- for angle in (180, 0) %}
  <box y="{{ 0 if angle else height }}" height="{{ height }}" rotate="{{ angle }}">
    <box height="{{ height - 15.5 }}" bleed="left right" clip="yes" fill="{{ night if chair else look.colour | mix('#fff', 0.62) }}">
      {{ rays(width / 2 + 3, 18, shades.stage if chair else look.colour | mix("#fff", 0.8), 50) }}
    </box>
    <image src="{{ 'place/art/armchair.svg' if chair else portrait(card.id) }}" x="0.8" right="0.8" y="1.5" height="{{ height - 16.7 }}" focus-y="1"/>
    <text x="3" right="3" y="{{ height - 15.3 }}" height="6" font="poster" size="{{ 13 if chair else 10 }}" min-size="6" leading="1" uppercase="yes" color="{{ look.ink }}" align="center" valign="middle">{{ card.name }}</text>
    {%- if not chair %}{% for x in (1.6, width - 5.4) %}{{ symbol(look, x, height - 9.2, 3.8, look.ink) }}{% endfor %}{% endif %}
  </box>
  {%- endfor %}
  <line y="{{ height }}" role="fold"/>
  <rect role="cut" stroke="#000"/>
</face>
