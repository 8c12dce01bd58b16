{#- The pad of a game that has a `kind: scoring` file: one player's sheet. Its colours are `game.data.pad.main` and
    `game.data.pad.ink`, if the game has them, and its type `game.data.pad.font`. It takes half a page if that is enough. -#}
{% from "common/form-parts.xml" import heading, tick, option, blank, advice %}
{% set look = game.data.get("pad", {}) %}
{% set main, ink, font = look.get("main", "#23406e"), look.get("ink", "#1d2433"), look.get("font", "round") %}
{% set tint, edge = main | mix("#fff", 0.9), main | mix("#fff", 0.55) %}
{% set rows = (rules.fields | length + rules.columns - 1) // rules.columns %}
{% set total_rows = (rules.values | length + 3) // 4 %}
{% set top, foot = 19, 17 + 17 * total_rows %}
{% set height = 124 if top + 11 * rows + foot <= 124 else 269 %}
{% set step = [(height - top - foot) / rows, 15] | min %}
{% set width = (187 - 3 * (rules.columns - 1)) / rules.columns %}
{#- A value has no title to translate in the file, so its name and its sum count as fixed words. -#}
{% set field_keys = rules.fields | map(attribute="key") | list %}
{% set label = 55 if rules.columns == 1 else 50 %}

{% macro boxes(field, x, y, room, high) %}
  {% if field.kind == "check" %}
  {{ option(field.key, "", say("oui"), x + 1, y + (high - 5.4) / 2, main, field.title) }}
  {% elif field.kind == "options" %}{% set pitch = [room / field.options | length, 30 if field.options[0].label[-1] is not in "0123456789" else 16] | min %}
  {% for each in field.options %}{% set left = x + 1 + pitch * loop.index0 %}
  {{ tick(field.key, each.value, left, y + (high - 5) / 2, main, field.title, 5) }}
  <text x="{{ left + 6.5 }}" y="{{ y + (high - 5) / 2 }}" width="{{ pitch - 8 }}" height="5" size="9.5" min-size="5" weight="semibold" leading="1" valign="middle">{{ say(each.label) }}</text>
  {% endfor %}
  {% else %}{% set pitch = room if field.kind == "text" else [room / field.boxes | length, 27] | min %}
  {% for name in field.boxes %}{{ blank(name, x + pitch * loop.index0, y + 1, pitch - 1.6, high - 2, main, field.title, 1.6) }}{% endfor %}
  {% endif %}
{% endmacro %}

<face width="195" height="{{ height + 8 }}" bleed="0" color="{{ ink }}">
  <form name="{{ game.game }}/score-sheet" x="4" y="4" right="4" bottom="4">
    <text x="15" y="0" width="66" height="3.6" size="7.5" min-size="5" weight="bold" uppercase="yes" tracking="0.08">{{ say("Feuille de points") }}</text>
    <text x="15" y="3.4" width="66" height="10.5" size="22" min-size="6" font="{{ font }}" leading="1" color="{{ main }}" valign="middle">{{ game.title }}</text>
    <text x="82" y="3.5" width="14" height="10" size="10" min-size="6" font="{{ font }}" valign="middle">{{ say("Prénom") }}</text>
    {{ blank("name", 97, 3.5, 54, 10, ink, say("Prénom"), 2) }}

    {% for field in rules.fields %}
    {% set x, y, high = (width + 3) * (loop.index0 // rows), top + step * (loop.index0 % rows), step - 1 %}
    <box x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ high }}" radius="2.6" clip="yes"><rect width="{{ label }}" fill="{{ tint }}"/></box>
    <rect x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ high }}" radius="2.6" stroke="{{ edge }}" stroke-width="0.3"/>
    <text x="{{ x + 3 }}" y="{{ y + 0.6 }}" width="{{ label - 5 }}" height="{{ high - 1.2 }}" size="11.5" min-size="5" leading="1" valign="middle"><span font="{{ font }}" color="{{ main }}">{{ field.title }}</span>
      {%- if field.description %}<br/><span size="68%">{{ field.description }}</span>{% endif %}</text>
    {{ boxes(field, x + label + 2, y, width - label - 3, high) }}
    {% endfor %}

    {% set below = top + step * rows + 0.5 %}
    {% for line in rules.values | batch(4) %}{% set y, pitch = below + 17 * loop.index0, 189 / ([line | length, 3] | max) %}
    {% for value in line %}{% set x, is_main = 189 - pitch * loop.revindex, value.key == rules.ranking[0].key %}
    <rect x="{{ x }}" y="{{ y }}" width="{{ pitch - 22 }}" height="14.5" radius="2.6" fill="{{ main if is_main else tint }}"/>
    <text x="{{ x + 1.5 }}" y="{{ y + 0.8 }}" width="{{ pitch - 25 }}" height="12.9" size="{{ 13 if is_main else 10.5 }}" min-size="5" leading="1" align="center" valign="middle" color="{{ '#fff' if is_main else main }}"><span font="{{ font }}">{{ say(value.title) }}</span>
      {%- if value.sum %}<br/><span size="{{ 55 if is_main else 68 }}%" color="{{ '#fff' if is_main else ink }}">{{ say(value.sum) }}</span>{% endif %}</text>
    {{ blank(value.key, x + pitch - 21, y, 19, 14.5, main, say(value.title), 2.6) }}
    {% endfor %}
    {% endfor %}

    <text x="15" right="15" bottom="10.5" height="5" size="9" min-size="5" align="center" valign="middle">
      {%- for key in rules.ranking[:3] %}{{ " " if not loop.first }}{{ [say("Pour gagner :"), say("À égalité :"), say("Puis :")][loop.index0] }} <b>{{ key.title if key.key in field_keys else say(key.title) }}</b>, {{ say("le plus bas") if key.lowest_wins else say("le plus haut") }}.{% endfor -%}
    </text>
    {{ advice(say("Une feuille par joueur. Écrivez les nombres en chiffres.")) }}
  </form>
</face>
