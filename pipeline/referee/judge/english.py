"""English articles and numbers, rewritten in the forms that the rest of the judge reads."""

from collections.abc import Sequence
from decimal import Decimal
from re import Match

from pipeline.referee.judge.parsing import spellings
from pipeline.referee.judge.patterns import Substitutions, pattern

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_CARDINALS = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    "fourty": 40,
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_IRREGULAR_ORDINALS = {"first": 1, "second": 2, "third": 3, "fifth": 5, "eighth": 8, "ninth": 9, "twelfth": 12}
_ORDINALS = {
    **{(word[:-1] + "ie" if word.endswith("y") else word) + "th": value for word, value in _CARDINALS.items()},
    **_IRREGULAR_ORDINALS,
}
_VALUES = {**_CARDINALS, **_ORDINALS}
_CARDINAL = f"(?:{'|'.join(_CARDINALS)})"
_SCALE = "(?:hundred|thousand|million|billion|trillion)"
# “One second” is a length of time and “one third” a fraction: an ordinal ends a number only after tens or more.
_SPELT = (
    rf"(?i)\b(?:a (?={_SCALE}\b))?(?:{_SCALE} and (?=\w)|{_CARDINAL}[ -])*(?:{'|'.join(_VALUES)})\b"
    r"(?!['’]\w)"
)
_SCALED = r"(?i)\b(\d{1,6}(?:\.\d{1,6})?) (thousand|million|billion|trillion)\b"
_OPENING = r"(?i)^(?:(?:i think )?it(?:'s| is) )?(?:(?:a|an|the) (?=\w))?"
_DIGITS = Substitutions(
    (r"(?<![\d,.])[1-9]\d{0,2}(?:,\d{3})+(?!\d)", lambda found: found[0].replace(",", "")),
    (r"(?i)(?<=\d)(?:st|nd|rd|th)\b", ""),
    (r"(?i)(?<=\d) point (?=\d)", "."),
    (r"(?i)\b(?:minus|negative) (?=\d)", "-"),
    (r"(?i)(?<=\d) ?per ?cent\b", "%"),
    # To the judge, 3.142 would be three thousand and more.
    (r"(?<![\d.])(\d+)\.(\d{3})(?![\d.])", r"\1,\2"),
)
_HESITATIONS = r"(?i)\b(?:not|no|never|neither|nor|except|or)\b|n't\b"


def is_english(language: str) -> bool:
    return language.lower()[:3] in ("en", "en-", "en_")


def plain_english(text: str) -> str:
    """With its numbers in digits, and without the article that it starts with."""
    text = pattern(_SCALED).sub(_scaled, spellings(text).typed)
    text = pattern(_SPELT).sub(_in_digits, text)
    return pattern(_OPENING).sub("", _DIGITS.apply(text))


def hesitates(written: str, right: Sequence[str]) -> bool:
    """Whether it denies, or offers two answers, with a word that no right answer has."""
    said, expected = (set(pattern(_HESITATIONS).findall(text.lower())) for text in (written, " ".join(right)))
    return bool(said - expected)


def _scaled(found: Match[str]) -> str:
    return f"{(Decimal(found[1]) * _VALUES[found[2].lower()]).normalize():f}"


def _in_digits(found: Match[str]) -> str:
    words = [word for word in pattern("[ -]").split(found[0].lower()) if word not in ("a", "and")]
    if not all(word in _VALUES for word in words):
        return found[0]
    unit = ""
    follows_digits = found.string[: found.start()].strip()[-1:].isdecimal()
    if words[-1] in _ORDINALS and (follows_digits or (len(words) > 1 and _VALUES[words[-2]] < 20)):
        unit = words.pop()
    numbers = _numbers([_VALUES[word] for word in words])
    if len(numbers) == 2 and 10 <= numbers[0] <= 20 and 10 <= numbers[1] <= 99:
        # A year, as in “nineteen sixty-nine”.
        numbers = [100 * numbers[0] + numbers[1]]
    return " ".join([*map(str, numbers), unit]).strip()


def _numbers(values: Sequence[int]) -> list[int]:
    """What a run of number words adds up to. A word that cannot go on with a number starts another."""
    numbers = []
    total = group = 0
    room = 100
    for value in values:
        if value >= 1000:
            total, group, room = total + (group or 1) * value, 0, 100
        elif value == 100:
            group, room = (group or 1) * 100, 100
        else:
            if value >= room:
                numbers.append(total + group)
                total = group = 0
            group += value
            room = 10 if value >= 20 else 0
    return [*numbers, total + group] if values else []
