"""Keeps a gallery up to date, and shares it among threads: what the page asks for comes first."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from queue import Empty, SimpleQueue
from typing import TypeVar

from pipeline.problems import Language, Problem
from pipeline.project.builds.watching import PAUSE, Watcher
from pipeline.project.selection import Target
from pipeline.project.workspace import Workspace
from pipeline.web.preview import view
from pipeline.web.preview.content import LoadedContent
from pipeline.web.preview.gallery import Gallery

T = TypeVar("T")
_QUIET = 0.15
"""Seconds without a request after which the cards out of view get their turn."""
_LONGEST_WAIT = 20


class GalleryClosed(Exception):
    """The preview stopped before it could answer."""


class LiveGallery:
    """A gallery that follows each save. Its version grows whenever the page has something new to show."""

    def __init__(self, targets: Sequence[Target], edition: str | None) -> None:
        workspace = Workspace.find(targets)
        self._watcher, self._gallery = Watcher(targets, workspace), Gallery(targets, workspace, edition)
        self._requests: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._changed = threading.Condition()
        self._version = time.time_ns() // 1000
        self._last_request = 0.0
        self._closed = False
        self._composed = False
        self._checked: LoadedContent | None = None
        self._checker = threading.Thread()
        self._gallery.refresh()
        self._watcher.follow(self._gallery.content.boxes)

    @property
    def refusals(self) -> list[Problem]:
        """Targets that are not there, when there is nothing else to show."""
        problems = self._gallery.content.problems
        absent = all(problem.code in ("file-not-found", "no-files") for problem in problems)
        return list(problems) if absent and not self._gallery.content.boxes else []

    def follow(self) -> None:
        """Does all the gallery's work, until `close`.

        PDFium wants a single thread, and only on the main one can a template that never ends be stopped.
        """
        while not self._closed:
            if changed := self._watcher.changes():
                self._gallery.refresh(changed, self._watcher.template_files(changed))
                self._watcher.follow(self._gallery.content.boxes)
                self._composed, self._last_request = False, time.monotonic()
                self._announce()
            next_look = time.monotonic() + PAUSE
            while (left := next_look - time.monotonic()) > 0:
                self._work(left)

    def close(self) -> None:
        self._closed = True
        self._announce()

    def state(self, after: int, language: Language) -> dict[str, object]:
        """What the page shows, once its version is no longer `after`, or after a while."""
        with self._changed:
            self._changed.wait_for(lambda: self._version != after, _LONGEST_WAIT)
            version = self._version

        def look() -> dict[str, object]:
            checked = self._composed and self._checked is self._gallery.content
            return {"version": version, "checked": checked} | view.state(self._gallery, language)

        return self._on_gallery_thread(look)

    def faces(self, name: str) -> dict[str, object]:
        return self._on_gallery_thread(lambda: view.list_faces(self._gallery.faces(name)))

    def picture(self, name: str, key: str, rank: int, width: int) -> bytes | None:
        """None if the card no longer looks as `key` says."""

        def draw() -> bytes | None:
            faces = self._gallery.faces(name)
            if faces is None or faces.key != key or rank >= len(faces.sides):
                return None
            _, face = faces.sides[rank]
            return view.picture(face, width)

        return self._on_gallery_thread(draw)

    def _work(self, patience: float) -> None:
        """Answers a request or, if none has come for a while, takes a step in looking for problems."""
        idle = self._last_request + _QUIET < time.monotonic()
        try:
            request = self._requests.get(timeout=0 if idle and not self._composed else patience)
        except Empty:
            content = self._gallery.content
            if idle and not self._composed and not self._gallery.compose_next():
                self._composed = True
                self._announce()
            if self._composed and self._checked is not content and not self._checker.is_alive():
                # These checks take the whole bank in one go, and the next save must not wait for them.
                self._checker = threading.Thread(target=self._check, args=(content,), daemon=True)
                self._checker.start()
        else:
            request()

    def _check(self, content: LoadedContent) -> None:
        check_problems: list[Problem] = []

        def keep_unless_outdated() -> None:
            if self._gallery.content is content:
                self._gallery.set_check_problems(check_problems)

        try:
            for box in content.boxes:
                box.game.check(box.content, check_problems)
            self._on_gallery_thread(keep_unless_outdated)
        except GalleryClosed:
            pass
        finally:
            self._checked = content
            self._announce()

    def _on_gallery_thread(self, task: Callable[[], T]) -> T:
        """From another thread: has `follow` do a task, and waits for it."""
        outcome: Future[T] = Future()

        def request() -> None:
            try:
                outcome.set_result(task())
            except Exception as failure:
                outcome.set_exception(failure)
            self._last_request = time.monotonic()

        self._requests.put(request)
        while not wait([outcome], PAUSE).done:
            if self._closed:
                raise GalleryClosed
        return outcome.result()

    def _announce(self) -> None:
        with self._changed:
            self._version += 1
            self._changed.notify_all()
