"""Frozen dataclasses that are quick to define and to make."""

from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(Field, field))
def record(cls: type[T]) -> type[T]:
    """Do as `@dataclass(frozen=True, kw_only=True)` does, in a tenth of the time.

    That compiles six methods anew for each class, which for the two dozen classes that a card needs is a
    tenth of its whole time. A subclass of a record must be a record too.
    """
    made: Any = dataclass(kw_only=True, init=False, eq=False, repr=False)(cls)
    compared = attrgetter("__class__", *(each.name for each in fields(made) if each.compare))

    def is_equal(self: T, other: object) -> bool:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    made.__init__, made.__repr__ = _make_init(made), _describe
    made.__eq__, made.__hash__ = is_equal, lambda self: hash(compared(self))
    made.__setattr__ = made.__delattr__ = _refuse_change
    return cls


def _make_init(cls: Any) -> Callable[..., None]:
    """Make an `__init__` that sets all the fields at once."""
    declared, finish = fields(cls), getattr(cls, "__post_init__", None)
    names = {each.name for each in declared}
    defaults = {each.name: each.default for each in declared if each.default is not MISSING}
    factories = {each.name: each.default_factory for each in declared if each.default_factory is not MISSING}

    def init(self: object, **given: Any) -> None:
        values = defaults | given
        for name, make in factories.items():
            if name not in values:
                values[name] = make()
        if values.keys() != names:
            raise TypeError(f"These fields of {cls.__name__} are missing or unknown: {names ^ values.keys()}")
        object.__setattr__(self, "__dict__", values)
        if finish:
            finish(self)

    return init


def _refuse_change(self: object, name: str, value: object = None) -> NoReturn:
    raise FrozenInstanceError(f"The {name} of a {type(self).__name__} cannot be changed.")


def _describe(self: Any) -> str:
    shown = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({shown})"
