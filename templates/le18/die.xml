{#- A cube's net. Faces two apart in the row are opposite, and so are the two that stand above and below it. -#}
{% from "le18/parts.xml" import c %}
{% set s = piece.side | number %}{% set tab = 6 %}
{% set faces = {1: (1, 1), 2: (0, 1), 5: (2, 1), 6: (3, 1), 3: (1, 0), 4: (1, 2)} %}
{% set pips = {2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]} %}
{#- Each tab: its letter, the face that carries it, and its turn from that face's top edge. The last face closes on three of them. -#}
{% set tabs = [("A", 2, 0), ("B", 2, 180), ("C", 5, 0), ("D", 5, 180), ("E", 2, 270), ("F", 3, 0), ("G", 4, 180)] %}
{#- Tabs are cut back so that they clear the faces beside them. -#}
{% set up = "l %s %s h %s l %s %s" % (4, -tab, s - 8, 4, tab) %}{% set down = "l %s %s h %s l %s %s" % (-4, tab, 8 - s, -4, -tab) %}
<face width="{{ 4 * s + tab + 4 }}" height="{{ 3 * s + 2 * tab + 4 }}" bleed="0">
  <box x="{{ tab + 2 }}" y="{{ tab + 2 }}">
    {% for column, row in faces.values() %}
    <rect x="{{ column * s - 1 }}" y="{{ row * s - 1 }}" width="{{ s + 2 }}" height="{{ s + 2 }}" fill="{{ card.colour }}"/>
    {% endfor %}
    {% for letter, value, turn in tabs %}
    <box x="{{ faces[value][0] * s }}" y="{{ faces[value][1] * s }}" width="{{ s }}" height="{{ s }}" rotate="{{ turn }}">
      <path d="M 0 0 {{ up }} Z" fill="{{ c.cream }}"/>
      <text y="{{ -tab }}" height="{{ tab }}" size="7" color="{{ c.ink }}" align="center" valign="middle">{{ say("colle") }} <b>{{ letter }}</b></text>
    </box>
    {% endfor %}
    {% for value, (column, row) in faces.items() %}
    <box x="{{ column * s }}" y="{{ row * s }}" width="{{ s }}" height="{{ s }}">
      {% if value == 1 %}
      <ellipse x="24%" y="24%" width="52%" height="52%" fill="#fff"/>
      <image src="le18/art/icons/{{ card.icon }}.svg" x="32%" y="32%" width="36%" height="36%"/>
      {% else %}{% for place in pips[value] %}
      <ellipse x="{{ 15.5 + place % 3 * 25 }}%" y="{{ 15.5 + place // 3 * 25 }}%" width="19%" height="19%" fill="#fff"/>
      {% endfor %}{% endif %}
    </box>
    {% endfor %}
    <path role="fold" stroke="{{ card.colour | mix('#fff', 0.55) }}" d="M {{ s }} 0 h {{ s }} M 0 {{ s }} h {{ 3 * s }} M 0 {{ 2 * s }} h {{ 3 * s }} M {{ s }} {{ 3 * s }} h {{ s }} {% for n in range(4) %}M {{ n * s }} {{ s }} v {{ s }} {% endfor %}"/>
    <path role="cut" stroke="#000" stroke-width="0.3" d="M 0 {{ s }} {{ up }} v {{ -s }} {{ up }} v {{ s }} {{ up }} h {{ s }} v {{ s }} h {{ -s }} {{ down }} v {{ s }} {{ down }} v {{ -s }} {{ down }} l {{ -tab }} -4 v {{ 8 - s }} Z"/>
    <text x="{{ 2 * s + 4 }}" y="-2" right="3" height="8" font="poster" size="11" min-size="7" color="{{ card.colour }}" align="right">{{ card.title }}</text>
    <text x="{{ 2 * s + 4 }}" y="{{ 2 * s + tab + 3 }}" right="3" bottom="3" size="7.5" min-size="6" color="{{ c.ink }}" align="right" valign="bottom">{{ say("Coupez le trait plein.") }}<br/>{{ say("Pliez les pointillés.") }}<br/>{{ say("Collez de A à G.") }}</text>
  </box>
</face>
