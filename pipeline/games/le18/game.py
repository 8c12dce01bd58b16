"""Le 18, as the rest of the product sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pipeline.files.node import Node
from pipeline.games.base import SHEET, Documents, Game
from pipeline.games.cards import Card
from pipeline.games.le18.content import Le18Content
from pipeline.problems import Problem
from pipeline.referee.result import Result
from pipeline.referee.rules import Rules

if TYPE_CHECKING:
    from pipeline.layout.words import Words
    from pipeline.referee.scan.clerk import Clerk, Transcript
    from pipeline.referee.sheets.spec import SheetSpec
    from pipeline.referee.stage import Stage


class Le18(Game):
    """The forest-fire game."""

    kinds = ("figures", "track", "deck", SHEET)
    printed_keys = ("name", "label", "title", "lesson")
    forms = {"parcel-form": 1}

    def read(self, documents: Documents, problems: list[Problem]) -> Le18Content:
        from pipeline.games.le18.content import read_content

        return read_content(documents, problems)

    def cards(self, content: Le18Content, words: "Words") -> Mapping[str, Sequence[Card]]:
        from pipeline.games.le18.cards import printed_card

        return {"cards": [printed_card(card, words) for card in content.deck]}

    def figures(self, content: Le18Content, words: "Words") -> Mapping[str, object]:
        from pipeline.games.le18.cards import printed_figures

        return printed_figures(content, words)

    def score(self, sheet: Node, content: Le18Content, problems: list[Problem]) -> Result:
        from pipeline.games.le18.messages import NO_FIGURES
        from pipeline.games.le18.scoring import score

        if content.figures is None:
            problems.append(NO_FIGURES.at(sheet.position))
            return Result()
        return score(sheet, content.figures, problems)

    def sheet(self) -> "SheetSpec":
        from pipeline.games.le18.sheet import SPEC

        return SPEC

    def rules(self, content: Le18Content) -> Rules[Any] | None:
        from pipeline.games.le18.play import Le18Rules

        whole = content.track and content.deck
        return Le18Rules(content.figures, content.track, content.deck) if content.figures and whole else None

    def stage(self, rules: Rules[Any]) -> "Stage[Any]":
        from pipeline.games.le18.stage import Le18Stage

        return Le18Stage(rules)

    def transcribe(self, clerk: "Clerk", content: Callable[[], Le18Content]) -> "Transcript":
        from pipeline.games.le18.scan import transcribe

        return transcribe(clerk, content().figures)


GAME = Le18("le18")
