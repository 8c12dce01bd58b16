{#- The heading over the rows of one mode on a Compet' card. -#}
{% set points = rules.points[mode] %}{% set last = mode == "super_cash" %}
<row fill="{{ game.data.gold if last else game.data.night }}" color="{{ '#000' if last else '#fff' }}" radius="1.9" padding="0 2.2" size="7.5">
  <text weight="black" uppercase="yes" tracking="0.06" valign="middle">{{ say("mode." ~ mode) }}</text>
  <text weight="semibold" align="right" valign="middle">
    {%- if last %}{{ say("+{won} ou {lost} points", won=points, lost=rules.super_cash_penalty) }}{% else %}{{ say("{n} {n:point|points}", n=points) }}{% endif -%}
  </text>
</row>
