"""What a box is made of, before any template is filled."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pipeline.files.node import Node
from pipeline.files.spelling import keyword

_NAME_FIELDS = ("name", "nom", "title", "titre", "theme")


class CardFields(dict[str, Any]):
    """A written card's fields, which answer to any spelling: a column `Points de vie` is `card.points_de_vie`."""

    def __missing__(self, name: object) -> Any:
        key = self._key_meant(name)
        if key is None:
            raise KeyError(name)
        return self[key]

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or self._key_meant(name) is not None

    def get(self, name: str, default: Any = None, /) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    def _key_meant(self, name: object) -> str | None:
        """A name that could mean two fields, such as `Bonus +` and `Bonus −`, means neither."""
        wanted = keyword(name) if isinstance(name, str) and not name.startswith("_") else ""
        found = [key for key in self if keyword(key) == wanted]
        return found[0] if wanted and len(found) == 1 else None


@dataclass(frozen=True)
class Card:
    """One thing to print: a card, but also a tile, a board, a form or a booklet."""

    id: str
    data: Mapping[str, object] | Callable[[], Mapping[str, object]]
    """Its fields, or what works them out: that is then left to the process that prints it, if any does."""
    node: Node
    """Where it was written, for problems."""
    quantity: int = 1
    kind: str = ""
    """What the inventory counts it as."""
    front: str | None = None
    """Its templates, where they are not the piece's."""
    back: str | None = None
    credit: str = ""
    player: str = ""
    """For a form, whom it is printed for."""
    pack: str = ""
    """The pack that it is in, which keeps it out of the box's inventory."""
    pictures: tuple[tuple[str, Callable[[], Path]], ...] = ()
    """Those outside the templates: each one's name there, and what finds its file or raises `InputError`."""

    @cached_property
    def fields(self) -> Mapping[str, object]:
        """What its templates see as `card`."""
        return self.data() if callable(self.data) else self.data

    @property
    def name(self) -> str:
        """What players call it, if one of its fields says."""
        for key in _NAME_FIELDS:
            if isinstance(value := self.fields.get(key), str) and value.strip():
                return " ".join(value.split())
        return ""
