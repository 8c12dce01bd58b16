"""Wording that needs the choices, that ties an answer to the present, or whose accents are garbled."""

import re
from collections.abc import Iterator, Sequence

from pipeline.problems import Problem
from pipeline.questions.lint import messages
from pipeline.questions.lint.wording import Wording, singulars

_LONGEST = 500
_QUOTED = r"«[^«»]*»|“[^“”]*”|\"[^\"]*\"|(?<!\w)'\w(?:[^']|'(?=\w))*'(?!\w)"
_YEAR = r"(?i)\b(?:en|de|fin|d[ée]but|\w+(?:ier|bre)|mars|avril|mai|juin|juillet|ao[uû]t) (?:1\d|20)\d\d\b"


class _Phrases:
    """Patterns, each behind its cues: one is compiled and tried only on a text that holds one of its cues."""

    def __init__(self, *rules: tuple[str, str]) -> None:
        cues, patterns = [], []
        for listed, pattern in rules:
            for cue in listed.split(", "):
                cues.append(f" {cue}")
                patterns.append(pattern)
        self._rules = [
            (max(cue.split(), key=len), cue, pattern) for cue, pattern in zip(singulars(cues), patterns, strict=True)
        ]
        self._cue_words = {word for word, _, _ in self._rules}

    def found_in(self, words: Sequence[str], text: str) -> str | None:
        """The phrase as it is written, unless it is part of a title or a quotation."""
        cue_words = self._cue_words.intersection(words)
        if not cue_words:
            return None
        said = f" {' '.join(words)} "
        for word, cue, pattern in self._rules:
            if word in cue_words and cue in said:
                unquoted = " ".join(re.sub(_QUOTED, "X", text[:_LONGEST].replace("’", "'")).split())
                if match := re.search(rf"(?i)\b(?:{pattern})\b", unquoted):
                    return match[0]
        return None


