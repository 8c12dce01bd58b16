"""How French players wrap, shorten and respell an answer. Patterns ignore case; word lists have no accents."""

import re

from pipeline.referee.judge.patterns import Substitutions
from pipeline.referee.judge.vocabulary import KINDS, NEGATIONS, word_set

# What may stand on either side of an answer, and says nothing of it.
_HEDGE = (
    r"(?:moi,? )?(?:je |j' ?|j)(?:crois?|pense|dirais?|dis|suppose|imagine|tente|propose|parie|pari?erais|vais dire"
    r"|aurais dit|dirai|miserais? sur|mise sur|opte pour|penche pour|vote"
    r"|h[ée]site,? mais)(?: bien)?(?: que| qu'| [àa]\b)?"
    r"|(?:mais )?(?:je |j'|ch)?(?:ne |n' ?)?(?:en )?(?:suis |ui |uis )?pas "
    r"(?:trop |tr[èe]s |du tout )?(?:s[uû]re?|certaine?)"
    r"|(?:je |j')(?:ne )?sais (?:pas|plus)(?: trop)?|j'en suis (?:s[uû]re?|certaine?)|jsp|jcrois?"
    r"|(?:il |[çc]a )?me semble(?:-t-il)?(?: que| qu')?|si je (?:ne )?me (?:trompe pas|souviens bien|rappelle bien)"
    r"|peut[- ]?[êe]tre?(?: bien)?|ptet(?:re)?|p't[- ]?[êe]tre?|sans (?:aucun )?doute|sans h[ée]siter|s[uû]rement"
    r"|probablement|certainement|[ée]videmm?ent|forc[ée]ment|bien s[uû]r|[àa] mon avis|selon moi|pour moi"
    r"|d'apr[èe]s moi"
    r"|au (?:hasard|pif)|de m[ée]moire|sauf erreur|(?:on va|disons|allez)(?: dire)?|en fait|[àa] peu pr[èe]s"
    r"|h?euh+|heu+|hu?mm+|hum|bah|alors|ah|oh|ok|voil[àa]|(?:trop )?facile|lol|mdr|ptdr|(?:c'est mon )?dernier mot"
    r"|s[uû]re? et certaine?|c'est (?:s[uû]r|certain|[ée]vident)|si je me (?:rappelle|souviens)|j'h[ée]site|genre"
    r"|(?:ou )?(?:un truc|quelque chose) (?:comme [çc]a|du genre|dans le genre)"
)
BEFORE = (
    rf"{_HEDGE}|ben(?=,| c'| l[ea']| les )|mais|oui|(?:la |ma )?r[ée]ponse(?: est| ?:)"
    r"|c' ?est|c'? ?[ée]tait|cest|c(?= l[ea']| les | une? )|s'est|ce sont|ce serait|(?:[çc]a|ce) doit [êe]tre"
    r"|il s'agit(?: de| d')?|(?:il |elle |[çc]a |ils |elles )s'app?ell?e(?:nt)?"
    r"|on (?:l'|les )?appelle(?: [çc]a)?|on dit"
    r"|(?:il |)y en a|il y a|il en faut|(?:il|elle|on) en a|(?:ils|elles) en ont|[çc]a (?:fait|vaut|donne)"
    r"|(?:il|elle) (?:est|[ée]tait)|(?:ils|elles) (?:sont|[ée]taient)|dans les(?= \d)"
    r"|(?:celui|celle|ceux|celles)(?= d)|(?:[çc]a|ce) (?:serait|sera|peut [êe]tre)"
    r"|(?:ils?|elles?|on) (?:se |s'|l'|y |en )?(?!ne )\w{3,}(?= (?:l[ea]|les|une?|du|des?|aux?|[àa]|en) | l')"
    r"|(?:le|la|les) (?:fameux|fameuses?|c[ée]l[èe]bres?)|(?:un truc|quelque chose) comme"
)
AFTER = rf"{_HEDGE}|n[oa]n(?= ?\?)|n'est-ce pas|hein|quoi|oui|je crois que oui|environ|pile|exactement|en tout"
PREPOSITION = r"(?:sur|avec|gr[âa]ce (?:[àa]|aux?)|pour|vers|pr[èe]s (?:de|du|des)|contre|pendant|depuis)\b"
# A bracket that opens so says where or when, and names no second answer.
ASIDE = r"(?:en|dans|au|aux|[àa]|sur|pour|comme|celui|celle|ceux|qui|pr[èe]s)\b"
ALTERNATIVE = r"\b(?:ou|sinon|voire|soit)\b"
# It may ask, or deny: "c'est pas Hugo ?".
NEGATIVE_QUESTION = r"(?:c'est|c'[ée]tait|ce n'est|n'est-ce|c|(?:ce |[çc]a )?(?:ne )?serait(?:-ce)?) pas (.+)\?"
ARTICLE = r"(?:l[ea] |les |une? |l')"
GENDERS = {"le": "m", "un": "m", "du": "m", "au": "m", "la": "f", "une": "f"}
GLUED_ARTICLE = r"l(?=[aeéèêiouh])|d(?=[aeéèêiou])|l[ea]s?|une?"
# The words that only hold a sentence together.
GRAMMAR = word_set(
    "il elle ils elles on ca ce c s qu l d est sont a ont fait se y en son sa ses leur leurs dans sur avec par"
)

