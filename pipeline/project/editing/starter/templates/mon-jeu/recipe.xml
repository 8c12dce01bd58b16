{% extends "mon-jeu/card.xml" %}
{% from "mon-jeu/parts.xml" import jar %}

{% block corner %}{{ card.points }}{% endblock %}

{% block picture %}
<image src="mon-jeu/art/cuisine.svg"/>
<box x="10.6" y="4.8">
  {% call jar(card.colour, 36) %}{{ card.needs | icons(game.data.icons) }}{% endcall %}
</box>
{% endblock %}
