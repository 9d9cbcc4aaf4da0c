"""Where the files go when each unit has its own, as with `--split` or PNGs."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.pipeline.files.output import file_name


class SplitOutput(NamedTuple):
    """The folder of the units' files, and what stands before and after each unit's name."""

    folder: Path
    prefix: str
    suffix: str

    @classmethod
    def at(cls, result: Path, split: bool) -> "SplitOutput | None":
        """Give the series that a result stands for, or None where all cards go into one PDF."""
        suffix = result.suffix.lower()
        if suffix == ".png" or (split and suffix == ".pdf"):
            return cls(result.parent, f"{result.stem} - ", suffix)
        return cls(result, "", ".pdf") if split else None

    def find_files(self, label: str) -> Iterator[Path]:
        """Yield the files that bear a unit's name: the first, and the numbered ones that follow it."""
        stem, numbers = file_name(self.prefix + label), count(2)
        path = self.folder / f"{stem}{self.suffix}"
        while path.exists():
            yield path
            path = path.with_stem(f"{stem} ({next(numbers)})")
