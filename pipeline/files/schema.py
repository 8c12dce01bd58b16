"""JSON Schemas: checking a document, and marking the parts that rules cannot rely on."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from pipeline.files import limits, messages, spelling
from pipeline.files.coerce import Coercer, referred_to, translated_key
from pipeline.files.node import Node
from pipeline.files.stopwatch import OutOfTime, Stopwatch
from pipeline.problems import InputError, Problem, ProblemType, closest, did_you_mean

_SLIPS_TRIED = 50
_BOUNDS = {
    "minimum": messages.TOO_SMALL,
    "maximum": messages.TOO_LARGE,
    "minItems": messages.TOO_FEW,
    "minProperties": messages.TOO_FEW,
    "maxItems": messages.TOO_MANY,
    "maxProperties": messages.TOO_MANY,
    "maxLength": messages.TOO_LONG,
}
_SAME_VALUE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else")
_MOST_BRANCHES = 2_000


class Schema:
    """A JSON Schema whose references all point within itself. It is `ours`, or else was `written` by a user."""

    def __init__(self, definition: dict[str, Any], *, ours: bool = False, written: Node | None = None) -> None:
        self.definition = definition
        self._ours = ours
        self._written = written

    @classmethod
    def of_user(cls, definition: Any, written: Node) -> "Schema":
        """A schema from a user's file. Raises `InputError`, placed in that file, if it cannot be used."""
        _check_user_schema(definition, written)
        return cls(definition, written=written)

    def conform(self, node: Node, problems: list[Problem]) -> bool:
        """Gives keys and scalars their types, in place, then reports each breach. True if there is none.

        Raises `InputError` past the limit on breaches, since the rest of the document is then unchecked.
        """
        Coercer(self.definition, problems, keeps_text=self._written is not None).visit(node, self.definition)
        data = node.plain()
        if self._ours and self.accepts(data):
            return node.valid
        if self._written is None:
            return self._explain(node, data, problems)
        with _blaming_the_schema(self._written, node):
            return self._explain(node, data, problems)

    def _explain(self, node: Node, data: Any, problems: list[Problem]) -> bool:
        before = len(problems)
        for count, breach in enumerate(self._breaches(data)):
            if max(count, len(problems) - before) >= limits.SCHEMA_PROBLEMS:
                raise InputError(messages.TOO_MANY_PROBLEMS.at(node.position, limit=limits.SCHEMA_PROBLEMS))
            path = [node]
            for step in breach.absolute_path:
                path.append(path[-1][step])
            # A value that could not even be read has had its problem.
            if path[-1].valid or path[-1].value is not None:
                problems.extend(islice(_problems_of(breach, path[-1]), limits.SCHEMA_PROBLEMS))
            for holder in path:
                holder.valid = False
        return node.valid

    def accepts(self, data: Any) -> bool:
        """A quick yes or no; jsonschema, which is slow to load and to run, is kept for saying what is wrong."""
        try:
            self._compiled(data)
        except ValueError:
            return False
        return True

    @cached_property
    def _compiled(self) -> Callable[[Any], object]:
        import fastjsonschema

        definition = json.loads(json.dumps(self.definition), object_hook=_with_const_as_enum)
        check: Callable[[Any], object] = fastjsonschema.compile(
            definition, use_default=False, detailed_exceptions=False
        )
        return check

    def _breaches(self, data: Any) -> Iterator[Any]:
        from jsonschema.validators import Draft7Validator, validator_for
        from referencing import Registry

        # An empty registry is what stops jsonschema from fetching a remote reference.
        validator = validator_for(self.definition, Draft7Validator)(self.definition, registry=Registry())
        return iter(validator.iter_errors(data))


def _with_const_as_enum(schema: dict[str, Any]) -> dict[str, Any]:
    """Without its detailed exceptions, fastjsonschema compiles in a third of the time, but fails on `const`."""
    if "const" in schema:
        schema["enum"] = [schema.pop("const")]
    return schema


@cache
def packaged_schema(module_file: str, name: str) -> Schema:
    """The draft-07 schema `schemas/NAME.json` beside a module."""
    path = Path(module_file).parent / "schemas" / f"{name}.json"
    return Schema(json.loads(path.read_text(encoding="utf-8")), ours=True)


# jsonschema's findings, in words that an author can act on


def _problems_of(breach: Any, node: Node) -> Iterator[Problem]:
    """The problems that one breach of a schema stands for."""
    rule, expected, found, schema = breach.validator, breach.validator_value, breach.instance, breach.schema
    keys = [step for step in breach.absolute_path if isinstance(step, str)]
    name = keys[-1] if keys else "document"
    if rule == "additionalProperties":
        yield from _unknown_key_problems(node, schema)
    elif rule == "required":
        misspelt = {_key_meant(key, schema) for key in _unknown_keys_of(node, schema)[:_SLIPS_TRIED]}
        for key in expected:
            if key not in node and key not in misspelt:
                yield messages.MISSING_KEY.at(node.key_position, key=key)
    elif rule in ("enum", "const"):
        options = [str(option) for option in (expected if rule == "enum" else [expected])]
        if name == "format" and isinstance(found, str) and (spelling.integer(found) or 0) > 1:
            yield messages.NEWER_FORMAT.at(node.position, found=found)
        else:
            offer = did_you_mean(str(found), options)
            yield messages.UNKNOWN_VALUE.at(node.position, name=name, found=_shown(found), offer=offer)
    elif rule == "type":
        in_list = bool(breach.absolute_path) and isinstance(breach.absolute_path[-1], int)
        kind = messages.WRONG_ITEM_TYPE if in_list else messages.WRONG_TYPE
        yield _wrong_type(kind, node, name, [expected] if isinstance(expected, str) else expected, found)
    elif rule in _BOUNDS:
        size = found if isinstance(found, int | float) else len(found)
        where = node.key_position if isinstance(found, list | dict) else node.position
        yield _BOUNDS[rule].at(where, name=name, found=size, bound=expected)
    elif isinstance(found, str) and not found.strip():
        yield messages.EMPTY_TEXT.at(node.position, name=name)
    elif rule == "pattern" and schema.get("examples"):
        yield messages.BAD_PATTERN.at(node.position, name=name, found=found, example=schema["examples"][0])
    else:
        yield messages.BREAKS_SCHEMA.at(node.position, name=name, rule=f"{rule}: {expected}")


