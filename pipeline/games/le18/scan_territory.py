"""The territory of a paper form: one grid of letters or, as release 0.1 printed it, a plan to tick for each piece."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.games.le18 import messages
from pipeline.games.le18.squares import BY_NAME, SIDE
from pipeline.games.le18.territory import BARE, FIRE, LETTERS, PARCEL, PIECES, TOWER, as_written
from pipeline.referee.scan.clerk import Clerk, FieldToRead
from pipeline.referee.scan.filled import Filled
from pipeline.referee.scan.prompts import CropReply
from pipeline.referee.sheets.fields import DASHES

_LAYERS = (*PIECES, FIRE)
_GRID = "square"
_MEANINGS = {letter: letter for letter in LETTERS.values()} | dict.fromkeys(DASHES, LETTERS[BARE])


def has_territory(sheet: Filled) -> bool:
    boxes = (f"{layer}_{square}" for layer in (_GRID, *_LAYERS) for square in BY_NAME)
    return any(not sheet[name].blank for name in ("all_wooded", *boxes))


def letter_asks(clerk: Clerk, sheet: Filled) -> Iterator[FieldToRead]:
    """The squares of the grid that are written in, each with the letter that it seems to be."""
    for square in BY_NAME:
        ask = _ask(clerk, sheet, square)
        if writing := clerk.writing(sheet, ask.name):
            letter = _MEANINGS.get(writing.text.upper()) or writing.likeliest(list(LETTERS.values()))
            yield replace(ask, proposal=CropReply(letter)) if letter else ask
        elif not sheet[ask.name].blank:
            yield ask


def read_territory(clerk: Clerk, sheet: Filled, unread: list[str]) -> str:
    """A square that is not settled is a “?”."""
    player = clerk.players[sheet]
    wooded = clerk.read_text(sheet, "all_wooded", messages.ALL_WOODED(player=player), unread)
    empty = "?" if wooded is None else LETTERS[PARCEL if wooded else BARE]
    letters = [
        _written_letter(clerk, sheet, square, unread) or _ticked_letter(clerk, sheet, square, unread) or empty
        for square in BY_NAME
    ]
    return as_written(letters[start : start + SIDE] for start in range(0, len(letters), SIDE))


def _ask(clerk: Clerk, sheet: Filled, square: str) -> FieldToRead:
    return FieldToRead(
        sheet,
        f"{_GRID}_{square}",
        messages.PAPER_LETTER(player=clerk.players[sheet], square=square),
        label=square,
        row=messages.PAPER_ROW(row=square[1:]),
        accepts=lambda text: text.upper() in _MEANINGS,
        wanted=messages.A_LETTER,
    )


def _written_letter(clerk: Clerk, sheet: Filled, square: str, unread: list[str]) -> str:
    ask = _ask(clerk, sheet, square)
    text = clerk.read_text(sheet, ask.name, ask.about, unread, accepts=ask.accepts, wanted=ask.wanted)
    return "?" if text is None else _MEANINGS.get(text.upper(), "")


def _ticked_letter(clerk: Clerk, sheet: Filled, square: str, unread: list[str]) -> str:
    marked = [layer for layer in _LAYERS if not sheet[f"{layer}_{square}"].blank]
    sure = [layer for layer in marked if sheet[f"{layer}_{square}"].value]
    where = {"player": clerk.players[sheet], "square": square}
    # With two pieces on one square, a person is shown each tick in turn.
    clash = messages.TWO_PIECES if len(_standing(sure)) > 1 else None
    ticks = {
        layer: clerk.read_text(
            sheet,
            f"{layer}_{square}",
            messages.PAPER_SQUARE(**where, layer=messages.PAPER_LAYERS[layer]),
            unread,
            why=clash,
        )
        for layer in marked
    }
    if None in ticks.values():
        return "?"
    standing = _standing([layer for layer, tick in ticks.items() if tick])
    if len(standing) > 1:
        unread.append(clerk.say(messages.STILL_TWO(**where)))
        return "?"
    return LETTERS[standing[0]] if standing else ""


def _standing(layers: Sequence[str]) -> list[str]:
    """A tower or a fire is on a wooded parcel, which may be ticked as well."""
    covered = TOWER in layers or FIRE in layers
    return [layer for layer in layers if not (covered and layer == PARCEL)]
