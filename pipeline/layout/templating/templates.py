"""Fills a template and reads the XML that it gives, keeping the template's line on each element."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from html.entities import html5
from traceback import walk_tb
from types import CodeType
from weakref import WeakKeyDictionary
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers import expat

from jinja2 import FunctionLoader, TemplateSyntaxError, meta, nodes
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from pipeline.files.paths import shown
from pipeline.files.spelling import composed
from pipeline.files.stopwatch import OutOfTime, Stopwatch
from pipeline.files.text import SourceText, read_text
from pipeline.files.xml_read import NOT_IN_XML
from pipeline.layout import limits, messages
from pipeline.layout.error import LayoutError, missing_glyph
from pipeline.layout.library import Library
from pipeline.layout.templating.filters import FILTERS, FUNCTIONS
from pipeline.layout.templating.sandbox import Sandbox
from pipeline.problems import InputError, Position, did_you_mean

SITE = "_"
"""The attribute that says which template line an element comes from."""
_OPENING = re.compile(r"<[A-Za-z][\w-]*(?=[\s/>]|\Z)")
_HTML_ENTITY = re.compile(r"&(?!amp;|lt;|gt;|quot;|apos;)(\w+;)")
_NO_FILTER = re.compile(r"No filter named '(.*)'")
_BLANK = re.compile(r"(?:\s|<!--.*?-->)*+", re.DOTALL)
_NAME = re.compile(r"[\w:-]*")
_SITE_NUMBER = re.compile(rf' {SITE}="(\d+)"')
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".svg")


class _SiteMarker(Extension):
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
                text = _OPENING.sub(rf'\g<0> {SITE}="{self.register(file, line)}"', text)
            lines.append(text)
        return Token(token.lineno, token.type, "\n".join(lines))


def _as_xml_entity(entity: re.Match[str]) -> str:
    """HTML's `&nbsp;` as XML's `&#160;`."""
    return "".join(f"&#{ord(letter)};" for letter in html5.get(entity[1], "")) or entity[0]


class _CompiledTemplates(BytecodeCache):
    """What has been compiled from one library, for the pieces that share its templates."""

    def __init__(self) -> None:
        self.sources: dict[str, SourceText] = {}
        self.sites: list[tuple[str, int]] = []
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key + bucket.checksum)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key + bucket.checksum] = bucket.code


_COMPILED: WeakKeyDictionary[Library, _CompiledTemplates] = WeakKeyDictionary()


class Templates:
    """The templates of a library, compiled once each. All of them, and their macros, see `shared`."""

    def __init__(self, library: Library, shared: Mapping[str, object]) -> None:
        self._library = library
        shelf = _COMPILED.setdefault(library, _CompiledTemplates())
        self._sources, self._sites = shelf.sources, shelf.sites
        self._variables: dict[str, set[str]] = {}
        self._sandbox = Sandbox(loader=FunctionLoader(self._load), bytecode_cache=shelf, cache_size=-1)
        self._sandbox.filters.update(FILTERS)
        self._sandbox.globals.update({**FUNCTIONS, **shared})
        sites = self._sandbox.extensions["sites"] = _SiteMarker(self._sandbox)
        sites.register = self._register

    def refill(self) -> None:
        """Gives the next face its full allowance of work."""
        self._sandbox.steps = limits.STEPS

    def fill(self, name: str, variables: Mapping[str, object]) -> str:
        parts = []
        length = 0
        try:
            with Stopwatch(limits.SECONDS):
                for part in self._sandbox.get_template(name).generate(variables):
                    parts.append(part)
                    length += len(part)
                    if length > limits.CHARACTERS:
                        raise LayoutError(messages.TOO_MUCH_WORK, self._start(name))
        except InputError:
            raise
        except TemplateSyntaxError as failure:
            error = self._unknown_filter(failure) or LayoutError(messages.TEMPLATE_SYNTAX, cause=failure.message)
            error.where = self._line(failure.filename or "", failure.lineno)
            raise error from None
        except Exception as failure:  # A template can make Python raise anything, and it is still the user's mistake.
            raise self._located(failure) from None
        return "".join(parts)

    def parse(self, filled: str, name: str) -> Element:
        if "<!DOCTYPE" in filled:
            raise LayoutError(messages.NOT_ONE_ROOT, self._start(name))
        filled = filled.lstrip()
        try:
            return fromstring(filled)
        except ParseError:
            error, site = _explain_bad_xml(filled)
            error.where = self.site(site) or self._start(name)
            raise error from None

    def site(self, number: str | None) -> Position | None:
        """The template line that an element's `SITE` attribute stands for."""
        if number is None or not number.isdecimal() or int(number) >= len(self._sites):
            return None
        return self._line(*self._sites[int(number)])

    def _register(self, file: str, line: int) -> int:
        self._sites.append((file, line))
        return len(self._sites) - 1

    def variables_of(self, name: str) -> set[str]:
        """The variables that a template reads, or one that it names. A faulty one is reported when it is filled."""
        if name not in self._variables:
            found = self._variables[name] = set()
            with contextlib.suppress(TemplateSyntaxError):
                if tree := self._ancestor(name):
                    found |= meta.find_undeclared_variables(tree)
                    for other in filter(None, meta.find_referenced_templates(tree)):
                        found |= self.variables_of(other)
        return self._variables[name]

    def _load(self, name: str) -> tuple[str, str, None]:
        text, file = self._read(name)
        if "extends" in text:
            for line, error in _dropped_content(self._sandbox.parse(text, name, file), self._ancestor):
                error.where = self._line(file, line)
                raise error
        return text, file, None

    def _read(self, name: str) -> tuple[str, str]:
        path = self._library.find(name)
        if path.suffix.lower() in _PICTURES:
            raise LayoutError(messages.PICTURE_AS_TEMPLATE, text=name)
        source = read_text(shown(path))
        if len(source.text) > limits.CHARACTERS:
            raise LayoutError(messages.TOO_MUCH_WORK, Position(source.name))
        self._sources[str(path)] = source
        return composed(source.text), str(path)

    def _ancestor(self, name: str) -> nodes.Template | None:
        """One that cannot be read is left for Jinja to report, at the line that names it."""
        try:
            text, file = self._read(name)
        except LayoutError:
            return None
        return self._sandbox.parse(text, name, file)

    def _start(self, name: str) -> Position | None:
        return self._line(str(self._library.find(name)), 1)

    def _unknown_filter(self, failure: Exception) -> LayoutError | None:
        if not (found := _NO_FILTER.match(str(failure))):
            return None
        known = (name for name in self._sandbox.filters if not name.startswith("_"))
        return LayoutError(messages.UNKNOWN_FILTER, name=found[1], offer=did_you_mean(found[1], known))

    def _line(self, file: str, line: int) -> Position | None:
        source = self._sources.get(file)
        if source is None:
            return None
        text = source.line_position(line).source_line
        return source.line_position(line, len(text) - len(text.lstrip()) + 1)

    def _located(self, failure: Exception) -> LayoutError:
        """Whatever was raised in filling a template, as an error at the innermost template line."""
        if isinstance(failure, LayoutError):
            error = failure
        elif isinstance(failure, RecursionError | MemoryError | OverflowError | OutOfTime):
            error = LayoutError(messages.TOO_MUCH_WORK)
        else:
            cause = str(failure).replace("NumberText", "str") or type(failure).__name__
            error = self._unknown_filter(failure) or LayoutError(messages.TEMPLATE_FAILED, cause=cause)
        # Jinja rewrites tracebacks so that its frames bear the template's name and line.
        lines = [(frame.f_code.co_filename, line) for frame, line in walk_tb(failure.__traceback__)]
        in_templates = [(file, line) for file, line in lines if file in self._sources]
        if in_templates and not error.where:
            error.where = self._line(*in_templates[-1])
        return error


