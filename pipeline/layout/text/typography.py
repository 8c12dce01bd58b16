"""Typography: apostrophes, quotes, ordinals, and the spaces at which a line may not break."""

import re

HARD_SPACE = "\u00a0"
SOFT_HYPHEN = "\u00ad"
ZERO_WIDTH_SPACE = "\u200b"
JOINERS = "\u200c\u200d"
"""They have no ink, but change the shapes of the letters beside them."""
ICON = "\ufffc"
_HINT = re.compile("[\u00ad\u200b\u200e\u200f]")
"""What tells where to break or which way to read, and is not drawn."""
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_IDLE = re.compile(r"[\u2060\ufe0e\ufe0f\ufeff]|(?<!\S)[\u00ad\u200b-\u200d]+|[\u00ad\u200b]+(?!\S)")
"""The invisible characters that have no effect where they stand."""
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f]")
# These patterns look behind only after their first character: a search then skips straight to that character.
_APOSTROPHE = re.compile(r"'(?<=\w')(?=[\w«\"])")
_UNITS = r"(?:[%€$£°‰]|(?:[kcmd]?[mgl]|km/h|km²|m²|m³|kms|F|h|min|s|ha|t|W|V|Hz|av|apr|millions?|milliards?)\b)"
_UNBREAKABLE = re.compile(
    # The first test, for a space between two plain words, only saves trying the others.
    r" (?!(?<=[^«‹“§°.\d] )[^?!:;»›”….IVX])"
    rf"(?:(?=[?!:;»›”…]|\.\.\.)|(?<=[«‹“§] )|(?<=\d )(?=\d{{3}}(?!\d)|{_UNITS})|(?<=[nN]° )|(?<=\bM\. )"
    r"|(?<=[a-zé] )(?=(?:[IVX]{2,}|Ier|V|X)\b)|(?<=av\. )|(?<=apr\. ))"
)
_BESIDE_ICON = re.compile(rf"(?:[\d(\[][ ×x]*{ICON}|{ICON}(?: [-+−×x]? ?\d+)?)(?: [.,)\]])?")
_ROMAN = r"(?=[IVXL]{2})(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_COUNTED = r"\s(?:(?i:siècle|république|arrondissement|dynastie|millénaire|congrès)|s\.|(?:et|au|ou)\s[IVX]+e\b)"
_ORDINAL = (
    # Not in a word, a code, an address, a decimal number or a sum.
    r"(?<![\w#=+*^@.])(?<!\d,)(?<![a-z]{2}/)"
    r"(?:(?:1|I(?=er|ère))(?P<first>ers?|res?|ères?)|2(?P<second>nde?s?)"
    rf"|(?:[2-9]|[1-9]\d+|0{{3}}|{_ROMAN})(?P<other>es?|èmes?)"
    # Alone, Ire is anger, Ve Friday and Xe xenon.
    rf"|(?:I(?=re)|[VX](?=e))(?P<short>r?e)(?={_COUNTED}|-[IVX]+e\b)|[VX](?P<long>èmes?)|(?<=\b[lL]a )V(?P<fifth>e))"
    r"(?![\w^⁻]|[-−+](?![IVX]|\d+e)|\s?=|\.[a-z])"
)
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"
_EXPONENT = re.compile(f"[{_RAISED}]+")
_MAYBE_RAISED = re.compile(rf"[0-9IVX{_RAISED}](?:L?[eèrn](?:[rsmed]|\b)|(?<=[{_RAISED}]))")
"""A quick test, which nearly every text fails, for an ordinal or an exponent."""
ON_THE_LINE = str.maketrans(_RAISED, "0123456789+−n")
# I, V and X count only where they cannot be part of a Roman numeral.
_SIMPLE_WORD = "(?:[-a-zA-HJ-UWYZÀ-ÖØ-öø-ÿŒœ]++|[IVX](?=[a-df-mo-qs-zé]))++"
SIMPLE_WORDS = re.compile(f"(?:{_SIMPLE_WORD} )*+(?:{_SIMPLE_WORD}|[0-9]++)")
"""Words, perhaps ending in a number, in which nothing in this file would change anything."""
_SPACED_LETTER = r"[^\W\u2e80-\uffff]"
_QUOTED = (
    rf'(?<!{_SPACED_LETTER})"[^"]+"(?!{_SPACED_LETTER})'
    # Single quotes may hold apostrophes. One letter between them is an elision, as in rock 'n' roll.
    r"|(?<![\w'])'(?!\s)(?:[^']|(?<=\w)'(?=\w)){2,}(?<!\s)'(?!\w)"
)
_QUOTES = {
    "«»": "fr es it ca pt ru uk be el no nb nn ar fa de-ch",
    "„“": "de cs sk sl bg lt et is",
    "„”": "pl hu ro hr",
    "””": "sv fi he",
    "»«": "da",
    "「」": "ja zh-tw zh-hant",
    "“”": "pt-br",
}
_QUOTES_OF = {language: marks for marks, languages in _QUOTES.items() for language in languages.split()}


