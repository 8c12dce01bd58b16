{% extends "mon-jeu/card.xml" %}

{% block corner %}{{ card.value }}{% endblock %}

{% block picture %}
<image src="mon-jeu/art/verger.svg"/>
{#- Where each fruit lies, on a card of one, two or three: its x, y, width and angle. -#}
{% set places = {
  1: [(8, 6, 41, -6)],
  2: [(23, 7, 32, 12), (3, 14, 34, -12)],
  3: [(16, 3, 27, 0), (27, 20, 27, 14), (3, 20, 27, -14)],
} %}
{% for x, y, width, angle in places[card.value] %}
<image src="mon-jeu/art/{{ card.picture }}" x="{{ x }}" y="{{ y }}" width="{{ width }}" rotate="{{ angle }}" shadow="0.6 1.2 1.5 #20301080"/>
{% endfor %}
{% endblock %}
