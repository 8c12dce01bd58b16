{#- The heading over the rows of one mode on a Compet' card. -#}
{% set points = rules.points[mode] %}{% set last = mode == "super_cash" %}
{% set on_gold = game.data.shades.on_gold %}{% set ink = "#000" if on_gold == game.data.night else on_gold %}
<row fill="{{ game.data.gold if last else game.data.night }}" color="{{ ink if last else '#fff' }}" radius="{{ height / 2 }}" padding="0 2.2" size="{{ 7.5 * height / 3.8 }}">
  <text weight="black" uppercase="yes" tracking="0.06" valign="middle">{{ say("mode." ~ mode) }}</text>
  <text weight="semibold" align="right" valign="middle">
    {%- if last %}{{ say("+{won} ou {lost} points", won=points, lost=rules.super_cash_penalty) }}{% else %}{{ say("{n} {n:point|points}", n=points) }}{% endif -%}
  </text>
</row>
