{#- common/booklet.xml comes with Tablée. It lays out the blocks of rules.yaml after this cover. -#}
{% from "common/booklet.xml" import booklet %}
{% from "mon-jeu/parts.xml" import facts, fruits, gingham, logo, still_life %}

{% macro cover() %}
<rect bleed="all" fill="{{ game.data.red }}"/>
{{ gingham(game.data.red, 148, 210) }}
<rect x="10" y="10" right="10" bottom="10" radius="9" fill="{{ game.data.gold }}"/>
<box x="11.5" y="11.5" right="11.5" bottom="11.5" radius="7.5" clip="yes" fill="{{ game.data.cream }}" align="center">
  <box height="155">{{ still_life(125) }}</box>
  <box x="8" y="10" right="8" height="28">{{ logo(60) }}</box>
  <text x="8" y="39" right="8" height="9" size="16" min-size="9" weight="semibold" italic="yes">{{ game.tagline }}</text>
  <rect y="155" height="1.5" fill="{{ game.data.gold }}"/>
  <column y="157" gap="1.5" valign="middle">
    <text font="round" size="24" color="{{ game.data.red }}">{{ piece.title }}</text>
    <text size="13" weight="semibold" features="smcp onum" tracking="0.05">{{ facts() }}</text>
  </column>
</box>
{% endmacro %}

{% macro figure(name) %}{{ fruits(22) }}{% endmacro %}

{{ booklet(card.blocks, cover, figure) }}