_CHOICES = _Phrases(
    # "De ces trois couleurs : bleu, blanc, rouge" lists its own.
    (
        "de ces, des ces",
        r"(?:(?:l[ea]|les|du|au|aux|des)?quel(?:le)?s?(?: \w+)?|qui|une?) des? ces(?!.*:.*,)|^de ces(?!.*:.*,)",
    ),
    (
        "parmi ces, parmi ceux, parmi celles, les propositions, les reponses, les choix",
        r"parmi (?:ces|ce(?:ux|lles)-ci|les (?:propositions|r[ée]ponses|choix))(?!.*:.*,)",
    ),
    ("suivant, suivante", r"(?:parmi les|quel(?:le)?s? des|plus \w+ des) (?:\w+ ){0,2}suivante?s(?!.*:.*,)"),
    ("ci dessous, ci apres, ceux ci, celles ci", r"ci-(?:dessous|apr[eè]s)|de ce(?:ux|lles)-ci"),
    ("cette liste, liste suivante", r"(?:dans|de) (?:cette liste|la liste suivante)(?!.*:.*,)"),
    ("intrus", r"(?:est|cherchez|trouvez|chassez) l'intrus(?!.*:.*,)|quel intrus(?!.*:.*,)"),
    ("proposition, affirmation", r"quelles? (?:proposition|affirmation)s? (?:est|sont|ne|n'est)"),
    (
        "pas partie, appartient pas, est pas un, est pas une",
        r"^(?:l[ea])?quel(?:le)?s? (?:(?!qui |seul)\w+ ){0,3}(?:ne fai\w+ pas partie|n'appartient pas|n'est pas une?)",
    ),
    ("orthographe", r"^quelle est la bonne orthographe(?= ?\??$)"),
    ("which", r"which (?:one )?of (?:these|the following)"),
)
_OTHER_CHOICES = _Phrases(
    ("reponse, proposition", r"(?:aucune|toutes|les \w+) (?:de ces |ces |des |les )?(?:r[ée]ponse|proposition)s?"),
    ("aucun, aucune, tous les, toutes les", r"^(?:aucune? des|tou(?:te)?s les) (?:deux|trois|autres)$"),
    ("above", r"(?:all|none) of the above"),
)
_PRESENT = _Phrases(
    # A place's "nom actuel", or "l'actuelle Turquie", lasts as long as most facts do.
    ("actuel, actuelle", r"(?<!nom )(?<!pays )(?<!ville )(?<![ée]tat )actuel(?:le)?s?(?! (?-i:[A-Z])(?!remi))"),
    ("actuellement", r"actuellement"),
    ("recemment, dernierement, prochainement", r"(?<!^)r[ée]cemment|derni[eè]rement|prochainement"),
    ("recent, recente", r"(?:le|la) plus r[ée]cente?"),
    (
        "cette annee, cette saison, cette semaine, cet ete, cet hiver",
        r"(?:cette (?:ann[ée]e|saison|semaine)|cet (?:[ée]t[ée]|hiver))(?!-l[àa])",
    ),
    (
        "ce moment, a present, le moment, a ce jour",
        r"en ce moment|jusqu'[àa] pr[ée]sent|pour le moment|(?<!connu )[àa] ce jour",
    ),
    (
        "an dernier, annee derniere, en date, dernieres annees",
        r"l'(?:an|ann[ée]e) derni[eè]re?|derni[eè]re? (?:\w+ )?en date|ces derni[eè]res ann[ée]es",
    ),
    (
        "prochain, prochaine",
        r"l'(?:an|ann[ée]e) prochaine?|(?:les?|la) prochaine?s? (?:jeux|JO|coupe|[ée]lections?|[ée]dition)",
    ),
    ("detient, detenteur, detentrice", r"(?:d[ée]tient(?:-\w+)? le|d[ée]tent\w+ du) record"),
    ("recordman, tenant du, tenante du", r"est (?:le|la) (?:recordman|tenante? du titre)"),
    ("quel age a", r"^quel [âa]ge a(?= (?-i:[A-Z])(?!.*\b(?:quand|lors|dans|au|à)\b))"),
    ("depuis combien", r"depuis combien (?:de temps|d'ann[ée]es)"),
    ("il y a combien", r"^il y a combien (?:de temps|d'ann[ée]es)"),
    (
        "dernier, derniere",
        r"(?:gagn|remport|organis)é (?:les?|la) derni[eè]re?s? (?:coupe|jeux|JO|tour de|[ée]lections?|[ée]dition)",
    ),
    (
        "qui est le president, qui est la presidente, qui est le premier ministre, qui est le maire, qui est la maire",
        r"^qui est l[ea] (?:présidente?|premier ministre|maire)(?= d(?:e la |es? |u |e l'|')[\w-]+ ?\?$)",
    ),
    ("aujourd", r"(?:combien|le plus|la plus|qui est|qui dirige)\b[^,]*aujourd'hui|aujourd'hui (?:le|la) plus"),
)


def needs_choices(wording: Wording) -> str | None:
    """The words that point at the choices, if there are any."""
    question = wording.question
    return _CHOICES.found_in(wording.words, question.text) or _OTHER_CHOICES.found_in(wording.answer, question.answer)


def check_phrases(wordings: Sequence[Wording]) -> Iterator[Problem]:
    for wording in wordings:
        if words := needs_choices(wording):
            yield from wording.warn(messages.NEEDS_CHOICES, words=words)
        text = wording.question.text
        words = _PRESENT.found_in(wording.words, text)
        if words and not re.search(_YEAR, text):
            yield from wording.warn(messages.WILL_DATE, words=words)


# UTF-8's é, è, à, ç, ô, œ, « and ’, as Windows-1252 shows them.
_GARBLED = re.compile("Ã[©¨ª«§¢®¯´¶¹¼‰€‡]|Ã(?<![A-Z]Ã)[»\xa0]|Å[“’]|Â[«°]|â€[™œ¦“”]")


def check_garbled(wordings: Sequence[Wording]) -> Iterator[Problem]:
    """Texts that were pasted from a file read in the wrong encoding, and would print as they stand."""
    for wording in wordings:
        question = wording.question
        if found := _GARBLED.search("\n".join((question.text, question.answer, *question.wrong, question.note))):
            yield from wording.warn(messages.GARBLED, found=found[0], meant=found[0].encode("cp1252").decode())
