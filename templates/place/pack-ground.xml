{#- The ground of a pack's backs. It keeps to its round's colour, so that piles are still easy to sort.
    Variables: round, pack, and quiet, which leaves out the bright trimmings. A pack with no pattern of its own has stripes. -#}
{% set look = game.data.rounds[round] %}{% set colour, far, gold = look.colour, look.far, game.data.gold %}
{% set darkest = "#000" if far == game.data.shades.shadow else far %}
{% set wide, tall = width + 6, height + 6 %}{% set name = pack | lower %}
<box>
  {%- if name == "junior" %}
  {#- Bunting over spots. #}
  <box bleed="all" clip="yes" fill="{{ colour | mix('#fff', 0.1) }}">
    {%- for row in range((tall / 11) | int + 2) %}{% for column in range((wide / 13) | int + 2) %}{% set x, y = column * 13 - row % 2 * 6.5, row * 11 %}
    {%- if (row + column) is divisibleby 3 %}<polygon x="{{ x - 3.4 }}" y="{{ y - 3.4 }}" width="6.8" height="6.8" sides="5" inner="0.5" rotate="{{ (row * 25 + column * 40) % 72 }}" fill="{{ colour | mix('#fff', 0.24) }}"/>
    {%- else %}<ellipse x="{{ x - 2.4 }}" y="{{ y - 2.4 }}" width="4.8" height="4.8" fill="{{ colour | mix(far, 0.08) }}"/>{% endif %}
    {%- endfor %}{% endfor %}
    {%- set flags = ((wide / 8.5) | round | int) if quiet is undefined else 0 %}
    {%- for flag in range(flags) %}{% set step = wide / flags %}
    {%- set left, right = 2 + 3.6 * sin(180 * flag / flags), 2 + 3.6 * sin(180 * (flag + 1) / flags) %}
    <polygon points="{{ flag * step + 0.4 }},{{ left }} {{ (flag + 1) * step - 0.4 }},{{ right }} {{ (flag + 0.5) * step }},{{ (left + right) / 2 + 6.5 }}"
             fill="{{ loop.cycle('#ffd23f', '#ff8fb1', '#8fe388', '#fff8ea', '#ff9f43', '#7fd8ff') }}"/>
    <path d="M {{ flag * step }} {{ left }} L {{ (flag + 1) * step }} {{ right }}" stroke="#fff" stroke-width="0.4" cap="round"/>
    {%- endfor %}
  </box>
  {%- elif name == "pop" %}
  {#- Sound waves over an equaliser. #}
  <box bleed="all" clip="yes" fill="{{ colour | mix(far, 0.3) }}">
    {%- for ring in range(16, 0, -1) %}
    <ellipse x="{{ wide - ring * 11 }}" y="{{ -ring * 11 }}" width="{{ ring * 22 }}" height="{{ ring * 22 }}" fill="{{ colour | mix(far, [ring * 0.07, 0.6] | min + (0.12 if ring is even else 0)) }}"/>
    {%- endfor %}
    {%- for bar in range((wide / 5.5) | int + 1) %}{% set lit = 2 + ((1.6 * (sin(bar * 67) + cos(bar * 151) + 2)) | int) %}
    <path d="M {{ bar * 5.5 + 2 }} {{ tall }} v {{ -lit * 3 + 0.9 }}" stroke="{{ colour | mix(far, 0.05) }}" stroke-width="4.4" dash="2.1 0.9"/>
    {%- if lit > 4 and quiet is undefined %}<rect x="{{ bar * 5.5 - 0.2 }}" y="{{ tall - lit * 3 - 2.1 }}" width="4.4" height="2.1" fill="{{ colour | mix(loop.cycle('#ff3ea5', '#22d3ee'), 0.5) }}"/>{% endif %}
    {%- endfor %}
  </box>
  {%- elif name == "expert" %}
  {#- A gilded lattice, as on an old binding. #}
  <box bleed="all" clip="yes" fill="{{ colour | mix(darkest, 0.52) }}">
    {%- set from = wide / 2 % 12 - 12 * ((tall / 12) | int + 1) %}{% set count = ((wide + tall) / 12) | int + 3 %}
    <path stroke="{{ colour | mix(darkest, 0.4) | mix(gold, 0.26) }}" stroke-width="0.3"
          d="{% for line in range(count) %}M {{ from + line * 12 }} 0 l {{ tall }} {{ tall }} M {{ wide / 2 % 12 + line * 12 }} 0 l {{ -tall }} {{ tall }} {% endfor %}"/>
    {%- for row in range((tall / 12) | int + 1) %}{% for column in range(-1, (wide / 12) | int + 1) %}
    <polygon x="{{ wide / 2 % 12 + column * 12 - 2 }}" y="{{ row * 12 + 4 }}" width="4" height="4" sides="4" inner="0.35" fill="{{ colour | mix(gold, 0.1) }}"/>
    {%- endfor %}{% endfor %}
  </box>
  {%- else %}
  <box bleed="all" clip="yes" fill="{{ colour }}">
    <path stroke="{{ colour | mix(far, 0.24) }}" stroke-width="4.5" cap="square"
          d="{% for line in range(((wide + tall) / 13) | int + 2) %}M {{ line * 13 }} 0 l {{ -tall }} {{ tall }} {% endfor %}"/>
  </box>
  {%- endif %}
</box>
