"""Frozen dataclasses that are quick to define."""

from dataclasses import Field, dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(Field, field))
def record(cls: type[T]) -> type[T]:
    """Do as `@dataclass(frozen=True, kw_only=True)` does, in half the time.

    That compiles `__eq__`, `__hash__` and `__repr__` anew for each class, which for the two dozen that a card
    needs is a twentieth of its whole time.
    """
    made: Any = dataclass(frozen=True, kw_only=True, eq=False, repr=False)(cls)
    compared = attrgetter("__class__", *(each.name for each in fields(made) if each.compare))

    def is_equal(self: T, other: object) -> bool:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    made.__eq__, made.__hash__, made.__repr__ = is_equal, lambda self: hash(compared(self)), _describe
    return cls


def _describe(self: Any) -> str:
    shown = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({shown})"