# What Jinja would drop in silence from a template that extends another


def _dropped_content(
    template: nodes.Template, parsed: Callable[[str], nodes.Template | None]
) -> Iterator[tuple[int, LayoutError]]:
    """Each block that no ancestor has, and whatever is outside the blocks, with its line."""
    family = [template]
    while name := _parent_name(family[-1]):
        parent = parsed(name) if len(family) <= limits.NESTING else None
        if parent is None:
            return
        family.append(parent)
    if len(family) == 1 or family[-1].find(nodes.Extends):
        return
    blocks = [block.name for ancestor in family[1:] for block in ancestor.find_all(nodes.Block)]
    called = {
        access.attr
        for member in family
        for access in member.find_all(nodes.Getattr)
        if isinstance(access.node, nodes.Name) and access.node.name == "self"
    }
    for node in _outermost(template):
        if isinstance(node, nodes.Block):
            if node.name not in (*blocks, *called):
                offer = did_you_mean(node.name, dict.fromkeys(blocks))
                yield node.lineno, LayoutError(messages.UNKNOWN_BLOCK, name=node.name, offer=offer)
        elif not isinstance(node, nodes.TemplateData):
            yield node.lineno, LayoutError(messages.OUTSIDE_BLOCKS)
        elif (blank := _BLANK.match(node.data)) and blank.end() < len(node.data):
            yield node.lineno + blank[0].count("\n"), LayoutError(messages.OUTSIDE_BLOCKS)


