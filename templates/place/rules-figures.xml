{#- The booklet's drawings, each 124 mm wide. -#}
{% from "place/shades.xml" import glow, on_gold, shades %}
{% from "place/studio.xml" import cast, colours, cream, gold, night, portrait, rays, rounds, square_paint, symbol %}
{% set examples = piece.examples %}

{% macro stage(height) -%}
<box height="{{ height }}" radius="3" clip="yes" fill="{{ night }}" color="#fff">{{ rays(62, height / 2, night | mix(shades.stage, 0.45)) }}{{ caller() }}</box>
{%- endmacro %}

{% macro bubble(x, y, width, height, tail) -%}
<polygon points="{{ tail }},{{ y + height / 2 + 3 }} {{ x + width / 2 }},{{ y + 1 }} {{ x + width / 2 }},{{ y + height - 1 }}" fill="{{ cream }}"/>
<text x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}" padding="1 2.5" radius="3.5" fill="{{ cream }}" color="{{ night }}" size="10.5" valign="middle">{{ caller() }}</text>
{%- endmacro %}

{% macro contents() -%}
<row gap="2" height="15">
  {%- for round, look in rounds | items %}
  <row padding="1.5 2" gap="1" radius="2.5" fill="{{ look.colour }}" color="{{ look.ink }}">
    <image src="place/art/{{ round }}.svg" width="11"/>
    <column valign="middle" size="8">
      <text font="poster" size="11" min-size="5" height="{{ 4.269 if look.name | length <= 11 else 5.5 }}" uppercase="yes" valign="middle">{{ look.name }}</text>
      {%- set count, each = (piece.counts | default(game.inventory))[round] | number, rules.questions[round] %}
      <text>{{ say("{n} {n:carte|cartes} de {each}\u00a0questions", n=count, each=each) if count else say("Cartes de {each}\u00a0questions", each=each) }}</text>
    </column>
  </row>
  {%- endfor %}
</row>
{%- endmacro %}

{% macro setup() -%}
{% macro pin(number, x, y) %}<text x="{{ x }}" y="{{ y }}" width="5.5" height="5.5" radius="2.75" fill="#fff" stroke="{{ night }}" stroke-width="0.5" weight="black" valign="middle">{{ number }}</text>{% endmacro %}
<box height="53">
  <box x="4" width="78" radius="2.5" fill="{{ night }}">
    <rect x="2" y="2" width="23" height="49" radius="1.2" fill="{{ rounds.qualifs.colour }}"/>
    <image src="place/art/qualifs.svg" x="10.5" y="3" width="13.5" height="9.5" fill="{{ night }}" stroke="{{ gold }}" radius="0.8"/>
    {%- for look in colours.values() %}{% set x = 2.7 + 3.65 * loop.index0 %}
    <rect x="{{ x }}" y="13.7" width="3.35" height="36.5" radius="0.6" fill="{{ look.colour }}"/>{{ symbol(look, x + 0.5, 47, 2.35, look.ink) }}
    <path d="M {{ x + 1.68 }} 14.1 v 32" stroke="{{ look.colour | mix('#fff', 0.8) }}" stroke-width="2.7" dash="2.85 0.35"/>
    {%- endfor %}
    <image src="place/art/armchair.svg" x="43" y="2" width="13" height="13"/>
    <rect x="27" y="4" width="14" height="9" radius="0.8" fill="{{ rounds.defi.colour }}" stroke="{{ gold }}" stroke-width="0.9"/>
    <path d="M 29.5 6.4 h 9 M 29.5 8.5 h 9 M 31.5 10.6 h 5" stroke="{{ rounds.defi.ink }}" stroke-width="1.1" cap="round"/>
    <image src="place/art/defi.svg" x="58" y="2.5" width="18" height="12" fill="{{ rounds.defi.colour }}" stroke="{{ gold }}" radius="0.8"/>
    <rect x="26.5" y="16.5" width="49.5" height="34.5" radius="1.2" fill="{{ rounds.compet.colour }}"/>
    {%- for squares in rules.compet_track | batch(7) %}{% set y, back = 50.6 - 6.65 * loop.index, loop.index is even %}{% for square in squares %}
    <text x="{{ 27.3 + 6.9 * (6 - loop.index0 if back else loop.index0) }}" y="{{ y }}" width="6.4" height="6" radius="0.8" font="poster" size="7.5" valign="middle" {{ square_paint(square) }}>{{ square | french }}</text>
    {%- endfor %}{% endfor %}
  </box>
  <rect x="90" y="27" width="32" height="23" radius="1" fill="{{ night }}"/>
  <image src="place/art/compet.svg" x="91.5" y="28.5" width="29" height="20" fill="{{ rounds.compet.colour }}" stroke="{{ gold }}" radius="1"/>
  <box x="104" y="1.5" width="15" height="21" rotate="6" fill="#fff" stroke="{{ night }}">
    <rect height="3.5" fill="{{ rounds.compet.colour }}"/><path d="M 7.5 6 v 13.5" stroke="{{ night }}" stroke-width="11" dash="0.2 2.4"/>
  </box>
  <image src="{{ portrait('suzanne') }}" x="91" width="14" height="24"/>
  {{ pin(1, 51.5, 0.3) }}{{ pin(2, 87, 14) }}{{ pin(2, 0.5, 45) }}{{ pin(3, 9.5, 5) }}{{ pin(3, 79, 5) }}{{ pin(4, 87, 35.5) }}
