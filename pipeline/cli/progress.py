"""The progress of a long command, shown on a terminal only."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pipeline.cli import messages
from pipeline.cli.terminal import columns, safe
from pipeline.problems import Localised

_BAR = 24
_WIDEST = 78
_SECONDS_BETWEEN = 0.08


@contextmanager
def progress_bar(*, wanted: bool = True) -> Iterator[Callable[[str, float], None]]:
    """Takes a label and the share that is done."""
    with _status_line(wanted=wanted) as show:
        yield lambda label, share: show(f"{('█' * round(share * _BAR)).ljust(_BAR, '░')} {share:4.0%} {safe(label)}")


@contextmanager
def game_counter(games: int) -> Iterator[Callable[[int], None]]:
    """Takes how many games are done."""
    with _status_line(wanted=True) as show:
        yield lambda done: show(messages.SIMULATE_PLAYED(done=done, games=games))


@contextmanager
def _status_line(*, wanted: bool) -> Iterator[Callable[[Localised], None]]:
    """One line of standard error, written again at most a dozen times a second, and wiped at the end."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda words: None
        return
    width, due = min(columns() - 1, _WIDEST), 0.0

    def show(words: Localised) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN
            print("\r" + safe(words)[:width].ljust(width), end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print("\r" + " " * width + "\r", end="", file=sys.stderr, flush=True)
