"""Jinja2's sandbox, which keeps a template from the machine, with limits on what it may compute."""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import wraps
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from generator.render.allowance import spend_on, spend_steps
from generator.render.faults import check_field
from generator.render.growth import GROWING, check_call, check_operator

Filter = Callable[..., Any]


class _Metering(NodeTransformer):
    """Makes a template pay for each turn of a loop, and for each text or list that it puts together."""

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        """Give a node with the filters that do the counting."""
        self.generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _apply("_count_turns", node.iter)
        elif isinstance(node, nodes.Output):
            node.nodes = [_apply("_count_size", part) for part in node.nodes]
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Tuple | nodes.Filter):
            is_target = isinstance(node, nodes.Tuple) and node.ctx != "load"
            return node if is_target else _apply("_count_size", node)
        return node


def _apply(name: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno, environment=node.environment)


class _MeteredCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        """Compile a template with its counting."""
        _Metering().visit(node)
        super().visit_Template(node, frame)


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
    # Jinja2's own objects, such as `loop` and an undefined value, fail by a template's doing.
    if isinstance(name, str) and not type(record).__module__.startswith("jinja2"):
        check_field(record, name)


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
            self.filters[name] = _with_check(name, self.filters[name])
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
        return spend_on(self.binop_table[operator](left, right))

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Call a function, a macro or a method, unless its result would be too large."""
        spend_steps(1)
        method = getattr(function, "__wrapped__", function)
        if (name := getattr(method, "__name__", "")) in GROWING:
            args = tuple(map(_to_list, args))
            # Jinja2 passes a loop's variables under names that start with an underscore.
            named = [value for key, value in kwargs.items() if not key.startswith("_")]
            check_call(name, getattr(method, "__self__", None), [*args, *named])
        return spend_on(super().call(context, function, *args, **kwargs))


def _with_check(name: str, function: Filter) -> Filter:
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


# A filter that takes the context is never run while the template is being compiled.
@pass_context
def _count_size(context: Context, value: Any) -> Any:
    return spend_on(value)


@pass_context
def _count_turns(context: Context, items: Iterable[Any]) -> list[Any]:
    listed = list(items)
    spend_steps(len(listed))
    return listed
