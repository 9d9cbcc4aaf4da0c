"""Jinja2's sandbox, which keeps a template from the machine, with limits on what it may compute.

Loops and values are counted as they are made. An operator, filter or method that could make a huge value in
one step is checked before it runs.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, Sequence, Sized
from fractions import Fraction
from functools import wraps
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from generator.render.templates.allowance import (
    NUMBER_DIGITS,
    WIDTH,
    check_limit,
    check_size,
    measure_size,
    spend_on_value,
    spend_steps,
)
from generator.render.templates.faults import check_field

# The filters and methods whose result grows with a number that they are given.
WIDENING = {"center", "ljust", "rjust", "zfill", "expandtabs", "indent", "tojson", "to_bytes"}
WIDENING |= {"batch", "slice", "round"}
# Those that may repeat what they are given at every character or item.
INSERTING = {"join", "replace", "translate", "wordwrap", "indent", "expandtabs", "urlize"}
FORMATTING = {"format", "format_map"}
GROWING = WIDENING | INSERTING | FORMATTING
# A field of either sort of format, with its width and precision.
_FIELD = re.compile(r"%(?:\([^()]*\))?([-+ #.*\d]*)|\{[^{}:]*(:(?:[^{}]|\{[^{}]*\})*)?\}")
_NUMBER = re.compile(r"\d+")
_EXACT = (int, Fraction)
_REPEATABLE = (str, bytes, list, tuple)
Filter = Callable[..., Any]


def _with_field_check(look_up: Filter) -> Filter:
    """Make one of Jinja2's ways to read a field tell one that fails from one that does not exist."""

    @wraps(look_up)
    def look_up_and_check(environment: Any, record: Any, name: Any) -> Any:
        try:
            value = look_up(environment, record, name)
        except Exception:
            _check_our_field(record, name)
            raise
        if isinstance(value, Undefined):
            _check_our_field(record, name)
        return value

    return look_up_and_check


def _check_our_field(record: Any, name: Any) -> None:
    """Check a field that could not be read, unless the record is Jinja2's own."""
    # Jinja2's own objects, such as `loop` and an undefined value, fail by a template's doing.
    if isinstance(name, str) and not type(record).__module__.startswith("jinja2"):
        check_field(record, name)


