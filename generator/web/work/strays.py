"""Names for stored files whose own are lost, worked out from what the files hold."""

import re
from collections.abc import Iterator
from typing import Any

from generator.web.work.workspace import Data, Shelved, format_time

# Each ending that a dropped file can have, by the first sign that the file shows.
SIGNS = {
    ".png": rb"\A\x89PNG",
    ".jpg": rb"\A\xff\xd8",
    ".webp": rb"\ARIFF....WEBP",
    ".gif": rb"\AGIF8",
    ".bmp": rb"\ABM.{4}\0{4}",
    ".gstz": rb"\APK.{20,300}?\.gst",
    ".catz": rb"\APK",
    ".gst": rb"<gameSystem\s",
    ".cat": rb"<catalogue\s",
    ".blk": rb"<(UnitType|BlockVersion)>",
    ".mtf": rb"^Config:",
}


def name_file(digest: str, data: bytes) -> str:
    """Name a dropped file. Its ending chooses its reader, so that its design is found by name again."""
    flags = re.IGNORECASE | re.MULTILINE | re.DOTALL
    is_utf_16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    head = data[:20_000].replace(b"\0", b"") if is_utf_16 else data[:20_000]
    ending = next((ending for ending, sign in SIGNS.items() if re.search(sign, head, flags)), ".yaml")
    return f"Recovered {digest[:8]}{ending}"


def describe_draft(draft: Data | None, written: float) -> Shelved:
    """Make the Saved menu's line for a draft, or for a file that holds none."""
    if draft is None:
        return Shelved("roster", "Unreadable roster", 0, format_time(written))
    job = "squadron" if draft.get("kind") == "squadron" else "roster"
    name = str(draft.get("name") or f"Unnamed {job}")
    return Shelved(job, name, sum(_list_counts(draft)), format_time(written))


def _list_counts(data: Any) -> Iterator[int]:
    if isinstance(data, dict) and "design" in data:
        count = str(data.get("count", 1))
        yield int(count) if count.isdecimal() and len(count) < 9 else 1
    elif isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from _list_counts(inner)