def _unknown_keys_of(node: Node, schema: dict[str, Any]) -> list[str]:
    if schema.get("additionalProperties") is not False:
        return []
    patterns = schema.get("patternProperties", ())
    known = schema.get("properties", {})
    return [key for key, _ in node.entries() if key not in known and not any(re.search(p, key) for p in patterns)]


def _key_meant(key: str, schema: dict[str, Any]) -> str | None:
    return translated_key(key, schema) or closest(key, schema.get("properties", ()))


def _unknown_key_problems(node: Node, schema: dict[str, Any]) -> Iterator[Problem]:
    for key in _unknown_keys_of(node, schema):
        child = node[key]
        meant = _key_meant(key, schema)
        if not node.bare and child.value == "" and not meant:
            yield messages.COMMA_CUTS_TEXT.at(child.key_position, key=key)
        else:
            offer = did_you_mean(meant or key, schema.get("properties", ()))
            yield messages.UNKNOWN_KEY.at(child.key_position, key=key, offer=offer)


def _wrong_type(kind: ProblemType, node: Node, name: str, types: list[str], found: Any) -> Problem:
    if "integer" in types and isinstance(found, str) and re.search(r"\d[.,]\d{3}", found):
        return messages.AMBIGUOUS_NUMBER.at(node.position, found=found, spaced=re.sub("[.,]", " ", found))
    wanted = messages.TYPES[types[0]]()
    for other in types[1:]:
        wanted = messages.EITHER(one=wanted, other=messages.TYPES[other])
    return kind.at(
        node.position, name=name, wanted=wanted, found=_shown(found), example=messages.TYPE_EXAMPLES[types[0]]
    )


def _shown(value: Any) -> object:
    if isinstance(value, dict | list):
        return messages.TYPES["object" if isinstance(value, dict) else "array"]
    return messages.TYPES["null"] if value in (None, "") else messages.QUOTED(text=str(value))


# Schemas that users write


def _check_user_schema(definition: Any, written: Node) -> None:
    from jsonschema.exceptions import SchemaError
    from jsonschema.validators import Draft7Validator, validator_for

    if not isinstance(definition, dict) or not isinstance(definition.get("$schema", ""), str):
        raise InputError(messages.BAD_SCHEMA.at(written.position, cause=messages.TYPES["object"]))
    try:
        validator_for(definition, Draft7Validator).check_schema(definition)
    except SchemaError as failure:
        for step in failure.absolute_path:
            if isinstance(written.value, list) or str(step) in written:
                written = written[step]
        raise InputError(messages.BAD_SCHEMA.at(written.position, cause=failure.message)) from None
    except (RecursionError, OverflowError) as failure:
        raise InputError(messages.BAD_SCHEMA.at(written.position, cause=str(failure))) from None
    for reference in _references(written):
        if not _reference_ends(definition, reference.value):
            raise InputError(messages.BAD_SCHEMA.at(reference.position, cause=f"$ref: {reference.value}"))


@contextmanager
def _blaming_the_schema(schema: Node, card: Node) -> Iterator[None]:
    """While a card is checked, what the schema still gets wrong, or takes too long over, is an `InputError`."""
    try:
        with Stopwatch(limits.SCHEMA_SECONDS):
            yield
    except OutOfTime:
        slow = messages.SLOW_SCHEMA.at(schema.position, limit=limits.SCHEMA_SECONDS, card=str(card.position))
        raise InputError(slow) from None
    except InputError:
        raise
    except Exception as failure:  # jsonschema raises anything on a reference to what is not a schema.
        raise InputError(messages.BAD_SCHEMA.at(schema.position, cause=str(failure))) from None


def _references(node: Node) -> Iterator[Node]:
    for key, child in node.entries():
        if key in ("$ref", "$dynamicRef", "$recursiveRef") and isinstance(child.value, str):
            yield child
    for child in node.children():
        yield from _references(child)


def _reference_ends(root: dict[str, Any], reference: str) -> bool:
    """Whether a reference stays within the schema, and comes to an end without stepping into the value."""
    pending: list[Any] = [{"$ref": reference}]
    for _ in range(_MOST_BRANCHES):
        if not pending:
            return True
        schema = pending.pop()
        if isinstance(schema, list):
            pending += schema
        elif isinstance(schema, dict):
            pending += [schema[key] for key in _SAME_VALUE if key in schema]
            if "$ref" in schema:
                inner = str(schema["$ref"])
                target = referred_to(root, inner)
                if inner.partition("/")[0] != "#" or not isinstance(target, dict | bool):
                    return False
                pending.append(target)
    return False
