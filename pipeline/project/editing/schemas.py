"""`deck schema`: our JSON Schemas, in the form that editors need."""

import json
import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pipeline import games
from pipeline.files import messages as file_messages
from pipeline.files import spelling
from pipeline.files.atomic import Transaction, holds
from pipeline.files.spelling import keyword
from pipeline.games.base import Game
from pipeline.games.pad.own_game import SCORING, OwnGame
from pipeline.problems import InputError, Position, UsageError, did_you_mean
from pipeline.project import messages
from pipeline.project.documents import GAME, PIECE, schema_of
from pipeline.project.pads import Pads
from pipeline.project.workspace import Workspace

SUFFIX = ".schema.json"
Json = dict[str, Any]
_GAP = "[ _.'’\u00a0\u0300-\u036f-]*"
_LETTERS = [chr(code) for code in range(0x30, 0x100) if chr(code).isalnum()]
_NUMBER = r"^\s*[-+‐‑‒–—−]?\s?[0-9.,][0-9\s\u00a0\u202f'’_.,]*([Ff][A-Za-z]*|[Pp][A-Za-z]*)?\.?\s*$"
_ANNOTATIONS = ("$schema", "title", "description", "examples", "definitions")


def schema_name(game: Game, kind: str) -> str:
    """`piece`, `game` and `scoring`, which are the same in every game, or such as `le18-sheet`."""
    return kind if kind in (GAME, PIECE, SCORING) else f"{game.name}-{kind}"


def schema_text(game: Game, kind: str) -> str:
    definition = schema_of(game, kind).definition
    if kind in (GAME, PIECE):
        own = definition["properties"]["game"]
        either = {"description": own["description"], "anyOf": [own, {"enum": list(games.names())}]}
        definition = {**definition, "properties": {**definition["properties"], "game": either}}
    return json.dumps(_for_editors(definition), indent=2) + "\n"


def one_schema(name: str | None, game: str | None) -> tuple[Game, str]:
    """The game and kind meant. With no game, `deck` is the kind that authors write many files of."""
    found = _matching(name, game)
    collections = [(owner, kind) for owner, kind in found.values() if kind in owner.collections]
    candidates = collections or list(found.values())
    if len(candidates) > 1:
        raise UsageError(messages.WHICH_SCHEMA(names=list(found)))
    return candidates[0]


def write_schemas(out: Path, name: str | None = None, game: str | None = None, *, force: bool = False) -> list[Path]:
    """Writes all the schemas, or those named. A file that differs is an `InputError` unless `force` is set."""
    files = {out / f"{key}{SUFFIX}": schema_text(*found).encode() for key, found in _matching(name, game).items()}
    taken = [path for path, data in files.items() if os.path.isfile(path) and not holds(path, data)]  # noqa: PTH113
    if taken and not force:
        raise InputError(*(file_messages.FILE_EXISTS.at(Position(str(path))) for path in taken))
    with Transaction() as transaction:
        for path, data in files.items():
            transaction.write(path, data)
    return list(files)


def _matching(name: str | None, game: str | None) -> Mapping[str, tuple[Game, str]]:
    known = [*map(games.find, games.names()), *Pads(Workspace.find()).games(Path())]
    owners = [owner for owner in known if game is None or keyword(owner.name) == keyword(game)]
    if not owners:
        raise UsageError(
            messages.NO_SUCH_GAME(name=game, offer=did_you_mean(game or "", [each.name for each in known]))
        )
    every = {schema_name(owner, kind): (owner, kind) for owner in owners for kind in (GAME, PIECE, *owner.kinds)}
    if game is None:
        every.setdefault(SCORING, (OwnGame(""), SCORING))
    found = {
        key: (owner, kind)
        for key, (owner, kind) in every.items()
        if name is None or keyword(name) in (keyword(key), kind, owner.name)
    }
    if not found:
        raise UsageError(messages.UNKNOWN_SCHEMA(name=name, names=list(every)))
    return found


