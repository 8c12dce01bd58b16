{#- A card with a `level` gets that level's form. One with none gets the form of release 0.1, for all three. -#}
{% from "common/form-parts.xml" import heading, tick, option, blank, entry, advice %}
{% set c = game.data.colours %}{% set rule = c.pine | mix("#fff", 0.3) %}{% set tint = c.sage | mix("#fff", 0.72) %}
{% set lines = 11 %}{% set pitch = 7.2 %}{% set top = 58.6 %}
{#- The ledger's columns: field, heading, width, and the values to tick; with none, it is written in. -#}
{% set columns = [
  ["dice", "Dés", 8, []], ["income", "Revenu", 18, []],
  ["parcel", "Parcelles", 10.5, []], ["firebreak", "Pare-feu", 10.5, []], ["water", "Eau", 13.4, [1, 2]], ["tower", "Tours", 19.4, [1, 2, 3]],
  ["village", "Village", 10.4, [""]], ["station", "Caserne", 10.4, [""]], ["card", "Cartes", 10.4, []],
  ["fines", "Dues", 15, []], ["sold", "Vendues", 9.6, []],
  ["lost", "Parc.", 7.4, []], ["lost_village", "Vill.", 7.4, [""]], ["lost_station", "Cas.", 7.4, [""]],
  ["parcels", "Parc.", 7.7, []], ["cash", "Caisse", 17, []]] %}
{% macro left(index) %}{{ 4.5 + columns[:index] | map(attribute=2) | sum }}{% endmacro %}
{% macro band(title, first, last, y=35) -%}
<text x="{{ left(first) | number + 0.25 }}" y="{{ y }}" width="{{ left(last) | number - left(first) | number - 0.5 }}" height="4.8" radius="1" fill="{{ tint }}" font="poster" size="8.5" color="{{ c.pine }}" align="center" valign="middle">{{ title }}</text>
{%- endmacro %}
{% macro scale(name, words, values, x, y, indent) -%}
<text x="{{ x }}" y="{{ y }}" width="{{ indent - 1.6 }}" height="4.4" size="9" min-size="7" weight="bold" align="right" valign="middle">{{ words }}</text>
{% for value in values %}
{{ tick(name, value, x + indent + 7 * loop.index0, y, rule, words, 4.4) }}
<text x="{{ x + indent + 7 * loop.index0 }}" y="{{ y - 4.4 }}" width="4.4" height="2.7" size="7.5" leading="1" weight="semibold" align="center">{{ value }}</text>
{% endfor %}
{%- endmacro %}
{% macro title(words, note, y) -%}
<row y="{{ y }}" height="6" gap="2.5">
  <text width="auto" font="poster" size="12" uppercase="yes" color="{{ c.terracotta }}" valign="middle">{{ words }}</text>
  <text size="8" min-size="7" valign="middle">{{ note }}</text>
</row>
{%- endmacro %}
{% macro map(piece, name, art, x, y) -%}
<image src="le18/art/tiles/{{ art }}.svg" x="{{ x + 2.9 }}" y="{{ y }}" width="3.8" height="3.8" radius="0.7"/>
<text x="{{ x + 8.2 }}" y="{{ y }}" width="35" height="3.9" font="poster" size="9" leading="1" color="{{ c.pine }}" valign="middle">{{ name }}</text>
{% for column in rules.territory.columns %}{% set across = x + 2.9 + 6 * loop.index0 %}
<text x="{{ across }}" y="{{ y + 4 }}" width="4" height="2.4" size="6" leading="1" align="center">{{ column }}</text>
<text x="{{ x - 0.7 }}" y="{{ y + 7.8 + 6 * loop.index0 }}" width="2" height="4" size="6" align="right" valign="middle">{{ loop.index }}</text>
{% for row in range(1, rules.territory.side + 1) %}{{ tick(piece ~ "_" ~ column ~ row, "", across, y + 7.8 + 6 * loop.index0, rule, say("{piece} en {square}", piece=name, square=column ~ row), 4) }}{% endfor %}
{% endfor %}
{%- endmacro %}
{% if card is defined and card.level is defined %}{% include "le18/level-form.xml" %}{% else %}
<face width="195" height="264" bleed="0" color="{{ c.ink }}">
  <form name="le18/parcel-form" x="4" y="4" right="4" bottom="4">
    <image src="le18/art/icons/pin.svg" x="14" width="13" height="13"/>
    {{ heading(say("État des parcelles débroussaillées"), c.pine, c.terracotta, "poster", x=29) }}
    {{ entry("name", say("Prénom"), 0, 18, 15, 60, rule, 9) }}
    {{ scale("level", say("Niveau"), rules.levels | map(attribute="number"), 61, 22.6, 13.5) }}
    {{ scale("players", say("Joueurs"), range(rules.players.min, rules.players.max + 1), 94.5, 22.6, 15) }}
    {{ scale("page", say("Fiche"), [1, 2, 3], 157.4, 22.6, 11.2) }}

    {{ title(say("Les comptes"), say("Une ligne par tour, coups rejoués compris (niveau 1 : par lancer). Rien à noter ? Laissez vide. Plus de place ? Prenez une fiche 2."), 28.4) }}
    {{ band(say("Début du tour"), 0, 2) }}{{ band(say("Achats"), 2, 9) }}{{ band(say("Amendes"), 9, 11, 48.4) }}{{ band(say("Brûlé"), 11, 14, 48.4) }}{{ band(say("Il me reste"), 14, 16, 48.4) }}
    {% for words, table in [[say("Niveau 1, en points de dé"), "pips"], [say("{least} à {most} joueurs, en francs", least=rules.players.min, most=rules.small_table), "small"], [say("{least} à {most} joueurs, en francs", least=rules.small_table + 1, most=rules.players.max), "large"]] %}
    {% set y = 40.5 + 3.7 * loop.index0 %}
    <text y="{{ y }}" width="29.8" height="3.7" size="7" min-size="6" weight="semibold" align="right" valign="middle">{{ words }}</text>
    <line x="1" y="{{ y + 3.7 }}" width="{{ left(9) | number - 1.3 }}" stroke="{{ c.sage }}" stroke-width="0.15"/>
    {% for index in range(2, 9) %}{% set piece = columns[index][0] %}
    <text x="{{ left(index) }}" y="{{ y }}" width="{{ columns[index][2] }}" height="3.7" size="7" min-size="6" align="center" valign="middle">
      {%- if piece == "card" %}{{ "—" if table == "pips" else rules.card_price[table] | numeral }}
      {%- else %}{{ (rules.pieces[piece].pips if table == "pips" else rules.pieces[piece].price[table]) | numeral }}{% endif -%}
    </text>
    {% endfor %}
    {% endfor %}
    {% set first, second, third = rules.levels %}
    <text x="{{ left(9) | number + 1.5 }}" y="35" height="12.6" size="7" min-size="6" leading="1.08" valign="middle">{{ say("**Niveau 1 :** {sum} F au départ, pour les amendes.", sum=first.cash) }}<br/>{{ say("**Niveau 2 :** {small} F par tour ({large} F dès {n} joueurs).", small=second.income.small, large=second.income.large, n=rules.small_table + 1) }}<br/>{{ say("**Niveau 3 :** {sum} F au départ, puis {income} F par parcelle.", sum=third.cash, income=third.income_per_parcel) }}<br/>{{ say("**Revente :** {sum} F la parcelle, pour payer une amende.", sum=rules.resale) }}</text>

    {% for n in range(1, lines + 1) %}
    <text y="{{ top + pitch * loop.index0 }}" width="3.8" height="6.4" size="7.5" weight="bold" color="{{ c.pine }}" align="right" valign="middle">{{ n }}</text>
    {% endfor %}
    {% for name, words, width, values in columns %}{% set x = left(loop.index0) | number %}{% set start = x + (width + 2 - 6 * values | length) / 2 %}
    <text x="{{ x - 0.5 }}" y="{{ top - (6.4 if values | length > 1 else 4.2) }}" width="{{ width + 1 }}" height="3.4" size="6.5" min-size="6" weight="bold" color="{{ c.pine }}" align="center" valign="middle">{{ say(words) }}</text>
    {% for value in values if value %}<text x="{{ start + 6 * loop.index0 }}" y="{{ top - 3.1 }}" width="4" height="2.6" size="7" leading="1" align="center">{{ value }}</text>{% endfor %}
    {% for n in range(1, lines + 1) %}{% set y = top + pitch * loop.index0 %}{% set field, label = "t" ~ n ~ "_" ~ name, say("Ligne {n} : {heading}", n=n, heading=say(words)) %}
    {% for value in values %}{{ tick(field, value, start + 6 * loop.index0, y + 1.2, rule, label, 4) }}
    {% else %}{{ blank(field, x + 0.4, y, width - 0.8, 6.4, rule, label, 0.6) }}{% endfor %}
    {% endfor %}
    {% endfor %}

    {{ title(say("Mon territoire"), say("En fin de partie, cochez sur chaque plan les cases où se trouve la pièce. Une tour est toujours sur une parcelle boisée."), 138) }}
    {% for piece, art in [["firebreak", "firebreak"], ["water", "lake"], ["tower", "tower"], ["village", "village"], ["station", "station"], ["fire", "fire"], ["parcel", "forest"]] %}
    {{ map(piece, say("Parcelle en feu") if piece == "fire" else rules.pieces[piece].name, art, 0.7 + 47.8 * (loop.index0 % 4), 144.8 + 49.6 * (loop.index0 // 4)) }}
    {% endfor %}
    <rect x="143.5" y="194.4" width="43.5" height="47.8" radius="2" stroke="{{ c.terracotta }}" stroke-width="0.3"/>
    {% for name, words in [["all_wooded", say("Toutes les cases que je n’ai pas cochées sont boisées.")], ["arrived", say("Mon jeton est sur une case Arrivée.")], ["out", say("Je suis hors jeu.")]] %}
    {{ tick(name, "", 146.5, 200.4 + 15.2 * loop.index0, c.terracotta, words) }}
    <text x="154" y="{{ 196.1 + 15.2 * loop.index0 }}" width="31.5" height="14" size="9" leading="1.05" weight="semibold" valign="middle">{{ words }}</text>
    {% endfor %}
    {{ advice() }}
  </form>
</face>
{% endif %}
