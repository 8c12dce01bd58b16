"""What a command reads on its standard input."""

import io


def type_in(monkeypatch, typed, *, person=False):
    """Text or bytes, from a file or else from a `person` at a terminal."""
    stream = io.TextIOWrapper(io.BytesIO(typed if isinstance(typed, bytes) else typed.encode()), "utf-8")
    stream.isatty = lambda: person
    monkeypatch.setattr("sys.stdin", stream)
