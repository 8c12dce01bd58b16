{% from "common/box.xml" import tray %}
{% from "journee/parts.xml" import art, banner, cream, day, facts, ink, yellow %}
{% set holds, lid = piece.holds, card.kind == "lid" %}
{% call(panel, width, height) tray(holds.length | number, holds.width | number, holds.depth | number, rules.stages[-1 if lid else 0].colour, lid) %}
<box font="round" color="#fff" align="center">
  {%- if panel == "floor" and lid %}
  <image src="journee/art/cover.svg" height="{{ width / 1.6 }}"/>
  {{ banner(width / 2 - 47, 4.5, 94, 26) }}
  <column y="{{ width / 1.6 }}" valign="middle">{{ facts(10) }}</column>
  {%- elif panel == "floor" %}
  <column padding="6 8" fill="{{ cream }}" color="{{ ink }}" valign="spread">
    <text size="19" color="{{ rules.stages[0].colour }}">{{ game.tagline }}</text>
    <grid columns="3" gap="2">
      {%- for stage in rules.stages[:6] %}<image src="{{ art(stage.pictures[0].art) }}" height="21" fit="cover" radius="2.5"/>{% endfor %}
    </grid>
    <text font="sans" size="11.5" weight="semibold">{{ piece.pitch | fill(rules) }}</text>
    {{ facts(10) }}
    <text font="sans" size="8"><b>{{ say("Contenu : {contents}.", contents=piece.contents | fill(rules)) }}</b><br/>{{ piece.notice }}</text>
  </column>
  {%- elif not lid %}
  <column valign="middle">{{ day(12, 2 if panel == "short" else 7) }}</column>
  {%- elif panel == "long" %}
  <text x="5" right="5" y="3.5" height="13" size="28" min-size="10" leading="1" color="{{ yellow }}" valign="middle">{{ game.title }}</text>
  {%- else %}
  <column padding="3 4" gap="1.5" valign="middle"><text size="16" leading="1" color="{{ yellow }}">{{ game.title }}</text>{{ day(10, 2) }}</column>
  {%- endif %}
</box>
{% endcall %}
