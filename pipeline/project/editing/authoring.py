"""`deck import`, `add`, `export` and `stats`: finding the files, and writing them. `questions/` does the rest."""

import contextlib
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pipeline import games
from pipeline.files import inputs, limits
from pipeline.files.atomic import ChangedMeanwhile, Destination, Transaction
from pipeline.files.messages import FILE_TOO_LARGE, OUTPUT_IS_INPUT
from pipeline.files.node import Node
from pipeline.files.spelling import keyword
from pipeline.files.text import SourceText, read_bytes, read_text
from pipeline.files.yaml_read import parse_yaml
from pipeline.games.base import Game
from pipeline.games.editions import USUAL_LANGUAGE
from pipeline.problems import InputError, Language, Position, Problem, Severity, UsageError, did_you_mean, has_errors
from pipeline.project.boxes import Box, open_boxes
from pipeline.project.documents import identify
from pipeline.project.fitting.trial_fit import TrialFitter
from pipeline.project.report import Report, for_report
from pipeline.project.selection import Target
from pipeline.project.workspace import YAML, Workspace, yaml_files
from pipeline.questions import admission, editing, exporting, messages
from pipeline.questions.deck import DECK, QUESTIONS, Round
from pipeline.questions.editing import Addition, OpenDeck
from pipeline.questions.formats.known import is_language, language_code
from pipeline.questions.importing import ImportOptions, import_files, option_text
from pipeline.questions.picture_copies import PICTURES, PictureCopies
from pipeline.questions.pictures import check_picture_data
from pipeline.questions.question import DIFFICULTIES, WRONG_CHOICES, Credit, Question
from pipeline.questions.statistics import DeckStatistics, statistics
from pipeline.questions.whole_games import PLAYERS, USUAL_PLAYERS, WholeGames

ROUNDS = [round_.value for round_ in Round]
REPEAT = messages.REPEAT.code
_ALL_ROUNDS = ("all", "toutes")
_TRIES = 20
"""Of commands that add to one deck together, one succeeds at each try."""
_ID = re.compile(r"""\bid["']?[ \t]*:[ \t]*["']?([^,"'}#\r\n]{1,80})""", re.I)


@dataclass(frozen=True)
class ImportReport(Report):
    """What came in. Each skipped question has a problem whose code starts with `skipped-`."""

    deck: Path
    imported: int = 0
    skipped: int = 0
    cards: tuple[str, ...] = ()
    """The ids of the new cards."""
    spare: int = 0
    """How many questions the deck now has in `spare`."""
    card_size: int = 0
    has_themes: bool = False
    decks: Mapping[Path, Addition] = field(default_factory=dict, repr=False)
    whole_games: WholeGames | None = None
    """What the decks hold and lack, where there is one for each round. `deck` is then their folder."""

    @property
    def read(self) -> int:
        return self.imported + self.skipped

    def as_json(self, language: Language = "en") -> dict[str, object]:
        report = {
            **super().as_json(language),
            "deck": str(self.deck),
            "read": self.read,
            "imported": self.imported,
            "skipped": self.skipped,
            "cards": list(self.cards),
            "spare": self.spare,
        }
        if self.whole_games:
            report |= {"decks": list(map(str, self.decks)), **self.whole_games.as_json()}
        return report


@dataclass(frozen=True)
class AddReport(Report):
    """Where a question went: on a new card, or in `spare`."""

    deck: Path
    card: str | None = None
    spare: int = 0
    lacking: int = 0
    """How many more questions will make its card."""

    def as_json(self, language: Language = "en") -> dict[str, object]:
        where = {"deck": str(self.deck), "card": self.card, "spare": self.spare, "lacking": self.lacking}
        return {**super().as_json(language), **where}


@dataclass(frozen=True)
class ExportReport(Report):
    """What was written."""

    file: Path
    format: str
    questions: int = 0

    def as_json(self, language: Language = "en") -> dict[str, object]:
        return {**super().as_json(language), "file": str(self.file), "format": self.format, "questions": self.questions}


@dataclass(frozen=True)
class StatsReport(Report):
    """The figures of decks; none if they have errors, which would make them wrong."""

    statistics: DeckStatistics | None = None

    def as_json(self, language: Language = "en") -> dict[str, object]:
        figures = self.statistics.data if self.statistics else {}
        return {**super().as_json(language), **figures}


