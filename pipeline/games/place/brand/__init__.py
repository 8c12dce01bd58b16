"""The quiz under a publisher's own title, logo, colours, fonts and card sizes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from math import prod, sqrt
from typing import Any

from pipeline.games.brand import Brand, CardSize, RenamedWords, Size, renamed
from pipeline.games.cards import CardFields
from pipeline.games.pieces import Piece
from pipeline.games.place.brand import palette
from pipeline.games.place.brand.boxes import fitted_boxes, holds_booklet
from pipeline.games.place.brand.names import forms_of, without_article
from pipeline.games.place.brand.settings import STOCK_SIZES, USUAL_SIZES, Settings, turned_like
from pipeline.games.place.rules import Round
from pipeline.layout.skin import Skin
from pipeline.layout.words import Words
from pipeline.questions.deck import Deck

_LARGEST_PILE = (120, 80)
"""The room that the board has for a pile of cards."""
_LARGEST_SCALE = 1.6


class PlaceBrand(Brand):
    """It also works out what templates need of the game's own look, so it is there with no settings too."""

    def __init__(self, about: Mapping[str, Any], words: Words, settings: Settings, bank: Deck) -> None:
        self._stock, self._stock_words, self._settings, self._bank = about, words, settings, bank
        self._sizes = STOCK_SIZES | settings.sizes
        self._names = self._new_names()
        super().__init__({**about, **settings.texts, "data": self._data()}, words)
        if self._names:
            self.words = RenamedWords(**vars(words), names=self._names)
        self.skin = Skin(settings.fonts)
        if settings.colours and "screen" in self.about["data"]:
            self.skin = Skin(settings.fonts, palette.ART, palette.art_colours(self.about["data"]))

    def applied_to(self, piece: Piece) -> Piece:
        if self._names:
            piece = self._with_new_names(piece)
        if piece.name in self._sizes:
            return replace(piece, data={"scale": self._scale(piece.name), **piece.data})
        if piece.name not in ("box", "rules"):
            return piece
        inventory = self._stock["inventory"]
        planned = {name.value: inventory[name] for name in Round if isinstance(inventory.get(name), int)}
        counts = self._counts(planned)
        data = {**piece.data, "counts": counts}
        theme = data.get("theme")
        if self.skin.colours and isinstance(theme, dict):
            data["theme"] = theme | palette.booklet_theme(self.about["data"])
        piece = replace(piece, data=data)
        return fitted_boxes(piece, self._settings.sizes, counts, planned) if piece.name == "box" else piece

    def card_size(self, piece: str) -> CardSize | None:
        positions = self._settings.positions
        position = positions.get(piece) or positions.get("body")
        if piece not in self._sizes or position is None:
            return None
        width, height = size = self._sizes[piece]
        own_width, own_height = own = STOCK_SIZES[piece]
        usual = dict.fromkeys([*(turned_like(each, size) for each in USUAL_SIZES), own])
        larger = sorted((each for each in usual if prod(each) > prod(size)), key=prod)
        # A size is easily written the wrong way round.
        turned = [(height, width)] if (width > height) != (own_width > own_height) else []
        return CardSize(size, position, piece not in positions, [*turned, *larger])

    def with_size(self, piece: str, size: Size | None) -> Brand:
        settings = replace(self._settings, sizes={piece: size} if size else {})
        if size is None:
            settings = replace(settings, fonts={})
        return PlaceBrand(self._stock, self._stock_words, settings, self._bank)

    def _counts(self, planned: dict[str, int]) -> dict[str, int]:
        """The cards of each round in the box. The inventory stands in for unread decks, but not in a translation."""
        found = Counter(card.round.value for card in self._bank.cards if not card.pack)
        is_translation = self._stock_words.expected_at is not None
        counts = found if found or is_translation else planned
        return {name.value: counts.get(name, 0) for name in Round}

    def _stock_rounds(self) -> dict[str, dict[str, Any]]:
        """Those of game.yaml, where a project may have written anything."""
        rounds = self._stock["data"].get("rounds")
        entries = rounds.items() if isinstance(rounds, dict) else ()
        return {name: look for name, look in entries if name in self._sizes and isinstance(look, dict)}

    def _data(self) -> dict[str, Any]:
        settings = self._settings
        data: dict[str, Any] = {**self._stock["data"], "logo": None, "has_display_font": settings.has_display_font}
        if settings.notice is not None:
            data["notice"] = settings.notice
        if rounds := self._stock_rounds():
            data["rounds"] = data["rounds"] | {name: look | self._round(name, look) for name, look in rounds.items()}
        data = palette.with_shades(data, settings.colours)
        if settings.logo:
            data["logo"] = palette.with_ink(settings.logo, str(data.get("night")))
        return data

    def _round(self, name: str, written: Mapping[str, Any]) -> dict[str, Any]:
        width, height = self._sizes[name]
        title = self._settings.names.get(name, str(written.get("name", name)))
        return {
            "name": title,
            "short_name": without_article(title),
            "width": width,
            "height": height,
            "scale": self._scale(name),
            "fits_board": _fits_board((width, height)),
        }

    def _scale(self, name: str) -> float:
        """Type grows with a card, but does not shrink with it unless it must."""
        growth = sqrt(prod(self._sizes[name]) / prod(STOCK_SIZES[name]))
        return round(min(max(growth, 1), _LARGEST_SCALE), 2)

    def _new_names(self) -> dict[str, str]:
        """What changes in the booklet, the guide and the fixed words."""
        names: dict[str, str] = {}
        for round_, look in self._stock_rounds().items():
            if round_ in self._settings.names:
                names |= forms_of(str(look.get("name", "")), self._settings.names[round_])
        outdated = {
            "landmarks": Round.DEFI in self._settings.colours,
            "places": not (_fits_board(self._sizes[Round.QUALIFS]) and _fits_board(self._sizes[Round.DEFI])),
            "booklet": not holds_booklet(self._sizes[Round.COMPET]),
        }
        say = self._stock_words.say
        return names | {say(f"stock.{key}"): say(f"brand.{key}") for key, is_so in outdated.items() if is_so}

    def _with_new_names(self, piece: Piece) -> Piece:
        """Questions stay as their author wrote them."""
        cards = piece.cards
        if piece.name not in self._sizes:
            cards = [replace(card, data=CardFields(self._reworded(card.fields))) for card in cards]
        title, assembly, data = self._reworded([piece.title, piece.assembly, piece.data])
        return replace(piece, title=title, assembly=assembly, data=data, cards=cards)

    def _reworded(self, value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: self._reworded(entry) for key, entry in value.items()}
        if isinstance(value, list):
            return [self._reworded(entry) for entry in value]
        # Other kinds of text are numbers and flags.
        return renamed(value, self._names) if type(value) is str else value


def _fits_board(size: Size) -> bool:
    return max(size) <= _LARGEST_PILE[0] and min(size) <= _LARGEST_PILE[1]
