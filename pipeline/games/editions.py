"""A game in one of its languages: `nom.en`, or the same key in `editions/en.yaml`, takes the place of `nom`."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from pipeline.files.node import Node, WholeFile
from pipeline.files.spelling import boolean, keyword
from pipeline.games import messages
from pipeline.games.icon_marks import MARK, marks_in
from pipeline.layout.words import Words, as_key, holes_in, stray_holes
from pipeline.problems import Problem, did_you_mean

USUAL_LANGUAGE = "fr"
LANGUAGE = r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*"
_CODE = re.compile(rf"\b{LANGUAGE}\b")
_SUFFIXED = re.compile(rf"(.*\S)\s*\.\s*({LANGUAGE})\s*")
_NOT_WORDS = re.compile(r"#\w+|.*\.[a-zA-Z]{3,5}|[a-z-]+\(.*\)|\w+://\S+|[a-z0-9_/-]+|\S*\d\S*")
"""A colour, a file, a gradient, an address, a keyword or a code."""
_NEVER_TRANSLATED = ("id", "quantity", "kind", "front", "back")
_IDS = ("id", "identifiant")
_NAMES = ("name", "nom", "title", "titre", "label")


def language_code(written: str) -> str:
    return written.strip().lower().replace("_", "-")


def has_translations(node: Node) -> bool:
    """Whether any key in it may bear a language, as `nom.en` does."""
    return any(_SUFFIXED.fullmatch(key) for key, _ in node.entries()) or any(map(has_translations, node.children()))


@dataclass(frozen=True)
class Edition:
    """One of a game's `languages`, of which the first is its own. `language` is empty if the game says none."""

    language: str = ""
    languages: tuple[str, ...] = ()
    file: Node = field(default_factory=lambda: Node({}, WholeFile("")))
    """Its `editions/LANGUAGE.yaml`."""
    is_damaged: bool = False
    """That file has an error, so what it leaves untranslated cannot be told."""
    unused: list[Problem] = field(default_factory=list)
    """A warning for each item of a list that the file translates, and that was not found."""
    glossary: dict[str, str] = field(default_factory=dict)
    """The texts that it has replaced so far, each with its translation."""
    _translated: dict[Node, Node | None] = field(default_factory=dict)
    """Each translation, with the original that it replaced."""

    @classmethod
    def original(cls, about: Node | None) -> "Edition":
        """The game as it is written. Its game.yaml need not have been conformed."""
        said = {
            keyword(key): [language_code(code) for text in node.texts() for code in _CODE.findall(text.value)]
            for key, node in (about.entries() if about else ())
            if keyword(key) in ("language", "editions")
        }
        if not said:
            return cls()
        own = next(iter(said.get("language", ())), "")
        return cls(own, tuple(dict.fromkeys([own or USUAL_LANGUAGE, *said.get("editions", ())])))

    @property
    def code(self) -> str:
        return self.language or USUAL_LANGUAGE

    @property
    def is_translation(self) -> bool:
        return self.code in self.languages[1:]

    @property
    def expects_translations(self) -> bool:
        return self.is_translation and not self.is_damaged

    def in_language(self, language: str, file: Node, *, is_damaged: bool = False) -> "Edition":
        return Edition(language, self.languages, file, is_damaged)

    def translate(self, node: Node, given: Node | None = None) -> None:
        """Leaves each key once, in this language if it can. `given` is the part of its file that mirrors the node."""
        if not self.languages:
            return
        if not isinstance(node.value, dict):
            self._translate_items(node.elements(), given)
            return
        beside = self._take_suffixed_keys(node)
        from_file = {_key_meant(name, node): part for name, part in given.entries()} if given else {}
        for key, child in node.entries():
            self.translate(child, from_file.pop(key) if _is_in_parts(from_file.get(key), child) else None)
        for key, translation in (from_file | beside).items():
            self._replace(node, key, translation)

    def translate_piece(self, piece: Node) -> None:
        name = _text_at(piece, ("piece",))
        given = {key: node for key, node in self._about_piece(name).entries() if key != "cards"}
        self.translate_cards(name, piece.elements(_key_meant("cards", piece)))
        self.translate(piece, Node(given, piece.origin))

    def translate_cards(self, piece: str, cards: Sequence[Node], first: int = 1) -> None:
        """A card with no id is known by its piece and its rank, counted from `first`."""
        if not self.languages:
            return
        given = {name.casefold(): node for name, node in self._about_piece(piece).entries("cards")}
        for rank, card in enumerate(cards, first):
            name = _text_at(card, _IDS) or f"{piece}-{rank}"
            self.translate(card, given.get(name.casefold()))

    def untranslated_cards(
        self, piece: str, cards: Sequence[Node], is_printed: Callable[[str], bool]
    ) -> Iterator[Problem]:
        """A field needs translating if another card has it translated, or if it is printed and holds words."""
        translated = {key for card in cards for key, node in card.entries() if node in self._translated}
        names = [card.plain_at("id") or f"{piece}-{rank}" for rank, card in enumerate(cards, 1)]
        for name, card in zip(names, cards, strict=True):
            for key, node in card.entries():
                if key in _NEVER_TRANSLATED or not (key in translated or is_printed(key)):
                    continue
                is_text = _has_letters if key in translated and isinstance(node.value, str) else _holds_words
                if text := self._first_untranslated(node, is_text):
                    yield messages.CARD_UNTRANSLATED.at(text.position, card=name, field=key, language=self.code)
        yield from unknown_names(self._about_piece(piece).entries("cards"), names)

    def untranslated_keys(self, node: Node, keys: Iterable[str]) -> Iterator[Problem]:
        """In a definition, a word alone is taken for a name or a setting."""

        def is_a_phrase(text: str) -> bool:
            return " " in text.strip() and _holds_words(text)

        for key in keys:
            child = node.get(key)
            if child is not None and isinstance(child.value, dict):
                yield from self.untranslated_keys(child, child.value)
            elif child is not None and (text := self._first_untranslated(child, is_a_phrase)):
                yield messages.UNTRANSLATED.at(text.position, field=key, language=self.code)

    def untranslated_texts(self, node: Node, keys: Collection[str]) -> Iterator[Problem]:
        """The texts under these keys, at any depth of one of a game's own kinds of file."""
        for key, child in node.entries():
            if key in keys and isinstance(child.value, str) and self._first_untranslated(child, _has_letters):
                if card := node.plain_at("id"):
                    yield messages.CARD_UNTRANSLATED.at(child.position, card=card, field=key, language=self.code)
                else:
                    yield messages.UNTRANSLATED.at(child.position, field=key, language=self.code)
        for child in node.children():
            if child not in self._translated:
                yield from self.untranslated_texts(child, keys)

    def changed_marks(self, icons: Collection[str]) -> Iterator[Problem]:
        """The translations that lose an icon's mark and gain an unknown one: the mark was translated with the text."""
        for translation, original in self._translated.items():
            before, after = marks_in(original), marks_in(translation)
            if lost := [mark for mark in before if mark in icons and mark not in after]:
                for mark, text in after.items():
                    if mark not in icons and mark not in before:
                        yield messages.MARK_CHANGED.at(text.position, found=mark, known=lost)

    def _take_suffixed_keys(self, node: Node) -> dict[str, Node]:
        """Removes the keys that bear a language, and gives those in this one by the key that each stands for."""
        found = {}
        for key in list(node.value):
            name, language = self._split(key)
            if not language:
                continue
            child = node.value.pop(key)
            if _is_blank(child):
                continue
            if language == self.languages[0]:
                node.value[_key_meant(name, node)] = child
            elif language == self.code:
                found[name] = child
        return {_key_meant(name, node): child for name, child in found.items()}

    def _translate_items(self, items: Sequence[Node], given: Node | None) -> None:
        """`given` names items by their id or their name. A name serves all that bear it, and gives way to an id.

        A text alone, as in `Avion: Plane`, is the item's name.
        """
        entries = dict(given.entries()) if given else {}
        by_name = {as_key(name).casefold(): entry for name, entry in entries.items()}
        every_name: list[str] = []
        for item in items:
            names = [_text_at(item, _NAMES), _text_at(item, _IDS)] if entries else []
            every_name += filter(None, names)
            parts: dict[str, Node] = {}
            for name in names:
                if entry := by_name.get(as_key(name).casefold()):
                    parts.update(entry.entries() if isinstance(entry.value, dict) else {_name_key(item): entry})
            self.translate(item, Node(parts, item.origin))
        self.unused.extend(unknown_names(entries.items(), every_name))

    def _first_untranslated(self, node: Node, is_text: Callable[[str], bool]) -> Node | None:
        if node in self._translated:
            return None
        if isinstance(node.value, str):
            return node if is_text(node.value) else None
        return next(filter(None, (self._first_untranslated(child, is_text) for child in node.children())), None)

    def _about_piece(self, name: str) -> Node:
        found = (node for key, node in self.file.entries("pieces") if keyword(key) == keyword(name))
        return next(found, Node({}, self.file.origin))

    def _replace(self, node: Node, key: str, translation: Node) -> None:
        if key in node and _is_in_parts(translation, node[key]):
            self.translate(node[key], translation)
        elif not _is_blank(translation):
            if key in node and isinstance(node[key].value, str) and isinstance(translation.value, str):
                self.glossary[as_key(node[key].value)] = translation.value
            original = node.get(key)
            node.value[key] = translation.copy()
            self._translated[node[key]] = original

    def _split(self, key: str) -> tuple[str, str]:
        found = _SUFFIXED.fullmatch(key) if "." in key else None
        if found and language_code(found[2]) in self.languages:
            return found[1], language_code(found[2])
        return key, ""


