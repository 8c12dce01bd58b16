"""An answer and its card put in plainer words: no hedge, no abbreviation, no sentence around it."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from pipeline.files.spelling import raised, unaccented, words
from pipeline.referee.judge import idioms
from pipeline.referee.judge.first_look import LONGEST_ANSWER, AnswerKey
from pipeline.referee.judge.numbers import NUMBER_WORDS
from pipeline.referee.judge.parsing import Clues, parse, spellings, unit_of
from pipeline.referee.judge.patterns import pattern
from pipeline.referee.judge.spelling import Gap, gap, singular
from pipeline.referee.judge.vocabulary import KINDS, LINKS, MONTHS, NEGATIONS

_NOISE = r"(?:[\s,.;:!?…\U0001f300-\U0001faff\u2600-\u2668\u2700-\u27bf\ufe0f]|[:;]-?[)DP](?!\w))"
_BEFORE = rf"(?i)^{_NOISE}*\(?(?:{idioms.BEFORE})(?:(?<=[':])|(?![\w'-]))\)?{_NOISE}*(?=\S)"
_AFTER = rf"(?i)(?<=\S)(?:{_NOISE}+\(?|\()(?:{idioms.AFTER})[ ?!.]*\)?{_NOISE}*$"
_TRAILING = rf"(?<=[\w)]){_NOISE}+$| ?\(\?+\)$"
_BRACKET = r" ?[(\[]([^()\[\]]*)[)\]]"
_VULGAR_FRACTIONS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3"})
_FRACTION = r"(?:(.+) )?(\d{1,3}) ?/ ?([1-9]\d{0,2})"
_PRODUCT = r"(\d{1,9}) ?(?:[x×*]|fois) ?(\d{1,9})(?![\d,.])(.*)"
_DAY_AND_MONTH = r"(?:le )?([0-3]?\d)[/.-](0?[1-9]|1[0-2])"
_POWER = r"(?<=\d) ?\^ ?\(?([-+]?\d+)\)?"
_PERCENTAGE = r"(\d\d?) ?%"
_NUMBER_WORD = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
_SHORTEST_WITH_A_SLIP = 5


def rewordings(written: str, card: AnswerKey) -> Iterator[str]:
    """What the player may have meant, from the nearest to what was written to the furthest."""
    yield from map(spelt_out, _unhedged(written))
    text = without_hedges(written)
    if named := idioms.SYMBOLS.get(_symbol(written)) or idioms.SYMBOLS.get(_symbol(text)):
        # A question that shows the symbol asks for its name.
        shown = card.clues.text.rstrip(" ?").replace("'", " ").lower().split()
        if text.lower() not in shown or text.lower() in LINKS:
            yield from named
    if unit := unit_of(text.lower()):
        yield unit
    yield from _other_figures(text, card)
    text = _without_asides(text, card)
    yield text
    text = pattern(rf"(?i)^{idioms.PREPOSITION} (?=\S)").sub("", text)
    yield text
    yield _without_givens(text, card)


def plainer_card(card: AnswerKey) -> AnswerKey:
    """The card with its abbreviations spelt out, and with the shorter forms of its answers that go without saying."""
    right = [form for text in card.right if len(text) <= LONGEST_ANSWER for form in _forms(text)]
    wrong = [form for text in card.clues.wrong if len(text) <= LONGEST_ANSWER for form in _forms(text)]
    if unit := unit_of(card.clues.counted):
        right += [f"{text} {unit}" for text in right if parse(text).numbers and not parse(text).words]
    return AnswerKey(tuple(dict.fromkeys(right)) or card.right, Clues(card.clues.text, tuple(dict.fromkeys(wrong))))


def without_hedges(written: str) -> str:
    return spelt_out(_unhedged(written)[-1])


@lru_cache(maxsize=1 << 12)
def spelt_out(text: str) -> str:
    text = spellings(text).typed.translate(_VULGAR_FRACTIONS).strip()
    text = idioms.SHORT_FORMS.apply(text)
    if "^" in text:
        text = pattern(_POWER).sub(lambda power: raised(power[1]), text)
    if "." in text:
        text = pattern(r"(?<=\d )(\w{3,5})\.").sub(_month, text)
    return " ".join(text.split())


def _month(short: re.Match[str]) -> str:
    months = [month for month in MONTHS if month.startswith(unaccented(short[1]))]
    return months[0] if len(months) == 1 else short[0]


def _symbol(text: str) -> str:
    text = pattern(f"^{idioms.ARTICLE}").sub("", text.strip().lower())
    return unaccented(text) if any(map(str.isdigit, text)) else text


@lru_cache(maxsize=1 << 12)
def _unhedged(written: str) -> tuple[str, ...]:
    """The text, then with one hedge fewer each time: the answer itself may begin like one, as `C'est la vie` does."""
    steps = [spellings(written).typed]
    while True:
        for hedge in (_AFTER, _BEFORE, _TRAILING):
            shorter = pattern(hedge).sub("", steps[-1], count=1)
            if shorter != steps[-1]:
                steps.append(shorter)
                break
        else:
            return tuple(steps)


def _forms(text: str) -> Iterator[str]:
    """`Molière (Poquelin)` is also `Molière`, `1/2` also `0,5`, and `Sur le dos` also `le dos`."""
    text = spelt_out(text)
    yield text
    if "(" in text and (outside := pattern(_BRACKET).sub("", text).strip()):
        yield outside
    if (value := _fraction(text)) is not None:
        yield _figure(value)
    if pattern(rf"(?i){idioms.PREPOSITION} (?=\S)").match(text):
        yield text.partition(" ")[2]


def _other_figures(text: str, card: AnswerKey) -> Iterator[str]:
    """`3/4` as `0,75` and `75 %`, `21/6` as a day, `2 x 45` as `90`, and `dixhuit` as two words."""
    in_percent = any("%" in right for right in card.right)
    if (value := _fraction(text)) is not None:
        yield f"{_figure(100 * value)} %" if in_percent else _figure(value)
    if not in_percent and (percentage := pattern(_PERCENTAGE).fullmatch(text)):
        yield _figure(Decimal(percentage[1]) / 100)
    day = pattern(_DAY_AND_MONTH).fullmatch(text)
    if day and any(month in parse(right).words for right in card.right for month in MONTHS):
        yield f"{day[1]} {MONTHS[int(day[2]) - 1]}"
    if product := pattern(_PRODUCT).fullmatch(text):
        yield f"{int(product[1]) * int(product[2])}{product[3]}"
    letters = "".join(words(text))
    number_words = pattern(_NUMBER_WORD).findall(letters)
    if len(number_words) > len(words(text)) and "".join(number_words) == letters:
        yield " ".join(number_words)


def _fraction(text: str) -> Decimal | None:
    """The value of `3/4` or `neuf 3/4`. `12/6` is rather a date, or two answers."""
    if "/" not in text:
        return None
    fraction = pattern(_FRACTION).fullmatch(pattern(rf"^{idioms.ARTICLE}(?=\d+/)").sub("", text))
    if fraction is None or int(fraction[2]) % int(fraction[3]) == 0:
        return None
    whole = parse(fraction[1] or "0")
    if whole.words or len(whole.numbers) != 1 or whole.numbers[0] < 0:
        return None
    return whole.numbers[0] + Decimal(fraction[2]) / Decimal(fraction[3])


def _figure(value: Decimal) -> str:
    return f"{value.normalize():f}".replace(".", ",")


def _without_asides(text: str, card: AnswerKey) -> str:
    """Without the brackets that cannot hold a second answer: `Rome (en Italie)`, `Hugo (l'écrivain)`."""

    def kept(bracket: re.Match[str]) -> str:
        inside = parse(bracket[1])
        if _is_on_the_card(inside.words, card.clues) or NEGATIONS.intersection(inside.words):
            return bracket[0]
        if pattern(idioms.ALTERNATIVE).search(inside.spellings.lower):
            return bracket[0]
        if inside.numbers:
            return bracket[0] if any(parse(right).numbers for right in card.right) else ""
        # Beside `En Italie`, `(en Espagne)` is a second answer.
        opening = pattern(idioms.ASIDE).match(inside.spellings.lower)
        places_it = opening and not any(parse(one).opening[:1] in ("e", "a", "à", "d") for one in (text, card.right[0]))
        names_its_sort = all(_is_given(word, card) or singular(word) in idioms.TITLES for word in inside.words)
        return "" if places_it or names_its_sort else bracket[0]

    return pattern(_BRACKET).sub(kept, text).strip() or text


def _is_on_the_card(said: tuple[str, ...], clues: Clues) -> bool:
    """Whether the words hold the whole of a wrong choice, or its last word."""
    return any(word in said for choice in clues.wrong for word in parse(choice).words[-1:])


def _without_givens(text: str, card: AnswerKey) -> str:
    """Without the words that lead up to the answer: those of the question, and a title or a sort of thing."""
    if pattern(rf"(?i){idioms.ALTERNATIVE}|[,;/(]\D").search(text):
        return text
    answer = {singular(word) for right in card.right for word in parse(right).words}
    tokens = pattern(r"[^\s']+'?").findall(text)
    while len(tokens) > 1:
        plain = unaccented(tokens[0]).rstrip("'")
        word = singular(plain)
        is_small = plain in LINKS or plain in idioms.GRAMMAR
        if word in answer or plain in idioms.REVERSALS:
            break
        is_given = is_small or _only_names_its_sort(word, answer, card) or _is_asked(word, card.clues)
        if not is_given or _is_on_the_card((word,), card.clues):
            break
        del tokens[0]
    return " ".join(tokens).replace("' ", "'")


def _only_names_its_sort(word: str, answer: set[str], card: AnswerKey) -> bool:
    """`Le fromage Comté`. But `Le lac Victoria` is not `La reine Victoria`, nor the answer to `Quelle reine… ?`."""
    is_a_sort = word in idioms.SORTS or (word in idioms.TITLES and any(map(_is_a_name, card.right)))
    if not is_a_sort or not answer.isdisjoint(idioms.TITLES):
        return False
    return word not in KINDS or KINDS.isdisjoint(card.clues.words)


def _is_a_name(text: str) -> bool:
    """An answer that starts with a capital once its article is gone."""
    parsed = parse(text)
    return parsed.text[len(parsed.opening) :].lstrip()[:1].isupper()


def _is_given(word: str, card: AnswerKey) -> bool:
    return word in idioms.GRAMMAR or singular(word) in idioms.SORTS or _is_asked(word, card.clues)


def _is_asked(word: str, clues: Clues) -> bool:
    """Whether the question has this word, give or take its ending or a slip."""
    if singular(word) in clues.words:
        return True
    if len(word) < _SHORTEST_WITH_A_SLIP or not word.isalpha():
        return False
    return any(asked[:2] == word[:2] and gap(word, asked) <= Gap.SLIP for asked in clues.words)