# Never mere filling, even where the question has them.
REVERSALS = NEGATIONS | word_set("avant apres contraire inverse oppose plus moins autre anti ex faux fausse")

# Applied in order, to what a player wrote and to the card alike.
SHORT_FORMS = Substitutions(
    (r"^M\.? (?=\w{3})|\bM'?sieur\b", "Monsieur "),
    (r"\b(\w)\.(\w)\.(\w)\b(?:\.(\w)\b)?\.?$(?<!\d)", r"\1\2\3\4"),
    (r"\bM(?:lle|elle)\b\.?|\bMademoiselle\b", "Miss"),
    (r"\bMc\.? ?(?=\w{2})|\bMac (?=\w{3})", "Mac"),
    (r"\bPr\b\.?|\bProf\b\.?(?= \w)", "Professeur"),
    (r"\bG(?:al|én)\b\.?(?= \w)", "Général"),
    (r"\bC(?:d|m|md)t\b\.?", "Commandant"),
    (r"\bC(?:ap|pt|apt|ne)\.(?= \w)|\bC(?:pt|apt|ne)\b", "Capitaine"),
    (r"\bCte\b\.?(?= \w)", "Comte"),
    (r"\bGP\b(?= \w)", "Grand Prix"),
    (r"\bPdt\b\.?(?= \w)", "Président"),
    (r"\bMgr\b\.?", "Monseigneur"),
    (r"\bN\.?-?D\b\.?", "Notre-Dame"),
    (r"\bB(?:l?v)?d\b\.?(?= \w)", "boulevard"),
    (r"^av\b\.?(?= \w{2})", "avenue"),
    (r"^pl\b\.?(?= \w)", "place"),
    (r"\bgd(e?s?)\b\.?", r"grand\1"),
    (r"(?<!\d )(?<!\d)\bp'?t(?:it)?(e?s?)\b\.?(?= \w)", r"petit\1"),
    (r"\bs/ ?(?=\w{3})", "sur "),
    (r"\bds\b", "dans"),
    (r"\bclef(s?)\b", r"clé\1"),
    (r"(?<=[\de]) s\.$|(?<=\de) s$|(?<=[IVX]e) s$|(?<=[eè]me) s\.?$", " siècle"),
    (r"(?<=\d) ?(janv|f[ée]vr?|avr|juil|juill|oct|nov|d[ée]c)\b\.?", r" \1."),
    (r"(?<=\d) ?k$", " mille"),
    (r"(?<=\d) ?(?-i:M)\b(?!\.)", " millions"),
    (r"(?<=\d) ?(?:mds?|mrds?)\b", " milliards"),
    (r"(?<=\d) ?(?:mins?|mns?)\b\.?", " min"),
    (r"(?<=\d) ?hrs?\b", " h"),
    (r"(?<=\d) ?jrs?\b", " jours"),
    (r"(?<=\d) ?sem\b\.?", " semaines"),
    (r"(?<=[^\W\d]{2}) ?[+&] ?(?=[^\W\d])", " et "),
    (r"^[~≈] ?|\benv\b\.? ?(?=\d)", ""),
    (r"^(?:une )?demi[- ]douzaine\b", "6"),
    (r"^(?:une )?douzaine\b", "12"),
    (r"^(?:une )?demi[- ]heure$", "30 min"),
    (r"^(?:un )?quart d'heure$", "15 min"),
    (r"^(?:trois|3) quarts? d'heure$", "45 min"),
    (r"^(?:une? |la )?(?:demie?|moiti[ée])$", "1/2"),
    (r"(?<=\w) et demie?$(?<!heure et demie)(?<!heures et demie)", " 1/2"),
    (r"\b(?:trois|3)[- ]quarts?$", "3/4"),
    (r"\b(?:un|1) quart$", "1/4"),
    (r"(?<=\w) et (?=\d/\d$)", " "),
    flags=re.IGNORECASE,
)
# What a symbol or a letter, written alone, may be called.
SYMBOLS = {
    "^": ("accent circonflexe", "circonflexe"),
    "`": ("accent grave",),
    "´": ("accent aigu",),
    "¨": ("tréma",),
    "~": ("tilde",),
    "¸": ("cédille",),
    "ç": ("c cédille", "cédille"),
    "@": ("arobase",),
    "&": ("esperluette",),
    "#": ("dièse", "croisillon", "hashtag"),
    "*": ("astérisque",),
    "%": ("pourcentage", "pour cent"),
    ";": ("point-virgule",),
    ":": ("deux-points",),
    ",": ("virgule",),
    "!": ("point d'exclamation",),
    "?": ("point d'interrogation",),
    "...": ("points de suspension",),
    "…": ("points de suspension",),
    "'": ("apostrophe",),
    "/": ("barre oblique", "slash"),
    "=": ("égal",),
    "∞": ("infini",),
    "√": ("racine carrée",),
    "€": ("euro",),
    "$": ("dollar",),
    "£": ("livre sterling", "livre"),
    "¥": ("yen",),
    "α": ("alpha",),
    "β": ("bêta",),
    "γ": ("gamma",),
    "δ": ("delta",),
    "ω": ("oméga", "ohm"),
    "w": ("watt",),
    "v": ("volt",),
    "a": ("ampère",),
    "j": ("joule",),
    "n": ("newton", "nord", "azote"),
    "k": ("kelvin", "potassium"),
    "°k": ("kelvin",),
    "hz": ("hertz",),
    "pa": ("pascal",),
    "db": ("décibel",),
    "kwh": ("kilowattheure",),
    "cal": ("calorie",),
    "°c": ("degré Celsius", "Celsius"),
    "°f": ("degré Fahrenheit", "Fahrenheit"),
    "h": ("hydrogène",),
    "he": ("hélium",),
    "c": ("carbone",),
    "o": ("oxygène",),
    "o2": ("oxygène", "dioxygène"),
    "o3": ("ozone",),
    "n2": ("azote", "diazote"),
    "h2": ("hydrogène", "dihydrogène"),
    "h2o": ("eau",),
    "co2": ("dioxyde de carbone", "gaz carbonique"),
    "co": ("monoxyde de carbone", "cobalt"),
    "ch4": ("méthane",),
    "nacl": ("chlorure de sodium", "sel"),
    "na": ("sodium",),
    "ca": ("calcium",),
    "fe": ("fer",),
    "cu": ("cuivre",),
    "ag": ("argent",),
    "au": ("or",),
    "hg": ("mercure",),
    "pb": ("plomb",),
    "sn": ("étain",),
    "zn": ("zinc",),
    "al": ("aluminium",),
    "u": ("uranium",),
    "usa": ("États-Unis",),
    "us": ("États-Unis",),
    "uk": ("Royaume-Uni",),
}

