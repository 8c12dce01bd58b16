{#- The television studio that the board, the pawns, the booklet and the boxes share. -#}
{% from "place/logo.xml" import ground, logo %}
{% from "place/shades.xml" import on_gold, shades %}
{% set night, gold, cream = game.data.night, game.data.gold, game.data.cream %}
{% set rounds, colours, cast = game.data.rounds, game.data.colours, game.data.cast %}

{% macro portrait(name) %}place/art/characters/{{ name }}.svg{% endmacro %}

{% macro symbol(look, x, y, side, fill) -%}
<polygon x="{{ x }}" y="{{ y }}" width="{{ side }}" height="{{ side }}" sides="{{ look.sides }}" inner="{{ look.inner }}" fill="{{ fill }}"/>
{%- endmacro %}

{#- Rays from (cx, cy), for a clipped box. -#}
{% macro rays(cx, cy, colour, reach=300) -%}
<path fill="{{ colour }}" d="{% for ray in range(18) %}{% set angle = ray * 20 + 5 %}M {{ cx }} {{ cy }} l {{ reach * cos(angle) }} {{ reach * sin(angle) }} L {{ cx + reach * cos(angle + 10) }} {{ cy + reach * sin(angle + 10) }} Z {% endfor %}"/>
{%- endmacro %}

{#- Light bulbs around a rectangle: the round ends of dashes that have no length, so that a hundred cost one line. -#}
{% macro bulbs(x, y, width, height, side, colour) -%}
{% for x1, y1, across, down in ((x, y, width, 0), (x, y + height, width, 0), (x, y, 0, height), (x + width, y, 0, height)) %}
{% set length = across + down %}
<path d="M {{ x1 }} {{ y1 }} l {{ across * 1.002 }} {{ down * 1.002 }}" stroke="{{ colour }}" stroke-width="{{ side }}" cap="round" dash="0.01 {{ length / ((length / side / 2.4) | round) - 0.01 }}"/>
{%- endfor %}
{%- endmacro %}

{#- A lit sign with the title, or the logo, or both if the logo leaves room. -#}
{% macro marquee(x, y, width, height) -%}
{% set rim = [height / 9, 6] | min %}
<box x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" radius="{{ rim * 0.8 }}" fill="{{ gold }}">
  {{ bulbs(rim / 2, rim / 2, width - rim, height - rim, rim * 0.5, shades.bulb) }}
  <row x="{{ rim }}" y="{{ rim }}" right="{{ rim }}" bottom="{{ rim }}" padding="{{ rim * (0.6 if logo else 1 / 3) }} {{ rim * (0.8 if logo else 0.5) }}" gap="{{ rim / 2 }}" radius="{{ rim / 3 }}" fill="{{ ground or rounds.defi.colour }}">
    {%- set logo_width = logo.ratio * (height - 3.2 * rim) if logo else 0 %}{% set has_title = logo_width < 0.5 * width %}
    {%- if logo %}<image src="{{ logo.src }}" height="100%"{% if has_title %} width="{{ [logo_width, 0.34 * width] | min }}"{% endif %}/>{% endif %}
    {%- if has_title %}
    <text color="{{ logo.ink if logo else rounds.defi.ink }}" font="poster" size="{{ height * (1.6 if game.title | length <= 24 else 0.9) }}" min-size="5" leading="1.08" uppercase="yes" tracking="0.02" align="center" valign="middle">{{ game.title }}</text>
    {%- endif %}
  </row>
</box>
{%- endmacro %}

{% macro facts(size) -%}
<row gap="{{ size / 4 }}" align="center" weight="bold" size="{{ size }}" color="{{ on_gold }}" height="{{ size * 0.68 }}">
  {%- for fact in (say("{n} joueurs", n=game.players), game.age, game.duration) %}
  <text width="auto" padding="0 {{ size * 0.33 }}" radius="{{ size * 0.34 }}" fill="{{ gold }}" valign="middle">{{ fact }}</text>
  {%- endfor %}
</row>
{%- endmacro %}

{% macro line_up(height) -%}
<row height="{{ height }}" align="center">{% for name in cast %}<image src="{{ portrait(name) }}" width="{{ height * 0.6 }}"/>{% endfor %}</row>
{%- endmacro %}

{#- The colours of a square of the Compet’ track, as `fill` and `color`. -#}
{% macro square_paint(square) -%}
{% if square in rules.start_squares %}fill="{{ gold }}" color="{{ on_gold }}"
{%- elif square < rules.start_squares[-1] %}fill="{{ night }}" color="#fff"
{%- elif square > 0 and square is divisibleby 5 or square == rules.compet_track[-1] %}fill="{{ rounds.defi.colour }}" color="{{ rounds.defi.ink }}"
{%- else %}fill="{{ cream if square is even else rounds.compet.colour | mix('#fff', 0.8) }}" color="{{ rounds.compet.deep }}"{% endif %}
{%- endmacro %}
