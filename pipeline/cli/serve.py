"""Opens a game night, says where it is, and serves it until Ctrl-C."""

import contextlib
import hashlib
import sys
from collections.abc import Iterator
from pathlib import Path

from pipeline.cli import language, messages, terminal
from pipeline.cli.problems import show_problems
from pipeline.files.locking import claimed
from pipeline.problems import Problem, UsageError
from pipeline.project.play.playing import LiveGames, SetupRequest
from pipeline.web import server
from pipeline.web.night.app import Night
from pipeline.web.night.opening import open_room
from pipeline.web.night.room import Room

USUAL_PORT = 8017


def serve_game(
    live_games: LiveGames,
    request: SetupRequest,
    log: Path | None,
    *,
    afresh: bool,
    lan: bool,
    port: int | None,
    browser: bool,
    as_json: bool,
) -> None:
    problems: list[Problem] = []
    room, is_resumed = open_room(live_games, request, log, problems, afresh=afresh)
    # The pages that are still open look for the port that the room had.
    earlier_port = room.record.port
    usual_port = earlier_port or (USUAL_PORT if port is None else 0)
    with _alone_in(room), server.listen(port, usual_port, lan=lan) as listener:
        room.record.port = listener.getsockname()[1]
        room.save()
        network = server.lan_address() if lan else None
        here, for_all = (f"http://{name}:{room.record.port}" for name in (server.LOOPBACK, network or server.LOOPBACK))
        night = Night(room, for_all, language.current(), is_on_lan=lan)
        addresses = {role: (here if role == "host" else for_all) + path for role, path in night.addresses.items()}
        show_problems(problems, to_errors=as_json)
        if as_json:
            terminal.emit_json({**addresses, "log": str(room.log)})
        else:
            if is_resumed:
                terminal.tell(messages.SERVE_RESUMED, "doubt")
            for role, address in addresses.items():
                terminal.tell(messages.SERVE_ADDRESSES[role](address=address), "strong")
            terminal.tell((messages.SERVE_NEW_LOG if afresh else messages.SERVE_LOG)(log=str(room.log)))
        tell = terminal.warn if as_json else terminal.tell
        if earlier_port not in (0, room.record.port):
            tell(messages.SERVE_MOVED(port=earlier_port))
        if not lan:
            tell(messages.SERVE_ONLY_HERE)
        else:
            tell(messages.SERVE_ON_LAN if network else messages.SERVE_NO_NETWORK)
        sys.stdout.flush()
        if browser:
            server.open_in_browser(addresses["host"])
        with contextlib.suppress(KeyboardInterrupt):
            server.server_of(night.app, language.current(), lan=lan).run([listener])


@contextlib.contextmanager
def _alone_in(room: Room) -> Iterator[None]:
    """Two servers of one room would each find its files changed by the other, and stop."""
    secret = room.record.secret
    with claimed(f"room-{hashlib.sha256(secret.encode()).hexdigest()[:16]}") as is_ours:
        if not is_ours:
            address = f"http://{server.LOOPBACK}:{room.record.port}/host/{secret}"
            raise UsageError(messages.SERVE_ALREADY(address=address))
        yield
