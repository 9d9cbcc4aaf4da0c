"""A mapping that holds only so much."""

from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class BoundedCache(dict[K, V]):
    """A dict that forgets its oldest item to make room for a new one."""

    def __init__(self, capacity: int) -> None:
        super().__init__()
        self._capacity = capacity

    def __reduce__(self) -> tuple[Any, ...]:
        """Let a spawned worker start with an empty one."""
        return type(self), (self._capacity,)

    @property
    def is_full(self) -> bool:
        """Whether a new key would push one out."""
        return len(self) >= self._capacity

    def __setitem__(self, key: K, value: V) -> None:
        if self.is_full and key not in self:
            del self[next(iter(self))]
        super().__setitem__(key, value)
