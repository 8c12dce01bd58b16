"""Fills a template and reads the XML that it gives, keeping the template's line on each element."""

import contextlib
import re
from collections.abc import Mapping
from traceback import walk_tb
from types import CodeType
from weakref import WeakKeyDictionary
from xml.etree.ElementTree import Element, ParseError, fromstring

from jinja2 import FunctionLoader, TemplateSyntaxError, meta, nodes
from jinja2.bccache import Bucket, BytecodeCache

from pipeline.files.paths import shown
from pipeline.files.spelling import composed
from pipeline.files.stopwatch import OutOfTime, Stopwatch
from pipeline.files.text import SourceText, read_text
from pipeline.layout import limits, messages
from pipeline.layout.error import LayoutError
from pipeline.layout.library import Library
from pipeline.layout.templating.bad_xml import explain_bad_xml
from pipeline.layout.templating.filters import FILTERS, FUNCTIONS
from pipeline.layout.templating.inheritance import dropped_content
from pipeline.layout.templating.sandbox import Sandbox
from pipeline.layout.templating.sites import SiteMarker
from pipeline.problems import InputError, Position, did_you_mean

_NO_FILTER = re.compile(r"No filter named '(.*)'")
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".svg")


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
        compiled = _COMPILED.setdefault(library, _CompiledTemplates())
        self._sources, self._sites = compiled.sources, compiled.sites
        self._variables: dict[str, set[str]] = {}
        self._sandbox = Sandbox(loader=FunctionLoader(self._load), bytecode_cache=compiled, cache_size=-1)
        self._sandbox.filters.update(FILTERS)
        self._sandbox.globals.update({**FUNCTIONS, **shared})
        sites = self._sandbox.extensions["sites"] = SiteMarker(self._sandbox)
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
            error, site = explain_bad_xml(filled)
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
            for line, error in dropped_content(self._sandbox.parse(text, name, file), self._ancestor):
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