def _for_editors(schema: Json) -> Json:
    """A wider schema, which raises no alarm on a file that we accept.

    We read every scalar as typed and forgive case and accents; an editor sees YAML's own types and exact spellings.
    """
    wide: Json = _widened(schema, "#", form=bool(schema.get("x-blanks")))
    return wide


def _widened(schema: Any, pointer: str, *, form: bool) -> Any:
    """In a `form`, a key may be left blank."""
    if not isinstance(schema, dict):
        return schema
    wide = {key: value for key, value in schema.items() if not key.startswith("x-")}
    for key in ("items", "additionalProperties", "then", "else"):
        if key in wide:
            wide[key] = _widened(wide[key], f"{pointer}/{key}", form=form)
    for key in ("allOf", "anyOf", "oneOf"):
        if key in wide:
            wide[key] = [_widened(one, f"{pointer}/{key}/{rank}", form=form) for rank, one in enumerate(wide[key])]
    for key in ("properties", "definitions"):
        if key in wide:
            wide[key] = {name: _widened(one, f"{pointer}/{key}/{name}", form=form) for name, one in wide[key].items()}
    aliases = schema.get("x-aliases", {})
    if "properties" in wide:
        _allow_other_spellings(wide, aliases, pointer)
    if "enum" in wide or "const" in wide:
        return _keywords(wide, aliases, form=form)
    if "type" in wide:
        wide |= _types(schema, form=form)
    return wide


def _allow_other_spellings(wide: Json, aliases: Mapping[str, str], pointer: str) -> None:
    spelt = {
        name: _any_of([name, *(alias for alias, meant in aliases.items() if meant == name)])
        for name in wide["properties"]
    }
    wide["patternProperties"] = {
        f"^(?!{name}$){pattern}$": {"$ref": f"{pointer}/properties/{name}"} for name, pattern in spelt.items()
    }
    if required := wide.pop("required", None):
        wide["allOf"] = wide.get("allOf", []) + [
            {"if": {"propertyNames": {"not": {"pattern": f"^{spelt[name]}$"}}}, "then": {"required": [name]}}
            for name in required
        ]


def _keywords(wide: Json, aliases: Mapping[str, str], *, form: bool) -> Json:
    """The exact values come first, since they are what an editor offers."""
    options = wide.get("enum") or [wide["const"]]
    others = {
        "type": ["string", "null"] if form else "string",
        "pattern": f"^{_any_of([*map(str, options), *aliases])}$",
        "patternErrorMessage": " | ".join(map(str, options)),
    }
    return {key: wide[key] for key in _ANNOTATIONS if key in wide} | {"anyOf": [{"enum": options}, others]}


def _types(schema: Json, *, form: bool) -> Json:
    types = [schema["type"]] if isinstance(schema["type"], str) else list(schema["type"])
    if "string" in types:
        # Dates need no type of their own: JSON Schema tools see them as strings.
        return {"type": list(dict.fromkeys([*types, "number", "boolean", "null"]))}
    patterns = []
    if "integer" in types or "number" in types:
        patterns.append(_NUMBER)
    if "boolean" in types:
        patterns.append(f"^{_any_of([*spelling.YES, *spelling.NO])}$")
    allowed = list(types)
    if patterns:
        allowed.append("string")
    is_collection = "array" in types or "object" in types
    may_be_empty = is_collection and not (schema.get("required") or schema.get("minItems"))
    if (form or may_be_empty) and "null" not in allowed:
        allowed.append("null")
    wide: Json = {"type": allowed}
    if patterns:
        wide.update(pattern="|".join(patterns), patternErrorMessage=" | ".join(types))
    return wide


def _any_of(names: Iterable[str]) -> str:
    """A pattern for these keywords in any case, with any accents, spaces and hyphens."""
    keywords = dict.fromkeys(map(spelling.keyword, names))
    patterns = [_GAP + "".join(_any_form(letter) + _GAP for letter in word) for word in keywords]
    return f"(?:{'|'.join(patterns)})"


@cache
def _any_form(letter: str) -> str:
    forms = [form for form in _LETTERS if spelling.unaccented(form) == letter and form not in "ªº"]
    return f"[{''.join(forms)}]" if forms else letter
