"""Keeps on each element the line of the template that it comes from."""

import re
from collections.abc import Callable, Iterable
from html.entities import html5

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

SITE = "_"
"""The attribute that says which template line an element comes from."""
_OPENING = re.compile(r"<[A-Za-z][\w-]*(?=[\s/>]|\Z)")
_HTML_ENTITY = re.compile(r"&(?!amp;|lt;|gt;|quot;|apos;)(\w+;)")


class SiteMarker(Extension):
    """Marks each opening tag of a template's source with a number that `Templates.site` can place."""

    register: Callable[[str, int], int]

    def filter_stream(self, stream: TokenStream) -> Iterable[Token]:
        for token in stream:
            yield self._marked(token, stream.filename or "") if token.type == "data" else token

    def _marked(self, token: Token, file: str) -> Token:
        source = _HTML_ENTITY.sub(_as_xml_entity, token.value)
        lines = []
        for line, text in enumerate(source.split("\n"), token.lineno):
            if "<" in text:
                text = _with_site(text, self.register(file, line))
            lines.append(text)
        return Token(token.lineno, token.type, "\n".join(lines))


def _with_site(line: str, site: int) -> str:
    return _OPENING.sub(lambda opening: f'{opening[0]} {SITE}="{site}"', line)


def _as_xml_entity(entity: re.Match[str]) -> str:
    """HTML's `&nbsp;` as XML's `&#160;`."""
    return "".join(f"&#{ord(letter)};" for letter in html5.get(entity[1], "")) or entity[0]