def tidied(text: str, *, hints: bool = False) -> str:
    """Text with runs of white space as one space, and without what has no ink, but for the `hints` to its layout."""
    # Python counts the selectors that phones put after a sign such as ♥ as printable.
    if text.isprintable() and "  " not in text and "\ufe0e" not in text and "\ufe0f" not in text:
        return text
    text = _ODD_SPACES.sub(HARD_SPACE, (_IDLE if hints else _INVISIBLE).sub("", text))
    return re.sub(r"[^\S\u00a0]+", " ", re.sub(r"\s*\u00a0\s*", HARD_SPACE, text))


def typeset(text: str) -> str:
    """The same characters, one for one, with curly apostrophes and with hard spaces where French wants them."""
    if "'" in text:
        text = _APOSTROPHE.sub("’", text)
    return _UNBREAKABLE.sub(HARD_SPACE, text) if " " in text else text


def inked(text: str) -> str:
    """What is drawn once the lines are broken: not every font has the unbreakable space and hyphen."""
    if text.isascii():
        return text
    text = text.replace(HARD_SPACE, " ").replace("\u2011", "-")
    return text if text.isprintable() else _HINT.sub("", text)


def with_icons_held(text: str) -> str:
    """The same characters, with hard spaces between an icon and its number or punctuation."""
    return _BESIDE_ICON.sub(lambda found: found[0].replace(" ", HARD_SPACE), text)


def is_french(language: str) -> bool:
    """Text is French unless it is said not to be."""
    return language.partition("-")[0] in ("", "fr")


def raised_parts(text: str, characters: frozenset[str], *, ordinals: bool) -> list[tuple[int, int]]:
    """Where each part to set as a superscript starts and ends, in order.

    These are the endings of French `ordinals`, such as XIXe and 1er, and the exponents, such as that of 10⁻³, which a
    font with these characters can only print by raising plain signs.
    """
    if not _MAYBE_RAISED.search(text):
        return []
    parts = [found.span(found.lastgroup or 0) for found in re.finditer(_ORDINAL, text)] if ordinals else []
    for found in _EXPONENT.finditer(text):
        if not characters.issuperset(found[0]) and characters.issuperset(found[0].translate(ON_THE_LINE)):
            parts.append(found.span())
    return sorted(parts)


def straight_quotes(text: str) -> list[tuple[int, int]]:
    """Where each pair of straight quotes stands. One alone may mean inches, minutes or an elision."""
    if text.count('"') < 2 and text.count("'") < 2:
        return []
    return [(found.start(), found.end() - 1) for found in re.finditer(_QUOTED, text)]


def quotes_of(language: str, typed: str) -> tuple[str, str]:
    """What opens and closes a quotation. English tells single quotes from double ones."""
    usual = "‘’" if typed == "'" else "“”"
    opening, closing = tuple(_QUOTES_OF.get(language) or _QUOTES_OF.get(language.partition("-")[0], usual))
    return (opening + HARD_SPACE, HARD_SPACE + closing) if is_french(language) else (opening, closing)


def unprintable(text: str, characters: frozenset[str]) -> list[str]:
    """The characters of a text that a font with these characters cannot print."""
    if characters.issuperset(text):
        return []
    missing = dict.fromkeys(letter for letter in inked(tidied(text)) if letter not in characters)
    return [letter for letter in missing if letter.translate(ON_THE_LINE) not in characters]
