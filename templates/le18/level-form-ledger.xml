{#- The ledger of a level's form: its headings and prices, a worked line, and the lines to fill in. -#}
{% from "common/form-parts.xml" import tick, blank %}
{% from "le18/parts.xml" import tile, pictures, francs %}
{% set c = game.data.colours %}{% set rule = c.pine | mix("#fff", 0.4) %}
{% set pen = c.lake | mix(c.navy, 0.35) %}
{% set pitch, gap, margin = 7.6, 1, 4.5 %}
{% set ticked = ["village", "station"] %}
{% set headings = {
  "dice": "Dés", "income": "Revenu", "parcel": "Parcelles", "firebreak": "Pare-feu", "water": "Eau", "tower": "Vigies",
  "village": "Village", "station": "Caserne", "card": "Cartes", "fines": "Amendes", "sold": "Vendues", "lost": "Brûlées",
  "parcels": "Parcelles", "cash": "Argent"} %}

{#- For each level, the groups of columns: a title, a colour, and each column's width. -#}
{% set groups = [
  [["Je fais", c.sky, {"dice": 10}],
   ["Je prends", c.sage, {"parcel": 10.4, "firebreak": 9.8, "water": 8.4, "tower": 8.4, "village": 8.8, "station": 9.2}],
   ["Je perds", c.salmon, {"fines": 18.6, "lost": 10}],
   ["Il me reste", c.yellow, {"parcels": 10.4, "cash": 21}]],
  [["Je touche", c.sky, {"income": 25}],
   ["J’achète", c.sage, {"parcel": 12.5, "firebreak": 12, "water": 11.5, "tower": 11.5, "village": 11, "station": 11}],
   ["Je perds", c.salmon, {"fines": 22, "sold": 11.5, "lost": 11.5}],
   ["Il me reste", c.yellow, {"parcels": 12, "cash": 28}]],
  [["Je touche", c.sky, {"income": 24}],
   ["J’achète", c.sage, {"parcel": 11.5, "firebreak": 10.5, "water": 10, "tower": 10, "village": 10, "station": 10.5, "card": 10.5}],
   ["Je perds", c.salmon, {"fines": 21.5, "sold": 11, "lost": 11}],
   ["Il me reste", c.yellow, {"parcels": 11.5, "cash": 27.5}]]] %}

{#- The worked line of each level: a first turn at a small table, with a tower, a fine and a fire. -#}
{% set parcel, tower = rules.pieces.parcel, rules.pieces.tower %}{% set fine = rules.resale %}
{% set first, second, third = rules.levels %}
{% set planted = (third.cash - tower.price.small) // parcel.price.small %}
{% set left = third.cash - tower.price.small - planted * parcel.price.small %}
{% set sold = 1 if left < fine else 0 %}
{% set examples = [
  {"dice": 4 * parcel.pips + tower.pips, "parcel": 4, "tower": 1, "fines": fine, "lost": 1, "parcels": 3, "cash": first.cash - fine},
  {"income": second.income.small, "parcel": 4, "tower": 1, "village": 1, "fines": fine, "lost": 1, "parcels": 3,
   "cash": second.cash + second.income.small - 4 * parcel.price.small - tower.price.small - rules.pieces.village.price.small - fine},
  {"income": 0, "parcel": planted, "tower": 1, "fines": fine, "sold": sold, "lost": 2, "parcels": planted - sold - 2,
   "cash": left + sold * rules.resale - fine}] %}

{% macro example_in_words(level) -%}
{% set line = examples[level - 1] %}
{% set kept = line.parcel ~ (" − " ~ line.sold if line.get("sold") else "") ~ " − " ~ line.lost %}
{% set remains = say("Il me reste {sum} = **{n}\u00a0parcelles**, et", sum=kept, n=line.parcels) if level < 3 else "" %}
{% if level == 1 %}
{{ say("Je fais {dice} aux dés. Je prends {n}\u00a0parcelles ({pips}\u00a0points) et une vigie ({tower}\u00a0points).", dice=line.dice, n=line.parcel, pips=line.parcel * parcel.pips, tower=tower.pips) }} {{ say("Je paie une amende, et une parcelle brûle.") }}<br/>
{{ remains }}<br/>{{ first.cash | numeral }} − {{ fine | numeral }} = <b>{{ francs(line.cash) }}</b>.
{% elif level == 2 %}{% set spent = second.cash + line.income - fine - line.cash %}
{{ say("Mes achats coûtent {sum}.", sum=francs(spent)) }} {{ say("Je paie une amende, et une parcelle brûle.") }}<br/>{{ remains }}<br/>{{ (second.cash + line.income) | numeral }} − {{ spent | numeral }} − {{ fine | numeral }} = <b>{{ francs(line.cash) }}</b>.
{% else %}
{{ say("Je dépense {sum}.", sum=francs(third.cash - left)) }}{% if sold %} {{ say("Je revends une parcelle pour payer l’amende.") }}{% endif %} {{ say("{n}\u00a0parcelles brûlent.", n=line.lost) }}<br/>{{ say("Il me reste {sum} = **{n}\u00a0parcelles** : au prochain tour, je toucherai **{income}**.", sum=kept, n=line.parcels, income=francs(line.parcels * third.income_per_parcel)) }}
{% endif %}
{%- endmacro %}

{% macro picture(name, x, y, side) -%}
{% set tiles = dict(pictures, parcels="forest", sold="forest", lost="fire") %}
{% if name in tiles %}{{ tile(tiles[name], side, x, y) }}
{% elif name == "dice" %}
<rect x="{{ x }}" y="{{ y }}" width="{{ side }}" height="{{ side }}" radius="0.9" fill="#fff" stroke="{{ c.ink }}" stroke-width="0.25"/>
{% for across, down in [[1, 1], [3, 1], [2, 2], [1, 3], [3, 3]] %}<ellipse x="{{ x + side * across / 4 - 0.4 }}" y="{{ y + side * down / 4 - 0.4 }}" width="0.8" height="0.8" fill="{{ c.ink }}"/>{% endfor %}
{% elif name in ["income", "cash"] %}
<text x="{{ x - 1.6 }}" y="{{ y + 0.3 }}" width="{{ side + 3.2 }}" height="{{ side - 0.6 }}" radius="0.5" fill="{{ c.sand }}" stroke="{{ c.brown }}" stroke-width="0.25" font="poster" size="7" leading="1" color="{{ c.brown }}" align="center" valign="middle">{{ say("F") }}</text>
{% else %}<image src="le18/art/icons/{{ 'amende' if name == 'fines' else 'goutte' }}.svg" x="{{ x }}" y="{{ y }}" width="{{ side }}" height="{{ side }}"/>
{% endif %}
{%- endmacro %}

{#- What stands under a heading: a price, or what a player must know to fill the column in. -#}
{% macro note(name, level) -%}
{% set terms = rules.levels[level - 1] %}
{% if name in rules.pieces and level == 1 %}{% set pips = rules.pieces[name].pips %}<b>{{ pips }}</b><br/>{{ say("{n:point|points}", n=pips) }}
{% elif name in rules.pieces or name == "card" %}{% set price = rules.card_price if name == "card" else rules.pieces[name].price %}
{{ price.small | numeral }}{% if price.large != price.small %}<br/><i>{{ price.large | numeral }}*</i>{% endif %}
{% elif name == "income" and level == 2 %}{{ say("{sum} par tour", sum=francs(terms.income.small)) }}<br/><i>{{ francs(terms.income.large) }}*</i>
{% elif name == "income" %}{{ say("{sum} par parcelle de la ligne d’avant", sum=francs(terms.income_per_parcel)) }}
{% elif name == "sold" %}{{ say("parcelles") }}<br/>+{{ rules.resale | numeral }}
{% elif name == "cash" %}{{ say("au départ :") }}<br/><b>{{ francs(terms.cash) }}</b>
{% elif name == "parcels" %}{{ say("en tout") }}
{% elif name == "lost" %}{{ say("parcelles") }}
{% elif name == "fines" %}{{ say("en francs") }}
{% elif name == "dice" %}{{ say("le total") }}
{% endif %}
{%- endmacro %}

{% macro ledger(level, lines, y) -%}
{% set worked, top = y + 17.2, y + 22.8 %}
{% set place = namespace(x=margin, columns=[]) %}
{% for title, colour, widths in groups[level - 1] %}{% set width = widths.values() | sum %}
<rect x="{{ place.x }}" y="{{ y }}" width="{{ width }}" height="{{ top - y - 0.6 }}" radius="1.2" fill="{{ colour | mix('#fff', 0.72) }}"/>
<text x="{{ place.x }}" y="{{ y }}" width="{{ width }}" height="4.2" radius="1.2" fill="{{ colour }}" font="poster" size="9" min-size="7" leading="1" color="{{ c.night }}" align="center" valign="middle">{{ say(title) }}</text>
{% if level > 1 and loop.index == 2 %}<text x="{{ place.x }}" y="{{ y }}" width="{{ width - 1.5 }}" height="4.2" size="7" leading="1" italic="yes" align="right" valign="middle">* {{ say("à {n} joueurs ou plus", n=rules.small_table + 1) }}</text>{% endif %}
{% for name, width in widths.items() %}
{{ picture(name, place.x + width / 2 - 2.2, y + 4.7, 4.4) }}
<text x="{{ place.x - 0.3 }}" y="{{ y + 9.2 }}" width="{{ width + 0.6 }}" height="2.8" size="{{ 6.5 if level == 1 else 7 }}" min-size="6" leading="1" weight="bold" align="center" valign="middle">{{ say(headings[name]) }}</text>
{% if note(name, level) | trim %}<text x="{{ place.x }}" y="{{ y + 11.9 }}" width="{{ width }}" height="5" size="6.5" min-size="6" leading="1" align="center" valign="middle">{{ note(name, level) }}</text>{% endif %}
{% set inset = (width - 4.4) / 2 if name in ticked else 0.5 %}
<rect x="{{ place.x + inset }}" y="{{ worked }}" width="{{ width - 2 * inset }}" height="4.4" radius="0.7" fill="#fff"/>
{% set figure = examples[level - 1].get(name) %}
{#- The scanner would take a cross of a pen's size for a mark that missed the box below. #}
{% if figure is not none %}<text x="{{ place.x }}" y="{{ worked }}" width="{{ width }}" height="4.4" font="round" size="{{ 7.5 if name in ticked else 10.5 }}" min-size="7" leading="1" color="{{ pen }}" align="center" valign="middle">{{ "X" if name in ticked else figure | numeral }}</text>{% endif %}
{% set place.columns = place.columns + [[name, place.x, width]] %}{% set place.x = place.x + width %}
{% endfor %}
{% set place.x = place.x + gap %}
{% endfor %}
<text x="-0.5" y="{{ worked }}" width="{{ margin + 1 }}" height="4.4" font="round" size="8" leading="1" color="{{ pen }}" valign="middle">{{ say("Ex.") }}</text>

{% for line in range(1, lines + 1) %}{% set down = top + pitch * loop.index0 %}
<text y="{{ down }}" width="{{ margin - 1 }}" height="{{ pitch }}" font="poster" size="8.5" color="{{ c.pine }}" align="right" valign="middle">{{ line }}</text>
{% for name, x, width in place.columns %}{% set field, label = "t" ~ line ~ "_" ~ name, say("Ligne {n} : {heading}", n=line, heading=say(headings[name])) %}
{% if name in ticked %}{{ tick(field, "", x + width / 2 - 2.6, down + 1.2, rule, label, 5.2) }}
{% else %}{{ blank(field, x, down, width, pitch, rule, label, 0) }}{% endif %}
{% endfor %}
{% endfor %}
{%- endmacro %}
