"""Who is at a room's table: each player's name, character and phone."""

from collections import Counter
from collections.abc import Collection, Iterator

from pipeline.referee import players
from pipeline.referee.moves import IllegalMove
from pipeline.web.night import messages
from pipeline.web.night.record import SavedRecord, Seat, is_same_secret, new_secret


class Seats:
    """The seats of a record, in the order of play. Each change is saved, or else raises and is taken back."""

    def __init__(self, saved: SavedRecord, characters: Collection[str]) -> None:
        self._saved, self._characters = saved, characters

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._saved.record.seats)

    def __len__(self) -> int:
        return len(self._saved.record.seats)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self]

    @property
    def free_characters(self) -> list[str]:
        """A class has more players than there are characters, and then the least taken comes first."""
        taken = Counter(seat.character for seat in self)
        free = [name for name in self._characters if not taken[name]]
        return free or sorted(self._characters, key=lambda name: taken[name])

    def named(self, name: str) -> Seat | None:
        return next((seat for seat in self if seat.name == name), None)

    def with_secret(self, secret: str) -> Seat | None:
        return next((seat for seat in self if seat.secret and is_same_secret(seat.secret, secret)), None)

    def has_phone(self, name: str) -> bool:
        seat = self.named(name)
        return bool(seat and seat.secret)

    def still_there(self, name: str) -> Seat:
        """The seat that a form names. Raises `IllegalMove` if it has gone since the page was drawn."""
        seat = self.named(name)
        if seat is None:
            raise IllegalMove(messages.TOO_LATE)
        return seat

    def take(self, name: str, character: str, *, with_phone: bool, may_add: bool) -> Seat:
        """The seat of that name, if it has no phone, or else a new one."""
        name = " ".join(players.read_names([name]))
        with self._saved.changing() as record:
            seat = self.named(players.known_spelling(name, self.names))
            if seat and (seat.secret or not with_phone):
                raise IllegalMove(messages.NAME_TAKEN(name=seat.name))
            if seat is None:
                players.check_names([name], range(1, 2))
                if not may_add:
                    raise IllegalMove(messages.NO_ROOM)
                seat = Seat(name)
                record.seats.append(seat)
            # Two phones may pick one character at once. The second gets another, and keeps its seat.
            free = self.free_characters
            if character in free:
                seat.character = character
            elif free and not seat.character:
                seat.character = free[0]
            seat.secret = new_secret() if with_phone else ""
        return seat

    def release(self, name: str) -> None:
        """Its phone loses the seat, which another may then take."""
        with self._saved.changing():
            self.still_there(name).secret = ""

    def remove(self, name: str, *, still_plays: bool) -> None:
        """A host who `still_plays` the game under way must go on being kept from its answers."""
        with self._saved.changing() as record:
            record.seats.remove(self.still_there(name))
            if record.host_plays == name and not still_plays:
                record.host_plays = ""

    def put_first(self, name: str) -> None:
        with self._saved.changing() as record:
            record.seats.sort(key=lambda seat: seat.name != name)
