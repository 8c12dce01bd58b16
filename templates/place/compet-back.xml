{% from "place/themed-back.xml" import themed_back %}
{{ themed_back("compet", card) }}
