{#- The booklet's drawings, each 124 mm wide. -#}
{% from "journee/parts.xml" import art, cream, emblem, ink, stars, thumbnail, yellow %}
{% set first = rules.stages[0] %}

{#- A small card, `width` wide, around what the caller draws. -#}
{% macro small(x, y, width, fill, angle=0) -%}
<box x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ width * 88 / 63 }}" rotate="{{ angle }}">
  <box radius="{{ width / 16 }}" clip="yes" fill="{{ fill }}">{{ caller() }}</box>
  <rect radius="{{ width / 16 }}" stroke="{{ ink }}" stroke-width="0.25"/>
</box>
{%- endmacro %}

{% macro third(x, y, width, picture, part, angle=0) -%}
{% set k = width / 63 %}
{% call small(x, y, width, cream, angle) %}
<image src="{{ art(picture.art) }}" x="{{ (60 - 63 * part) * k }}" y="{{ -3 * k }}" width="{{ 195 * k }}" height="{{ 94 * k }}"/>
<row y="64%" height="30%" size="{{ 78 * k }}" leading="0.8" color="{{ cream }}">{% for letter in picture.letters[part - 1] %}<text valign="middle">{{ letter }}</text>{% endfor %}</row>
<text right="0.8" y="0.8" width="7.4" height="3.6" radius="1.4" fill="{{ cream }}" size="8" valign="middle">{{ picture.value }}</text>
{% endcall %}
{%- endmacro %}

{% macro back(x, y, width, stage) -%}
{% call small(x, y, width, stage.colour) %}
<image src="{{ emblem(stage.number) }}" x="15%" y="10%" width="70%" height="50%"/>
<text y="62%" height="33%" size="{{ width * 0.8 }}" color="#fff" valign="middle">{{ stage.number }}</text>
{% endcall %}
{%- endmacro %}

{% macro joker(x, y, width, angle=0) -%}
{% call small(x, y, width, cream, angle) %}<image src="journee/art/joker.svg" x="4%" width="92%"/>{% endcall %}
{%- endmacro %}

{% macro bonus(x, y, width, stage) -%}
{% call small(x, y, width, stage.colour) %}
<ellipse x="8%" y="20%" width="84%" height="60%" fill="{{ cream }}"/><image src="journee/art/bonus.svg" x="18%" width="64%"/>
{% endcall %}
{%- endmacro %}

{% macro points(x, y, width, stage) -%}
{% call small(x, y, width, cream) %}
<rect height="15%" fill="{{ stage.colour }}"/>
{%- for picture in stage.pictures %}
<row x="7%" y="{{ 19 + 15.6 * loop.index0 }}%" height="13.5%" align="left" valign="middle">
  <image src="{{ art(picture.art) }}" width="{{ width * 0.42 }}" height="100%" focus-x="0"/>{{ stars(picture.value, width * 0.095, stage.colour) }}
</row>
{%- endfor %}
{% endcall %}
{%- endmacro %}

{% macro arrow(x, y, length, angle=0) -%}
<path x="{{ x }}" y="{{ y - 2.5 }}" width="{{ length }}" height="5" rotate="{{ angle }}" d="M 0 1.4 H {{ length - 3.5 }} V 0 l 3.5 2.5 l -3.5 2.5 V 3.6 H 0 Z" fill="{{ yellow }}" stroke="{{ ink }}" stroke-width="0.3" join="round"/>
{%- endmacro %}

{% macro label(x, y, width, words) %}<text x="{{ x }}" y="{{ y }}" width="{{ width }}" height="8">{{ words }}</text>{% endmacro %}

