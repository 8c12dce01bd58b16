"""The commands of whoever makes a game: `tablee init`, `preview`, `build` and `simulate`."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pipeline.cli import language, messages, options, terminal
from pipeline.cli.options import argument, option
from pipeline.cli.problems import show_problems, tally
from pipeline.cli.progress import game_counter, progress_bar
from pipeline.files.paths import shown
from pipeline.problems import InputError, Message, UsageError, first_few

if TYPE_CHECKING:
    from pipeline.project.builds.building import Build
    from pipeline.project.builds.reprints import Changes
    from pipeline.project.builds.watching import Watch


def init(
    folder: Annotated[str, argument("[DIR]", messages.INIT_FOLDER_HELP)] = ".",
    source: Annotated[str | None, option("--from", messages.INIT_FROM_HELP, "GAME")] = None,
    empty: Annotated[bool, option("--empty", messages.INIT_EMPTY_HELP)] = False,
    brand: Annotated[bool, option("--brand", messages.INIT_BRAND_HELP)] = False,
) -> None:
    from pipeline.project.editing.new_project import EMPTY, start_brand, start_project

    if empty and source:
        raise UsageError(messages.INIT_EMPTY_AND_FROM())
    if brand and (empty or source):
        raise UsageError(messages.INIT_BRAND_ALONE())
    if brand:
        started = start_brand(Path(folder), language.current())
        terminal.tell(messages.INIT_BRAND_STARTED(file=str(started.written[0])), "good")
    else:
        started = start_project(Path(folder), EMPTY if empty else source, language.current())
        for path in started.kept:
            terminal.tell(messages.INIT_KEPT(file=str(path)))
        terminal.tell(messages.INIT_STARTED(folder=folder, files=len(started.written), game=started.game), "good")
    if not Path(folder).samefile("."):
        terminal.tell(f"  cd {terminal.quoted(folder)}")
    for command in ("preview", "build"):
        terminal.tell(f"  tablee {command} {started.game}" if brand else f"  tablee {command}")


def preview(
    targets: options.Targets = None,
    edition: Annotated[str | None, option("--edition", messages.PREVIEW_EDITION_HELP, "LANGUAGE")] = None,
    port: Annotated[int | None, option("--port", messages.PREVIEW_PORT_HELP, "PORT", min=0, max=65535)] = None,
    no_browser: Annotated[bool, option("--no-browser", messages.PREVIEW_NO_BROWSER_HELP)] = False,
) -> None:
    from pipeline.web.preview import app
    from pipeline.web.server import open_in_browser

    with contextlib.suppress(KeyboardInterrupt), app.preview(targets or (), port, language.current(), edition) as page:
        terminal.tell(messages.PREVIEW_SERVING(url=page.url), "good")
        sys.stdout.flush()
        if not no_browser:
            open_in_browser(page.url)
        page.gallery.follow()


def build(
    targets: options.Targets = None,
    only: Annotated[list[str] | None, option("--only", messages.BUILD_ONLY_HELP, "PIECE")] = None,
    cards: Annotated[list[str] | None, option("--card", messages.BUILD_CARD_HELP, "ID")] = None,
    themes: Annotated[list[str] | None, option("--theme", messages.BUILD_THEME_HELP, "TEXT")] = None,
    edition: Annotated[str | None, option("--edition", messages.BUILD_EDITION_HELP, "LANGUAGE")] = None,
    evening: Annotated[int | None, option("--evening", messages.BUILD_EVENING_HELP, "GAMES")] = None,
    players: Annotated[list[str] | None, option("--players", messages.BUILD_PLAYERS_HELP, "N|NAME,NAME")] = None,
    seed: Annotated[int | None, option("--seed", messages.BUILD_SEED_HELP, "N")] = None,
    packs: options.Packs = None,
    categories: options.Categories = None,
    difficulties: options.Difficulties = None,
    avoid: Annotated[list[str] | None, option("--avoid", messages.BUILD_AVOID_HELP, "PATH")] = None,
    prefer: options.Prefer = None,
    changed_since: Annotated[str | None, option("--changed-since", messages.BUILD_CHANGED_SINCE_HELP, "DIR")] = None,
    out: Annotated[str, option("--out", messages.BUILD_OUT_HELP, "DIR")] = "build",
    paper: Annotated[str, option("--paper", messages.BUILD_PAPER_HELP, "a4|letter|a3")] = "a4",
    profile: Annotated[str | None, option("--profile", messages.BUILD_PROFILE_HELP, "home|fold|press|png|tts")] = None,
    flip: Annotated[str | None, option("--flip", messages.BUILD_FLIP_HELP, "long|short")] = None,
    apart: Annotated[bool, option("--apart", messages.BUILD_APART_HELP)] = False,
    calibration: Annotated[bool, option("--calibration", messages.BUILD_CALIBRATION_HELP)] = False,
    offset_x: Annotated[str | None, option("--offset-x", messages.BUILD_OFFSET_X_HELP, "MM")] = None,
    offset_y: Annotated[str | None, option("--offset-y", messages.BUILD_OFFSET_Y_HELP, "MM")] = None,
    low_ink: Annotated[bool, option("--low-ink", messages.BUILD_LOW_INK_HELP)] = False,
    compact: Annotated[bool, option("--compact", messages.BUILD_COMPACT_HELP)] = False,
    marks: Annotated[str | None, option("--marks", messages.BUILD_MARKS_HELP, "STYLE")] = None,
    gap: Annotated[str | None, option("--gap", messages.BUILD_GAP_HELP, "MM")] = None,
    margin: Annotated[str | None, option("--margin", messages.BUILD_MARGIN_HELP, "MM")] = None,
    icc: Annotated[str | None, option("--icc", messages.BUILD_ICC_HELP, "FILE")] = None,
    ink_limit: Annotated[str | None, option("--ink-limit", messages.BUILD_INK_LIMIT_HELP, "PERCENT")] = None,
    pdfx: Annotated[str | None, option("--pdfx", messages.BUILD_PDFX_HELP, "1a|4")] = None,
    shop: Annotated[str | None, option("--shop", messages.BUILD_SHOP_HELP, "NAME|FILE")] = None,
    url: Annotated[str | None, option("--url", messages.BUILD_URL_HELP, "URL")] = None,
    watch: Annotated[bool, option("--watch", messages.BUILD_WATCH_HELP)] = False,
    force: options.Force = False,
    strict: options.Strict = False,
    as_json: options.Json = False,
) -> None:
    from pipeline.project.builds import building

    run = partial(
        building.build,
        *targets or (),
        out=out,
        only=only or (),
        cards=cards or (),
        themes=themes or (),
        packs=packs or (),
        categories=categories or (),
        difficulties=difficulties or (),
        avoid=avoid or (),
        prefer=prefer or (),
        edition=edition,
        evening=evening,
        players=players or None,
        seed=seed,
        changed_since=changed_since,
        calibration=calibration,
        strict=strict,
        force=force,
        profile=profile,
        paper=paper,
        flip=flip,
        apart=apart,
        offset_x=offset_x,
        offset_y=offset_y,
        low_ink=low_ink,
        compact=compact,
        marks=marks,
        gap=gap,
        margin=margin,
        icc=icc,
        ink_limit=ink_limit,
        pdfx=pdfx,
        shop=shop,
        url=url,
    )
    if watch:
        from pipeline.project.builds.watching import Watch

        watched = Watch(targets or (), icc=icc, shop=shop)
        _keep_building(partial(run, watch=watched), watched, as_json)
    else:
        raise typer.Exit(_build_and_show(run, as_json).status)


def _build_and_show(run: Callable[..., "Build"], as_json: bool) -> "Build":
    with progress_bar(wanted=not as_json) as progress:
        report = run(progress=progress)
    if as_json:
        terminal.emit_json(report.as_json(language.current()))
    else:
        _show_build(report)
    return report


def _show_build(report: "Build") -> None:
    show_problems(report.problems)
    found = tally(report.problems)
    if not report.valid:
        terminal.tell(messages.BUILD_FAILED(found=found), "bad")
        return
    if not report.files:
        terminal.tell(messages.BUILD_UP_TO_DATE, "good")
        return
    if report.changes is not None:
        _show_changes(report.changes)
    width = max((len(str(path)) for path in report.pieces), default=0)
    for path, entry in report.pieces.items():
        terminal.tell(f"{path!s:{width}}  {language.say([_contents(entry), _amount(entry)])}")
    if others := [str(path) for path in report.files if path not in report.pieces and path.suffix != ".png"]:
        terminal.tell(messages.BUILD_ALSO(files=others), "quiet")
    if report.removed:
        terminal.tell(messages.BUILD_REMOVED(n=len(report.removed)))
    if found:
        terminal.tell(messages.BUILD_DONE_WITH(n=len(report.files), found=found), "doubt")
    else:
        terminal.tell(messages.BUILD_DONE(n=len(report.files)), "good")
    for guide in report.guides:
        terminal.tell(messages.BUILD_GUIDE(file=str(guide)))


def _show_changes(pieces: Mapping[str, "Changes"]) -> None:
    if not pieces:
        terminal.tell(messages.BUILD_NO_CHANGE, "good")
    for piece, changes in pieces.items():
        for phrase, cards in (
            (messages.BUILD_CARDS_CHANGED, changes.changed),
            (messages.BUILD_CARDS_ADDED, changes.added),
            (messages.BUILD_CARDS_REMOVED, changes.removed),
            (messages.BUILD_COPIES, [f"{card} ({more:+})" for card, more in changes.copies.items()]),
        ):
            if cards:
                terminal.tell(phrase(piece=piece, cards=cards))


def _contents(entry: dict[str, Any]) -> Message:
    if "games" in entry:
        return messages.BUILD_EVENING(games=entry["games"], players=entry["players"])
    return messages.BUILD_COUNT(n=entry["count"])


def _amount(entry: dict[str, Any]) -> Message:
    """How many sheets, images or pages a piece takes."""
    if "sheets" in entry:
        return (messages.BUILD_TWO_SIDES if entry["two_sided"] else messages.BUILD_ONE_SIDE)(n=entry["sheets"])
    images = sum(name.endswith(".png") for name in entry["files"])
    return messages.BUILD_IMAGES(n=images) if images else messages.BUILD_PAGES(n=entry["pages"])


def _keep_building(run: Callable[..., "Build"], watch: "Watch", as_json: bool) -> None:
    """Builds now and after each save, until Ctrl-C."""
    with contextlib.suppress(KeyboardInterrupt):
        _build_and_show(run, as_json)
        _say_watching(as_json)
        for changed in watch.saves():
            if not as_json:
                _say_changed(changed)
            try:
                _build_and_show(run, as_json)
            except UsageError as failure:
                # What --only or --card names may be missing for the time of an edit.
                terminal.warn(failure.message)
            _say_watching(as_json)


def _say_changed(paths: Iterable[Path]) -> None:
    names = first_few(sorted({str(shown(path)) for path in paths}))
    terminal.tell()
    terminal.tell(messages.WATCH_CHANGED(time=time.strftime("%H:%M:%S"), files=names), "strong")


def _say_watching(as_json: bool) -> None:
    if not as_json:
        terminal.tell(messages.WATCHING, "quiet")
    sys.stdout.flush()


def simulate(
    game: options.Game,
    games: Annotated[int, option("--games", messages.SIMULATE_GAMES_HELP, "N")] = 1000,
    players: Annotated[int | None, option("--players", messages.SIMULATE_PLAYERS_HELP, "N")] = None,
    level: options.Level = None,
    house: options.HouseRules = None,
    seed: Annotated[int, option("--seed", messages.SIMULATE_SEED_HELP, "N")] = 1,
    jobs: Annotated[int | None, option("--jobs", messages.SIMULATE_JOBS_HELP, "N", min=1)] = None,
    decks: options.Decks = None,
    chart: Annotated[Path | None, option("--chart", messages.SIMULATE_CHART_HELP, "FILE")] = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    from pipeline.cli.blocks import show_blocks
    from pipeline.project.play import simulating
    from pipeline.project.report import Report
    from pipeline.referee.simulation import report

    try:
        destination = simulating.claim_chart(chart, overwrite=force) if chart else None
        with game_counter(games) as progress:
            summary = simulating.simulate(
                game,
                games=games,
                players=players,
                level=level,
                options=house or (),
                seed=seed,
                jobs=jobs,
                decks=decks or (),
                progress=progress,
            )
        if destination:
            simulating.write_chart(summary, destination, language.current())
    except InputError as failure:
        if not as_json:
            raise
        terminal.emit_json(Report(failure.problems).as_json(language.current()))
        raise typer.Exit(1) from None
    if as_json:
        terminal.emit_json(Report(()).as_json() | summary.as_json())
        return
    show_blocks(report.account(summary))
    if chart:
        show_blocks([messages.SIMULATE_CHART(file=str(chart))])
