"""A `#` that YAML takes for a comment, and that was meant as part of a text."""

import re
from typing import Any

from pipeline.files import messages
from pipeline.files.node import Node
from pipeline.files.text import SourceText
from pipeline.files.yaml_write import quoted
from pipeline.problems import Problem

_COMMENT = re.compile(r"(?P<gap> *)#(?P<rest>[^\r\n]*)")
SENTENCE_END = tuple(".?!…»")
_LEADS_TO_HASH = re.compile(r"\b(?:do|ré|mi|fa|sol|la|si|le|un|du|symbole|signe|touche|caractère|[a-g])$", re.I)


def cut_text(node: Node, schema: dict[str, Any]) -> Problem | None:
    """The warning for a text such as `Do #` or `Le tube #1`."""
    source, text = node.origin, node.value
    if not (node.bare and isinstance(text, str) and isinstance(source, SourceText)):
        return None
    if "#" not in source.text[node.end : node.end + 2]:
        return None
    comment = _COMMENT.match(source.text, node.end)
    if not comment or text.endswith(SENTENCE_END) or "enum" in schema or (not text and "pattern" in schema):
        return None
    unfinished = text and (schema.get("x-sentence") or _LEADS_TO_HASH.search(text))
    if not unfinished and comment["rest"].startswith(" "):
        return None
    where = source.position(comment.start("rest") - 1)
    return messages.COMMENT_CUTS_TEXT.at(where, text=text, whole=quoted((text + comment[0]).strip()))
