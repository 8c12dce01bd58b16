{#- What the cards, the booklet and the box have in common. -#}
{% set ink, cream, yellow = game.data.ink, game.data.cream, game.data.yellow %}

{% macro art(name) %}journee/art/pictures/{{ name }}.svg{% endmacro %}
{% macro emblem(stage) %}journee/art/stages/{{ stage }}.svg{% endmacro %}

{#- A whole picture in small. A word keeps its letters, which fill the dark band under its scene. -#}
{% macro thumbnail(picture, height, radius) -%}
<box height="{{ height }}">
  <image src="{{ art(picture.art) }}" fit="cover" radius="{{ radius }}"/>
  <row y="62%" height="34%" padding="0 1.5" size="{{ height * 0.72 }}" leading="0.8" color="{{ cream }}" align="center">
    {%- for letters in picture.letters %}{% for letter in letters %}<text valign="middle">{{ letter }}</text>{% endfor %}{% endfor %}
  </row>
</box>
{%- endmacro %}

{#- A star for each hundred points, for those who cannot read figures yet. -#}
{% macro stars(value, side, colour) -%}
{% for _ in range(value // 100) %}<polygon sides="5" inner="0.52" width="{{ side }}" height="{{ side * 0.95 }}" fill="{{ colour }}"/>{% endfor %}
{%- endmacro %}

{#- Rays from (cx, cy), for a clipped box no more than 300 mm across. -#}
{% macro rays(cx, cy, colour) -%}
<path fill="{{ colour }}" d="{% for ray in range(12) %}{% set angle = ray * 30 + 7.5 %}M {{ cx }} {{ cy }} l {{ 300 * cos(angle) }} {{ 300 * sin(angle) }} L {{ cx + 300 * cos(angle + 15) }} {{ cy + 300 * sin(angle + 15) }} Z {% endfor %}"/>
{%- endmacro %}

{#- The game's name on a ribbon, which stands out on a pale sky as on a dark one. -#}
{% macro banner(x, y, width, height) -%}
{% set tail, drop = height * 0.42, height * 0.2 %}
<box x="{{ x }}" y="{{ y }}" width="{{ width }}" height="{{ height }}">
  {%- for edge, way in ((0, 1), (width, -1)) %}
  <polygon fill="{{ yellow }}" stroke="{{ ink }}" stroke-width="{{ height / 40 }}" join="round" points="{{ edge + way * tail }},{{ drop * 1.6 }} {{ edge - way * tail * 0.7 }},{{ drop * 1.6 }}
    {{ edge - way * tail * 0.25 }},{{ height / 2 + drop * 1.2 }} {{ edge - way * tail * 0.7 }},{{ height + drop * 0.8 }} {{ edge + way * tail }},{{ height + drop * 0.8 }}"/>
  {%- endfor %}
  <text fill="{{ cream }}" stroke="{{ ink }}" stroke-width="{{ height / 40 }}" radius="{{ height / 7 }}" padding="{{ height / 14 }} {{ height / 6 }}" font="round" size="{{ height * 1.25 }}" min-size="8"
        leading="0.98" color="{{ ink }}" align="center" valign="middle">{{ game.title }}</text>
</box>
{%- endmacro %}

{% macro facts(size) -%}
<row gap="{{ size / 4 }}" align="center" font="round" size="{{ size }}" color="{{ ink }}" height="{{ size * 0.72 }}">
  {%- for fact in (say("{players} joueurs", players=game.players), game.age, game.duration) %}
  <text width="auto" padding="0 {{ size * 0.33 }}" radius="{{ size * 0.36 }}" fill="{{ yellow }}" valign="middle">{{ fact }}</text>
  {%- endfor %}
</row>
{%- endmacro %}

{#- The seven emblems in a line. -#}
{% macro day(side, gap) -%}
<row gap="{{ gap }}" align="center" height="{{ side }}">
  {%- for stage in rules.stages %}<image src="{{ emblem(stage.number) }}" width="{{ side }}"/>{% endfor %}
</row>
{%- endmacro %}
