"""A publisher's own game, as the rest of the product sees it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pipeline.files.node import Node
from pipeline.games.base import SHEET, Documents, Game
from pipeline.problems import Problem
from pipeline.referee.result import Result

if TYPE_CHECKING:
    from pipeline.games.pad.content import Pad
    from pipeline.games.pad.sheet import PadSheet
    from pipeline.layout.words import Words
    from pipeline.referee.scan.clerk import Clerk, Transcript

SCORING = "scoring"


class OwnGame(Game):
    """A game with no folder of rules here. Its content is its score pad, if it has one."""

    kinds: tuple[str, ...] = (SCORING,)
    optional = (SCORING,)
    printed_keys = ("title", "description")

    def read(self, documents: Documents, problems: list[Problem]) -> "Pad | None":
        if SCORING not in documents:
            return None
        from pipeline.games.pad.content import read_pad

        return read_pad(documents[SCORING][0], problems)

    def check(self, content: "Pad | None", problems: list[Problem]) -> None:
        if content:
            from pipeline.games.pad.scoring import try_out

            try_out(content, problems)

    def default_pieces(self, content: "Pad | None") -> Sequence[Node]:
        if content is None:
            return ()
        from pipeline.games.pad.form import default_piece

        return [default_piece(self.name, content)]

    def figures(self, content: "Pad | None", words: "Words") -> Mapping[str, object]:
        if content is None:
            return {}
        from pipeline.games.pad.form import figures

        return figures(content, words.language)


class PadGame(OwnGame):
    """The same game once its pad has been read, without which its sheets have no schema."""

    kinds = (SCORING, SHEET)

    def __init__(self, name: str, pad: "Pad") -> None:
        from pipeline.games.pad.form import PIECE

        super().__init__(name)
        self.forms = {PIECE: pad.seats[0]}
        self._pad = pad

    def __reduce__(self) -> tuple[type, tuple[str, "Pad"]]:
        return PadGame, (self.name, self._pad)

    def needs_content(self, sheet: Node) -> bool:
        return False

    def score(self, sheet: Node, content: Any, problems: list[Problem]) -> Result:
        from pipeline.games.pad.scoring import score

        return score(sheet, self._pad, problems)

    def sheet(self) -> "PadSheet":
        return self._sheet

    def transcribe(self, clerk: "Clerk", content: Callable[[], Any]) -> "Transcript":
        from pipeline.games.pad.scan import transcribe

        return transcribe(clerk, self._sheet)

    @cached_property
    def _sheet(self) -> "PadSheet":
        from pipeline.games.pad.sheet import PadSheet

        return PadSheet(self.name, self._pad)
