{#- A brand's logo, on the ground that it needs. -#}
{% set logo = game.data.logo %}
{% set ground = (logo.ground or game.data.night) if logo else "" %}

{#- In place of a round's emblem: a disc of radius r, or for a long logo a plate no wider than `room`. -#}
{% macro medal(cx, cy, r, room) -%}
{% set paint %}fill="{{ ground }}" stroke="{{ game.data.gold }}" stroke-width="{{ r / 20 }}"{% endset %}
{% if 0.6 <= logo.ratio <= 1.6 %}
{% set tall = 1.88 * r / (1 + logo.ratio ** 2) ** 0.5 %}{% set wide = tall * logo.ratio %}
<ellipse x="{{ cx - r }}" y="{{ cy - r }}" width="{{ 2 * r }}" height="{{ 2 * r }}" {{ paint }}/>
<image src="{{ logo.src }}" x="{{ cx - wide / 2 }}" y="{{ cy - tall / 2 }}" width="{{ wide }}" height="{{ tall }}"/>
{% else %}
{% set margin = r / 6 %}{% set wide = [room - 2 * margin, (2 * r - 2 * margin) * logo.ratio] | min %}
{% set across, down = [wide + 2 * margin, r] | max, [wide / logo.ratio + 2 * margin, r] | max %}
<box x="{{ cx - across / 2 }}" y="{{ cy - down / 2 }}" width="{{ across }}" height="{{ down }}" padding="{{ margin }}" radius="{{ margin }}" {{ paint }}><image src="{{ logo.src }}"/></box>
{% endif %}
{%- endmacro %}