def unknown_names(entries: Iterable[tuple[str, Node]], names: Sequence[str]) -> Iterator[Problem]:
    """The pieces, cards or items that an edition's file translates, and that the game does not have."""
    known = {as_key(name).casefold() for name in names}
    for name, node in entries:
        if as_key(name).casefold() not in known:
            yield messages.TRANSLATES_NOTHING.at(node.key_position, name=name, offer=did_you_mean(name, names))


def changed_holes(translations: Node, words: Words) -> Iterator[Problem]:
    """The holes that a translator renamed or broke. Words that go by a name have those of the shipped text."""
    for key, node in translations.entries():
        original = f"{key} {words.fallback.get(as_key(key), '')}"
        known = list(dict.fromkeys(holes_in(original)))
        if known and isinstance(node.value, str):
            for found in stray_holes(node.value, original):
                yield messages.HOLE_CHANGED.at(node.position, found=found, known=known)


def _is_in_parts(translation: Node | None, original: Node) -> bool:
    """A mapping translates a mapping, or a list of them, part by part. Anything else replaces the original whole."""
    if translation is None or not isinstance(translation.value, dict):
        return False
    if isinstance(original.value, list):
        return all(isinstance(item.value, dict) for item in original.children())
    return isinstance(original.value, dict)


def _key_meant(name: str, node: Node) -> str:
    if name in node:
        return name
    alike = [key for key, _ in node.entries() if keyword(key) == keyword(name)]
    return alike[0] if len(alike) == 1 and keyword(name) else name


def _text_at(node: Node, names: Sequence[str]) -> str:
    return next((str(child.value).strip() for key, child in node.entries() if keyword(key) in names), "")


def _name_key(item: Node) -> str:
    return next((key for key, _ in item.entries() if keyword(key) in _NAMES), _NAMES[0])


def _is_blank(node: Node) -> bool:
    return node.value is None or (isinstance(node.value, str) and not node.value.strip())


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, MARK.sub("", text)))


def _holds_words(text: str) -> bool:
    return _has_letters(text) and not _NOT_WORDS.fullmatch(text.strip()) and boolean(text) is None