# Nouns that may come before a name and leave it the same thing: "le fromage Comté", "Sir Elton John".
TITLES = KINDS | word_set(
    "sir lord lady miss mister maitre mademoiselle prince princesse duc duchesse comte comtesse baron marquis tsar "
    "pharaon cardinal abbe marechal amiral commandant colonel lieutenant sergent detective agent imperatrice "
    "peintre ecrivain poete acteur actrice chanteur chanteuse compositeur groupe film roman livre chanson album serie "
    "opera tableau marque jeu fromage vin volcan montagne massif chaine capitale etat province village continent "
    "archipel canal avenue boulevard bataille famille dynastie equipe club fee chien chat ours navire paquebot"
)
NOT_FIRST_NAMES = TITLES | word_set("pere mere papa maman soeur oncle tante tonton saint sainte don petit grand mini")
# Nouns that only say which sort of thing comes next, whatever it is: "la couleur bleue", "un jeu d'échecs".
SORTS = word_set(
    "couleur mot verbe lettre note chiffre nombre signe symbole animal oiseau insecte fruit legume plante arbre fleur "
    "instrument sport jeu danse metier metal gaz os organe langue style art mois saison unite "
    "sauce epice plat gateau boisson muscle planete matiere tissu"
)
# The unit in which a question asks without naming it.
IMPLIED_UNITS = {"age": "an", "temperature": "degre", "angle": "degre", "pourcentage": "%", "taux": "%"}
COUNTING_UNITS = word_set("fois point celsius")

