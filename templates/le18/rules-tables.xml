{#- The booklet's tables whose rows are worked out from the figures and the deck. -#}
{% from "common/booklet.xml" import table %}
{% from "le18/parts.xml" import c, francs, maroon, price_list %}

{% macro prices() -%}
<column fill="{{ c.cream }}" radius="2" padding="2.5 3" gap="1" size="9.5">{{ price_list(7) }}</column>
{%- endmacro %}

{% macro deck() -%}
<row gap="4" size="8.5" leading="1.1">
  {% for side, colour in [("defence", c.navy), ("attack", maroon)] %}
  <column radius="1.5" clip="yes" fill="{{ c.cream }}">
    <row fill="{{ colour }}" color="#fff" weight="bold" padding="1.2 2"><text>{{ say("{n} cartes {side}", n=rules.cards[side], side=say("side." ~ side)) }}</text><text width="15" align="right">{{ say("Parcelles") }}</text></row>
    {% for kind in rules.cards.kinds if kind.side == side %}
    <row padding="0.85 2" gap="1" fill="{{ c.cream if loop.index is odd else c.cream | mix('#fff', 0.6) }}">
      <text width="5.5" align="right">{{ kind.count }} ×</text><text weight="semibold">{{ kind.title }}</text><text width="5" weight="bold" align="right">{{ "+" if kind.effect == "worsen" }}{{ kind.parcels }}</text>
    </row>
    {% endfor %}
    {% if side == "attack" %}<image src="le18/art/vignettes/route.svg" grow="1" fit="cover" focus-y="0.55"/>{% endif %}
  </column>
  {% endfor %}
</row>
{%- endmacro %}

{#- A player who puts everything into parcels, then buys a tower and loses two parcels. -#}
{% macro ledger() -%}
{% set level = rules.levels[2] %}{% set price = rules.pieces.parcel.price.small %}{% set tower = rules.pieces.tower.price.small %}
{% set first = level.cash // price %}{% set left = level.cash - first * price %}
{% set income = first * level.income_per_parcel %}{% set second = [(left + income - tower) // price - 2, 0] | max %}
{% set cash = left + income - tower - second * price %}{% set held = first + second - 2 %}
{{ table([
  [say("Tour"), say("Revenu"), say("Achats"), say("Pertes"), say("Parcelles"), say("Caisse")],
  ["1", francs(0), say("{n} {n:parcelle|parcelles}", n=first), "—", first, francs(left)],
  ["2", francs(income), say("{n} {n:parcelle|parcelles}, 1 vigie", n=second), say("{n} {n:parcelle|parcelles}", n=2), held, francs(cash)],
  ["3", francs(held * level.income_per_parcel), "…", "…", "…", "…"],
], [1, 2.2, 3.8, 2.3, 2, 2]) }}
{%- endmacro %}
