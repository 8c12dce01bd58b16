{#- The booklet's drawings. -#}
{% from "common/booklet.xml" import prose %}
{% from "le18/parts.xml" import c, grounds, maroon, medal, pictures, tile, kit as tiles %}
{% from "le18/card-front.xml" import front %}
{% from "le18/track-square.xml" import square %}

{#- Rows of the sheet's letters, as tiles of side `s` with their coordinates. -#}
{% macro land(drawing, s, shelter=true) -%}
{% set drawn = {"F": "forest", "T": "tower", "P": "firebreak", "E": "lake", "V": "village", "C": "station", "*": "fire"} %}
{% set n = drawing.rows | length %}{% set columns = rules.territory.columns %}
<box width="{{ n * s + 5.2 }}" height="{{ n * s + 5.2 }}" radius="1.5" fill="{{ c.pine }}" size="7" weight="bold" leading="1" color="#fff" align="center">
  {% for k in range(n) %}
  <text x="{{ 4 + k * s }}" width="{{ s }}" height="4" valign="middle">{{ columns[k] }}</text>
  <text y="{{ 4 + k * s }}" width="4" height="{{ s }}" valign="middle">{{ k + 1 }}</text>
  {% endfor %}
  <box x="4" y="4" width="{{ n * s }}" height="{{ n * s }}" fill="{{ c.cream }}">
    {% set letters = drawing.rows | join %}
    {% for letter in letters %}{% if letter in drawn %}
    {% set picture = "well" if letter == "E" and "E" in letters[:loop.index0] else drawn[letter] %}
    {{ tile(picture, s - 0.3, loop.index0 % n * s + 0.15, loop.index0 // n * s + 0.15) }}
    {% endif %}{% endfor %}
    {% for letter in letters %}{% if shelter and letter == "E" %}{% set x, y = loop.index0 % n, loop.index0 // n %}
    {% for paint, dash in [("#fff", ""), (c.navy, "1.5 1")] %}
    <rect x="{{ [x - 1, 0] | max * s }}" y="{{ [y - 1, 0] | max * s }}" right="{{ [n - x - 2, 0] | max * s }}" bottom="{{ [n - y - 2, 0] | max * s }}" radius="1" stroke="{{ paint }}" stroke-width="{{ 0.6 if dash else 1 }}" dash="{{ dash }}"/>
    {% endfor %}
    {% endif %}{% endfor %}
    {% for name, size in drawing.get("zones", {}).items() %}
    <text x="{{ columns.index(name[0]) * s + 0.4 }}" y="{{ ((name[1] | number) - 1) * s + 0.4 }}" width="{{ s - 0.8 }}" height="{{ s - 0.8 }}" radius="{{ s / 2 - 0.4 }}" fill="#fff" stroke="{{ c.night }}" color="{{ c.night }}" size="9" valign="middle">{{ size }}</text>
    {% endfor %}
  </box>
</box>
{%- endmacro %}

{% macro lands(drawings, s, shelter) -%}
<row gap="2" align="center">
  {% for drawing in drawings %}<column gap="1.2">{{ land(drawing, s, shelter) }}<text size="8.5" leading="1.1">{{ prose(drawing.title) }}</text></column>{% endfor %}
</row>
{%- endmacro %}

{% macro spread() %}{{ lands(piece.spread, 6.9, true) }}{% endmacro %}

{% macro zones() %}{{ lands(piece.zones, 7.8, false) }}{% endmacro %}

{% macro territory() -%}
{% set p = rules.pieces %}
<row gap="4">
  {{ land(piece.model, 11) }}
  <column valign="spread" size="9" leading="1.05">
    {% for name, count, words in [("parcel", p.parcel.share, "parcelles au plus"), ("firebreak", p.firebreak.needed, "pare-feu au moins"), ("water", p.water.needed, "points d’eau : plan d’eau et puits"), ("tower", p.tower.needed, "tours de vigie"), ("village", p.village.needed, "village"), ("station", p.station.needed, "caserne")] %}
    <row gap="2">{{ tile(pictures[name], 10.5) }}<text valign="middle">{{ say("**{n}** " ~ words, n=count) }}</text></row>
    {% endfor %}
  </column>
</row>
{%- endmacro %}

{% macro kit() -%}
<column gap="4" size="9">
  {{ tiles(20) }}
  <row gap="4">
    {% for side, art, count in [(say("side.defence"), "pompiers", rules.cards.defence), (say("side.attack"), "mistral", rules.cards.attack)] %}
    <box height="36" radius="2" clip="yes">
      <image src="le18/art/vignettes/{{ art }}.svg" bottom="5.5" fit="cover" focus-y="0.8"/>
      <text bottom="0" height="5.5" fill="{{ c.navy if loop.first else maroon }}" color="#fff" align="center" valign="middle">{{ say("**{n}** cartes {side}", n=count, side=side) }}</text>
    </box>
    {% endfor %}
  </row>
</column>
{%- endmacro %}

{#- The board in small, with its three panels drawn apart. -#}
{% macro setup() -%}
<box height="82" size="8.5" leading="1.1">
  {% for x, width in [(17, 21), (42, 40), (86, 21)] %}<rect x="{{ x }}" width="{{ width }}" radius="1" fill="{{ c.pine }}"/>{% endfor %}
  {% for x in [40, 84] %}<line x="{{ x }}" y2="100%" stroke="{{ c.ink }}" dash="1.5 1"/>{% endfor %}
  {% for x, y in [(43, 62), (43, 1.5), (62.5, 1.5), (62.5, 62), (18.2, 41.5), (18.2, 22), (87.3, 22), (87.3, 41.5)] %}
  {% set colour = game.data.territories[loop.index0].colour %}
  <box x="{{ x }}" y="{{ y }}" width="18.5" height="18.5" radius="0.8" fill="{{ colour }}">
    <rect x="1.2" y="1.2" width="16.1" height="16.1" fill="{{ c.cream }}"/>
    <path x="1.2" y="1.2" stroke="{{ c.ochre }}" stroke-width="0.15" d="{% for k in range(1, 7) %}M {{ k * 2.3 }} 0 v 16.1 M 0 {{ k * 2.3 }} h 16.1 {% endfor %}"/>
    {{ medal(loop.index, colour, 4.75, 4.75, 9) }}
  </box>
  {% endfor %}
  {% for x, y, art in [(18.2, 1.5, "canadair"), (87.3, 1.5, "appel"), (18.2, 62, "guetteur"), (87.3, 62, "debroussaillage")] %}
  <image src="le18/art/vignettes/{{ art }}.svg" x="{{ x }}" y="{{ y }}" width="18.5" height="18.5" fit="cover" focus-x="0.3" radius="0.8"/>
  {% endfor %}
  <box x="43" y="22" width="38" height="38">
    <image src="le18/art/landscape.svg" x="4.5" y="4.5" right="4.5" bottom="4.5"/>
    {% set count = rules.track | length %}
    {% for quarter in range(4) %}{% set spots = rules.track[quarter * count // 4:(quarter + 1) * count // 4] %}{% set pitch = 29 / [(spots | length) - 1, 1] | max %}
    <box rotate="{{ quarter * 90 }}">
      {% for spot in spots %}<rect x="{{ 33.5 - loop.index0 * pitch }}" y="33.5" width="{{ 4.5 if loop.first else pitch }}" fill="{{ grounds[spot.type] }}" stroke="{{ c.night }}" stroke-width="0.2"/>{% endfor %}
    </box>
    {% endfor %}
    <text x="12.5" y="19.5" width="13" height="9" radius="0.8" fill="{{ c.navy }}" stroke="{{ c.cream }}" color="#fff" font="poster" align="center" valign="middle">{{ say("TALON") }}</text>
  </box>
  <text width="15" align="right" valign="middle">{{ say("**Volet**, dès {n}\u00a0joueurs", n=rules.small_table + 1) }}</text>
  <text x="109" valign="middle">{{ say("**Volet**, dès {n}\u00a0joueurs", n=rules.small_table + 1) }}</text>
</box>
{%- endmacro %}

{% macro track() -%}
<box height="38">
  {% for type in ["fire", "penalty", "replay", "calm", "arrival"] %}
  {% set x = loop.index0 * 24 %}{% set width = 28 if loop.last else 24 %}
  {% for spot in (rules.track | selectattr("type", "==", type) | list)[:1] %}{{ square(spot, width, 38, x) }}{% endfor %}
  {% endfor %}
</box>
{%- endmacro %}

{% macro card() -%}
<row gap="5">
  <box width="{{ game.data.card.width }}" height="{{ game.data.card.height }}" radius="3" clip="yes">{{ front(rules.cards.kinds[0]) }}</box>
  <column valign="spread" gap="1">
    {% for line in piece.beside_card %}
    <row gap="2"><image src="le18/art/icons/{{ loop.cycle('goutte', 'flamme', 'bouclier', 'chouette') }}.svg" width="8" height="8"/><text>{{ prose(line) }}</text></row>
    {% endfor %}
  </column>
</row>
{%- endmacro %}

{#- Three ways to spend one roll. -#}
{% macro pips() -%}
<row gap="3" align="center">
  {% for name in ["village", "tower", "water"] %}{% set item = rules.pieces[name] %}{% set rest = [(piece.roll | number) - item.pips, 0] | max // rules.pieces.parcel.pips %}
  <column fill="{{ c.cream }}" radius="2" padding="2" gap="1.2">
    <row gap="1.5" valign="middle">{{ tile(pictures[name], 10) }}<text width="auto" font="poster" size="13" valign="middle">+ {{ rest }} ×</text>{{ tile("forest", 10) }}</row>
    <text size="8.5">{{ say("{piece} et {n} {n:parcelle|parcelles}", piece=item.name, n=rest) }}</text>
  </column>
  {% endfor %}
</row>
{%- endmacro %}
