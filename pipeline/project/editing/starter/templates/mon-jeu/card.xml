{#- What all the fronts share. fruit.xml and recipe.xml extend it, and fill its blocks.
    Lengths are in mm and type sizes in points. Later elements are drawn over earlier ones. -#}
{% from "mon-jeu/parts.xml" import ribbon, seal, sprigs %}
{% set dark = card.colour | mix("black", 0.4) %}
<face width="63" height="88" fill="linear-gradient({{ dark }}, {{ card.colour }} 35% 65%, {{ dark }})"
      color="{{ game.data.ink }}" align="center">

  {#- The picture, in a gilded frame. -#}
  <rect x="3" y="3" right="3" bottom="3" radius="4" fill="{{ game.data.gold }}"/>
  <box x="3.6" y="3.6" right="3.6" bottom="3.6" radius="3.4" clip="yes">
    <box height="55.8">{% block picture %}{% endblock %}</box>
    <rect y="54" fill="{{ game.data.parchment }}"/>
  </box>

  {% call seal(card.colour) %}{% block corner %}{% endblock %}{% endcall %}
  <box x="5" y="52" right="5" height="11">{% call ribbon(card.colour, 53) %}{{ card.name }}{% endcall %}</box>

  {#- Long texts shrink together from 8.5 points, as far as 7.5. -#}
  <column x="7" y="63" right="7" bottom="5.5" gap="0.8" size="8.5" min-size="7.5" valign="middle">
    {% call sprigs(card.colour) %}{{ piece.family }}{% endcall %}
    {% if card.text is defined and card.text %}
    <text size="105%">{{ card.text | markup | icons(game.data.icons) }}</text>
    {% endif %}
    {% if card.story is defined and card.story %}
    <text size="88%" leading="1.12" italic="yes" align="justify" hyphenate="yes" features="onum">{{ card.story | markup }}</text>
    {% endif %}
  </column>
</face>
