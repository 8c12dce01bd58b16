{#- An evening's leaflet: what to print and cut, then the rules in short. `piece` has the evening's games, players and
    names, and how it is printed: paper, sheets, two_sided, flip, and each part's title, count, first and last sheet. -#}
{% from "common/ruler.xml" import ruler %}
{% import "common/guide-figures.xml" as figures %}
{% from "place/shades.xml" import glow, shades %}
{% from "place/studio.xml" import cast, gold, marquee, night, portrait, rays, rounds %}
{% set games, players = piece.games | number, piece.players | number %}
{% set main, tint, two = shades.heading, shades.tint, players == 2 %}
{% macro points(mode) %}{{ say("{n}\u00a0{n:point|points}", n=rules.points[mode]) }}{% endmacro %}
{% macro start(rank) %}<b>{{ rules.start_squares[rank] | french }}</b>{% endmacro %}

{% macro heading(words) -%}
<column gap="1">
  <text font="poster" size="15" leading="1" uppercase="yes" tracking="0.03" color="{{ main }}">{{ words }}</text>
  <rect height="0.7" radius="0.35" fill="{{ gold }}"/>
</column>
{%- endmacro %}

{% macro sheets(first, last) %}{{ first }}{% if last > first %} {{ say("et") if last == first + 1 else say("à") }} {{ last }}{% endif %}{% endmacro %}

{% macro contents(name, part) -%}
{% if name in rounds %}{{ say("{n}\u00a0{n:carte|cartes} {round}", n=part.count | number, round=rounds[name].short_name) }}
{%- elif name == "evening-board" %}{{ part.title }}
{%- else %}{{ say("{n}\u00a0{n:feuille|feuilles} {round}", n=part.count | number, round=rounds[name.split("-")[0]].short_name) }}{% endif %}
{%- endmacro %}

{% macro advice(name) -%}
{% if name == "evening-board" %}{{ say("Détachez le plateau, puis découpez et pliez un pion par joueur.") }}
{%- elif name == "qualifs" %}{{ say("Une par candidat et par partie. Battez-les, questions cachées.") }}
{%- elif name == "compet" %}{{ say("Une par joueur et par partie") if two else say("Une par partie") }}. {{ say("Empilez-les, thème visible.") }}
{%- elif name == "defi" %}{{ say("Les thèmes au choix. Empilez-les, thème visible.") }}
{%- elif name == "compet-sheet" %}{{ say("Une par joueur et par partie, à son prénom") if piece.names else say("Une par candidat et par partie") }}.
{%- else %}{{ say("Deux par partie, pour les finalistes.") }}{% endif %}
{%- endmacro %}

{% macro line(numbers, what, how, rank) -%}
<row padding="1.15 2.5" gap="3" fill="{{ tint if rank is even else tint | mix('#fff', 0.6) }}">
  <text width="17" weight="bold">{{ numbers }}</text><text width="50" weight="bold">{{ what }}</text><text>{{ how }}</text>
</row>
{%- endmacro %}

{% macro round(name, rank) -%}
{% set colour = rounds[name].deep %}
<row gap="3.5" padding="2.4 3.5 2.6 2.5" radius="3" fill="{{ colour | mix('#fff', 0.92) }}">
  <column width="25" gap="1" align="center" valign="middle" font="poster" leading="1" uppercase="yes">
    <box width="17" height="17" radius="8.5" fill="{{ night }}" stroke="{{ gold }}" stroke-width="0.7"><image src="place/art/{{ name }}.svg" x="2.6" y="2.6" width="11.8" height="11.8"/></box>
    <text size="8" tracking="0.12" padding="0.6 0 0 0">{{ say("Manche {n}", n=rank) }}</text>
    <text size="13" min-size="5" height="{{ 4.586 if rounds[name].name | length <= 11 else 8 }}" color="{{ colour }}">{{ rounds[name].name }}</text>
  </column>
  <column gap="1.1" marker-color="{{ colour }}" valign="middle">{{ caller() }}</column>
</row>
{%- endmacro %}

<pages width="{{ piece.paper.width }}" height="{{ piece.paper.height }}" bleed="0" color="{{ night }}" leading="1.15">
  <page>
    <column x="14" y="13" right="14" bottom="12" gap="4" size="11" min-size="8.5" valign="spread">
      <box height="46" radius="4" clip="yes" fill="{{ night }}" color="#fff">
        {{ rays(42, 23, night | mix(shades.stage, 0.55)) }}
        {{ marquee(5, 5, 68, 36) }}
        <column x="78" y="4" right="5" height="19" gap="1.5" align="center" valign="middle" font="poster" leading="1" uppercase="yes">
          <text size="30" min-size="16" color="{{ glow }}" tracking="0.04">{{ piece.title }}</text>
          <text size="13" tracking="0.05">{{ say("{n}\u00a0{n:partie|parties}", n=games) }} · {{ say("{n} joueurs", n=players) }}</text>
        </column>
        <row x="78" y="24.5" right="5" height="25" align="center">{% for name in cast %}<image src="{{ portrait(name) }}" width="12.3"/>{% endfor %}</row>
      </box>

      <column gap="2">
        {{ heading(say("1. Imprimez")) }}
        <text size="105%">{{ say("Tout ce fichier, sur **{sheets} {paper}**,", sheets=say("{n}\u00a0{n:feuille|feuilles}", n=piece.sheets | number), paper=piece.paper.name) }}
          {% if piece.two_sided %}{{ say("en **recto verso, {edge}**", edge=say("bord long") if piece.flip == "long" else say("bord court")) }}{% else %}{{ say("en **recto seul**") }}{% endif %}
          {{ say("et en **taille réelle** (100 %). Un papier ordinaire suffit ; plus épais, il cache mieux les réponses.") }}
          {%- if piece.two_sided %} {{ say("Les pages blanches sont voulues.") }}{% endif %}</text>
        <row gap="4">{{ ruler() }}<text size="90%">{{ say("Cette règle doit mesurer **10 cm**. Sinon, l’imprimante a changé l’échelle.") }}</text></row>
      </column>

      <column gap="2">
        {{ heading(say("2. Coupez, sans lire les questions")) }}
        <column radius="1.5" clip="yes">
          <row padding="1.15 2.5" gap="3" fill="{{ main }}" color="#fff" weight="bold"><text width="17">{{ say("Feuilles") }}</text><text width="50">{{ say("Contenu") }}</text><text>{{ say("Mode d’emploi") }}</text></row>
          {{ line("1" if piece.two_sided else say("1 et 2"), say("Cette page et la règle"), say("Ne coupez pas : la règle du jeu est au dos.") if piece.two_sided else say("Ne coupez pas : la règle du jeu est à la page suivante."), 1) }}
          {%- for name, part in piece.parts | items %}{% set first, last = part.first | number, part.last | number %}
          {{ line(sheets(first, last), contents(name, part), advice(name), loop.index0) }}
          {%- endfor %}
        </column>
        <row gap="4">
          {{ figures.cutting() }}
          <column gap="1.3" valign="middle" marker-color="{{ main }}">
            {%- if not piece.two_sided %}
            <text marker="•">{{ say("Chaque dos est à côté de sa carte : pliez entre les repères en pointillé et collez, avant de couper.") }}</text>
            {%- endif %}
            <text marker="•">{{ say("Coupez côté recto, d’un repère à l’autre. Les cartes se touchent : une coupe sert à deux rangées. Gardez les marges pour la fin.") }}</text>
            <text marker="•">{{ say("Laissez leurs carrés noirs aux feuilles de réponses : grâce à eux, l’arbitre peut les corriger d’après une photo.") }}</text>
            <text marker="•">{{ say("Il vous faut des ciseaux, un peu de colle et un crayon par joueur.") }}</text>
          </column>
        </row>
      </column>

      {% set rows = [games, 5] | min %}
      <column gap="2">
        {{ heading(say("3. Jouez, et tenez le palmarès")) }}
        <column radius="1.5" clip="yes" stroke="{{ main }}" stroke-width="0.3">
          <row padding="1.15 2.5" gap="3" fill="{{ main }}" color="#fff" weight="bold"><text width="17">{{ say("Partie") }}</text><text>{{ say("Meneur") if two else say("Champion") }}</text><text>{{ say("Challenger") }}</text><text width="28">{{ say("Score du Défi") }}</text><text>{{ say("Qui prend la place ?") }}</text></row>
          {%- for rank in range(1, rows + 1) %}
          <row height="{{ 8.5 if rows < 4 else 6 }}" padding="0 2.5" fill="{{ tint if rank is even else '#fff' }}"><text width="17" weight="bold" valign="middle">{{ rank if games == rows else say("n°") }}</text></row>
          {%- endfor %}
        </column>
      </column>
    </column>
  </page>

  <page>
    <column x="16" y="16" right="16" bottom="16" gap="3" size="12.5" min-size="8" valign="spread">
      <row height="15" padding="0 5" gap="3" radius="3.5" fill="{{ night }}" font="poster" uppercase="yes" leading="1">
        <text size="22" min-size="12" color="{{ glow }}" tracking="0.04" valign="middle">{{ say("La règle en bref") }}</text>
        <text size="12" min-size="6" color="#fff" tracking="0.04" align="right" valign="middle">{{ game.tagline }}</text>
      </row>
      <text>
        {%- if two %}{{ say("Le fauteuil est vide au départ, et chacun lit les questions de l’autre. Deux manches désignent le **meneur** et son **Challenger** ; la troisième donne le fauteuil.") }}
        {%- else %}{{ say("Choisissez un **Champion** : il pose son pion sur le fauteuil et anime les deux premières manches, sans y jouer. Les autres, les **candidats**, se disputent le droit de le défier.") }}{% endif %}
        {{ say("Moins on demande d’aide, plus une bonne réponse rapporte :") }}</text>
      <row gap="2.5" align="center">
        {%- for mode, help in (("duo", say("La bonne réponse et une mauvaise")), ("carre", say("Quatre propositions")), ("cash", say("Aucune proposition"))) %}
        <column padding="1.8 2" gap="0.6" radius="3" fill="{{ tint }}" stroke="{{ gold }}" stroke-width="0.6">
          <text font="poster" size="14" leading="1" uppercase="yes">{{ say("mode." ~ mode) }} <span color="{{ rounds.defi.deep }}">{{ points(mode) }}</span></text>
          <text size="90%">{{ help }}</text>
        </column>
        {%- endfor %}
      </row>

      {% call round("qualifs", 1) %}
      <text marker="•">{{ say("Chacun lit à l’autre") if two else say("Le Champion lit à chaque candidat") }} {{ say("les **{n} questions** d’une carte. Avant de répondre, on choisit Duo, Carré ou Cash. La bonne réponse est en gras.", n=rules.questions.qualifs) }}</text>
      <text marker="•">{{ say("Un point, une case. Une erreur ne coûte rien.") }}</text>
      <text marker="•">{{ say("Les pions passent ensuite sur la piste de la Compet’ : le meilleur score en {first},", first=start(0)) }}
        {% if two %}{{ say("l’autre en {second}", second=start(1)) }}{% else %}{{ say("le suivant en {second}, tous les autres en {third}", second=start(1), third=start(2)) }}{% endif %}. {{ say("Les ex æquo partagent leur case.") }}</text>
      {% endcall %}

      {% call round("compet", 2) %}
      <text marker="•">{{ say("Chacun répond à une carte différente ; celui qui mène lit en premier.") if two else say("Une seule carte pour tous.") }}
        {{ say("On répond **par écrit** aux {n} premières questions, et c’est la carte qui impose Duo, Carré ou Cash. Les propositions se lisent avec leur lettre. Chaque bonne réponse fait avancer le pion.", n=rules.compet_rows | length) }}</text>
      <text marker="•"><b>{{ say("mode.super_cash") }}.</b> {{ say("Chacun choisit pour l’autre une question") if two else say("Le Champion choisit pour chaque candidat une question différente,") }} {{ say("de la {first} à la {last} : **+{won}** pour une bonne réponse, **{lost}** pour une erreur ou un silence.", first=rules.super_cash_questions[0], last=rules.super_cash_questions[-1], won=rules.points.super_cash, lost=rules.super_cash_penalty | french) }}</text>
      <text marker="•">{% if two %}{{ say("Le joueur distancé est le **Challenger** ; à égalité, décidez ensemble.") }}{% else %}{{ say("Le pion le plus avancé désigne le **Challenger**. À égalité, le Champion choisit son adversaire.") }}{% endif %}</text>
      {% endcall %}

      {% call round("defi", 3) %}
      <text marker="•">{% if two %}{{ say("Le meneur étale **{n} thèmes**, en choisit un et y répond, puis en impose un autre au Challenger.", n=rules.defi_themes) }}{% else %}{{ say("Le Champion étale **{n} thèmes**, en donne un au Challenger et en prend un.", n=rules.defi_themes) }}{% endif %}
        {{ say("Les autres retournent sous la pile.") }}{{ " " ~ say("Un candidat éliminé devient l’animateur.") if not two }}</text>
      <text marker="•">{{ say("Tous deux partent de zéro") }}{{ say(", et le Challenger commence") if not two }}. {{ say("À chacune de ses **{n} questions**, on coche Duo, Carré ou Cash, puis on répond **en secret** sur sa feuille. Les propositions se lisent avec leur lettre, même en Duo.", n=rules.questions.defi) }}</text>
      <text marker="•">{{ say("On corrige à la fin. Le Challenger doit faire **strictement mieux** : à égalité, le fauteuil {outcome}.", outcome=say("revient au meneur") if two else say("reste au Champion")) }}</text>
      {% endcall %}

      <row gap="2.5">
        {%- if not two %}
        <column grow="3" padding="2.4 3.2" gap="0.8" radius="3" fill="{{ tint }}" stroke="{{ gold }}" stroke-width="0.6">
          <text font="poster" size="115%" uppercase="yes" color="{{ main }}">{{ say("Le coup de bluff") }}</text>
          <text>{{ say("Avant la correction, le Champion peut offrir de deviner le score exact du Challenger. Si celui-ci accepte, les points ne comptent plus : le Champion tombe juste et garde sa place, ou se trompe et la perd.") }}</text>
        </column>
        {%- endif %}
        <column grow="2" padding="2.4 3.2" gap="0.8" radius="3" fill="{{ tint }}" stroke="{{ gold }}" stroke-width="0.6">
          <text font="poster" size="115%" uppercase="yes" color="{{ main }}">{{ say("On remet ça ?") }}</text>
          <text>{{ say("À deux, il n’y a pas de coup de bluff, et chaque partie repart d’un fauteuil vide.") if two else say("Le vainqueur anime la partie suivante.") }} {{ say("Écartez les cartes jouées et prenez des feuilles neuves.") }}</text>
        </column>
      </row>
      <text size="8" align="center">{{ say("L’orthographe ne compte pas, tant que la réponse se reconnaît à l’oreille et que la question ne porte pas sur elle.") }}<br/>
        {{ game.data.notice | default(say("Ce jeu appartient à son éditeur, avec qui le projet Tablée n’a aucun lien.")) }}</text>
    </column>
  </page>
</pages>
