"""A value of a document that knows where it was written."""

from collections.abc import ItemsView, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from pipeline.problems import Position


class Origin(Protocol):
    """A file that can place a node: by character offset in a text, by cell number in a table."""

    def position(self, offset: int, /) -> Position: ...


@dataclass(frozen=True, slots=True)
class WholeFile:
    """The origin of values that have no line of their own."""

    name: str

    def position(self, offset: int, /) -> Position:
        return Position(self.name)


class Node:
    """A scalar, a list of nodes or a mapping of nodes. Scalars are text until `conform` types them."""

    __slots__ = ("bare", "end", "key_start", "origin", "start", "valid", "value")

    def __init__(self, value: Any, origin: Origin, start: int = 0, end: int = 0, bare: bool = False) -> None:
        self.value = value
        self.origin = origin
        self.start = start
        self.end = end
        self.key_start = start
        self.bare = bare
        """Written with no quotes, braces or brackets."""
        self.valid = True
        """Neither it nor anything in it breaks the schema, so rules may rely on its shape."""

    @classmethod
    def of(cls, value: Any, origin: Origin, start: int = 0) -> "Node":
        """Plain data as nodes, all at one place."""
        if isinstance(value, str):
            return cls(value, origin, start, start)
        if isinstance(value, Node):
            return value
        if isinstance(value, dict):
            value = {key: cls.of(item, origin, start) for key, item in value.items()}
        elif isinstance(value, list | tuple):
            value = [cls.of(item, origin, start) for item in value]
        return cls(value, origin, start, start)

    @property
    def position(self) -> Position:
        return self.origin.position(self.start)

    @property
    def key_position(self) -> Position:
        """Where its key is, if it is a mapping's value."""
        return self.origin.position(self.key_start)

    def __getitem__(self, key: str | int) -> "Node":
        child: Node = self.value[key]
        return child

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def get(self, key: str) -> "Node | None":
        return self.value.get(key) if isinstance(self.value, dict) else None

    def plain_at(self, key: str, default: Any = None) -> Any:
        """The plain value under a key, or the default if it is missing or breaks the schema."""
        child = self.get(key)
        return child.plain() if child is not None and child.valid else default

    def elements(self, key: str | None = None) -> "list[Node]":
        """The nodes of this list, or of the list under a key; none if there is no such list."""
        node = self if key is None else self.get(key)
        return node.value if node is not None and isinstance(node.value, list) else []

    def entries(self, key: str | None = None) -> "ItemsView[str, Node]":
        """The entries of this mapping, or of the mapping under a key; none if there is no such mapping."""
        node = self if key is None else self.get(key)
        found: dict[str, Node] = node.value if node is not None and isinstance(node.value, dict) else {}
        return found.items()

    def children(self) -> "Iterable[Node]":
        """The values of this mapping or the items of this list; none for a scalar."""
        return self.value.values() if isinstance(self.value, dict) else self.elements()

    def texts(self) -> "Iterator[Node]":
        """Every text in it, at any depth."""
        if isinstance(self.value, str):
            yield self
        else:
            for child in self.children():
                yield from child.texts()

    def size(self) -> int:
        """How many values it holds at any depth, itself included."""
        return 1 + sum(child.size() for child in self.children())

    def plain(self) -> Any:
        """Dictionaries, lists and scalars, with no positions."""
        value = self.value
        if type(value) is dict:
            return {key: child.plain() for key, child in value.items()}
        if type(value) is list:
            return [child.plain() for child in value]
        return value

    def copy(self) -> "Node":
        value = self.value
        if isinstance(value, dict):
            value = {key: child.copy() for key, child in value.items()}
        elif isinstance(value, list):
            value = [child.copy() for child in value]
        twin = Node(value, self.origin, self.start, self.end, self.bare)
        twin.key_start = self.key_start
        return twin
