{#- An A5 rule booklet, whose text is data. A game's template is:

      {% from "common/booklet.xml" import booklet %}
      {% macro cover() %} …elements of the first page, 148 × 210… {% endmacro %}
      {% macro figure(name) %} …one element, 124 mm wide, that knows its height… {% endmacro %}
      {{ booklet(card.blocks, cover, figure) }}

    The piece has `layout: booklet`, one card with `blocks`, and in `data.theme` the colours `ink` (text), `main` (headings),
    `accent` (rules, call-outs) and `tint` (panels), a `font` for headings and the text's `size` in points.
    content/journee/rules.yaml is an example, and rules.schema.json beside it lists the blocks:

      - heading: Title               with `new_page: yes` to start a page, and `icon:` a picture
      - subheading: Title
      - text: A paragraph.
      - list: [One, Two]             or `steps:` to number them
      - table: [[Head, Head], [a, b]]  with `widths: [1, 3]`; a table is never split between pages
      - note: A call-out.            with `title:`
      - figure: name                 drawn by the game's macro, with `caption:`
      - cards: [loup, ours]          real cards of the piece `piece:`, with `side:`, `height:` and `caption:`
      - small: The small print.

    In any text, {points.duo} or {stages.0.name} is looked up in `rules`, **this** is bold, and the marks of
    `game.data.icons` are pictures. -#}
{% set theme = piece.theme %}
{% set marks = game.data.icons if game.data.get("icons") is mapping else {} %}

{#- A figure stays on the same line as its unit. What `say` gives is finished already, and must not be escaped twice. -#}
{% macro prose(text) %}{{ (text if text is escaped and "{" not in text else text | replace("} ", "}\u00a0") | fill(rules)) | bold | icons(marks) }}{% endmacro %}

{% macro heading(block) -%}
<column keep="next" padding="2 0 0.6 0" gap="1" {% if block.get("new_page") %}break="page"{% endif %}>
  <row gap="2.5" valign="middle">
    {%- if "icon" in block %}<image src="{{ block.icon }}" width="10" height="10"/>{% endif %}
    <text font="{{ theme.font }}" weight="boldest" size="17" color="{{ theme.main }}" leading="1.05" valign="middle">{{ prose(block.heading) }}</text>
  </row>
  <rect height="0.8" radius="0.4" fill="{{ theme.accent }}"/>
</column>
{%- endmacro %}

{% macro steps(lines) -%}
{% for line in lines %}
<row gap="2.2">
  <text width="5" height="5" radius="2.5" fill="{{ theme.main }}" color="#fff" size="9" weight="bold" align="center" valign="middle">{{ loop.index }}</text>
  <text padding="0.3 0 0 0">{{ prose(line) }}</text>
</row>
{%- endfor %}
{%- endmacro %}

{% macro table(rows, widths) -%}
<column size="92%" leading="1.14" radius="1.5" clip="yes">
  {%- for cells in rows %}{% set head = loop.first %}
  <row padding="1.2 2" gap="2.5" fill="{{ theme.main if head else theme.tint if loop.index is even else theme.tint | mix('#fff', 0.6) }}" {% if head %}color="#fff"{% endif %}>
    {%- for cell in cells %}
    <text grow="{{ widths[loop.index0] | default(1) }}" weight="{{ 'bold' if head or loop.first else 'regular' }}">{{ prose(cell) }}</text>
    {%- endfor %}
  </row>
  {%- endfor %}
</column>
{%- endmacro %}

{% macro note(block) -%}
<column fill="{{ theme.tint }}" stroke="{{ theme.accent }}" stroke-width="0.6" radius="2.5" padding="2.4 3.2" gap="0.8">
  {%- if "title" in block %}<text font="{{ theme.font }}" weight="boldest" size="108%" color="{{ theme.main }}">{{ prose(block.title) }}</text>{% endif %}
  <text>{{ prose(block.note) }}</text>
</column>
{%- endmacro %}

{% macro cards(block) -%}
<row gap="3">
  {%- for id in (block.cards if block.cards is sequence and block.cards is not string else [block.cards]) %}
  <card piece="{{ block.piece }}" id="{{ id }}" side="{{ block.get('side', 'front') }}" height="{{ block.get('height', 50) }}" radius="1.5" stroke="{{ theme.ink }}" stroke-width="0.15"/>
  {%- endfor %}
</row>
{%- endmacro %}

{% macro booklet(blocks, cover, figure) -%}
<pages width="148" height="210" size="{{ theme.size }}" color="{{ theme.ink }}" leading="1.22">
  <page>{{ cover() }}</page>
  <flow margin="12 12 16 12" gap="2.2" background="common/booklet-page.xml">
    {%- for block in blocks %}
    {%- if "heading" in block %}{{ heading(block) }}{% endif %}
    {%- if "subheading" in block %}<text keep="next" padding="1.2 0 0 0" font="{{ theme.font }}" weight="boldest" size="120%" color="{{ theme.main }}">{{ prose(block.subheading) }}</text>{% endif %}
    {%- if "text" in block %}<text>{{ prose(block.text) }}</text>{% endif %}
    {%- if "list" in block %}{% for line in block.list %}<text marker="•" marker-color="{{ theme.main }}">{{ prose(line) }}</text>{% endfor %}{% endif %}
    {%- if "steps" in block %}{{ steps(block.steps) }}{% endif %}
    {%- if "table" in block %}{{ table(block.table, block.get("widths", [])) }}{% endif %}
    {%- if "note" in block %}{{ note(block) }}{% endif %}
    {%- if "figure" in block or "cards" in block %}
    <column gap="1.4" padding="1 0">
      {{ figure(block.figure) if "figure" in block else cards(block) }}
      {%- if "caption" in block %}<text size="88%" italic="yes" align="center">{{ prose(block.caption) }}</text>{% endif %}
    </column>{% endif %}
    {%- if "small" in block %}<text size="7.5">{{ prose(block.small) }}</text>{% endif %}
    {%- endfor %}
  </flow>
</pages>
{%- endmacro %}
