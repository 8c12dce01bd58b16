{#- The form of one level. The ledger of level 1 is long and narrow, so the territory stands beside it, not below. -#}
{% from "common/form-parts.xml" import tick, blank %}
{% from "le18/parts.xml" import treeline %}
{% from "le18/level-form-ledger.xml" import ledger, example_in_words %}
{% from "le18/level-form-territory.xml" import title, plan, legend, statement, burnt %}
{% set c = game.data.colours %}{% set rule = c.pine | mix("#fff", 0.3) %}
{% set level = card.level | number %}
{% set animal, colour = [["ecureuil", c.leaf], ["sanglier", c.terracotta], ["cerf", c.navy]][level - 1] %}
{% set wooded, arrived, out = say("Sur mon plan, toutes les cases vides sont boisées."), say("Mon jeton est sur une Arrivée."), say("Je suis hors jeu.") %}

{% macro next_sheet(x, y, width) -%}
<text x="{{ x }}" y="{{ y }}" width="{{ width - 12.5 }}" height="7.6" size="8" min-size="7" leading="1.05" valign="middle">{{ say("**Plus de place ?** Je prends une autre fiche et je la numérote :") }}</text>
{{ blank("page", x + width - 11, y, 11, 7.6, rule, say("Numéro de la fiche, à partir de la deuxième")) }}
{%- endmacro %}

{% macro reminder() -%}
<b>{{ say("Une ligne par lancer de dés.") if level == 1 else say("Une ligne par tour, même si je rejoue.") }}</b> {{ say("Rien à noter ? Je laisse la case vide. Une erreur ? Je gomme. Je n’écris pas sur les carrés noirs.") }}
{%- endmacro %}

<face width="195" height="264" bleed="0" color="{{ c.ink }}">
  <form name="le18/parcel-form" x="4" y="4" right="4" bottom="4">
    <text x="15" y="-0.5" width="101" height="9" font="poster" size="20" min-size="12" leading="1" color="{{ c.pine }}" valign="middle">{{ say("État des parcelles débroussaillées") }}</text>
    <rect x="119" y="0" width="34" height="8" radius="4" fill="{{ colour }}"/>
    <ellipse x="119.5" y="0.5" width="7" height="7" fill="{{ c.cream }}"/>
    <image src="le18/art/icons/{{ animal }}.svg" x="120.2" y="1.2" width="5.6" height="5.6"/>
    <text x="127" y="0" width="24.5" height="8" font="poster" size="10" min-size="6" leading="1" color="#fff" align="center" valign="middle">{{ game.title }} · {{ say("Niveau {n}", n=level) }}</text>

    <text x="15" y="9.6" width="14" height="9.4" size="10" weight="bold" valign="middle">{{ say("Prénom") }}</text>
    {{ blank("name", 29.5, 9.6, 52, 9.4, rule, say("Prénom")) }}
    <text x="82.5" y="11.6" width="19" height="7.4" size="8.5" leading="1" weight="bold" align="right" valign="bottom">{{ say("Combien de joueurs ?") }}</text>
    {% for seats in range(rules.players.min, rules.players.max + 1) %}{% set x = 104 + 7.3 * loop.index0 %}
    <text x="{{ x }}" y="9.2" width="5.2" height="3" size="8.5" leading="1" weight="semibold" align="center">{{ seats }}</text>
    {{ tick("players", seats, x, 13.8, rule, say("Nombre de joueurs"), 5.2) }}
    {% endfor %}

    {{ ledger(level, card.lines | number, 21) }}

    {% if level == 1 %}
    {{ title(say("Mon territoire"), say("En fin de partie, j’écris dans chaque case la lettre de sa pièce."), 136, 20.6, 51) }}
    {{ plan(135, 35, 7) }}
    {{ legend(138, 90, 49) }}
    {{ statement("all_wooded", wooded, 138, 129, 49) }}
    {{ statement("arrived", arrived, 138, 138, 49) }}
    {{ statement("out", out, 138, 147, 49) }}
    {{ burnt(138, 157.5, 49) }}
    {{ next_sheet(138, 176.5, 49) }}
    <column x="136" y="188" right="0" height="53.4" padding="2.5 3" gap="1" radius="2" fill="{{ c.cream }}" size="9" min-size="7" leading="1.15">
      <text font="poster" size="11" color="{{ c.terracotta }}">{{ say("L’exemple") }}</text>
      <text>{{ example_in_words(level) }}</text>
    </column>
    <box x="137" y="226.4" width="49" height="15">{{ treeline(49, 15, 15, c.sage) }}{{ treeline(49, 15, 8, c.grass) }}</box>
    <text x="15" right="15" bottom="0" height="11" size="8.5" align="center" valign="middle">{{ reminder() }}</text>
    {% else %}
    {{ plan(13, 197, 8) }}
    {{ title(say("Mon territoire"), say("En fin de partie, j’écris dans chaque case la lettre de sa pièce."), 75.5, 197.4, 44) }}
    {{ legend(75.5, 211.6, 40, 4.9) }}
    {{ statement("all_wooded", wooded, 75.5, 248, 44) }}
    {{ statement("arrived", arrived, 123, 197.4, 34) }}
    {{ statement("out", out, 158, 197.4, 29) }}
    {{ burnt(123, 206, 64, side_by_side=true) }}
    {{ next_sheet(123, 215.4, 64) }}
    <text x="123" y="224.6" right="0" height="18" padding="1 2.2" radius="2" fill="{{ c.cream }}" size="8" min-size="6.5" leading="1.08" valign="middle"><b color="{{ c.terracotta }}">{{ say("L’exemple") }}.</b> {{ example_in_words(level) }}</text>
    <text x="123" right="14" bottom="0" height="12" size="7.5" min-size="6.5" leading="1.08" valign="middle">{{ reminder() }}</text>
    {% endif %}
  </form>
</face>
