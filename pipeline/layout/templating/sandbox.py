"""A Jinja that can change nothing, read nothing else and never run for long."""

from collections.abc import Callable, Iterable, Iterator, MutableMapping, Sized
from typing import Any, NoReturn

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range
from jinja2.utils import missing

from pipeline.layout import limits, messages
from pipeline.layout.error import LayoutError
from pipeline.layout.templating import size_guards
from pipeline.layout.templating.values import NumberText, Section, counted
from pipeline.problems import did_you_mean

_LARGEST_INTEGER_BITS = 256


class _Missing(StrictUndefined):
    """An unknown name, which fails with the known ones at hand."""

    __slots__ = ()

    def _fail_with_undefined_error(self, *args: Any, **kwargs: Any) -> NoReturn:
        if self._undefined_exception is SecurityError or self._undefined_name is None:
            raise LayoutError(messages.TEMPLATE_FAILED, cause=self._undefined_message)
        name, owner = str(self._undefined_name), self._undefined_obj
        if hint := self._undefined_hint:
            if hint.startswith("parameter"):
                raise LayoutError(messages.NO_ARGUMENT, name=name)
            if "does not export" in hint:
                raise LayoutError(messages.NO_MACRO, name=name)
            raise LayoutError(messages.TEMPLATE_FAILED, cause=hint)
        if owner is missing:
            raise LayoutError(messages.NO_CARD_HERE if name == "card" else messages.UNKNOWN_VARIABLE, name=name)
        offer = did_you_mean(name, map(str, owner) if isinstance(owner, dict) else ())
        if isinstance(owner, Section):
            raise LayoutError(messages.UNKNOWN_KEY, name=name, section=owner._path, offer=offer)
        raise LayoutError(messages.UNKNOWN_FIELD, name=name, offer=offer)

    __str__ = __iter__ = __len__ = __bool__ = __eq__ = __ne__ = __contains__ = _fail_with_undefined_error
    __getitem__ = __int__ = __float__ = __call__ = _fail_with_undefined_error
    __hash__ = _fail_with_undefined_error


def _printable(value: Any) -> Any:
    """What `{{ }}` prints: never Python's name for a list or a method."""
    if isinstance(value, (str, int, float, Undefined)):
        return value
    if value is None:
        return ""
    if callable(value):
        raise LayoutError(messages.NOT_CALLED, name=getattr(value, "__name__", None) or getattr(value, "name", ""))
    if isinstance(value, Iterable):
        raise LayoutError(messages.NOT_ONE_VALUE)
    return value


class _CountingCompiler(CodeGenerator):
    """Compiles templates so that they count their loops' turns, and measure what they add together."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for loop in list(node.find_all(nodes.For)):
            loop.iter = nodes.Filter(loop.iter, "_counted", [], [], None, None, lineno=loop.lineno)
        super().visit_Template(node, frame)

    def visit_Add(self, node: nodes.BinExpr, frame: Frame) -> None:
        numeric = any(_is_number(side) for side in (node.left, node.right))
        self.write("(" if numeric else "environment.sized(")
        super().visit_Add(node, frame)
        self.write(")")

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.write("environment.sized(")
        super().visit_Concat(node, frame)
        self.write(")")


def _is_number(node: nodes.Expr) -> bool:
    constant = isinstance(node, nodes.Const) and isinstance(node.value, int | float)
    return constant or isinstance(node, nodes.Sub | nodes.Div | nodes.Neg)


class Sandbox(ImmutableSandboxedEnvironment):
    """Counts loop turns and calls against `steps`, which is refilled for each face."""

    code_generator_class = _CountingCompiler
    intercepted_binops = frozenset({"*", "**", "%"})
    sized = staticmethod(size_guards.sized)

    def __init__(self, **options: Any) -> None:
        super().__init__(
            autoescape=True, undefined=_Missing, finalize=_printable, auto_reload=False, optimized=False, **options
        )
        self.globals["range"] = lambda *bounds: safe_range(*map(counted, bounds))
        self.steps = limits.STEPS
        self.filters["_counted"] = self._counted
        del self.filters["random"], self.globals["lipsum"]
        for name in size_guards.FORECASTS.keys() & self.filters.keys():
            self.filters[name] = size_guards.guarded(name, self.filters[name])

    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja copies these for every face, and its own chain of mappings is slow to copy."""
        return {**self.globals, **(own or {})}

    def concat(self, parts: Iterable[str]) -> str:
        """What a macro or a block gives."""
        parts = list(parts)
        size_guards.check_size(sum(map(len, parts)))
        return "".join(parts)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        # Jinja brings here every attribute that a template reads, however it reads it.
        safe = super().wrap_str_format(value)
        if callable(value):
            subject = getattr(value, "__self__", None)
            if isinstance(subject, str | bytes | int) and value.__name__ in size_guards.FORECASTS:
                return size_guards.guarded(value.__name__, safe or value, subject)
        return safe

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise LayoutError(messages.TOO_MUCH_WORK)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A card's field wins over the dictionary method of the same name, such as `values` or `items`.
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(argument, NumberText) and not (isinstance(obj, dict) and argument in obj):
            argument = argument.number
        return super().getitem(obj, argument)

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        self.spend(1)
        return super().call(context, obj, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        left = counted(left)
        if operator != "%" or not isinstance(left, str):
            right = counted(right)
        if operator == "%":
            if isinstance(left, str | bytes):
                size_guards.check_size(size_guards.formatted_size(left, [right]))
            return left % right
        if isinstance(left, int) and isinstance(right, int):
            bits = left.bit_length() * right if operator == "**" else left.bit_length() + right.bit_length()
            if bits > _LARGEST_INTEGER_BITS:
                raise LayoutError(messages.TOO_MUCH_WORK)
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, Sized) and isinstance(times, int):
                self.spend(len(repeated) * max(times, 0))
        return super().call_binop(context, operator, left, right)

    def _counted(self, values: Iterable[Any]) -> Iterable[Any]:
        if isinstance(values, Sized):
            self.spend(len(values) + 1)
            return values
        return self._counted_lazily(values)

    def _counted_lazily(self, values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            self.spend(1)
            yield value
