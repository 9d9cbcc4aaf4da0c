"""Writing results: whole or not at all, under names that are safe on every system."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from generator.model.errors import CardwrightError, Place

DEFAULT_FOLDER = Path("output")
LONGEST_NAME_BYTES = 120
_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]+')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def file_name(text: str) -> str:
    name = _UNSAFE.sub("-", unicodedata.normalize("NFC", text))
    name = name.encode(errors="replace")[:LONGEST_NAME_BYTES].decode(errors="ignore").strip(" .-") or "unit"
    return f"_{name}" if _DEVICE.fullmatch(name) else name


class Writer:
    """Keeps the list of what one job wrote."""

    def __init__(self) -> None:
        self.written: list[Path] = []
        self._taken: set[str] = set()

    def unused(self, folder: Path, name: str, suffix: str) -> Path:
        """A path that this job has not used, even where letter case does not count."""
        safe = stem = file_name(name)
        copy = 1
        while f"{stem}{suffix}".casefold() in self._taken:
            copy += 1
            stem = f"{safe} ({copy})"
        self._taken.add(f"{stem}{suffix}".casefold())
        return folder / f"{stem}{suffix}"

    def write(self, path: Path, data: bytes) -> None:
        partial = path.parent / f".{os.urandom(6).hex()}.part"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(data)
            partial.replace(path)
        except OSError as error:
            remedy = "Close it in any viewer, check the folder and the free space, or give another with -o."
            raise CardwrightError(
                f"This cannot be written: {error.strerror}.", remedy, Place(str(path))
            ) from None
        finally:
            with suppress(OSError):
                partial.unlink()
        self.written.append(path)