</box>
{%- endmacro %}

{% macro modes() -%}
{% set shown = examples.question %}
<column padding="2.5" gap="2" radius="3" fill="{{ night }}" color="#fff">
  <text size="11" weight="bold">{{ shown.text }}</text>
  <row gap="2" color="{{ night }}">
    {%- for mode, count in (("duo", 2), ("carre", 4), ("cash", 0)) %}
    <column padding="1.5" gap="1.2" radius="2" fill="{{ cream }}">
      <text font="poster" size="13" uppercase="yes">{{ say("mode." ~ mode) }} <span color="{{ rounds.defi.deep }}">+{{ rules.points[mode] }}</span></text>
      {%- if count %}
      <grid columns="2" gap="1" height="11">
        {%- for choice in shown.choices[:count] %}<text radius="1.5" fill="{{ rounds.compet.colour | mix('#fff', 0.82) }}" weight="{{ 'black' if choice == shown.answer else 'regular' }}" valign="middle">{{ choice }}</text>{% endfor %}
      </grid>
      {%- else %}<text height="11" radius="1.5" stroke="{{ night }}" dash="1 1" valign="middle">{{ say("Aucune aide !") }}</text>{% endif %}
    </column>
    {%- endfor %}
  </row>
</column>
{%- endmacro %}

{% macro podium() -%}
{% set ranking = examples.qualifs.values() | map("number") | unique | sort(reverse=true) %}
{% call stage(43) %}
{%- for name, score in examples.qualifs | items %}{% set rank = [ranking.index(score | number), rules.start_squares | length - 1] | min %}{% set top = 26.5 + 2.5 * rank %}
<image src="{{ portrait(name) }}" x="{{ 6 + 28.5 * loop.index0 }}" y="{{ top - 24.5 }}" width="26.5" height="25"/>
<column x="{{ 6 + 28.5 * loop.index0 }}" y="{{ top }}" width="26.5" padding="1.2 0 0 0" fill="{{ gold }}" color="{{ on_gold }}">
  <text>{{ say("{name} : {n} pts", name=say(name | title), n=score) }}</text><text font="poster" size="13">{{ say("Case {n}", n=rules.start_squares[rank] | french) }}</text>
</column>
{%- endfor %}
{% endcall %}
{%- endmacro %}

{% macro rows() -%}
<row gap="1.5">
  {%- for mode in rules.modes %}{% set last = mode == "super_cash" %}
  <column grow="{{ 4.6 if last else 3 }}" padding="2 1" gap="1.5" radius="2.5" fill="{{ gold if last else rounds.compet.colour }}" color="{{ on_gold if last else rounds.compet.ink }}">
    <text font="poster" size="13" uppercase="yes">{{ say("mode." ~ mode) }}</text>
    <row gap="0.6" height="5.6">
      {%- for row in rules.compet_rows + ["super_cash"] * rules.super_cash_questions | length %}{% if row == mode %}
      <text width="5.6" radius="2.8" fill="#fff" color="{{ night }}" weight="bold" valign="middle">{{ loop.index }}</text>
      {%- endif %}{% endfor %}
    </row>
    <text>+{{ rules.points[mode] }}{% if last %} {{ say("ou") }} {{ rules.super_cash_penalty | french }}{% endif %} {{ say("{n:case|cases}", n=rules.points[mode]) }}</text>
  </column>
  {%- endfor %}
</row>
{%- endmacro %}

{% macro track() -%}
{% set here = 8 %}{% set low, high = here + rules.super_cash_penalty, here + rules.points.super_cash %}{% set wide = 118 / (high - low + 1) %}{% set middle = 3 + (here - low + 0.5) * wide %}
{% call stage(38) %}
{%- for square in range(low, high + 1) %}
<text x="{{ 3.4 + wide * loop.index0 }}" y="26" width="{{ wide - 0.8 }}" height="9" radius="1.5" font="poster" size="13" valign="middle" {{ square_paint(square) }}>{{ square | french }}</text>
{%- endfor %}
<image src="{{ portrait('idris') }}" x="{{ middle - 8 }}" y="1.5" width="16" height="25"/>
{%- for end, way, words in ((3 + wide / 2, -1, say("Raté : {n}", n=rules.super_cash_penalty)), (121 - wide / 2, 1, say("Juste : +{n}", n=rules.points.super_cash))) %}
<path d="M {{ middle + 9 * way }} 17 Q {{ (middle + end) / 2 + 12 * way }} 6 {{ end }} 23.5 m {{ -3.2 * way }} -0.9 L {{ end }} 23.5 l {{ 0.4 * way }} -3.3" stroke="{{ glow }}" stroke-width="0.9" cap="round" join="round"/>
<text x="{{ (middle + end) / 2 - 15 + 4 * way }}" y="4.5" width="30" height="6" font="poster" size="13" min-size="8" uppercase="yes">{{ words }}</text>
{%- endfor %}
{% endcall %}
{%- endmacro %}

