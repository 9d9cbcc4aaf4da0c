"""Files that only save time. One that is damaged, missing or cannot be written costs nothing else."""

import zlib
from contextlib import suppress
from pathlib import Path

from generator.model.errors import CardwrightError
from generator.pipeline.output import Writer


def write_cached(path: Path, data: bytes) -> None:
    """The file is replaced in one step, so two runs at once are safe."""
    with suppress(CardwrightError):
        Writer().write(path, _checksum(data) + data)


def read_cached(path: Path) -> bytes | None:
    try:
        kept = path.read_bytes()
    except OSError:
        return None
    return kept[8:] if kept[:8] == _checksum(kept[8:]) else None


def _checksum(data: bytes) -> bytes:
    return b"%08x" % zlib.crc32(data)