{% macro kinds() -%}
<box height="33">
  {%- for part in (1, 2, 3) %}{{ third(17 * part - 17, 0, 17, first.pictures[0], part) }}{% endfor %}
  {{ joker(56, 0.5, 16.5, -6) }}{{ joker(61, 0.5, 16.5, 5) }}{{ points(84, 0, 17, first) }}{{ bonus(106, 0, 17, first) }}
  {{ label(0, 25.5, 51, say("{n} images en {parts} morceaux", n=first.pictures | length, parts=rules.parts)) }}{{ label(55, 25.5, 24, say("{n} jokers", n=rules.jokers_per_stage)) }}
  {{ label(82, 25.5, 21, say("1 carte de points")) }}{{ label(103, 25.5, 21, say("1 bonus, sauf étape {n}", n=rules.last_stage)) }}
</box>
{%- endmacro %}

{% macro setup() -%}
<box height="40" fill="{{ cream }}" radius="3">
  {%- for stage in rules.stages %}{% set x = 2.6 + 17.2 * loop.index0 %}
  {{ points(x + (0 if stage.bonus else 4), 3.5, 7.5, stage) }}{% if stage.bonus %}{{ bonus(x + 8, 3.5, 7.5, stage) }}{% endif %}
  {{ back(x + 1.8, 17.3, 13.5, stage) }}{{ back(x + 1, 16.5, 13.5, stage) }}
  {%- endfor %}
</box>
{%- endmacro %}

{% macro turn() -%}
{% set car = first.pictures[2] %}
<box height="41">
  {{ back(1, 2, 21, first) }}{{ back(0, 1, 21, first) }}{{ third(26, 1.5, 21, first.pictures[4], 3, -7) }}{{ third(26, 1.5, 21, car, 2, 3) }}
  {{ arrow(50, 16, 9) }}
  {{ third(61, 1.5, 21, car, 1) }}{{ third(103, 1.5, 21, car, 3) }}
  <text x="82.6" y="2" width="19.8" height="28.3" radius="1.3" stroke="{{ ink }}" dash="1.2 1" size="26" color="{{ first.colour }}" valign="middle">?</text>
  {{ label(0, 33, 22, say("La pioche")) }}{{ label(24, 33, 25, say("La défausse")) }}{{ label(61, 33, 63, say("Quelle chance : le morceau qui te manque est sur la défausse !")) }}
</box>
{%- endmacro %}

{% macro picture() -%}
{% set stage = rules.stages[1] %}{% set shown = stage.pictures[1] %}
<box height="60">
  {%- for part in (1, 2, 3) %}{% set x = 35 * part - 25.5 %}
  {{ third(x, 5.5, 35, shown, part) }}
  <text x="{{ x + 1.8 }}" y="7.4" width="11" height="5.7" padding="0 0.6 0 6" radius="2.85" fill="{{ stage.colour }}" stroke="#fff" color="#fff" size="10" valign="middle">{{ stage.number }}</text>
  <image src="{{ emblem(stage.number) }}" x="{{ x + 1.5 }}" y="7" width="6.5" height="6.5"/>
  <column x="{{ x + 22.5 }}" y="6.2" width="11.8" height="7" radius="2" fill="{{ cream }}" valign="middle"><text>{{ shown.value }}</text><row height="2.2">{{ stars(shown.value, 2.2, stage.colour) }}</row></column>
  <row x="{{ x + 2 }}" y="47" width="31" height="5.6" padding="0 2" gap="0.5" radius="2.8" fill="{{ cream }}" valign="middle">
    <text size="7.5" align="left" valign="middle">{{ shown.name }}</text>
    {%- for slot in (1, 2, 3) %}<rect width="2.8" height="3.8" radius="0.5" fill="{{ stage.colour if slot == part else '#fff' }}" stroke="{{ stage.colour }}"/>{% endfor %}
  </row>
  {%- endfor %}
  {{ label(2, 0, 24, say("L'étape")) }}{{ label(96, 0, 24, say("La valeur")) }}<text x="40" y="55.6" width="65" height="3.6">{{ say("La place du morceau : ici, au milieu") }}</text>
  <path d="M 14.2 3.6 V 7 M 108 3.6 V 6.2 M 72.8 52 V 55.6" stroke="{{ ink }}" stroke-width="0.5" cap="round"/>
</box>
{%- endmacro %}

