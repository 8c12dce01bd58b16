"""The copy of a game's content that a log keeps, and the choice of cards that goes with it."""

import base64
import json
import zlib
from typing import Any

from pipeline.files import limits
from pipeline.files.node import Node, WholeFile
from pipeline.games.base import Game
from pipeline.games.choosing import Choice
from pipeline.problems import InputError, Problem
from pipeline.project.boxes import Box
from pipeline.referee.play.log import LogHeading

_PATHS = "paths"


def pack_content(box: Box) -> str:
    game = box.game
    documents = {kind: found for kind, found in box.documents.items() if kind in game.kinds}
    plain: dict[str, object] = {kind: [each.node.plain() for each in found] for kind, found in documents.items()}
    paths = {
        f"{kind} {index}": str(each.path.absolute())
        for kind, found in documents.items()
        for index, each in enumerate(found)
        if game.names_files(each.node)
    }
    if paths:
        plain[_PATHS] = paths
    return base64.b64encode(zlib.compress(json.dumps(plain, ensure_ascii=False).encode())).decode()


def content_of_log(game: Game, heading: LogHeading) -> Any:
    """The content as the game's referee had it, choice of cards included. Raises `ValueError` if it is damaged."""
    return with_choice(game, unpack_content(game, heading.content), choice_of_log(heading) or Choice())


def choice_of_log(heading: LogHeading) -> Choice | None:
    """None if its line is damaged."""
    try:
        return Choice.from_plain(heading.cards)
    except ValueError:
        return None


def with_choice(game: Game, content: Any, choice: Choice) -> Any:
    chooser = game.chooser(content) if choice != Choice() else None
    return chooser.for_play(choice) if chooser else content


def unpack_content(game: Game, packed: str) -> Any:
    """Raises `ValueError` if it is damaged."""
    problems: list[Problem] = []
    try:
        inflater = zlib.decompressobj()
        data = inflater.decompress(base64.b64decode(packed), limits.FILE_BYTES)
        if not inflater.eof or data.count(b",") > limits.VALUES:
            raise ValueError("cut short, or too large")
        documents = _stored_documents(game, json.loads(data))
        valid = all(game.schema(kind).conform(node, problems) for kind, nodes in documents.items() for node in nodes)
    except (zlib.error, RecursionError, InputError) as failure:
        raise ValueError("unreadable") from failure
    # Only the schema is asked for: checks that later releases add must not shut an old game out.
    if not valid:
        raise ValueError("invalid")
    return game.read(documents, problems)


def _stored_documents(game: Game, data: Any) -> dict[str, list[Node]]:
    """Packed files by kind. One that names other files has the path that it had on the day as its origin."""
    stored = Node.of(data, WholeFile(game.name))
    paths = dict(stored.entries(_PATHS))
    documents = {kind: stored.elements(kind) for kind in game.kinds if kind in stored}
    for kind, nodes in documents.items():
        for index, node in enumerate(nodes):
            if path := paths.get(f"{kind} {index}"):
                nodes[index] = Node.of(node.plain(), WholeFile(str(path.value)))
    return documents
