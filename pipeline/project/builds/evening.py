"""`tablee build --evening`: checks what is asked, and lays an evening's parts behind the leaflet that lists them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from pipeline.files import spelling
from pipeline.games.choosing import EVENING, Choice, Evening, EveningRequest
from pipeline.games.pieces import Piece
from pipeline.printing.bundle import Bundle
from pipeline.printing.manifest import ManifestEntry, piece_entry
from pipeline.printing.paper import Leaf
from pipeline.printing.profiles import OutputFile
from pipeline.printing.settings import ON_PAPER, PrintSettings
from pipeline.problems import Problem, UsageError
from pipeline.project import messages
from pipeline.project.boxes import Box
from pipeline.project.builds.named_sheets import for_players
from pipeline.project.choosing import chooser_of
from pipeline.project.documents import GAME
from pipeline.referee.moves import RefusedMove
from pipeline.referee.players import check_names, read_names


def read_evening(
    games: int | None, players: int | Sequence[str] | None, seed: int | None, settings: PrintSettings
) -> EveningRequest | None:
    """None if no evening is asked for. Raises `UsageError`."""
    if games is None:
        if players is not None and not player_names(players):
            raise UsageError(messages.NEEDS_EVENING(option="--players N"))
        if seed is not None:
            raise UsageError(messages.NEEDS_EVENING(option="--seed"))
        return None
    if games < 1:
        raise UsageError(messages.EVENING_GAMES)
    if settings.profile not in ON_PAPER:
        raise UsageError(messages.EVENING_ON_PAPER)
    return EveningRequest(games, *_count_and_names(players), seed=1 if seed is None else seed)


def player_names(players: int | Sequence[str] | None) -> tuple[str, ...]:
    """Empty if only their number is given."""
    return _count_and_names(players)[1]


def for_an_evening(box: Box) -> Box:
    """An evening draws on all the game's pieces, even for a few decks, and owes nothing to its inventory."""
    return replace(box, whole=True, given=[document for document in box.given if document.kind != GAME] or box.given)


def drawn_evening(
    box: Box, pieces: Mapping[str, Piece], request: EveningRequest, choice: Choice, problems: list[Problem]
) -> Evening:
    """The cards and sheets that the game draws for it, with the players' names and in the box's language."""
    evening = chooser_of(box).evening(request, choice, pieces, problems)
    parts = []
    for part in evening.parts:
        if part.name in evening.personal:
            part = for_players(part, request.names, request.games)
        parts.append(part if part.name in pieces else box.worded(part))
    return replace(evening, leaflet=box.worded(evening.leaflet), parts=parts)


def is_evening(entry: ManifestEntry) -> bool:
    return entry.get("layout") == EVENING


def evening_outputs(
    evening: Evening,
    stem: str,
    title: str,
    settings: PrintSettings,
    leaves_of: Callable[[Piece], Sequence[Leaf]],
    language: str,
) -> tuple[ManifestEntry, Iterator[OutputFile]]:
    """The manifest's entry, and the files, which are drawn only when they are asked for."""
    bundle = Bundle(settings, two_sided=settings.profile == "home")
    every_leaf: list[Leaf] = []
    parts = {}
    for part in evening.parts:
        leaves = leaves_of(part)
        every_leaf += leaves
        sheets = bundle.add(leaves, part.layout)
        parts[part.name] = {"title": part.title, "count": part.count, "first": sheets.start, "last": sheets.stop - 1}
    printing = {
        "parts": parts,
        "sheets": bundle.sheets,
        "paper": settings.paper.for_templates,
        "two_sided": settings.profile == "home",
        "flip": settings.flip,
    }
    leaflet = replace(evening.leaflet, data={**evening.leaflet.data, **printing})
    pages = leaves_of(leaflet)
    entry = {}
    if every_leaf:
        kinds = {part.name: part.count for part in evening.parts}
        about = {"title": leaflet.title, "layout": EVENING, "stock": "", "assembly": ""}
        entry = piece_entry(every_leaf, settings, kinds=kinds, selection=True, **about)
        entry |= {"games": evening.games, "players": evening.players, "parts": parts, "ids": list(evening.cards)}
    return entry, bundle.outputs(stem, f"{title} · {leaflet.title}", pages, language)


def _count_and_names(players: int | Sequence[str] | None) -> tuple[int | None, tuple[str, ...]]:
    if players is None or isinstance(players, int):
        return players, ()
    names = read_names([players] if isinstance(players, str) else players)
    if len(names) == 1 and (count := spelling.integer(names[0])) is not None:
        return count, ()
    try:
        # How many may play is for the game to say.
        check_names(names, range(len(names), len(names) + 1))
    except RefusedMove as refusal:
        raise UsageError(refusal.reason) from None
    return len(names), names