{% macro word() -%}
<box height="35">{% for part in (1, 2, 3) %}{{ third(25 * part - 0.5, 0, 25, rules.stages[-1].pictures[1], part) }}{% endfor %}</box>
{%- endmacro %}

{% macro count() -%}
{% set day = namespace(total=rules.stages[2].joker + 2 * rules.bonus) %}
<grid columns="4" gap="2.5" row-gap="3" padding="4 3" radius="3" fill="{{ cream }}">
  {%- for stage in rules.stages %}{% set shown = stage.pictures[(2, 1, 4, 1, 2, 0, 3)[loop.index0]] %}{% set day.total = day.total + shown.value %}
  <column gap="0.8">{{ thumbnail(shown, 17, 1.5) }}<text>{{ say("{name} : {n}", name=shown.name, n=shown.value) }}</text></column>
  {%- endfor %}
  <column gap="0.8"><image src="journee/art/joker.svg" height="17"/><text>{{ say("Un joker : {n}", n=rules.stages[2].joker) }}</text></column>
</grid>
<row height="15" padding="3 0 0 0" gap="1.5" valign="middle">
  <image src="journee/art/bonus.svg" width="11"/><image src="journee/art/bonus.svg" width="11"/>
  <text align="left" valign="middle">{{ say("Deux bonus : {n}", n=2 * rules.bonus) }}</text>
  <text width="56" height="11" radius="5.5" fill="{{ yellow }}" size="14" valign="middle">{{ say("Total : {n} points", n=day.total) }}</text>
</row>
{%- endmacro %}

{% macro steal() -%}
{% set best, own = first.pictures[0], first.pictures[3] %}
<box height="44" fill="{{ cream }}" radius="3">
  {{ joker(4, 5, 18, -6) }}{{ third(25, 4, 19, own, 1) }}{{ third(44, 4, 19, own, 2) }}{{ third(97, 4, 19, best, 3) }}
  <text x="66" y="5" width="28" height="4">{{ say("Ana chipe") }}</text>{{ arrow(68, 12, 24, 180) }}
  {{ arrow(68, 22, 24) }}<text x="66" y="25.5" width="28" height="4">{{ say("Ana donne") }}</text>
  {{ label(4, 33.5, 60, say("Ana a un joker et deux cartes d'une image à {n}\u00a0points.", n=own.value)) }}{{ label(80, 33.5, 42, say("Bob n'a qu'une carte d'une image à {n}\u00a0points.", n=best.value)) }}
</box>
{%- endmacro %}

{% macro stages() -%}
<column gap="1.5">
  <row gap="1.2" padding="0 1.5" size="11">
    {%- for value in rules.points %}<column><text>{{ value }}</text><row height="3">{{ stars(value, 3, ink) }}</row></column>{% endfor %}
  </row>
  {%- for stage in rules.stages %}
  <column radius="2" clip="yes" fill="{{ cream }}">
    <row height="4.6" padding="0 2" fill="{{ stage.colour }}" color="#fff">
      <text align="left" valign="middle">{{ stage.number }} · {{ stage.name }}</text>
      <text align="right" size="8" valign="middle">{{ say("Joker : {n}", n=stage.joker) }}{% if stage.bonus %} · {{ say("Bonus : {n}", n=stage.bonus) }}{% endif %}</text>
    </row>
    <row gap="1.2" padding="1 1.5 0.6 1.5">
      {%- for shown in stage.pictures %}<column gap="0.4">{{ thumbnail(shown, 11, 1) }}<text size="7.5">{{ shown.name }}</text></column>{% endfor %}
    </row>
  </column>
  {%- endfor %}
</column>
{%- endmacro %}

{% macro walk() %}<image src="journee/art/cover.svg" height="27" fit="cover" focus-y="0.9" radius="3"/>{% endmacro %}

{% set figures = {"walk": walk, "kinds": kinds, "setup": setup, "turn": turn, "picture": picture, "word": word, "count": count, "steal": steal, "stages": stages} %}
