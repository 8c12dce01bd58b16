"""The commands of a question's author: `deck validate`, `import`, `add`, `export`, `stats` and `schema`."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli import language, messages, options, terminal
from pipeline.cli.options import argument, option
from pipeline.cli.problems import github_annotation, show_problems, tally
from pipeline.problems import Localised, UsageError

if TYPE_CHECKING:
    from pipeline.project.editing.authoring import ImportReport
    from pipeline.project.fitting.validation import Validation
    from pipeline.questions.whole_games import WholeGames

_REMOVE = "-"
_REPEATS_SHOWN = 3
_FORMATS = ("text", "json", "github")


def validate(
    paths: options.Paths = None,
    strict: options.Strict = False,
    fix: Annotated[bool, option("--fix", messages.VALIDATE_FIX_HELP)] = False,
    as_json: options.Json = False,
    asked: Annotated[str | None, option("--format", messages.VALIDATE_FORMAT_HELP, "|".join(_FORMATS))] = None,
) -> None:
    from pipeline.project.fitting import validation
    from pipeline.project.workspace import Workspace

    form = _report_format(asked, as_json)
    report = validation.validate(*paths or (), strict=strict, fix=fix)
    if form == "json":
        terminal.emit_json(report.as_json(language.current()))
    else:
        _show_validation(report, for_github=form == "github")
        if not paths and Workspace.find().root is None:
            terminal.tell(messages.VALIDATE_INSTALLED)
    raise typer.Exit(report.status)


def _report_format(asked: str | None, as_json: bool) -> str:
    if asked is None:
        return "json" if as_json else "text"
    form = asked.lower()
    if form not in _FORMATS:
        raise UsageError(messages.VALIDATE_BAD_FORMAT(formats=_FORMATS))
    if as_json and form != "json":
        raise UsageError(messages.VALIDATE_TWO_FORMATS)
    return form


def _show_validation(report: "Validation", *, for_github: bool) -> None:
    for problem in report.fixed:
        terminal.tell(messages.VALIDATE_FIXED(place=problem.position, code=problem.code))
    if for_github:
        for problem in report.problems:
            print(github_annotation(problem))
    else:
        show_problems(report.problems)
    found = tally(report.problems) or messages.VALIDATE_CLEAN
    if report.valid:
        terminal.tell(messages.VALIDATE_CHECKED(files=len(report.files), cards=report.cards, found=found), "good")
    else:
        terminal.tell(messages.VALIDATE_FOUND(found=found), "bad")


def import_(
    files: Annotated[list[str], argument("FILE...", messages.IMPORT_FILES_HELP)],
    out: Annotated[str, option("--out", messages.IMPORT_OUT_HELP, "DECK.yaml|FOLDER")],
    round_: Annotated[str | None, option("--round", messages.IMPORT_ROUND_HELP, "qualifs|compet|defi|all")] = None,
    players: Annotated[int | None, option("--players", messages.IMPORT_PLAYERS_HELP, "N")] = None,
    cash_only: Annotated[bool, option("--cash-only", messages.IMPORT_CASH_ONLY_HELP)] = False,
    theme: Annotated[str | None, option("--theme", messages.IMPORT_THEME_HELP, "TEXT")] = None,
    wanted: Annotated[str | None, option("--language", messages.IMPORT_LANGUAGE_HELP, "fr")] = None,
    credit: Annotated[str | None, option("--credit", messages.IMPORT_CREDIT_HELP, "TEXT")] = None,
    licence: Annotated[str | None, option("--licence", messages.IMPORT_LICENCE_HELP, "TEXT")] = None,
    drop_numbers: Annotated[bool, option("--drop-numbers", messages.IMPORT_DROP_NUMBERS_HELP)] = False,
    count_from: Annotated[int | None, option("--count-from", messages.IMPORT_COUNT_FROM_HELP, "0|1")] = None,
    as_json: options.Json = False,
) -> None:
    from pipeline.project.editing.authoring import import_questions

    report = import_questions(
        *files,
        out=out,
        round=round_,
        theme=theme,
        language=wanted,
        credit=credit,
        licence=licence,
        drop_numbers=drop_numbers,
        count_from=count_from,
        cash_only=cash_only,
        players=players,
    )
    if as_json:
        terminal.emit_json(report.as_json(language.current()))
    else:
        _show_import(report, out)
    raise typer.Exit(report.status)


def _show_import(report: "ImportReport", deck: str) -> None:
    from pipeline.project.editing.authoring import REPEAT

    # Importing a file again, with a few more rows, must not bury what is said of those.
    repeats = 0
    for problem in report.problems:
        if problem.code == REPEAT:
            repeats += 1
        if problem.code != REPEAT or repeats <= _REPEATS_SHOWN:
            show_problems([problem])
    if repeats > _REPEATS_SHOWN:
        terminal.tell(messages.IMPORT_MORE_REPEATS(count=repeats - _REPEATS_SHOWN))
    if report.read:
        terminal.tell(messages.IMPORT_COUNTS(read=report.read, imported=report.imported, skipped=report.skipped))
    if report.imported:
        for path, added in report.decks.items():
            counts = {"cards": len(added.cards), "ids": _id_range(added.cards), "spare": added.spare}
            terminal.tell(messages.IMPORT_DECK(deck=str(path) if report.whole_games else deck, **counts), "good")
        if report.whole_games:
            _show_whole_games(report.whole_games)
        elif not report.cards or report.spare >= report.card_size:
            why = messages.IMPORT_SPARE_BY_THEME if report.has_themes else messages.IMPORT_SPARE
            terminal.tell(why(size=report.card_size), "quiet")
    else:
        terminal.tell(messages.NOTHING_WRITTEN, "plain" if report.valid else "bad")
    if report.cards:
        terminal.tell(messages.IMPORT_NEXT(deck=terminal.quoted(deck)), "quiet")


def _show_whole_games(whole_games: "WholeGames") -> None:
    from pipeline.questions.deck import ROUND_NAMES

    made = messages.IMPORT_GAMES if whole_games.games else messages.IMPORT_NO_GAME
    terminal.tell(made(games=whole_games.games, players=whole_games.players), "good" if whole_games.games else "plain")
    lacking = whole_games.cards_lacking.items()
    cards = [messages.IMPORT_CARDS_OF(count=count, round=ROUND_NAMES[round_]) for round_, count in lacking if count]
    terminal.tell(messages.IMPORT_LACKING(questions=whole_games.questions_lacking, cards=cards))
    if whole_games.with_choices:
        terminal.tell(messages.IMPORT_LACKING_CHOICES(count=whole_games.with_choices))


def _id_range(ids: Sequence[str]) -> str:
    if not ids:
        return ""
    return f" ({ids[0]})" if ids[0] == ids[-1] else f" ({ids[0]}–{ids[-1]})"


def add(
    deck: Annotated[str, argument("DECK.yaml", messages.ADD_DECK_HELP)],
    text: Annotated[str, option("--text", messages.ADD_TEXT_HELP, "TEXT")] = "",
    answer: Annotated[str, option("--answer", messages.ADD_ANSWER_HELP, "TEXT")] = "",
    wrong: Annotated[list[str] | None, option("--wrong", messages.ADD_WRONG_HELP, "TEXT")] = None,
    accept: Annotated[list[str] | None, option("--accept", messages.ADD_ACCEPT_HELP, "TEXT")] = None,
    theme: Annotated[str, option("--theme", messages.ADD_THEME_HELP, "TEXT")] = "",
    credit: Annotated[str, option("--credit", messages.ADD_CREDIT_HELP, "TEXT")] = "",
    cash_only: Annotated[bool, option("--cash-only", messages.ADD_CASH_ONLY_HELP)] = False,
    difficulty: Annotated[int | None, option("--difficulty", messages.ADD_DIFFICULTY_HELP, "1-5")] = None,
    category: Annotated[str, option("--category", messages.ADD_CATEGORY_HELP, "TEXT")] = "",
    note: Annotated[str, option("--note", messages.ADD_NOTE_HELP, "TEXT")] = "",
    picture: Annotated[str, option("--picture", messages.ADD_PICTURE_HELP, "FILE")] = "",
    round_: Annotated[str | None, option("--round", messages.ROUND_HELP, "qualifs|compet|defi")] = None,
    as_json: options.Json = False,
) -> None:
    from pipeline.project.editing.authoring import ROUNDS, add_question, open_deck

    question = _TypedQuestion(theme, text, answer, wrong or [], accept or [], cash_only)
    has_themes = False
    can_ask_again = not as_json and not text and sys.stdin.isatty()
    # Flags with a part missing are a script's slip, and a script must not be left waiting.
    if not as_json and (not text or sys.stdin.isatty()):
        if round_ is None and not Path(deck).exists():
            round_ = _ask(messages.ASK_ROUND(rounds=ROUNDS)) or None
        has_themes = open_deck(Path(deck), round_).round.has_themes
        question.fill(has_themes=has_themes)
    while True:
        report = add_question(
            deck,
            question.text,
            question.answer,
            question.wrong,
            accept=question.accept,
            theme=question.theme,
            credit=credit,
            round=round_,
            difficulty=difficulty,
            category=category,
            note=note,
            picture=picture,
            cash_only=cash_only,
        )
        if as_json:
            terminal.emit_json(report.as_json(language.current()))
            raise typer.Exit(report.status)
        show_problems(report.problems)
        if report.valid:
            added = messages.ADD_ON_CARD if report.card else messages.ADD_IN_SPARE
            terminal.tell(added(deck=deck, card=report.card, lacking=report.lacking), "good")
            return
        before = replace(question)
        if can_ask_again:
            terminal.tell(messages.ADD_AGAIN)
            question.fill(has_themes=has_themes, again=True)
        if question == before:
            terminal.tell(messages.NOTHING_WRITTEN, "bad")
            raise typer.Exit(report.status)


@dataclass
class _TypedQuestion:
    """The question so far."""

    theme: str
    text: str
    answer: str
    wrong: list[str]
    accept: list[str] = field(default_factory=list)
    cash_only: bool = False

    def fill(self, *, has_themes: bool, again: bool = False) -> None:
        """Asks for what is missing or, after an error, for everything."""

        def asked(label: Localised, known: str) -> str:
            return _ask(label, known) if again or not known else known

        is_blank = not self.text
        if has_themes:
            self.theme = asked(messages.ASK_THEME, self.theme)
        self.text = asked(messages.ASK_QUESTION, self.text)
        self.answer = asked(messages.ASK_ANSWER, self.answer)
        wrong = self.wrong if self.cash_only else self.wrong + [""] * (3 - len(self.wrong))
        self.wrong = [asked(messages.ASK_WRONG_CHOICE(number=number), known) for number, known in enumerate(wrong, 1)]
        if again or (is_blank and not self.accept):
            self.accept = _ask_accepted(self.accept)


def _ask_accepted(known: Sequence[str]) -> list[str]:
    """The other accepted answers: those known, to keep, change or remove, and then any new ones."""
    replies = [_ask(messages.ASK_KEEP_ACCEPTED, text) for text in known]
    accepted = [reply for reply in replies if reply != _REMOVE]
    while reply := _ask(messages.ASK_NEW_ACCEPTED, optional=True):
        accepted.append(reply)
    return accepted


def _ask(label: Localised, known: str = "", *, optional: bool = False) -> str:
    """A line typed by the author; the known text once there is no more input."""
    from pipeline.cli import piped

    shown = terminal.safe(label) + (f" [{terminal.safe(known)}]" if known else "")
    while True:
        print(shown + language.say(messages.COLON), end="", file=sys.stderr, flush=True)
        line = (sys.stdin.readline() or None) if sys.stdin.isatty() else piped.next_line()
        if line is None:
            print(file=sys.stderr)
            return known
        if line.strip() or known or optional:
            return line.strip() or known


def export(
    out: Annotated[str, option("--out", messages.EXPORT_OUT_HELP, "FILE")],
    paths: options.Paths = None,
    file_format: Annotated[str | None, option("--format", messages.EXPORT_FORMAT_HELP, "csv|xlsx|gift|moodle")] = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    from pipeline.project.editing.authoring import export_questions

    report = export_questions(*paths or (), out=out, format=file_format, force=force)
    if as_json:
        terminal.emit_json(report.as_json(language.current()))
    else:
        show_problems(report.problems)
        if report.valid:
            terminal.tell(messages.EXPORT_WRITTEN(file=out, questions=report.questions), "good")
        else:
            terminal.tell(messages.NOTHING_WRITTEN, "bad")
    raise typer.Exit(report.status)


def stats(
    paths: options.Paths = None,
    as_json: options.Json = False,
) -> None:
    from pipeline.cli.blocks import show_blocks
    from pipeline.project.editing.authoring import deck_stats

    report = deck_stats(*paths or ())
    if as_json:
        terminal.emit_json(report.as_json(language.current()))
    else:
        show_problems(report.problems)
        show_blocks(report.statistics.blocks if report.statistics else ())
    raise typer.Exit(report.status)


def schema(
    name: Annotated[str | None, argument("[KIND]", messages.SCHEMA_NAME_HELP)] = None,
    game: Annotated[str | None, option("--game", messages.SCHEMA_GAME_HELP, "GAME")] = None,
    out: Annotated[str | None, option("--out", messages.SCHEMA_OUT_HELP, "DIR")] = None,
    force: options.Force = False,
) -> None:
    from pipeline.project.editing import schemas

    if out is None:
        print(schemas.schema_text(*schemas.one_schema(name, game)), end="")
        return
    for path in schemas.write_schemas(Path(out), name, game, force=force):
        terminal.tell(str(path))
