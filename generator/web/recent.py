"""A mapping that holds only so much."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")
# Enough for the largest roster that the page takes, and for its rival.
KEPT = 2_500


class Recent(dict[K, V]):
    """A dict that forgets its oldest item to make room for a new one."""

    @property
    def is_full(self) -> bool:
        """Whether a new key would push one out."""
        return len(self) >= KEPT

    def __setitem__(self, key: K, value: V) -> None:
        if self.is_full and key not in self:
            del self[next(iter(self))]
        super().__setitem__(key, value)