def import_questions(
    *files: str | Path,
    out: str | Path,
    round: str | None = None,
    theme: str | None = None,
    language: str | None = None,
    credit: str | None = None,
    licence: str | None = None,
    drop_numbers: bool = False,
    count_from: int | None = None,
    cash_only: bool = False,
    players: int | None = None,
) -> ImportReport:
    """Adds the questions of files in any known format to a deck, new or not. On an error, nothing is written.

    With the round `all`, `out` is a folder with a deck for each round.
    """
    is_all_rounds = keyword(round or "") in _ALL_ROUNDS
    if count_from not in (None, 0, 1):
        raise UsageError(messages.BAD_COUNT_FROM)
    if players is not None and (players not in PLAYERS or not is_all_rounds):
        raise UsageError(messages.BAD_PLAYERS(least=PLAYERS[0], most=PLAYERS[-1]))
    options = ImportOptions(
        option_text(theme, "--theme"),
        Credit(option_text(credit, "--credit"), licence=option_text(licence, "--licence")),
        language,
        drop_numbers,
        count_from,
        cash_only,
        players or USUAL_PLAYERS,
        # In a project's content, a deck that named its language would drop out of the box that it was imported for.
        names_language=not language and "content" not in Path(out).absolute().parts,
    )
    path = Path(out)
    if is_all_rounds and (path.suffix.lower() in YAML or path.is_file()):
        raise UsageError(messages.NOT_A_FOLDER(name=str(path)))
    targets = {path / f"{name}.yaml": name for name in ROUNDS} if is_all_rounds else {path: round}
    copies = PictureCopies(path if is_all_rounds else path.parent)
    problems: list[Problem] = []
    try:
        decks = [_deck_to_import_into(target, name, files, language) for target, name in targets.items()]
        done = import_files(files, options, decks, copies, problems)
        if done and done.count:
            _save([(deck, done.additions[deck.round].text) for deck in decks], copies, done.pictures)
    except InputError as failure:
        return ImportReport(_by_position([*problems, *failure.problems]), path)
    if done is None:
        return ImportReport(_by_position(problems), path)
    has_repeats = any(skip.code in (REPEAT, messages.CHANGED.code) for skip in done.skipped)
    if not done.count and not has_repeats:
        problems.append(messages.NOTHING_USABLE.at(Position(str(path))))
    additions = done.additions.values()
    return ImportReport(
        _by_position([*problems, *done.skipped]),
        path,
        imported=done.count,
        skipped=len(done.skipped),
        cards=tuple(card for addition in additions for card in addition.cards),
        spare=sum(addition.spare for addition in additions),
        card_size=QUESTIONS[decks[0].round],
        has_themes=decks[0].round.has_themes,
        decks={deck.destination.path: done.additions[deck.round] for deck in decks},
        whole_games=done.whole_games,
    )


def _deck_to_import_into(
    path: Path, round_name: str | None, files: Sequence[str | Path], language: str | None
) -> OpenDeck:
    if inputs.identity(path) in map(inputs.identity, files):
        raise InputError(OUTPUT_IS_INPUT.at(Position(str(path))))
    code = language_code(language or "")
    deck = open_deck(path, round_name, code if is_language(code) and code != USUAL_LANGUAGE else "")
    if path.exists() and not read_text(path).text.strip():
        raise InputError(messages.EMPTY_DECK.at(Position(str(path))))
    return deck


def _by_position(problems: Sequence[Problem]) -> tuple[Problem, ...]:
    """None is dropped as a repeat: two sheets of a workbook can have the same fault at the same cell."""
    return tuple(sorted(problems, key=lambda problem: problem.position))