{% macro themes() -%}
<row gap="5" height="38">
  {%- for theme in examples.themes[:rules.defi_themes] %}
  <column width="26" gap="1.2">
    <box height="33" radius="2" clip="yes" fill="{{ rounds.defi.colour }}">
      {{ rays(13, 10, rounds.defi.colour | mix(rounds.defi.far, 0.22), 40) }}
      <ellipse x="5" y="2" width="16" height="16" fill="{{ night }}" stroke="{{ gold }}"/><image src="place/art/defi.svg" x="7.5" y="4.5" width="11" height="11"/>
      <text x="2" right="2" y="20" height="11" padding="0.5" radius="1.5" fill="{{ cream }}" stroke="{{ gold }}" size="8.5" weight="black" leading="1" valign="middle">{{ theme }}</text>
    </box>
    <text size="8">{{ {1: say("Pour le Challenger"), 3: say("Pour le Champion")}.get(loop.index, say("Écartée")) }}</text>
  </column>
  {%- endfor %}
</row>
{%- endmacro %}

{% macro duel() -%}
<column padding="2.5" gap="1.5" radius="3" fill="{{ night }}" color="#fff">
  {%- for who, answers in examples.duel | items %}{% set score = namespace(total=0) %}
  <row gap="1" height="10.5" valign="middle">
    <text width="20" font="poster" size="10.5" min-size="6" uppercase="yes" align="left" valign="middle">{{ say(who) }}</text>
    {%- for answer in answers %}{% set points = rules.points[answer.right] if "right" in answer else 0 %}{% set score.total = score.total + points %}
    <column radius="1.5" fill="{{ cream if points else rounds.compet.colour }}" color="{{ night if points else rounds.compet.ink }}" valign="middle">
      <text size="8">{{ say("mode." ~ answer.values() | first) }}</text><text font="poster" size="11">{{ "+" ~ points if points else say("raté") }}</text>
    </column>
    {%- endfor %}
    <text width="13" radius="1.5" fill="{{ gold }}" color="{{ on_gold }}" font="poster" size="16" valign="middle">{{ score.total }}</text>
  </row>
  {%- endfor %}
</column>
{%- endmacro %}

{% macro bluff() -%}
{% call stage(42) %}
<image src="place/art/armchair.svg" x="1.5" y="13" width="27" height="27"/><image src="{{ portrait('octave') }}" x="17" y="2" width="23" height="38"/>
<image src="{{ portrait('margot') }}" right="2" y="2" width="23" height="38"/>
{% call bubble(44, 4, 48, 15, 38) %}{{ examples.bluff[0] }}{% endcall %}
{% call bubble(48, 23, 46, 13, 100) %}{{ examples.bluff[1] }}{% endcall %}
{% endcall %}
{%- endmacro %}

{% macro face_off() -%}
{% call stage(24) %}
<image src="{{ portrait('nour') }}" x="14" y="0.5" width="27" height="45"/><image src="{{ portrait('idris') }}" right="14" y="1.5" width="27" height="45"/>
<image src="place/art/armchair.svg" y="1.5" height="21"/>
{% endcall %}
{%- endmacro %}

{% macro line_up() -%}
<grid columns="4" gap="2">
  {%- for name, key in cast | items %}{% set look = colours[key] %}
  <box height="39" radius="2.5" clip="yes" fill="{{ look.colour | mix('#fff', 0.62) }}">
    {{ rays(14.75, 15, look.colour | mix("#fff", 0.8), 40) }}
    <image src="{{ portrait(name) }}" y="1" height="32"/>
    <text y="33" padding="0 0 0 5" fill="{{ look.colour }}" color="{{ look.ink }}" size="8.5" weight="bold" valign="middle">{{ say(name | title) }} · {{ look.name | lower }}</text>
    {{ symbol(look, 1.6, 34.3, 3.4, look.ink) }}
  </box>
  {%- endfor %}
</grid>
{%- endmacro %}

{% set figures = {"contents": contents, "setup": setup, "modes": modes, "podium": podium, "rows": rows, "track": track, "themes": themes, "duel": duel, "bluff": bluff, "face_off": face_off, "cast": line_up} %}