class _MeteredCode(CodeGenerator):
    """Jinja2's compiler, with counting added to each template."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        """Compile a template with its counting."""
        _Metering().visit(node)
        super().visit_Template(node, frame)


class Sandbox(ImmutableSandboxedEnvironment):
    """The environment of every template, ours or a user's."""

    code_generator_class = _MeteredCode
    intercepted_binops = frozenset(("**", "*", "%", "+"))
    getattr = _with_field_check(ImmutableSandboxedEnvironment.getattr)
    getitem = _with_field_check(ImmutableSandboxedEnvironment.getitem)

    def __init__(self, filters: Mapping[str, Filter], **options: Any) -> None:
        super().__init__(undefined=StrictUndefined, optimized=False, **options)
        self.filters.update(filters, _count_turns=_count_turns, _count_size=_count_size)
        self.filters["attr"] = _with_field_check(self.filters["attr"])
        for name in GROWING & self.filters.keys():
            self.filters[name] = _with_size_check(name, self.filters[name])
        # Its filler text is random and of any length.
        del self.globals["lipsum"]
        self._safe_attributes: dict[tuple[type, str], bool] = {}

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Give a plain dict. Jinja2's own chain of maps is slow to copy, which every evaluation does."""
        return {**self.globals, **(d or {})}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Ask Jinja2 once for each type, since its answer is slow and depends on nothing else."""
        key = type(obj), attr
        if key not in self._safe_attributes:
            self._safe_attributes[key] = super().is_safe_attribute(obj, attr, value)
        return self._safe_attributes[key]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Apply an operator, unless its result would be too large."""
        check_operator(operator, left, right)
        return spend_on_value(self.binop_table[operator](left, right))

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Call a function, a macro or a method, unless its result would be too large."""
        spend_steps(1)
        method = getattr(function, "__wrapped__", function)
        if (name := getattr(method, "__name__", "")) in GROWING:
            args = tuple(map(_to_list, args))
            # Jinja2 passes a loop's variables under names that start with an underscore.
            named = [value for key, value in kwargs.items() if not key.startswith("_")]
            check_call(name, getattr(method, "__self__", None), [*args, *named])
        return spend_on_value(super().call(context, function, *args, **kwargs))


class _Metering(NodeTransformer):
    """Makes a template pay for each turn of a loop, and for each text or list that it puts together."""

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        """Give a node with the filters that do the counting."""
        self.generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _apply_filter("_count_turns", node.iter)
        elif isinstance(node, nodes.Output):
            node.nodes = [_apply_filter("_count_size", part) for part in node.nodes]
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Tuple | nodes.Filter):
            is_target = isinstance(node, nodes.Tuple) and node.ctx != "load"
            return node if is_target else _apply_filter("_count_size", node)
        return node


def _apply_filter(name: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno, environment=node.environment)


# A filter that takes the context is never run while the template is being compiled.
@pass_context
def _count_size(context: Context, value: Any) -> Any:
    return spend_on_value(value)


@pass_context
def _count_turns(context: Context, items: Iterable[Any]) -> list[Any]:
    listed = list(items)
    spend_steps(len(listed))
    return listed


def _with_size_check(name: str, function: Filter) -> Filter:
    """Wrap a filter so that it refuses to make too large a result."""
    # Some filters take their context before their subject.
    position = 1 if hasattr(function, "jinja_pass_arg") else 0

    @wraps(function)
    def check_and_apply(*args: Any, **kwargs: Any) -> Any:
        args = tuple(map(_to_list, args))
        check_call(name, args[position], [*args[position + 1 :], *kwargs.values()])
        return function(*args, **kwargs)

    return check_and_apply


def _to_list(value: Any) -> Any:
    return list(value) if isinstance(value, Iterator) else value


def check_operator(operator: str, left: Any, right: Any) -> None:
    """Refuse a power, a product, a repeat or a format that would be too large."""
    if isinstance(left, _EXACT) and isinstance(right, _EXACT):
        if operator == "**" and (digits := _count_digits(left)):
            check_limit(abs(Fraction(right)) * Fraction(digits), NUMBER_DIGITS, "digits in a number")
        elif operator == "*":
            check_limit(_count_digits(left) + _count_digits(right), NUMBER_DIGITS, "digits in a number")
    elif operator == "*":
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, _REPEATABLE) and isinstance(times, int):
                check_size(measure_size(repeated) * times)
    elif operator == "%" and isinstance(left, str):
        _check_format(left, right if isinstance(right, tuple) else [right])


def check_call(name: str, subject: Any, arguments: Sequence[Any]) -> None:
    """Refuse a call of one of the `GROWING` filters or methods whose result would be too large."""
    if name in FORMATTING:
        _check_format(str(subject), arguments)
    widths = [abs(argument) for argument in arguments if name in WIDENING and isinstance(argument, int)]
    _check_width(max(widths, default=0))
    if name == "join" and isinstance(subject, str) and arguments and isinstance(arguments[0], Sized):
        check_size(len(subject) * len(arguments[0]))
    elif name in INSERTING and isinstance(subject, Sized):
        check_size(len(subject) * max([*widths, *map(measure_size, arguments)], default=0))


def _count_digits(number: int | Fraction) -> float:
    return math.log10(max(abs(number.numerator), number.denominator))


def _check_width(width: float) -> None:
    check_limit(width, WIDTH, "places in a width or a count")


def _check_format(form: str, values: Sequence[Any]) -> None:
    """Refuse a `%` or `str.format` pattern whose fields would be too wide."""
    if len(values) == 1 and isinstance(values[0], Mapping):
        values = list(values[0].values())
    size, longest = 0.0, max(map(measure_size, values), default=0)
    for percent, brace in _FIELD.findall(form):
        specification = percent + brace
        if "*" in percent or "{" in brace:
            # The width is one of the values.
            specification += str(values)
        width = max(map(float, _NUMBER.findall(specification)), default=0)
        _check_width(width)
        size += width + longest
    check_size(size)
