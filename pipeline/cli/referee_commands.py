"""The commands of whoever keeps the score: those under `tablee referee`."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli import language, messages, options, terminal
from pipeline.cli.options import argument, option
from pipeline.cli.problems import show_problems, tally
from pipeline.problems import UsageError

if TYPE_CHECKING:
    from pipeline.project.play.playing import SetupRequest
    from pipeline.project.sheets.scanning import Scanned
    from pipeline.project.sheets.scoring import Scored

_PdfEdition = Annotated[str | None, option("--edition", messages.PDF_EDITION_HELP, "LANGUAGE")]


def score(
    sheets: Annotated[list[str], argument("SHEET...", messages.SCORE_SHEETS_HELP)],
    decks: options.Decks = None,
    strict: options.Strict = False,
    as_json: options.Json = False,
    csv: Annotated[Path | None, option("--csv", messages.SCORE_CSV_HELP, "FILE", readable=False)] = None,
    pdf: Annotated[Path | None, option("--pdf", messages.SCORE_PDF_HELP, "FILE", readable=False)] = None,
    edition: _PdfEdition = None,
    force: options.Force = False,
) -> None:
    from pipeline.project.sheets import results, scoring

    targets = [path for path in (csv, pdf) if path]
    files = results.claim_files(csv, pdf, sheets, overwrite=force)
    statuses = set()
    kept = []
    for scored in scoring.score(*sheets, decks=decks or (), strict=strict, language=language.current()):
        statuses.add(scored.status)
        if targets:
            kept.append(scored)
        if as_json:
            terminal.emit_json(scored.as_json(language.current()))
        else:
            _show_scored(scored, named=len(sheets) > 1)
    show_problems(results.write_results(kept, *files, edition=edition), to_errors=True)
    if not as_json:
        for path in targets:
            terminal.tell(messages.WROTE(file=str(path)))
    # An error in any sheet comes before a decision in another.
    raise typer.Exit(1 if 1 in statuses else max(statuses))


def _show_scored(scored: "Scored", *, named: bool = False) -> None:
    from pipeline.cli.blocks import show_blocks
    from pipeline.project.messages import UNFINISHED, WINNERS
    from pipeline.referee.result import Toned

    if named:
        terminal.tell(f"== {scored.file}", "strong")
    show_blocks(scored.result.account)
    show_problems(scored.problems)
    if scored.winners:
        show_blocks([Toned(scored.result.verdict or WINNERS(players=scored.winners), "good")])
    elif scored.status:
        show_blocks([Toned(messages.SCORE_NO_WINNER(found=tally(scored.problems)), "doubt")])
    else:
        show_blocks([Toned(UNFINISHED, "doubt")])
    if named:
        terminal.tell()


def standings(
    files: Annotated[list[Path], argument("SHEET|LOG|FOLDER...", messages.STANDINGS_FILES_HELP)],
    decks: options.Decks = None,
    as_json: options.Json = False,
    csv: Annotated[Path | None, option("--csv", messages.STANDINGS_CSV_HELP, "FILE", readable=False)] = None,
    pdf: Annotated[Path | None, option("--pdf", messages.STANDINGS_PDF_HELP, "FILE", readable=False)] = None,
    edition: _PdfEdition = None,
    force: options.Force = False,
) -> None:
    from pipeline.cli.blocks import show_blocks
    from pipeline.project.sheets import results, standings
    from pipeline.referee.season.report import as_table

    targets = [path for path in (csv, pdf) if path]
    outputs = results.claim_files(csv, pdf, [str(path) for path in standings.season_files(files)], overwrite=force)
    season = standings.standings(files, decks or (), language.current())
    if season.by_game:
        show_problems(results.write_standings(season, *outputs, edition=edition), to_errors=True)
    if as_json:
        terminal.emit_json(season.as_json(language.current()))
        raise typer.Exit(season.status)
    show_blocks(map(as_table, season.rankings))
    show_problems(season.problems)
    if season.by_game:
        for path in targets:
            terminal.tell(messages.WROTE(file=str(path)))
    raise typer.Exit(season.status)


def new(
    game: options.Game,
    players: Annotated[list[str] | None, option("--players", messages.NEW_PLAYERS_HELP, "NAME,NAME")] = None,
    level: options.Level = None,
    champion: Annotated[str, option("--champion", messages.NEW_CHAMPION_HELP, "NAME")] = "",
    house: options.HouseRules = None,
    out: Annotated[Path | None, option("--out", messages.NEW_OUT_HELP, "FILE", readable=False)] = None,
    file_format: Annotated[str | None, option("--format", messages.NEW_FORMAT_HELP, "yaml|xlsx|csv")] = None,
    ask: Annotated[bool, option("--ask", messages.NEW_ASK_HELP)] = False,
    decks: options.Decks = None,
    force: options.Force = False,
) -> None:
    from pipeline.cli import interview
    from pipeline.project.sheets.new_sheet import NewSheet
    from pipeline.referee.players import read_names

    sheet = NewSheet(game, out, file_format, decks=decks or (), overwrite=force)
    names = read_names(players or ())
    roles = {"champion": " ".join(champion.split())} if champion.strip() else {}
    if not ask:
        setup = sheet.spec.lineup(names, level, roles, language.current(), house or ())
        sheet.write_blank(setup, language.current())
        file = str(sheet.path)
        terminal.tell(messages.NEW_BLANK(file=file, command=f"tablee referee score {terminal.quoted(file)}"))
        return
    if sheet.format != "yaml":
        raise UsageError(messages.NEW_ASK_IS_YAML)
    interview.fill_in(sheet, names, level, roles, house or ())
    scored = sheet.referee.score(sheet.path)
    _show_scored(scored)
    terminal.tell(messages.WROTE(file=str(sheet.path)))
    raise typer.Exit(scored.status)


def scan(
    files: Annotated[list[str], argument("FILE...", messages.SCAN_FILES_HELP)],
    out: Annotated[str, option("--out", messages.SCAN_OUT_HELP, "SHEET.yaml")],
    cards: Annotated[list[str] | None, option("--card", messages.SCAN_CARD_HELP, "ID")] = None,
    champion: Annotated[str | None, option("--champion", messages.SCAN_CHAMPION_HELP, "NAME")] = None,
    starts: Annotated[list[str] | None, option("--start", messages.SCAN_START_HELP, "NAME=SQUARE")] = None,
    decks: options.Decks = None,
    add: Annotated[bool, option("--add", messages.SCAN_ADD_HELP)] = False,
    ask_names: Annotated[bool, option("--ask-names", messages.SCAN_ASK_NAMES_HELP)] = False,
    no_questions: Annotated[bool, option("--no-ask", messages.SCAN_NO_ASK_HELP)] = False,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    from pipeline.project.sheets import scanning

    # Its sums are small: NumPy's threads would only spin, on cores that OpenCV can use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    person = None
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() and not (as_json or no_questions):
        from pipeline.cli.scan_prompt import ScanPrompt

        person = ScanPrompt()
    given = {"card": cards or [], "champion": [champion] if champion else [], "start": starts or []}
    scanned = scanning.scan(
        *files,
        out=out,
        decks=decks or (),
        given=given,
        person=person,
        language=language.current(),
        force=force,
        add=add,
        ask_names=ask_names,
        before_asking=person.warn if person else None,
    )
    if as_json:
        terminal.emit_json(scanned.as_json(language.current()))
    else:
        _show_scanned(scanned)
    raise typer.Exit(scanned.status)


def _show_scanned(scanned: "Scanned") -> None:
    """What went wrong with the files comes last, where it has not scrolled away."""
    scored = scanned.scored
    if scored:
        _show_scanned_game(scored)
    show_problems([problem for problem in scanned.problems if not scored or problem not in scored.problems])
    if scored:
        terminal.tell(
            messages.SCAN_WRITTEN(count=len(scanned.copies), file=scored.file, folder=str(scanned.copies[0].parent))
        )
        if scored.status:
            terminal.tell(messages.SCAN_NEXT(file=scored.file), "doubt")


def _show_scanned_game(scored: "Scored") -> None:
    """There may be dozens of open points, so each takes one line and their hint is given once."""
    from pipeline.cli.blocks import show_blocks
    from pipeline.project.sheets.scanning import is_unread

    unread = list(filter(is_unread, scored.problems))
    if not unread:
        _show_scored(scored)
        return
    show_blocks(scored.result.account)
    show_problems([problem for problem in scored.problems if not is_unread(problem)])
    terminal.tell(messages.SCAN_NO_WINNER(count=len(unread)), "doubt")
    for problem in unread:
        terminal.tell(messages.SCAN_OPEN_POINT(place=str(problem.position), why=problem.message, code=problem.code))
    for hint in dict.fromkeys(terminal.safe(problem.hint) for problem in unread):
        terminal.tell(hint, "quiet")


def keep() -> None:
    from pipeline.project.sheets import forms

    kept = forms.keep()
    show_problems(kept.problems)
    for path in kept.files:
        terminal.tell(path)
    if kept.valid and not kept.files:
        terminal.tell(messages.KEEP_NOTHING_NEW)
    raise typer.Exit(kept.status)


# The flags that `play` and `serve` share
_Players = Annotated[list[str] | None, option("--players", messages.PLAY_PLAYERS_HELP, "NAME,NAME")]
_Draw = Annotated[bool | None, option("--draw/--real", messages.PLAY_DRAW_HELP)]
_Seed = Annotated[int | None, option("--seed", messages.PLAY_SEED_HELP, "N")]
_Log = Annotated[Path | None, option("--log", messages.PLAY_LOG_HELP, "FILE", readable=False)]
_Resume = Annotated[bool, option("--resume", messages.PLAY_RESUME_HELP)]
_Avoid = Annotated[list[str] | None, option("--avoid", messages.PLAY_AVOID_HELP, "PATH")]
_LogFolder = Annotated[Path | None, option("--out", messages.PLAY_OUT_HELP, "DIR")]


def play(
    game: options.Game,
    players: _Players = None,
    level: options.Level = None,
    house: options.HouseRules = None,
    draw: _Draw = None,
    seed: _Seed = None,
    log: _Log = None,
    resume: _Resume = False,
    out: _LogFolder = None,
    decks: options.Decks = None,
    packs: options.Packs = None,
    categories: options.Categories = None,
    difficulties: options.Difficulties = None,
    avoid: _Avoid = None,
    prefer: options.Prefer = None,
    plain: Annotated[bool, option("--plain", messages.PLAY_PLAIN_HELP)] = False,
    as_json: options.Json = False,
) -> None:
    from pipeline.cli.live.play import play_game
    from pipeline.project.play.playing import LiveGames

    cards = {"packs": packs, "categories": categories, "difficulties": difficulties, "avoid": avoid, "prefer": prefer}
    request = _setup_request(players, level, house, seed, draw, cards)
    live_games = LiveGames(game, out, decks or ())
    if resume:
        log = live_games.log_to_resume(log)
    raise typer.Exit(play_game(live_games, request, log, plain=plain, as_json=as_json))


def serve(
    game: options.Game,
    players: _Players = None,
    level: options.Level = None,
    house: options.HouseRules = None,
    draw: _Draw = None,
    seed: _Seed = None,
    log: _Log = None,
    resume: _Resume = False,
    out: _LogFolder = None,
    decks: options.Decks = None,
    packs: options.Packs = None,
    categories: options.Categories = None,
    difficulties: options.Difficulties = None,
    avoid: _Avoid = None,
    prefer: options.Prefer = None,
    new: Annotated[bool, option("--new", messages.SERVE_NEW_HELP)] = False,
    lan: Annotated[bool, option("--lan", messages.SERVE_LAN_HELP)] = False,
    port: Annotated[int | None, option("--port", messages.SERVE_PORT_HELP, "N", min=0, max=65535)] = None,
    no_browser: Annotated[bool, option("--no-browser", messages.SERVE_NO_BROWSER_HELP)] = False,
    as_json: options.Json = False,
) -> None:
    from pipeline.cli.serve import serve_game
    from pipeline.project.play.playing import LiveGames

    cards = {"packs": packs, "categories": categories, "difficulties": difficulties, "avoid": avoid, "prefer": prefer}
    request = _setup_request(players, level, house, seed, draw, cards)
    live_games = LiveGames(game, out, decks or (), with_pads=True)
    if resume:
        log = live_games.log_to_resume(log)
    serve_game(live_games, request, log, afresh=new, lan=lan, port=port, browser=not no_browser, as_json=as_json)


def _setup_request(
    players: list[str] | None,
    level: int | None,
    house: list[str] | None,
    seed: int | None,
    draw: bool | None,
    cards: Mapping[str, list[str] | None],
) -> "SetupRequest":
    from pipeline.games.choosing import CardRequest
    from pipeline.project.play.playing import SetupRequest
    from pipeline.referee.players import read_names

    if seed is not None and draw is False:
        raise UsageError(messages.SEED_AND_REAL)
    return SetupRequest(read_names(players or ()), level, tuple(house or ()), seed, draw, CardRequest.of(**cards))
