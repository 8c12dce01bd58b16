"""What the rest of the product sees of this game."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pipeline.files.node import Node
from pipeline.games.base import SHEET, Documents, Game
from pipeline.games.cards import Card
from pipeline.problems import Problem
from pipeline.referee.result import Result
from pipeline.referee.rules import Rules

if TYPE_CHECKING:
    from pipeline.games.journee.content import Day
    from pipeline.layout.words import Words
    from pipeline.referee.scan.clerk import Clerk, Transcript
    from pipeline.referee.sheets.spec import SheetSpec
    from pipeline.referee.stage import Stage


class Journee(Game):
    """Une Journée bien remplie. Its content is a `Day`, or None where the stages cannot be read."""

    kinds = ("stages", SHEET)
    printed_keys = ("name",)
    forms = {"score-sheet": 2}

    def read(self, documents: Documents, problems: list[Problem]) -> "Day | None":
        from pipeline.games.journee.content import read_day

        return read_day(documents.get("stages", ()), problems)

    def cards(self, content: "Day | None", words: "Words") -> Mapping[str, Sequence[Card]]:
        from pipeline.games.journee import cards

        return {"cards": cards.cards(content, words)} if content else {}

    def figures(self, content: "Day | None", words: "Words") -> Mapping[str, object]:
        from pipeline.games.journee import cards

        return cards.figures(content or (), words)

    def score(self, sheet: Node, content: "Day | None", problems: list[Problem]) -> Result:
        from pipeline.games.journee import messages
        from pipeline.games.journee.scoring import score

        if content is None:
            problems.append(messages.NO_STAGES.at(sheet.position))
            return Result()
        return score(sheet, content, problems)

    def sheet(self) -> "SheetSpec":
        from pipeline.games.journee.sheet import SPEC

        return SPEC

    def rules(self, content: "Day | None") -> Rules[Any] | None:
        from pipeline.games.journee.play import JourneeRules

        return JourneeRules(content) if content else None

    def stage(self, rules: Rules[Any]) -> "Stage[Any]":
        from pipeline.games.journee.stage import JourneeStage

        return JourneeStage(rules)

    def transcribe(self, clerk: "Clerk", content: Callable[[], "Day | None"]) -> "Transcript":
        from pipeline.games.journee.scan import transcribe

        return transcribe(clerk)


GAME = Journee("journee")
