"""`--pack`, `--category`, `--difficulty`, `--avoid` and `--prefer`: reads the files that they name, for a `Choice`."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pipeline.files.node import Node
from pipeline.games.cards import Card
from pipeline.games.choosing import CardRequest, Choice, Chooser
from pipeline.problems import InputError, Position, Problem, UsageError, first_few, has_errors, in_order
from pipeline.project import messages
from pipeline.project.boxes import Box
from pipeline.project.documents import GAME, Document, load
from pipeline.project.fitting.jobs import Job
from pipeline.project.selection import Target, select


def chooser_of(box: Box) -> Chooser:
    """Raises `UsageError` for a game that has no cards to choose among."""
    chooser = box.game.chooser(box.content)
    if chooser is None:
        raise UsageError(messages.NOTHING_TO_CHOOSE(game=box.game.name))
    return chooser


def with_cards_to_choose(boxes: Sequence[Box]) -> list[Box]:
    """Raises `UsageError` if there are boxes, and none has."""
    kept = [box for box in boxes if box.game.chooser(box.content)]
    if boxes and not kept:
        raise UsageError(messages.NOTHING_TO_CHOOSE(game=boxes[0].game.name))
    return kept


def read_choice(
    box: Box, targets: Sequence[Target], request: CardRequest, problems: list[Problem]
) -> tuple[Box, Choice]:
    """The box that `targets` gave, with any preferred decks added. Raises `InputError` for a file with errors."""
    found: list[Problem] = []
    if request:
        with_cards_to_choose([box])
    own_packs = _named_packs(box, targets)
    preferred = _preferred_decks(box, request.prefer, found)
    if preferred and not has_errors(found):
        box = _with_decks(box, preferred, found)
    avoided: set[str] = set()
    if request.avoid:
        # It brings in live play and scoring, which no other build needs.
        from pipeline.project.used_cards import UsedCards

        avoided = UsedCards(box, chooser_of(box), found).in_paths(map(Path, request.avoid))
    if has_errors(found):
        raise InputError(*in_order(found))
    problems += found
    first = tuple(_id(card) for deck in preferred for card in deck.node.elements("cards"))
    return box, Choice(request, own_packs, first, tuple(sorted(avoided)))


def narrowed(jobs: Sequence[Job], box: Box, choice: Choice) -> list[Job]:
    """One box's jobs, with only the cards that meet the request. With none, without the packs that nobody named.

    A job may be left with no card.
    """
    chooser = chooser_of(box) if choice.request else None
    ids = chooser.matching(choice) if chooser else set()

    def is_wanted(card: Card) -> bool:
        return card.id in ids if chooser else not card.pack or card.pack in choice.own_packs

    kept = [replace(job, piece=replace(job.piece, cards=list(filter(is_wanted, job.piece.cards)))) for job in jobs]
    if chooser and box.whole and (boxes := chooser.pack_boxes(ids)):
        kept.append(Job(box, box.worded(boxes), f"{box.folder}/{boxes.name}"))
    return kept


def _named_packs(box: Box, targets: Sequence[Target]) -> tuple[str, ...]:
    """The packs of the files that were asked for, other than as part of a whole game."""
    packs = {document.path: pack for document in box.given if (pack := document.node.plain_at("pack"))}
    games = {document.path for document in box.given if document.kind == GAME}
    named: set[str] = set()
    for target in targets if packs else ():
        paths = {selected.path for selected in select([target], box.workspace, []) if not selected.as_box}
        if not paths & games:
            named.update(packs[path].strip() for path in paths & packs.keys())
    return tuple(sorted(named))


def _preferred_decks(box: Box, paths: Sequence[str], problems: list[Problem]) -> list[Document]:
    """A deck's warnings are for its author, not for the table."""
    decks = []
    for path in paths:
        found: list[Problem] = []
        documents = [load(selected.path, found) for selected in select([Path(path)], box.workspace, found)]
        own = [each for each in documents if each and each.game is box.game and each.kind in box.game.collections]
        if has_errors(found):
            problems += found
        elif not any(deck.node.elements("cards") for deck in own):
            problems.append(messages.NOTHING_TO_PREFER.at(Position(path)))
        decks += own
    return list({os.path.realpath(deck.path): deck for deck in decks}.values())


def _with_decks(box: Box, decks: Sequence[Document], problems: list[Problem]) -> Box:
    """The box and these decks, whose cards take the place of any that have their ids."""
    paths = {os.path.realpath(deck.path) for deck in decks}
    ids = {_id(card).casefold() for deck in decks for card in deck.node.elements("cards")}
    documents = dict(box.documents)
    for kind in box.game.collections:
        kept = [each for each in documents.get(kind, ()) if os.path.realpath(each.path) not in paths]
        others = [_id(card) for each in kept for card in each.node.elements("cards")]
        if replaced := [name for name in others if name.casefold() in ids]:
            named = first_few(replaced)
            problems.append(messages.IDS_REPLACED.at(Position("--prefer"), count=len(replaced), ids=named))
        documents[kind] = [*(deck for deck in decks if deck.kind == kind), *(_without(each, ids) for each in kept)]
    found: list[Problem] = []
    nodes = {kind: [each.node for each in same] for kind, same in documents.items()}
    content = box.game.read_to_print(nodes, box.workspace.font_letters, found)
    if has_errors(found):
        problems += found
    return replace(box, documents=documents, content=content)


def _without(deck: Document, ids: set[str]) -> Document:
    cards = deck.node.elements("cards")
    kept = [card for card in cards if _id(card).casefold() not in ids]
    if len(kept) == len(cards):
        return deck
    node = deck.node.copy()
    node["cards"].value = kept
    return replace(deck, node=node)


def _id(card: Node) -> str:
    return str(card.plain_at("id", "")).strip()