def _parent_name(template: nodes.Template) -> str | None:
    """Only a plain name can be followed before the template is filled."""
    for node in template.body:
        if isinstance(node, nodes.Extends) and isinstance(node.template, nodes.Const):
            return str(node.template.value)
    return None


def _outermost(parent: nodes.Node) -> Iterator[nodes.Node]:
    """The blocks, and the parts of the output, that are in no block or macro."""
    for node in parent.iter_child_nodes():
        if isinstance(node, nodes.Block):
            yield node
        elif isinstance(node, nodes.Output):
            yield from node.nodes
        elif isinstance(node, nodes.If | nodes.For | nodes.With):
            yield from _outermost(node)


# Why a filled template is not XML


def _explain_bad_xml(filled: str) -> tuple[LayoutError, str | None]:
    """The error, and the `SITE` of the element where it starts."""
    if stray := NOT_IN_XML.search(filled):
        return missing_glyph(stray[0]), None
    unclosed: list[tuple[str, str | None]] = []
    parser, data = expat.ParserCreate("utf-8"), filled.encode(errors="replace")
    parser.StartElementHandler = lambda name, values: unclosed.append((name, values.get(SITE)))
    parser.EndElementHandler = lambda _: unclosed.pop()
    with contextlib.suppress(expat.ExpatError):
        parser.Parse(data, True)
    cause, stop = expat.ErrorString(parser.ErrorCode), max(parser.ErrorByteIndex, 0)
    before, after = data[:stop].decode(errors="replace"), data[stop:].decode(errors="replace")
    sites_before, sites_after = _SITE_NUMBER.findall(before), _SITE_NUMBER.findall(after)
    last = sites_before[-1] if sites_before else None
    if cause == expat.errors.XML_ERROR_TAG_MISMATCH and (closing := _NAME.match(after)):
        return LayoutError(messages.WRONG_CLOSING, name=unclosed[-1][0], closing=closing[0]), unclosed[-1][1]
    if cause == expat.errors.XML_ERROR_NO_ELEMENTS and unclosed:
        return LayoutError(messages.NEVER_CLOSED, name=unclosed[-1][0]), unclosed[-1][1]
    if cause == expat.errors.XML_ERROR_DUPLICATE_ATTRIBUTE and (name := _NAME.match(after)):
        return LayoutError(messages.ATTRIBUTE_TWICE, name=name[0]), last
    if cause == expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT or not (last or unclosed):
        return LayoutError(messages.NOT_ONE_ROOT), sites_after[0] if sites_after else last
    return LayoutError(messages.BAD_XML), last
