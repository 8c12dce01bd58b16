"""The French that the judge knows, in lower case and without accents."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _variants(groups: str) -> dict[str, str]:
    """Each word, with the first of its group. Commas part the groups."""
    return {word: group.split()[0] for group in groups.split(",") for word in group.split()}


MONTHS = (
    "janvier",
    "fevrier",
    "mars",
    "avril",
    "mai",
    "juin",
    "juillet",
    "aout",
    "septembre",
    "octobre",
    "novembre",
    "decembre",
)
LINKS = word_set("l' d' le la les de du des a à au aux en et un une of the and")
NEGATIONS = word_set("pas non sans ni jamais aucun aucune sauf")
SIGNS = word_set("plus diese bemol")
SYNONYMS = _variants(
    "saint st, sainte ste, docteur dr, monsieur mr, madame mme, mademoiselle mlle, mont mt, junior jr, "
    "et &, plus +, diese # ♯, bemol ♭, pi π"
)

# Words that say what kind of thing is named: "le mont Blanc" may be written without, "le lac Blanc" is something else.
KINDS = word_set(
    "mont ocean mer fleuve riviere lac ile iles foret desert golfe detroit ville planete pays departement region "
    "chateau musee cathedrale stade gare couleur lettre note chiffre nombre annee langue "
    "roi reine empereur general president capitaine commissaire inspecteur docteur professeur monsieur madame "
    "dieu deesse pape frere freres soeurs"
)
FILLERS = word_set("environ vers presque")

UNITS = _variants(
    "km kms kilometre, m metre, cm centimetre, mm millimetre, kg kgs kilo kilogramme, g gr gramme, t tonne, "
    "l litre, cl centilitre, ml millilitre, h heure, min mn minute, s sec seconde, j jour, semaine, mois, an annee, "
    "siecle, degre °, celsius, fahrenheit, % pourcent, euro € eur, dollar $, franc, fois, carre, cube, "
    "ko kilooctet, mo megaoctet, go gigaoctet, watt w, volt, hectare ha, point pt"
)
UNIT_NAMES = frozenset(UNITS.values())
# Each unit as a number of the smallest unit of its kind.
SCALES = (
    {"mm": 1, "cm": 10, "m": 1_000, "km": 1_000_000},
    {"g": 1, "kg": 1_000, "t": 1_000_000},
    {"ml": 1, "cl": 10, "l": 1_000},
    {"s": 1, "min": 60, "h": 3_600, "j": 86_400, "semaine": 604_800},
    {"mois": 1, "an": 12, "siecle": 1_200},
)
# The unit that goes without saying after another: "1 h 30", "1 m 80".
SUBUNITS = {"h": "min", "min": "s", "m": "cm", "kg": "g"}

# Well-known words that are a slip apart: one is never a misspelling of another.
DISTINCT = _variants(
    "irak iraq, iran, irlande, islande, gambie, zambie, niger, nigeria, mali, bali, malte, chine, chili, chien, "
    "autriche, australie, slovaquie, slovenie, russie, prusse, suede, suisse, guinee, guyane, guyana, inde, indre, "
    "loire, loir, loiret, rhin, rhone, saone, marne, maine, vienne, sienne, seine, monet, manet, "
    "poisson, poison, dessert, desert, coussin, cousin, cheval chevaux, cheveu, baleine, haleine, "
    "stalactite, stalagmite, meteore, meteorite, proton, photon, neutron, neuron neurone, ethane, methane, "
    "ethanol, methanol, sulfate, sulfite, nitrate, nitrite, eruption, irruption, emigration, immigration"
)

# What "Quel ... ?" asks for when it asks for a person, besides trades in -eur, -iste, -ien and their feminines.
PEOPLE = word_set(
    "peintre poete poetesse ecrivain ecrivaine romancier romanciere dramaturge philosophe architecte cineaste "
    "savant scientifique astronome astronaute cosmonaute spationaute medecin chef couturier couturiere pilote athlete "
    "champion championne president presidente ministre general marechal homme femme personnage personnalite heros "
    "heroine star vedette mannequin detective espion agent marin skipper judoka gymnaste photographe maitre "
    "francais francaise americain americaine anglais anglaise britannique belge allemand allemande"
)
FIRST_NAMES = word_set(
    "adam adolphe agatha agnes alain albert alexander alexandre alfred alice alphonse amelie andre andy angela anna "
    "anne anthony antoine antonio aristide arnold arsene arthur audrey auguste barack barbara benjamin benoit bernard "
    "bill blaise bob boris brad brian brigitte bruce bruno camille carl carla carlos caroline catherine cecile celine "
    "charles charlie charlotte chris christian christine christophe christopher claire claude clement daniel david "
    "denis diego didier dominique donald eddy edgar edith edmond edouard edward elisabeth elizabeth elvis emile emily "
    "emma emmanuel eric ernest etienne eugene eva fabrice felix ferdinand fernand florence francis franck francois "
    "francoise frank franz fred frederic friedrich gabriel gaston george georges gerard gilbert gilles giuseppe "
    "guillaume gustave guy hans harry hector helene henri henry herve honore hubert hugo igor isaac isabelle jack "
    "jacques james jane jason jean jeanne jennifer jerome jessica jim jimmy joe johann john johnny jose joseph juan "
    "jules julia julie julien juliette karl kate kevin laura laure laurent leo leon leonard leonardo lewis lionel "
    "louis louise luc lucien ludwig marc marcel marco marguerite maria marie marilyn marion mark martin martine mary "
    "mathieu maurice max michael michel michele mike nathalie neil nelson nicolas nicole olivier oscar pablo pascal "
    "patrice patrick paul pedro peter philippe pierre rafael raymond rene richard robert roger roland romain rosa "
    "samuel sandrine sarah sebastien serge simon simone sophie stanley stefan stephane stephen steve steven suzanne "
    "sylvie theodore thierry thomas tim tom tony valerie valery vanessa veronique victor vincent virginie vladimir "
    "walt walter william winston wolfgang xavier yann yannick yves"
)