def add_question(
    deck: str | Path,
    text: str,
    answer: str,
    wrong: Sequence[str],
    *,
    accept: Sequence[str] = (),
    theme: str | None = None,
    credit: str | None = None,
    round: str | None = None,
    difficulty: int | None = None,
    category: str | None = None,
    note: str | None = None,
    picture: str | Path | None = None,
    cash_only: bool = False,
) -> AddReport:
    """Checks a question and adds it to a deck, with an editor's warnings about it. On an error, nothing is written."""
    if cash_only and wrong:
        raise UsageError(messages.CASH_WITH_WRONG)
    if not cash_only and len(wrong) != WRONG_CHOICES:
        raise UsageError(messages.THREE_WRONG(count=len(wrong)))
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise UsageError(messages.BAD_DIFFICULTY)
    path = Path(deck)

    def add_once() -> AddReport:
        opened = open_deck(path, round)
        question = Question(
            option_text(text, "--text", required=True),
            option_text(answer, "--answer", required=True),
            tuple(option_text(choice, "--wrong", required=True) for choice in wrong),
            tuple(option_text(other, "--accept", required=True) for other in accept),
            theme=option_text(theme, "--theme", required=opened.round.has_themes),
            credit=option_text(credit, "--credit"),
            cash_only=cash_only,
            category=option_text(category, "--category"),
            difficulty=difficulty,
            note=option_text(note, "--note"),
            found_at=Position(str(deck)),
        )
        copies = PictureCopies(path.parent)
        return _add(_with_picture(question, Path(picture), copies) if picture else question, opened, copies)

    try:
        for _ in range(_TRIES - 1):
            with contextlib.suppress(ChangedMeanwhile):
                return add_once()
        return add_once()
    except InputError as failure:
        return AddReport(for_report(failure.problems), path)


def _with_picture(question: Question, picture: Path, copies: PictureCopies) -> Question:
    """Its author names it, so it may be anywhere. It keeps its name if it is in the deck's folder already."""
    here = question.position
    data = read_bytes(picture, limits.PICTURE_BYTES)
    check_picture_data(data, str(picture), here)
    folder, file = Path(here.file).parent.resolve(), picture.resolve()
    name = file.relative_to(folder).as_posix() if file.is_relative_to(folder) else f"{PICTURES}/{picture.name}"
    return replace(question, picture=copies.of_file(data, name, here))


def _add(question: Question, deck: OpenDeck, copies: PictureCopies) -> AddReport:
    path = deck.destination.path
    if error := editing.refusal(question, deck):
        return AddReport((error,), path, spare=len(deck.node.elements("spare")))
    problems: list[Problem] = []
    draft = editing.Draft(deck)
    problems.extend(admission.edited_questions([question], draft.present))
    if deck.round.has_themes:
        problems.extend(admission.split_themes([question], draft.present))
    draft.deal([question], problems)
    addition = draft.finished([], problems)
    _save([(deck, addition.text)], copies, [question.picture])
    problems += editing.problems_about(question, addition.node, _warnings(addition.node))
    card = next((card.id for card in draft.cards if id(question) in card.key), None)
    lacking = 0 if card else editing.questions_lacking(question.theme, deck.round, addition.node)
    return AddReport(for_report(problems), path, card, addition.spare, lacking)


def _warnings(deck: Node) -> list[Problem]:
    """What `deck validate` would say of a deck's questions."""
    game = _quiz()
    problems: list[Problem] = []
    game.check(game.read({DECK: [deck]}, problems), problems)
    return problems


@inputs.recording()
def export_questions(*targets: Target, out: str | Path, format: str | None = None, force: bool = False) -> ExportReport:
    """Writes decks, by default all of them, as one file in the format that its name or `format` says."""
    path = Path(out)
    format = exporting.export_format(path, format)
    try:
        file = exporting.gathered([document.node for document in _box_of_decks(targets).documents[DECK]])
        destination, copies = Destination.claim(path, overwrite=force), PictureCopies(path.parent)
        file = exporting.with_pictures(file, format, copies)
        with Transaction() as transaction:
            copies.write((question.picture for question in file.questions), transaction)
            transaction.write_to(destination, exporting.WRITERS[format](file))
    except InputError as failure:
        return ExportReport(for_report(failure.problems), path, format)
    return ExportReport(for_report(exporting.losses(file, format)), path, format, len(file.questions))


def deck_stats(*targets: Target) -> StatsReport:
    """Counts decks, by default all of them."""
    try:
        box = _box_of_decks(targets)
    except InputError as failure:
        return StatsReport(for_report(failure.problems))
    printed = [card.fields for cards in box.game.cards(box.content, box.words).values() for card in cards]
    return StatsReport((), statistics(box.content, box.about["inventory"], printed))


