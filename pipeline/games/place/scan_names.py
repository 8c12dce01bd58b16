"""Whose the scanned sheets are. A pawn's colour stands for a name that has been read once in the evening."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pipeline.games.place import messages
from pipeline.games.place.rules import Round
from pipeline.games.place.sheet import CHAMPION, PAWN
from pipeline.problems import Position
from pipeline.referee.players import same_name
from pipeline.referee.scan.clerk import Clerk, EarlierGame, is_unnamed
from pipeline.referee.scan.filled import Filled

NAMELESS_CHAMPION = "Champion"
ROLE = "role"


@dataclass
class Seating:
    """Who has which pawn and who has the armchair, by the sheet file `file`."""

    pawns: dict[str, str] = field(default_factory=dict)
    champion: str = ""
    file: str = ""

    @classmethod
    def of(cls, sheet: Mapping[str, Any], file: str = "") -> "Seating":
        held = {
            (entry[PAWN.key], player)
            for round_ in (Round.COMPET, Round.DEFI)
            for player, entry in entries(sheet, round_).items()
            if isinstance(entry.get(PAWN.key), str)
        }
        holders = Counter(pawn for pawn, _ in held)
        pawns = {pawn: player for pawn, player in sorted(held) if holders[pawn] == 1}
        champion = str(sheet.get(CHAMPION) or "")
        return cls(pawns, "" if champion == NAMELESS_CHAMPION else champion, file)

    @classmethod
    def after(cls, game: EarlierGame) -> "Seating":
        """A Challenger who wins takes the armchair, and leaves a pawn to the Champion who has lost it."""
        table = cls.of(game.sheet, game.file)
        if not table.pawns:
            return cls()
        winners = list(game.result.winners)
        if game.sheet.get(CHAMPION) and winners != [game.sheet[CHAMPION]]:
            challenger = game.result.details.get("challenger")
            heir = table.champion if winners else ""
            table.pawns = {pawn: heir if name == challenger else name for pawn, name in table.pawns.items()}
            table.champion = winners[0] if winners else ""
        table.pawns = {pawn: name for pawn, name in table.pawns.items() if name and not is_unnamed(name)}
        if is_unnamed(table.champion):
            table.champion = ""
        return table

    @property
    def names(self) -> list[str]:
        return [name for name in (*self.pawns.values(), self.champion) if name]


def entries(sheet: Mapping[str, Any], round_: Round) -> dict[str, Mapping[str, Any]]:
    """One round of a sheet file, by player. What breaks the schema is for the scoring to report."""
    players = sheet.get(round_.value)
    if not isinstance(players, Mapping):
        return {}
    return {player: entry for player, entry in players.items() if isinstance(entry, Mapping)}


def read_names(clerk: Clerk, compet: Sequence[Filled], defi: Sequence[Filled], champion: str) -> None:
    """Fills `clerk.players`, with one prompt for the names that nothing else gives. Roles are read already."""
    this_game = Seating.of(clerk.begun)
    earlier = None if all(sheet["name"].value for sheet in clerk.sheets) else clerk.earlier()
    last_game = Seating.after(earlier) if earlier else Seating()
    pawns = _telling_pawns(clerk, compet, defi, this_game)
    in_compet = {pawns[sheet]: sheet for sheet in compet if sheet in pawns}
    twins = {sheet: in_compet[pawns[sheet]] for sheet in defi if pawns.get(sheet) in in_compet}
    known: dict[Filled, str] = {}
    carried: dict[Filled, str] = {}
    for sheet in (*compet, *defi):
        if sheet["name"].value or sheet in twins:
            continue
        in_armchair = sheet in defi and sheet not in pawns and _role(clerk, sheet) == CHAMPION
        pawn = pawns.get(sheet, "")
        if name := champion if in_armchair else this_game.pawns.get(pawn):
            known[sheet] = name
        elif name := last_game.champion if in_armchair else last_game.pawns.get(pawn):
            carried[sheet] = name
    likely = [*entries(clerk.begun, Round.COMPET), *this_game.names, *last_game.names]
    carried = {sheet: name for sheet, name in carried.items() if not _says_another(clerk, sheet, name, likely)}

    unknown = [sheet for sheet in (*compet, *defi) if sheet not in known | carried and sheet not in twins]
    clerk.confirm_names(unknown, likely)
    for sheet in unknown:
        clerk.read_name(sheet)
    # Somebody who turns out to have another sheet of the Compet' has changed pawns, or left the armchair.
    taken = [clerk.players[sheet] for sheet in compet if sheet in unknown]
    for sheet, name in list(carried.items()):
        others = taken if sheet in pawns else [*taken, *entries(clerk.begun, Round.COMPET)]
        if any(same_name(name, other) for other in others):
            clerk.read_name(sheet)
            del carried[sheet]
    clerk.players |= known | carried
    for sheet, twin in twins.items():
        clerk.players[sheet] = sheet["name"].value or clerk.players[twin]
    if carried:
        clerk.warn(messages.NAMES_CARRIED.at(Position(last_game.file), players=list(carried.values())))


def _role(clerk: Clerk, sheet: Filled) -> str:
    return clerk.answers[sheet, ROLE].text


def _telling_pawns(
    clerk: Clerk, compet: Sequence[Filled], defi: Sequence[Filled], this_game: Seating
) -> dict[Filled, str]:
    """The pawns that are clearly ticked, and on one sheet of their round only."""
    pawns: dict[Filled, str] = {}
    for sheets in (compet, defi):
        ticked = Counter(sheet[PAWN.key].value for sheet in sheets)
        for sheet in sheets:
            if (pawn := sheet[PAWN.key].value) and ticked[pawn] == 1:
                pawns[sheet] = pawn
    # A Champion has no pawn, whatever they tick, unless the two players of the Compet' are the two of the Défi.
    of_compet = [*this_game.pawns, *(pawns.get(sheet, "") for sheet in compet)]
    two_players = len(defi) == 2 and sorted(of_compet) == sorted(pawns.get(sheet, "?") for sheet in defi)
    for sheet in defi:
        if _role(clerk, sheet) == CHAMPION and not two_players:
            pawns.pop(sheet, None)
    return pawns


def _says_another(clerk: Clerk, sheet: Filled, name: str, likely: Sequence[str]) -> bool:
    """Whether the name written on a sheet seems to be that of somebody else at the table."""
    writing = clerk.writing(sheet, "name")
    return bool(writing and writing.likeliest(likely) not in (None, name))
