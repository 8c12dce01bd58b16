{% from "common/form-parts.xml" import tick, option, blank, entry, advice %}
{% from "place/sheet-parts.xml" import header, panel, number %}
{% from "place/sheet-pawns.xml" import pawns, caption %}
{% set colour = game.data.rounds.defi.deep %}
<face width="195" height="132" bleed="0" color="{{ game.data.night }}">
  <form name="place/defi-sheet" x="4" y="4" right="4" bottom="4">
    {{ header("defi") }}
    {{ entry("name", say("Prénom"), 0, 18, 15, 125, colour, 9) }}
    {{ entry("card", say("Carte n°"), 130, 18, 16, 57, colour, 9) }}
    {{ caption(say("Pion"), 0, 29.6, 13) }}
    {{ pawns(15, 29.6, 111.6, colour) }}
    {{ option("role", "champion", say("Champion"), 131, 29.6, colour, say("Rôle"), size=9.5, width=18) }}
    {{ option("role", "challenger", say("Challenger"), 160, 29.6, colour, say("Rôle"), size=9.5, width=19) }}

    {{ panel(say("Mon choix"), "", 0, 37.4, 66, 64.6, colour) }}
    {{ panel(say("Duo ou Carré"), say("la lettre"), 68, 37.4, 49, 64.6, colour) }}
    {{ panel(say("mode.cash"), say("la réponse"), 119, 37.4, 68, 64.6, colour) }}
    {% for mode in ["duo", "carre", "cash"] %}
    <text x="{{ 10 + 18.5 * loop.index0 }}" y="43.6" width="18.4" height="3.6" size="8" align="center"><b>{{ say("mode." ~ mode) }}</b> {{ say("{n} {n:pt|pts}", n=rules.points[mode]) }}</text>
    {% endfor %}
    {% for letter in "ABCD" %}
    <text x="{{ 71 + 11 * loop.index0 }}" y="43.4" width="10" height="3.8" size="9" weight="bold" align="center">{{ letter }}</text>
    {% endfor %}
    {% for n in range(1, rules.questions.defi + 1) %}{% set y = 48.8 + 9.05 * loop.index0 %}
    {{ number(n, 3, y, colour) }}
    {% for mode in ["duo", "carre", "cash"] %}{{ tick("mode" ~ n, mode, 16.5 + 18.5 * loop.index0, y, colour, say("Question {n} : Duo, Carré ou Cash", n=n)) }}{% endfor %}
    {% for letter in "ABCD" %}{{ tick("q" ~ n, letter, 73.3 + 11 * loop.index0, y, colour, say("Question {n} : lettre", n=n)) }}{% endfor %}
    {{ blank("answer" ~ n, 121.5, y - 1.3, 63, 7.9, colour, say("Question {n} : réponse Cash", n=n)) }}
    {% endfor %}

    <text x="0" y="103.4" width="40" height="7.5" size="8" leading="1.05" valign="middle"><span size="125%" weight="black" uppercase="yes" tracking="0.06" color="{{ colour }}">{{ say("Le bluff") }}</span><br/>{{ say("pour le Champion seul") }}</text>
    <text x="42" y="103.4" width="53" height="8" size="9.5" weight="semibold" align="right" valign="middle">{{ say("Score du Challenger, selon moi") }}</text>
    {{ blank("guess", 97, 103.4, 20, 8, colour, say("Bluff : score annoncé")) }}
    {{ option("bluff", "accepted", say("Accepté"), 131, 104.7, colour, say("Bluff accepté ou refusé"), size=9.5) }}
    {{ option("bluff", "refused", say("Refusé"), 160, 104.7, colour, say("Bluff accepté ou refusé"), size=9.5, width=18) }}

    {{ advice(say("À chaque question, cochez d’abord Duo, Carré ou Cash, puis répondez sur la même ligne.")) }}
  </form>
</face>
