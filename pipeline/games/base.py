"""What the rest of the product may ask of a game."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pipeline.files.node import Node
from pipeline.files.schema import Schema, packaged_schema
from pipeline.games import messages
from pipeline.games.cards import Card
from pipeline.problems import Problem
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

Documents = Mapping[str, Sequence[Node]]
"""A game's content files by kind, each already conformed to its schema."""
SHEET = "sheet"


class Game:
    """A game with nothing to check. `games/<id>/game.py` subclasses it as `GAME`.

    Subclasses import their modules inside each method, so that a command loads only what it uses.
    """

    kinds: tuple[str, ...] = ()
    """The kinds of file that are this game's alone; each has a schema."""
    collections: tuple[str, ...] = ()
    """Those of which there may be many files. Of any other kind there is one, at the top of the game's folder."""
    optional: tuple[str, ...] = ()
    """Those that the game can do without."""
    printed_keys: tuple[str, ...] = ()
    """The keys of those files whose texts are printed, which an edition is expected to translate."""
    forms: Mapping[str, int] = {}
    """The pieces that can be scanned, each with the fewest of its sheets that make a game."""
    scan_options: tuple[str, ...] = ()
    """The options of `referee scan` that its forms have a use for."""
    takes_a_brand = False
    """Whether a project may give it another name and look, in a file that follows its schema `brand`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def kind_of(self, document: Node) -> str | None:
        """The kind of a file that has no `kind` key."""
        return SHEET if SHEET in self.kinds else None

    def schema(self, kind: str) -> Schema:
        """The schema of one of `kinds`: a sheet's follows from its fields, and any other is in `schemas/`."""
        if kind == SHEET and (spec := self.sheet()):
            return spec.schema
        return packaged_schema(inspect.getfile(type(self)), kind)

    def read(self, documents: Documents, problems: list[Problem]) -> Any:
        """Typed content, from whichever of the game's files are valid."""

    def read_to_print(
        self, documents: Documents, letters: Callable[[], frozenset[str]], problems: list[Problem]
    ) -> Any:
        """As `read`, for content that must print. `letters` gives the characters of the project's own fonts."""
        return self.read(documents, problems)

    def names_files(self, document: Node) -> bool:
        """Whether live play needs files that this one names, so that a log must remember where it was."""
        return False

    def check(self, content: Any, problems: list[Problem]) -> None:
        """The slower checks that an author wants and a referee does not."""

    def cards(self, content: Any, words: "Words") -> Mapping[str, Sequence[Card]]:
        """The cards that the game makes from its content, by piece. Any fixed word on them comes from `words`."""
        return {}

    def brand(
        self,
        file: Node | None,
        about: Mapping[str, Any],
        words: "Words",
        content: Any,
        library: "Library",
        problems: list[Problem],
    ) -> "Brand":
        """Its look, from its game.yaml and the project's brand file, if there is one."""
        from pipeline.games.brand import Brand

        return Brand(about, words)

    def chooser(self, content: Any) -> "Chooser | None":
        """What chooses among its cards, if it has more than one game needs."""
        return None

    def default_pieces(self, content: Any) -> Sequence[Node]:
        """The definitions of the pieces that it has unless its folder defines them."""
        return ()

    def figures(self, content: Any, words: "Words") -> Mapping[str, object]:
        """What every template sees as `rules`: the figures and data that the referee uses too."""
        return {}

    def needs_content(self, sheet: Node) -> bool:
        """Whether scoring this sheet reads the game's content at all."""
        return True

    def score(self, sheet: Node, content: Any, problems: list[Problem]) -> Result:
        """The result of a conformed sheet, of which some parts may be invalid."""
        problems.append(messages.NO_REFEREE.at(sheet.position, game=self.name))
        return Result()

    def season_statistics(self, career: "Sequence[Appearance]") -> "Sequence[Statistic]":
        """What the standings show of one player, beyond games played and won."""
        return ()

    def sheet(self) -> "SheetSpec | None":
        """The description of its sheet, if it has one."""
        return None

    def rules(self, content: Any) -> Rules[Any] | None:
        """What live play and simulation drive, if the game has it."""
        return None

    def stage(self, rules: Rules[Any]) -> "Stage[Any]":
        """How live play is shown on a television and on phones."""
        from pipeline.referee.stage import Stage

        return Stage(rules)

    def transcribe(self, clerk: "Clerk", content: Callable[[], Any]) -> "Transcript":
        """The data of a sheet file, from filled `forms`. `content` reads the game's content when first called."""
        raise NotImplementedError(self.name)
