{#- 518 × 370 is the most that four sheets of A4 or of Letter can tile. -#}
{% from "place/board-parts.xml" import arrow, worth %}
{% from "place/shades.xml" import glow, on_gold, shades %}
{% from "place/studio.xml" import bulbs, cast, colours, cream, gold, marquee, night, portrait, rays, rounds, square_paint, symbol %}

{#- A pile lies on its long side. Cards that are too large for the board get a sign, and stay beside it. -#}
{% macro pile(round, x, y, width, height) -%}
{% set look = rounds[round] %}
<column x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" radius="3" fill="{{ look.deep | mix(shades.shadow, 0.55) }}" color="#fff"
        {% if look.fits_board %}stroke="{{ gold }}" stroke-width="0.8" dash="3 2"{% endif %} gap="2" valign="middle">
  <image src="place/art/{{ round }}.svg" height="{{ height * 0.56 }}"/>
  <text size="{{ height * 0.25 }}" min-size="6" uppercase="yes" tracking="0.04">{{ caller() }}</text>
  {%- if not look.fits_board %}<text font="sans" weight="bold" size="11">{{ say("à poser à côté du plateau") }}</text>{% endif %}
</column>
{%- endmacro %}

{% set piles = namespace(qualifs=(88, 63), defi=(120, 80)) %}
{% if rounds.qualifs.fits_board %}{% set piles.qualifs = [rounds.qualifs.width, rounds.qualifs.height] | sort(reverse=true) %}{% endif %}
{% if rounds.defi.fits_board %}{% set piles.defi = [rounds.defi.width, rounds.defi.height] | sort(reverse=true) %}{% endif %}
{#- The lanes give way to a pile that is taller than usual. -#}
{% set head = [piles.qualifs[1], 63] | max %}{% set lanes = 294 - head %}

{% macro lane(key, look) -%}
{% set step = lanes / rules.qualifs_track | length %}
<box radius="3" clip="yes" fill="{{ look.colour }}">
  {%- for square in rules.qualifs_track | reverse %}{% set best = loop.first %}
  <box x="1" right="1" y="{{ 1 + loop.index0 * step }}" height="{{ step - 1 }}" radius="2.2" fill="{{ night if best else look.colour | mix('#fff', 0.86 if square is odd else 0.7) }}">
    {{ symbol(look, 1.6, 1.6, 3.8, glow if best else look.colour | mix(night, 0.3)) }}
    <text y="2" size="30" color="{{ glow if best else night }}" valign="middle">{{ square }}</text>
  </box>
  {%- endfor %}
  {% set names = cast | items | selectattr(1, "eq", key) | map("first") | list %}
  <box x="1" right="1" y="{{ lanes + 1 }}" height="24" radius="2.2" clip="yes" fill="{{ cream }}">
    {%- for name in names %}{% set wide = 26 if loop.length == 1 else 19 %}
    <image src="{{ portrait(name) }}" x="{{ 11.2 - wide / 2 + (loop.index0 - (loop.length - 1) / 2) * 10.5 }}" y="{{ 0 if loop.length == 1 else 2 }}" width="{{ wide }}" height="{{ wide / 0.6 }}"/>
    {%- endfor %}
  </box>
  {{ symbol(look, 1.6, lanes + 27.7, 4.6, look.ink) }}
  <text x="6.4" y="{{ lanes + 25 }}" height="10" size="12" min-size="6" color="{{ look.ink }}" uppercase="yes" valign="middle">{{ look.name }}</text>
</box>
{%- endmacro %}

{#- The track winds up from the bottom left, seven squares to a row. A square holds four stands. -#}
{% macro track() -%}
{% set rows = rules.compet_track | batch(7) | list %}{% set pitch = 225 / rows | length %}{% set tall = pitch - 4 %}
{% for squares in rows %}{% set y, back = 225 - loop.index * pitch, loop.index is even %}
  {%- for square in squares %}{% set x = 46.3 * (6 - loop.index0 if back else loop.index0) %}
  <box x="{{ x }}" y="{{ y }}" width="44.2" height="{{ tall }}" radius="5" stroke="{{ gold }}" stroke-width="0.7" {{ square_paint(square) }}>
    {%- if square in rules.start_squares %}
    <text y="4.2" height="5" size="12" uppercase="yes" tracking="0.12">{{ say("Départ") }}</text>
    <text bottom="3.6" height="5" font="sans" weight="bold" size="11">{{ piece.starts[rules.start_squares.index(square)] }}</text>
    {%- elif square == rules.compet_track[-1] %}
    {{ bulbs(4, 4, 36.2, tall - 8, 2.2, gold) }}
    {%- endif %}
    <text size="50" valign="middle">{{ square | french }}</text>
  </box>
  {%- endfor %}
{%- endfor %}
{% for squares in rows %}{% set y, back = 225 - loop.index * pitch, loop.index is even %}
  {%- for square in squares if square != rules.compet_track[-1] %}{% set x = 46.3 * (6 - loop.index0 if back else loop.index0) %}
  {% if loop.index == 7 %}{{ arrow(x + 22.1, y - 2, 8.5, 0, 0.5) }}{% else %}{{ arrow(x + (-1.05 if back else 45.25), y + tall / 2, 7.5, -90 if back else 90, 0.5) }}{% endif %}
  {%- endfor %}
{%- endfor %}
{%- endmacro %}

<face width="518" height="370" fill="{{ shades.main }}" font="poster" color="#fff" align="center" leading="1">
  {{ bulbs(6, 6, 506, 358, 3.2, shades.title_on_main) }}

  <box x="12" y="12" width="158" height="346" radius="6" clip="yes" fill="{{ rounds.qualifs.colour }}" color="{{ rounds.qualifs.ink }}">
    {{ rays(79, 38, rounds.qualifs.colour | mix(rounds.qualifs.far, 0.22), 400) }}
    {%- set across, down = piles.qualifs %}
    <column x="4" y="6" width="{{ 145 - across }}" height="{{ head }}" gap="3" valign="middle">
      <text size="14" min-size="9" height="4.94" color="{{ rounds.qualifs.soft_ink }}" uppercase="yes" tracking="0.15">{{ say("Manche {n}", n=1) }}</text>
      <text size="42" min-size="7" height="33" leading="1.05" uppercase="yes"{% if across > 88 %} valign="middle"{% endif %}>{{ rounds.qualifs.name }}</text>
      <text font="sans" weight="bold" size="11" min-size="8" leading="1.15">{{ piece.qualifs | fill(rules) }}</text>
    </column>
    {% call pile("qualifs", 152 - across, 6 + (head - down) / 2, across, down) %}{{ say("Cartes Qualifs") }}{% endcall %}
    <row x="3" right="3" y="{{ head + 13 }}" height="{{ lanes + 35 }}" gap="1">{% for key, look in colours | items %}{{ lane(key, look) }}{% endfor %}</row>
  </box>

  <box x="176" y="12" width="330" height="97" radius="6" clip="yes" fill="{{ night | mix(shades.stage, 0.3) }}">
    {{ rays(159, 52, night | mix(shades.stage, 0.62)) }}
    {{ marquee(5, 7, 108, 68) }}
    <text x="5" y="79" width="108" height="12" size="19" min-size="7" color="{{ glow }}" uppercase="yes" tracking="0.04" valign="middle">{{ game.tagline }}</text>
    <ellipse x="121" y="6" width="76" height="76" fill="{{ rounds.compet.colour }}" stroke="{{ gold }}" stroke-width="5"/>
    {%- for bulb in range(36) %}<ellipse x="{{ 157.7 + 38 * cos(bulb * 10) }}" y="{{ 42.7 + 38 * sin(bulb * 10) }}" width="2.6" height="2.6" fill="{{ shades.bulb }}"/>{% endfor %}
    <ellipse x="122" y="66" width="74" height="24" fill="{{ gold | mix('#7a4300', 0.4) }}"/>
    <ellipse x="122" y="61" width="74" height="24" fill="{{ cream }}"/>
    <image src="place/art/armchair.svg" x="129" y="16" width="60" height="60"/>
    <text x="131" y="82" width="56" height="10" radius="5" fill="{{ gold }}" color="{{ on_gold }}" size="17" min-size="10" uppercase="yes" tracking="0.06" valign="middle">{{ say("Le Champion") }}</text>
    <box x="202" width="128" fill="{{ rounds.defi.colour }}" color="{{ rounds.defi.ink }}">
      <text x="4" right="4" y="2" height="11" size="22" min-size="10" uppercase="yes" valign="middle"><span size="64%" tracking="0.15" color="{{ rounds.defi.soft_ink }}">{{ say("Manche {n}", n=3) }} · </span>{{ rounds.defi.name }}</text>
      {%- set across, down = piles.defi %}
      {% call pile("defi", 64 - across / 2, 53 - down / 2, across, down) %}{{ say("Cartes Défi") }}{% endcall %}
    </box>
  </box>

  <box x="176" y="115" width="330" height="243" radius="6" clip="yes" fill="{{ rounds.compet.colour }}">
    {{ rays(165, 120, rounds.compet.colour | mix(rounds.compet.far, 0.3)) }}
    <row x="5" right="5" y="2" height="14" gap="3" valign="middle">
      <image src="place/art/compet.svg" width="14"/>
      <text size="30" min-size="13" color="{{ rounds.compet.ink }}" uppercase="yes" align="left" valign="middle"><span size="47%" tracking="0.15" color="{{ rounds.compet.soft_ink }}">{{ say("Manche {n}", n=2) }} · </span>{{ rounds.compet.name }}</text>
      {{ worth(rules.points, 9, 4, 14) }}
    </row>
    <box x="4" y="18" height="225">{{ track() }}</box>
  </box>
</face>