def open_deck(path: Path, round_name: str | None, language: str = "") -> OpenDeck:
    """A deck, whether its file exists yet or not. One with errors is refused: it may be misread."""
    round_ = None if round_name is None else _round_named(round_name)
    if path.suffix.lower() not in YAML:
        raise UsageError(messages.NOT_YAML(name=str(path)))
    game = _quiz()
    exists = os.path.lexists(path)
    source = read_text(path) if exists else SourceText(str(path), "")
    destination = Destination.edit(path, source.saved if exists else None)
    if not source.text.strip():
        if round_ is None:
            raise UsageError(messages.NEEDS_ROUND(rounds=ROUNDS))
        source = replace(source, text=editing.blank_deck(game.name, round_, language=language))
    problems: list[Problem] = []
    document = identify(path, parse_yaml(source, problems), problems)
    if document is None:
        raise _errors_among(problems)
    if document.game is not game or document.kind != DECK:
        raise InputError(messages.NOT_A_DECK.at(document.node.position))
    existing_folders = [folder for folder in path.absolute().parents if os.path.exists(folder)]  # noqa: PTH110
    workspace = Workspace.find(existing_folders[:1])
    game.read_to_print({DECK: [document.node]}, workspace.font_letters, problems)
    if has_errors(problems):
        raise _errors_among(problems)
    written = document.node["round"]
    if round_ and round_ != written.value:
        raise InputError(messages.OTHER_ROUND.at(written.position, found=written.value, wanted=round_.value))

    content = set(yaml_files(workspace.content_folder))
    content_ids = _ids_in(content)
    is_content = path.resolve().is_relative_to(workspace.content_folder.resolve())
    nearby = list(yaml_files(path.parent, deep=False))
    for folder in workspace.game_folders(game.name):
        nearby += yaml_files(folder)
    return OpenDeck(
        source,
        document.node,
        ids_read_with=content_ids if is_content else frozenset(),
        ids_nearby=content_ids | _ids_in(set(nearby) - content),
        trial=TrialFitter(game, workspace),
        destination=destination,
    )


def _quiz() -> Game:
    """The game whose content is decks of questions."""
    (game,) = [game for game in map(games.find, games.names()) if DECK in game.collections]
    return game


def _round_named(name: str) -> Round:
    if keyword(name) not in ROUNDS:
        raise UsageError(messages.UNKNOWN_ROUND(found=name, offer=did_you_mean(name, ROUNDS)))
    return Round(keyword(name))


def _ids_in(paths: Iterable[Path]) -> frozenset[str]:
    """Found by their look and not by parsing, so that a deck being mended keeps its ids too."""
    found: set[str] = set()
    for path in set(paths):
        if path.is_file():
            with contextlib.suppress(InputError):
                found.update(name.strip().casefold() for name in _ID.findall(read_text(path).text))
    return frozenset(found)


def _save(decks: Sequence[tuple[OpenDeck, str]], copies: PictureCopies, pictures: Iterable[str]) -> None:
    """Each deck with its new text, and the pictures that they need: all, or none."""
    with Transaction() as transaction:
        copies.write(pictures, transaction)
        for deck, text in decks:
            data = deck.source.encoded(text)
            if len(data) > limits.FILE_BYTES:
                raise InputError(FILE_TOO_LARGE.at(Position(deck.source.name), limit=limits.FILE_BYTES // 1_000_000))
            transaction.write_to(deck.destination, data)


def _box_of_decks(targets: Sequence[Target]) -> Box:
    game = _quiz()
    problems: list[Problem] = []
    boxes = open_boxes(targets or [game.name], Workspace.find(targets), problems)
    if has_errors(problems):
        raise _errors_among(problems)
    for box in boxes:
        if box.game is game and DECK in box.documents:
            return box
    raise InputError(messages.NOT_A_DECK.at(Position(str(targets[0]) if targets else game.name)))


def _errors_among(problems: Sequence[Problem]) -> InputError:
    return InputError(*(problem for problem in problems if problem.severity is Severity.ERROR))
