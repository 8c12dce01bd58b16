"""The quiz, as the rest of the product sees it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from pipeline.files.node import Node
from pipeline.files.schema import Schema
from pipeline.files.spelling import keyword
from pipeline.games.base import SHEET, Documents, Game
from pipeline.games.cards import Card
from pipeline.games.place.content import Bank
from pipeline.problems import Problem
from pipeline.questions.deck import DECK, Deck, Round, deck_schema
from pipeline.referee.result import Result
from pipeline.referee.rules import Rules

if TYPE_CHECKING:
    from pipeline.games.brand import Brand
    from pipeline.games.choosing import Chooser
    from pipeline.layout.library import Library
    from pipeline.layout.words import Words
    from pipeline.referee.scan.clerk import Clerk, Transcript
    from pipeline.referee.season.ranking import Appearance, Statistic
    from pipeline.referee.sheets.spec import SheetSpec
    from pipeline.referee.stage import Stage


class Place(Game):
    """Its content is a bank of question decks."""

    kinds = (DECK, SHEET)
    forms = {"compet-sheet": 2, "defi-sheet": 2}
    scan_options = ("card", "champion", "start", "deck")
    collections = (DECK,)
    takes_a_brand = True

    def kind_of(self, document: Node) -> str:
        keys = {keyword(key) for key, _ in document.entries()}
        return SHEET if keys & {"champion", *Round} and not keys & {"round", "cards"} else DECK

    def schema(self, kind: str) -> Schema:
        return deck_schema() if kind == DECK else super().schema(kind)

    def read(self, documents: Documents, problems: list[Problem]) -> Bank:
        from pipeline.games.place.decks import read_bank

        return read_bank(documents.get(DECK, ()), problems)

    def read_to_print(
        self, documents: Documents, letters: Callable[[], frozenset[str]], problems: list[Problem]
    ) -> Bank:
        from pipeline.games.place.decks import read_bank

        return read_bank(documents.get(DECK, ()), problems, cache(letters))

    def names_files(self, document: Node) -> bool:
        cards = document.elements("cards")
        return any("picture" in question for card in cards for question in card.elements("questions"))

    def check(self, content: Bank, problems: list[Problem]) -> None:
        from pipeline.questions.lint import lint
        from pipeline.questions.pictures import check_pictures

        # Those on cards are checked as they are printed.
        check_pictures(content.spare, problems)
        lint(content, problems)

    def cards(self, content: Deck, words: "Words") -> Mapping[str, Sequence[Card]]:
        from pipeline.games.place.cards import cards_by_round

        return cards_by_round(content)

    def brand(
        self,
        file: Node | None,
        about: Mapping[str, Any],
        words: "Words",
        content: Bank,
        library: "Library",
        problems: list[Problem],
    ) -> "Brand":
        from pipeline.games.place.brand import PlaceBrand
        from pipeline.games.place.brand.settings import Settings

        if file is None:
            return PlaceBrand(about, words, Settings(), content)
        from pipeline.games.place.brand.reading import read_settings

        return PlaceBrand(about, words, read_settings(file, library, problems), content)

    def chooser(self, content: Bank) -> "Chooser":
        from pipeline.games.place.choosing import PlaceChooser

        return PlaceChooser(content)

    def figures(self, content: Bank, words: "Words") -> Mapping[str, object]:
        from pipeline.games.place.cards import figures

        return figures(words)

    def needs_content(self, sheet: Node) -> bool:
        return any("card" in entry for name in Round for _, entry in sheet.entries(name))

    def score(self, sheet: Node, content: Bank | None, problems: list[Problem]) -> Result:
        from pipeline.games.place.scoring import score

        return score(sheet, content or Bank(), problems)

    def season_statistics(self, career: "Sequence[Appearance]") -> "Sequence[Statistic]":
        from pipeline.games.place.season import statistics

        return statistics(career)

    def sheet(self) -> "SheetSpec":
        from pipeline.games.place.sheet import SPEC

        return SPEC

    def rules(self, content: Bank) -> Rules[Any]:
        from pipeline.games.place.play import PlaceRules

        return PlaceRules(content)

    def stage(self, rules: Rules[Any]) -> "Stage[Any]":
        from pipeline.games.place.stage import PlaceStage

        return PlaceStage(rules)

    def transcribe(self, clerk: "Clerk", content: Callable[[], Bank]) -> "Transcript":
        from pipeline.games.place.scan import transcribe

        return transcribe(clerk, content)


GAME = Place("place")
