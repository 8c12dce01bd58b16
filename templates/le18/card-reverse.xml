{#- The back that all cards share. It is as dark at the top as at the bottom,
    so that a shifted back shows no stripe of the next card. -#}
{% from "le18/parts.xml" import c, logo %}
<box>
  <image src="le18/art/back.svg" bleed="all" fit="cover"/>
  <box x="4" right="4" y="23">{{ logo(18) }}</box>
  <text x="4" right="4" y="42" height="5" size="8" weight="bold" tracking="0.14" color="{{ c.night }}" align="center">{{ say("side.attack") }} · {{ say("side.defence") }}</text>
</box>
