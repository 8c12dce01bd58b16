{% from "common/form-parts.xml" import heading, tick, option, blank, entry, advice %}
{% set ink = game.data.ink %}
<face width="195" height="132" bleed="0" color="{{ ink }}">
  <form name="journee/score-sheet" x="4" y="4" right="4" bottom="4">
    <polygon x="14.5" width="13" height="13" sides="12" inner="0.7" fill="{{ game.data.yellow }}" join="round"/>
    <ellipse x="17.4" y="2.9" width="7.2" height="7.2" fill="{{ game.data.cream }}"/>
    {% for x in [19.4, 21.8] %}<ellipse x="{{ x }}" y="5.2" width="0.8" height="1" fill="{{ ink }}"/>{% endfor %}
    <path x="19.3" y="7.3" d="M 0 0 C 0.8 1.5 2.6 1.5 3.4 0" stroke="{{ ink }}" stroke-width="0.35" cap="round"/>
    {{ heading(say("Mes points"), rules.stages[0].colour, ink, "round", x=30) }}
    <text x="82" y="3.5" width="14" height="10" size="10" font="round" valign="middle">{{ say("Prénom") }}</text>
    {{ blank("name", 97, 3.5, 54, 10, ink, say("Prénom"), 2) }}

    <text x="33" y="18.2" width="110" height="4.4" size="9" font="round">{{ say("Je coche l’image que j’ai finie à chaque étape.") }}</text>
    <text x="148" y="18.2" width="24" height="4.4" size="9" font="round" align="center">{{ say("Jokers") }}</text>
    <text x="173.4" y="18.2" width="13.6" height="4.4" size="9" font="round" align="center">{{ say("Bonus") }}</text>
    {% for stage in rules.stages %}{% set y = 23.4 + 11.2 * loop.index0 %}{% set colour = stage.colour %}{% set n = stage.number %}
    <box y="{{ y }}" width="187" height="10.2" radius="2.6" clip="yes"><rect width="30" fill="{{ colour | mix('#fff', 0.87) }}"/></box>
    <rect y="{{ y }}" width="187" height="10.2" radius="2.6" stroke="{{ colour | mix('#fff', 0.45) }}" stroke-width="0.3"/>
    <text x="1.8" y="{{ y + 1.7 }}" width="6.8" height="6.8" radius="3.4" fill="{{ colour }}" color="#fff" font="round" size="12" align="center" valign="middle">{{ n }}</text>
    <text x="10" y="{{ y + 1 }}" width="19.6" height="8.2" font="round" size="8.5" min-size="6" leading="1" color="{{ colour | mix('#000', 0.15) }}" valign="middle">{{ stage.name }}</text>
    {% for picture in stage.pictures %}{% set x = 33 + 23.2 * loop.index0 %}
    {{ tick("picture" ~ n, picture.value, x, y + 2.4, colour, say("Étape {n} : image", n=n)) }}
    <text x="{{ x + 7 }}" y="{{ y + 1.4 }}" width="14.6" height="4.4" font="round" size="10" leading="1" color="{{ colour }}" valign="middle">{{ picture.value }}</text>
    <text x="{{ x + 7 }}" y="{{ y + 5.5 }}" width="14.6" height="3.6" size="7.5" min-size="6" leading="1" valign="middle">{{ picture.name }}</text>
    {% endfor %}
    {% for x in [147.6, 173.4] %}<line x="{{ x }}" y="{{ y + 1.6 }}" height="7" y2="100%" stroke="{{ colour | mix('#fff', 0.45) }}" stroke-width="0.25"/>{% endfor %}
    {% for copy in range(1, rules.jokers_per_stage + 1) %}{{ tick("joker" ~ n ~ "_" ~ copy, "", 150 + 15.6 * loop.index0, y + 2.4, colour, say("Étape {n} : joker", n=n)) }}{% endfor %}
    <text x="156.9" y="{{ y + 2.4 }}" width="7.2" height="5.4" font="round" size="8" color="{{ colour }}" align="center" valign="middle">{{ stage.joker }}</text>
    {% if stage.bonus %}{{ tick("bonus" ~ n, "", 177.5, y + 2.4, colour, say("Étape {n} : bonus", n=n)) }}{% endif %}
    {% endfor %}

    {{ tick("last", "", 2.5, 104.3, ink, say("Dernier à finir")) }}
    <text x="10" y="103" width="125" height="8" size="8.5" valign="middle"><span font="round" size="112%">{{ say("Tous les autres ont fini avant moi :") }}</span> {{ say("l’étape {n} ne me rapporte rien.", n=rules.last_stage) }}</text>
    <text x="136" y="103" width="22" height="8" size="10" font="round" align="right" valign="middle">{{ say("Mon total") }}</text>
    {{ blank("total", 160, 102.6, 27, 8.2, ink, say("Total"), 2) }}
    {{ advice(say("Une feuille par joueur. Chaque joker vaut les points écrits entre ses cases ; chaque bonus vaut {n}.", n=rules.bonus)) }}
  </form>
</face>
