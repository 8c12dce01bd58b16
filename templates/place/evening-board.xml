{#- An evening's board, over a strip of pawns to cut off. 264 × 195 is the most that both A4 and Letter hold. -#}
{% from "place/board-parts.xml" import arrow, worth %}
{% from "place/shades.xml" import glow, on_gold, shades %}
{% from "place/studio.xml" import bulbs, cast, colours, cream, gold, marquee, night, portrait, rays, rounds, square_paint, symbol %}

{% macro title(round, rank) -%}
<image src="place/art/{{ round }}.svg" width="8"/>
<text size="17" min-size="6" color="{{ rounds[round].ink }}" uppercase="yes" align="left" valign="middle">
  {%- if round != "defi" or rounds.defi.name | length <= 10 %}<span size="56%" tracking="0.15" color="{{ rounds[round].soft_ink }}">{{ say("Manche {n}", n=rank) }} · </span>{% endif %}{{ rounds[round].name }}</text>
{%- endmacro %}

{% macro qualifs() -%}
{% set colour = rounds.qualifs.colour %}{% set step = 245.4 / (rules.qualifs_track | length + 1) %}
{% for square in [0] + rules.qualifs_track %}
<box x="{{ loop.index0 * step }}" width="{{ step - 1.4 }}" radius="2.6" stroke="{{ gold }}" stroke-width="0.45"
     fill="{{ gold if loop.first else night if loop.last else cream if square is even else colour | mix('#fff', 0.8) }}" color="{{ on_gold if loop.first else glow if loop.last else rounds.qualifs.deep | mix(shades.shadow, 0.3) }}">
  {%- if loop.first %}<text y="2" height="3.4" size="8" min-size="6" uppercase="yes" tracking="0.1">{{ say("Départ") }}</text>{% endif %}
  <text size="27" valign="middle">{{ square }}</text>
</box>
{%- endfor %}
{% for square in rules.qualifs_track %}{{ arrow(square * step - 0.7, 11, 4.2, 90, 0.3) }}{% endfor %}
{%- endmacro %}

{#- As on the large board, the track winds up from the bottom left. -#}
{% macro compet() -%}
{% set rows = rules.compet_track | batch(7) | list %}{% set pitch, step = 100.5 / rows | length, 26.9 %}{% set tall = pitch - 1.9 %}
{% for squares in rows %}{% set y, back = 100.5 - loop.index * pitch, loop.index is even %}
  {%- for square in squares %}{% set start = square in rules.start_squares %}
  <box x="{{ step * (6 - loop.index0 if back else loop.index0) }}" y="{{ y }}" width="{{ step - 1.4 }}" height="{{ tall }}" radius="2.6" stroke="{{ gold }}" stroke-width="0.45" {{ square_paint(square) }}>
    {%- if start %}
    <text y="1.3" height="3.2" size="7.5" uppercase="yes" tracking="0.1">{{ say("Départ") }}</text>
    <text bottom="1.2" height="3" font="sans" weight="bold" size="7">{{ [say("Meilleur score"), say("Deuxième score"), say("Tous les autres")][rules.start_squares.index(square)] }}</text>
    {%- elif square == rules.compet_track[-1] %}{{ bulbs(2.6, 2.2, step - 6.6, tall - 4.4, 1.2, gold) }}{% endif %}
    <text size="{{ 22 if start else 27 }}" valign="middle">{{ square | french }}</text>
  </box>
  {%- endfor %}
{%- endfor %}
{% for squares in rows %}{% set y, back = 100.5 - loop.index * pitch, loop.index is even %}
  {%- for square in squares if square != rules.compet_track[-1] %}{% set x = step * (6 - loop.index0 if back else loop.index0) %}
  {% if loop.index == 7 %}{{ arrow(x + (3.6 if back else step - 5), y - 0.95, 4.2, 0, 0.3) }}{% else %}{{ arrow(x + (-0.7 if back else step - 0.7), y + tall / 2, 4.2, -90 if back else 90, 0.3) }}{% endif %}
  {%- endfor %}
{%- endfor %}
{%- endmacro %}

{#- A strip that folds into a tent: a floor, two slopes joined at the head, and a floor to glue on the first. -#}
{% macro pawn(rank, character, look, name) -%}
<box x="{{ rank // 2 * 66 }}" y="{{ rank % 2 * 16 }}" width="66" height="16" fill="{{ look.colour }}">
  {%- for angle in (90, -90) %}
  <box x="{{ 14 if angle > 0 else 36 }}" y="-3" width="16" height="22" rotate="{{ angle }}">
    <box height="17" clip="yes" fill="{{ look.colour | mix('#fff', 0.7) }}"><image src="{{ portrait(character) }}" x="0.5" y="0.8" width="15" height="25"/></box>
    <text x="0.8" right="0.8" y="17" height="5" size="8.5" min-size="4" font="poster, sans" uppercase="yes" color="{{ look.ink }}" valign="middle">{{ (name or say(character | title) | striptags) | truncate(11, true, ".", 0) }}</text>
  </box>
  {%- endfor %}
  {{ symbol(look, 3, 5.5, 5, look.ink) }}
  <text x="54.5" y="5" width="12" height="6" rotate="-90" radius="1" fill="#fff" font="sans" size="7" color="#444" uppercase="yes" valign="middle">{{ say("colle") }}</text>
  {%- for x in (11, 33, 55) %}<path d="M {{ x }} 0 v 16" role="fold" stroke="{{ night }}"/>{% endfor %}
  <rect role="cut" stroke="#000"/>
</box>
{%- endmacro %}

{#- One character to a colour, and a seventh pawn, since the Champion may be a candidate next time. -#}
{% set characters = cast | items | unique(attribute=1) | map("first") | list %}
{% set others = cast | reject("in", characters) | list %}
{% set seventh = {"colour": rounds.qualifs.colour, "ink": rounds.qualifs.ink, "sides": 6, "inner": 0.866} %}

<face width="264" height="195" bleed="0" font="poster" color="#fff" align="center" leading="1">
  <box height="160" fill="{{ shades.main }}">
    {{ bulbs(3.4, 3.4, 257.2, 153.2, 1.9, shades.title_on_main) }}

    <box x="7" y="7" width="250" height="34.5" radius="3.5" clip="yes" fill="{{ rounds.qualifs.colour }}">
      {{ rays(125, 20, rounds.qualifs.colour | mix(rounds.qualifs.far, 0.22)) }}
      <row x="3" right="3" y="1" height="8" gap="1.6" valign="middle">{{ title("qualifs", 1) }}{{ worth(["duo", "carre", "cash"], 5.6, 2.4, 9) }}</row>
      <box x="3" y="10" height="22">{{ qualifs() }}</box>
    </box>

    <box x="7" y="43.5" width="55" height="109.5" radius="3.5" clip="yes" fill="{{ night | mix(shades.stage, 0.3) }}">
      {{ rays(27.5, 58, night | mix(shades.stage, 0.62)) }}
      {{ marquee(2.5, 2.5, 50, 31) }}
      <ellipse x="7.5" y="37.5" width="40" height="40" fill="{{ rounds.compet.colour }}" stroke="{{ gold }}" stroke-width="2.8"/>
      {%- for bulb in range(28) %}<ellipse x="{{ 26.75 + 20 * cos(bulb * 360 / 28) }}" y="{{ 56.75 + 20 * sin(bulb * 360 / 28) }}" width="1.5" height="1.5" fill="{{ shades.bulb }}"/>{% endfor %}
      <ellipse x="7.5" y="70" width="40" height="13" fill="{{ gold | mix('#7a4300', 0.4) }}"/>
      <ellipse x="7.5" y="67.2" width="40" height="13" fill="{{ cream }}"/>
      <image src="place/art/armchair.svg" x="11.5" y="43" width="32" height="32"/>
      <text x="11.5" y="78.5" width="32" height="6" radius="3" fill="{{ gold }}" color="{{ on_gold }}" size="10" min-size="6" uppercase="yes" tracking="0.06" valign="middle">{{ say("Le Champion") }}</text>
      <column y="87" padding="1.2 2.5 2 2.5" fill="{{ rounds.defi.colour }}" color="{{ rounds.defi.ink }}" valign="spread">
        <row height="8" gap="1.6">{{ title("defi", 3) }}</row>
        <text font="sans" weight="semibold" size="8" min-size="6" leading="1.1">{{ say("{n} questions chacun, en secret.", n=rules.questions.defi) }}<br/>{{ say("Le Challenger doit faire mieux que le Champion.") }}</text>
      </column>
    </box>

    <box x="64" y="43.5" width="193" height="109.5" radius="3.5" clip="yes" fill="{{ rounds.compet.colour }}">
      {{ rays(96, 55, rounds.compet.colour | mix(rounds.compet.far, 0.3)) }}
      <row x="3" right="3" y="0.8" height="7.4" gap="1.6" valign="middle">{{ title("compet", 2) }}{{ worth(rules.points, 5.6, 2.4, 9) }}</row>
      <box x="3" y="8.8" height="100.5">{{ compet() }}</box>
    </box>
    <rect role="cut" stroke="#000"/>
  </box>

  <box y="160">
    {%- for character in characters + others[:1] %}
    {{ pawn(loop.index0, character, colours[cast[character]] if character in characters else seventh, piece.names[loop.index0] if loop.index0 < piece.names | length else "") }}
    {%- endfor %}
    <text x="201" y="17" right="3" bottom="3" font="sans" size="8.5" leading="1.1" color="{{ night }}" align="left" valign="middle">{{ say("**Un pion par joueur.** Découpez la bande, pliez-la en tente sur les pointillés, puis collez les deux pattes l’une sur l’autre.") }}</text>
  </box>
</face>
