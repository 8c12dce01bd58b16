{#- `piece` is the `data` of the piece's file, so that one template gives each deck a back of its own. -#}
{% from "mon-jeu/parts.xml" import gingham, ribbon %}
{% set dark = piece.colour | mix("black", 0.4) %}
<face width="63" height="88" fill="{{ dark }}">
  <box x="3.5" y="3.5" right="3.5" bottom="3.5" radius="3.5" clip="yes" fill="{{ piece.colour }}">
    <box x="-3.5" y="-5" width="63" height="88">{{ gingham(piece.colour, 63, 88) }}</box>
  </box>
  <rect x="3.5" y="3.5" right="3.5" bottom="3.5" radius="3.5" stroke="{{ game.data.gold }}" stroke-width="0.6"/>
  <rect x="5.5" y="5.5" right="5.5" bottom="5.5" radius="2" stroke="{{ game.data.cream }}" dash="1.4 1.1" cap="round"/>

  <polygon x="7.5" y="18" width="48" height="48" sides="36" inner="0.94" fill="{{ game.data.gold }}" shadow="0 0.7 0 {{ dark }}"/>
  <ellipse x="10.5" y="21" width="42" fill="radial-gradient(#fffbe0 25%, #f7c765)" stroke="{{ piece.colour }}" stroke-width="0.7"/>
  {#- A mask fades the rays out, from the middle to the rim. -#}
  <image src="mon-jeu/art/rayons.svg" x="11" y="21.5" width="41" mask="radial-gradient(closest-side, black 50%, transparent)"/>
  <image src="{{ piece.emblem }}" x="16" y="25" width="31" height="31"/>
  <box x="8" y="58" right="8" height="11">{% call ribbon(piece.colour, 47) %}{{ piece.title }}{% endcall %}</box>
</face>
