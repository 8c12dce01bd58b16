"""Makes the faces of cards, and says where a card or its template is at fault."""

from collections.abc import Mapping
from hashlib import blake2b
from xml.etree.ElementTree import Element as Xml

from markupsafe import Markup, escape

from pipeline.files.node import Node
from pipeline.layout import messages
from pipeline.layout.elements import VOCABULARY
from pipeline.layout.elements.base import ElementBuilder, FaceFinder
from pipeline.layout.elements.pages import faces_of
from pipeline.layout.error import LayoutError
from pipeline.layout.library import Library
from pipeline.layout.scene import Face
from pipeline.layout.skin import Skin
from pipeline.layout.templating.filters import markup
from pipeline.layout.templating.templates import Templates
from pipeline.layout.templating.values import TemplateName, as_meant, counted
from pipeline.layout.text.messages import DIRECTION_CONTROL, UNKNOWN_FONT
from pipeline.layout.text.typography import inked, tidied, typeset
from pipeline.layout.words import Words
from pipeline.problems import InputError, Problem

_FACES_KEPT = 500
_ABOUT_THE_CARD = (
    messages.TOO_LONG,
    messages.WORD_TOO_WIDE,
    messages.MISSING_GLYPH,
    messages.NOT_FOUND,
    messages.OUTSIDE,
    messages.BAD_ATTRIBUTE,
    messages.UNKNOWN_FIGURE,
    messages.NO_PIECE_TO_SHOW,
    messages.NO_CARD_TO_SHOW,
    UNKNOWN_FONT,
    DIRECTION_CONTROL,
    messages.NOT_A_NUMBER,
)
"""The problems that are reported in the card's file, if their words are found there."""
_TYPED_VARIABLES = ("game", "piece")
"""The shared variables that hold what a publisher typed."""


class Typesetter:
    """Fills, measures and fits. Cards whose templates give the same XML get the very same faces."""

    def __init__(
        self,
        library: Library,
        shared: Mapping[str, object],
        words: Words | None = None,
        find_face: FaceFinder | None = None,
        skin: Skin | None = None,
    ) -> None:
        self._words = words or Words()
        self._untranslated: dict[str, None] = {}
        written = {name: as_meant(shared[name], name) for name in _TYPED_VARIABLES if name in shared}
        templates = Templates(
            library, {"trial": False, "language": self._words.language or "fr", "say": self._say, **shared, **written}
        )
        self._builder = ElementBuilder(library, VOCABULARY, templates, find_face, skin)
        self._tight_builder = ElementBuilder(library, VOCABULARY, templates, find_face, skin, tight=True)
        self._warned: set[object] = set()
        self._faces: dict[bytes, tuple[Face, ...]] = {}
        self._broken_templates: set[str] = set()

    def faces(
        self,
        template: str,
        variables: Mapping[str, object],
        card: str,
        node: Node,
        problems: list[Problem],
        player: str = "",
    ) -> tuple[Face, ...]:
        """The faces that a template gives; none, and a problem, if it cannot. A form is printed for `player`."""
        builder = self._builder
        if template in self._broken_templates:
            return ()
        try:
            builder.start_face()
            filled = builder.templates.fill(template, variables)
            key = blake2b((filled + player).encode(errors="replace"), digest_size=16).digest()
            # Taken out and put back, so that the first key is always the least recently used.
            faces = self._faces.pop(key, None) or self._fitted(
                _for_player(builder.templates.parse(filled, template), player)
            )
            if len(self._faces) == _FACES_KEPT:
                del self._faces[next(iter(self._faces))]
            self._faces[key] = faces
            if builder.warnings or self._tight_builder.warnings:
                problems += self._new_warnings(node)
            problems += self._missing_words()
            return faces
        except InputError as failure:
            problems.extend(failure.problems)
        except LayoutError as error:
            if error.kind in (messages.TOO_MUCH_WORK, messages.TEMPLATE_SYNTAX):
                self._broken_templates.add(template)
            if isinstance(template, TemplateName) and not error.where and error.text == template:
                error.where = template.position
            problems.append(_problem(error, card, node))
        return ()

    def _say(self, text: object, /, **values: object) -> Markup:
        """What templates call for their fixed words. **Bold** is read in the words, and never in the values."""
        if self._words.expected_at and self._words.lacks(str(text)):
            self._untranslated[str(text)] = None
        marked = str(markup(self._words.translation(str(text))))
        return Markup(self._words.filled(marked, {name: counted(value) for name, value in values.items()}, escape))

    def _missing_words(self) -> list[Problem]:
        where, language = self._words.expected_at, self._words.language
        texts, self._untranslated = self._untranslated, {}
        return [messages.UNTRANSLATED.at(where, text=text, language=language) for text in texts if where]

    def _fitted(self, root: Xml) -> tuple[Face, ...]:
        """Kerning mostly narrows a text, but not always. A face that it makes overflow is set again, tight."""
        try:
            return faces_of(root, self._builder, self._words.language)
        except LayoutError as error:
            if error.kind not in messages.DOES_NOT_FIT:
                raise
        self._tight_builder.start_face()
        return faces_of(root, self._tight_builder, self._words.language)

    def _new_warnings(self, node: Node) -> list[Problem]:
        """They are about the template and name no card, so that they are the same whichever card met them first."""
        warnings = self._builder.warnings | self._tight_builder.warnings
        new = [warning for key, warning in warnings.items() if key not in self._warned]
        self._warned.update(warnings)
        return [one.kind.at(one.where or node.position, None, text=one.text, **one.values) for one in new]


def _for_player(root: Xml, player: str) -> Xml:
    if player:
        for form in root.iter("form"):
            form.set("player", player)
    return root


def _problem(error: LayoutError, card: str, node: Node) -> Problem:
    where = error.where or node.position
    typed_in_template = error.where and f'="{error.text}"' in error.where.source_line
    if error.kind in _ABOUT_THE_CARD and not typed_in_template and (source := _source_of(error.text, node)):
        where = source.position
    values = {"card": card, "text": error.text, "template": str(error.where), **error.values}
    return error.kind.at(where, None, **values)


def _source_of(printed: str, node: Node) -> Node | None:
    """The text of a card's file that some printed words come from."""
    wanted = _comparable(printed)
    if not wanted:
        return None
    # Failing a text that holds all the words: the longest that they hold, of three letters or more.
    best, longest = None, 2
    for text in node.texts():
        written = _comparable(text.value)
        if wanted in written:
            return text
        if len(written) > longest and written in wanted:
            best, longest = text, len(written)
    return best


def _comparable(text: str) -> str:
    return inked(typeset(tidied(text))).strip().upper()
