{#- The posters in the board's corners. They only remind: the game plays without them. -#}
{% from "le18/parts.xml" import c, price_list %}

{% macro poster(title, picture, focus=0.5) -%}
<box fill="{{ c.cream }}" radius="3" clip="yes">
  <image src="le18/art/vignettes/{{ picture }}.svg" height="50%" fit="cover" focus-y="{{ focus }}"/>
  <text y="50%" height="14" fill="{{ c.night }}" color="{{ c.cream }}" font="poster" size="22" min-size="12" leading="1" align="center" valign="middle">{{ title }}</text>
  <column x="7" right="7" bottom="4" height="36%" size="12.5" min-size="7" gap="1" valign="spread" leading="1.1">{{ caller() }}</column>
</box>
{%- endmacro %}

{% macro line(icon) -%}
<row gap="3" valign="middle"><image src="le18/art/icons/{{ icon }}.svg" width="11" height="11"/><text valign="middle">{{ caller() }}</text></row>
{%- endmacro %}

{% macro prices() %}{% call poster(say("Les prix"), "debroussaillage", 0.75) %}
{{ price_list(7.2) }}
{% endcall %}{% endmacro %}

{% macro goal() %}{% set p = rules.pieces %}{% call poster(say("Pour gagner"), "guetteur", 0.3) %}
{% call line("pin") %}{{ say("**Plus une case nue**, plus une flamme.") }}{% endcall %}
{% call line("bouclier") %}{{ say("**Tout l’équipement :** {firebreaks} pare-feu au moins, {water} points d’eau, {towers} tours de vigie, le village et la caserne.", firebreaks=p.firebreak.needed, water=p.water.needed, towers=p.tower.needed) }}{% endcall %}
{% call line("chouette") %}{{ say("Aux niveaux 2 et 3, **{n} zones**, chacune avec sa tour.", n=rules.levels[1].zones) }}{% endcall %}
{% call line("arrivee") %}{{ say("Votre jeton sur une case **Arrivée**.") }}{% endcall %}
{% endcall %}{% endmacro %}

{% macro fire() %}{% call poster(say("Au feu !"), "canadair", 0.05) %}
{% call line("flamme") %}{{ say("**Retournez** les parcelles touchées, côté flammes.") }}{% endcall %}
{% call line("goutte") %}{{ say("**Éteignez-les** avec vos cartes DÉFENSE : il vous faut une tour de vigie.") }}{% endcall %}
{% call line("feu-de-camp") %}{{ say("**Ce qui brûle encore est perdu**, et le feu gagne les cases voisines par un côté.") }}{% endcall %}
{% call line("bouclier") %}{{ say("Pare-feu, tours et eau **ne brûlent jamais**. L’eau protège les huit cases qui l’entourent.") }}{% endcall %}
{% endcall %}{% endmacro %}

{% macro alert() %}{% call poster(say("Et pour de vrai ?"), "appel", 0.2) %}
{% call line("flamme") %}{{ say("Un départ de feu ? Mettez-vous à l’abri et **appelez le 18 ou le 112**.") }}{% endcall %}
{% call line("depart") %}{{ say("Dites **où** est le feu, **ce qui** brûle et **qui** est menacé.") }}{% endcall %}
{% call line("megot") %}{{ say("En forêt, **ni mégot, ni barbecue, ni pétard**.") }}{% endcall %}
{% call line("voiture") %}{{ say("Laissez toujours **les pistes libres** pour les secours.") }}{% endcall %}
{% endcall %}{% endmacro %}
