{% from "place/back-parts.xml" import footer %}
{% set look = game.data.rounds.qualifs %}{% set width, height = look.width, look.height %}
{% set k = [width / 63, (height - 16) / 52] | min %}
<face width="{{ width }}" height="{{ height }}">
  <stamp template="place/back-ground.xml" round="qualifs" pack="{{ card.pack | default('') }}" cx="{{ width / 2 }}" cy="{{ height / 2 - 3.5 - 5.5 * k }}" emblem="{{ 30 * k }}" room="{{ width * 0.82 }}" span="{{ width - 8.2 }}"/>
  {{ footer(card) }}
</face>
