{% from "common/form-parts.xml" import option, blank, entry, advice %}
{% from "place/sheet-parts.xml" import header, panel, number, worth %}
{% from "place/sheet-pawns.xml" import pawns, caption %}
{% set colour = game.data.rounds.compet.deep %}
{% macro rows(first, letters, x) -%}
  {% for n in range(first, first + 3) %}{% set y = 47.6 + 8.9 * loop.index0 %}
  {{ number(n, x + 3, y, colour) }}
  {% for letter in letters %}{{ option("q" ~ n, letter, letter, x + 15 + 23 * loop.index0, y, colour, say("Question {n}", n=n), size=12, width=6) }}{% endfor %}
  {% endfor %}
{%- endmacro %}
<face width="195" height="132" bleed="0" color="{{ game.data.night }}">
  <form name="place/compet-sheet" x="4" y="4" right="4" bottom="4">
    {{ header("compet") }}
    {{ entry("name", say("Prénom"), 0, 18, 15, 125, colour, 9) }}
    {{ entry("card", say("Carte n°"), 130, 18, 16, 57, colour, 9) }}
    {{ caption(say("Pion"), 0, 30.4, 13) }}
    {{ pawns(15, 30.4, 111.6, colour) }}
    {{ caption(say("Départ"), 130, 30.4, 14) }}
    {% for square in rules.start_squares %}
    {{ option("start", square, square | french, 146 + 14.4 * loop.index0, 30.4, colour, say("Case de départ"), width=5.6) }}
    {% endfor %}

    {{ panel(say("mode.duo"), worth("duo"), 0, 39.2, 72, 34.2, colour) }}
    {{ rows(1, "AB", 0) }}
    {{ panel(say("mode.carre"), worth("carre"), 75, 39.2, 112, 34.2, colour) }}
    {{ rows(4, "ABCD", 75) }}

    {{ panel(say("mode.cash"), worth("cash"), 0, 75.8, 87, 34.7, colour) }}
    {% for n in [7, 8] %}{% set y = 83.6 + 13.2 * loop.index0 %}
    {{ number(n, 3, y + 3, colour) }}
    {{ blank("q" ~ n, 11, y, 73, 11.4, colour, say("Question {n}", n=n)) }}
    {% endfor %}

    {{ panel(say("mode.super_cash"), say("+{won} ou {lost} points", won=rules.points.super_cash, lost=rules.super_cash_penalty), 90, 75.8, 97, 34.7, game.data.gold | mix("#c80", 0.4)) }}
    <text x="93" y="82.7" width="91" height="4" size="8.5">{{ say("Cochez le numéro de votre question, puis écrivez votre réponse.") }}</text>
    {% for n in rules.super_cash_questions %}
    {{ option("super_question", n, n, 93 + 15.6 * loop.index0, 88.8, colour, say("Numéro de la question Super Cash"), size=11, width=5.5) }}
    {% endfor %}
    {{ blank("super_answer", 93, 96.8, 91, 11.4, colour, say("Réponse Super Cash")) }}

    {{ advice(say("Duo et Carré : cochez la lettre de votre réponse. Cash : écrivez-la dans le cadre.")) }}
  </form>
</face>