# Well-known names a letter or a sound apart, which no dictionary of common words holds.
LOOK_ALIKE_NAMES = word_set(
    "troie troyes lyon laon caen cannes gand gant berne bern bonn beaune bale pau po sete foix vannes vienne "
    "reims rennes nimes nice nantes mantes toulon toulouse valence vence grenade granada geneve genes "
    "corse crete grece perse perou perouse sparte carthage carthagene colombie columbia colombo colomb "
    "moldavie moravie lettonie estonie laponie albanie armenie siberie liberia serbie syrie libye liban "
    "mauritanie tasmanie tanzanie bucarest budapest bali baly oman amman sydney disney "
    "hera hermes herpes eros eole ares arles mars marx hades rhodes thesee persee promethee protee "
    "platon pluton plaute socrate isocrate corot carot rodin robin odin renoir lenoir degas dumas "
    "calvin kelvin kevin darwin edison addison ravel revel verdi vardi mario maria wario luigi"
)

# Rougher than `spelling.sound`: each rule merges what a child, or a French ear on a foreign name, does not tell apart.
# Before that key is taken:
ROUGH_SPELLINGS = Substitutions(
    (r"(?<=[aeiou])gh", ""),
    (r"^wr", "r"),
    (r"jea", "ja"),
    (r"éau", "éo"),
    (r"tch|tsch|tzsch", "ch"),
    (r"dj", "j"),
    (r"t?z", "z"),
    (r"(?<=.)w$", ""),
    (r"(?<=[aeo])w(?![aeiouy])", ""),
    (r"ck|cqu?", "k"),
    (r"(?:oe|œ)(?![uiy])|ae$|æ", "é"),
    (r"a[iî](?![nm](?![aeiouéèm])|ll|ls?$)", "è"),
    (r"(?<=^o)i(?=gn)", ""),
    (r"(?<=[^aeiou])iy", "ill"),
    (r"([^aeiou])\1(?<!ss)(?<!ll)(?<!cc)(?<!nn)(?<!mm)", r"\1"),
)
# And on the key:
ROUGH_SOUNDS = Substitutions(
    (r"z", "s"),
    (r"[WU]|w", "u"),
    (r"Y", "i"),
    (r"Q", "e"),
    (r"N", "ni"),
    (r"A", "an"),
    (r"I", "in"),
    (r"O", "on"),
    (r"m(?=[bp])", "n"),
    (r"(.)\1+", r"\1"),
)
# Other ways to read the letters of a name, as in English, German or Italian.
FOREIGN_READINGS = (
    (r"ee|ea(?!u)|ie$|ey$", "i"),
    (r"w", "v"),
    (r"ch", "k"),
    (r"cc?(?=[ie])", "ch"),
    (r"(?<=[^aeiou])ill", "i"),
    (r"oo", "o"),
    (r"(?<=[^aeiou])[iy](?=[^aeiou]e$|gh)", "aille"),
    (r"u", "ou"),
    (r"er$", "eur"),
    (r"(?<=[^aeiou])le$", "eul"),
    (r"(?<=[^aeiou])$", "e"),
    (r"ll", "l"),
    (r"gu", "gou"),
    (r"qu", "kou"),
    (r"x", "gz"),
    (r"(?<=[mn])p(?=t)|(?<=l)p(?=t)", ""),
)
