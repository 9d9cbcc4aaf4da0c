"""Packing Python's files into the bundles that `generator/browser/worker/bundles.js` unpacks."""

import gzip
import json
from fnmatch import fnmatch
from pathlib import Path

# The rest is needed to start. These are unpacked only when a request opens one of their files.
LATER = {
    "designs": ("/built-in/texts",),
    "factions": ("/built-in/data/*",),
    "references": ("/cardwright/references/*",),
    "asian-fonts": ("/packages/generator/templates/fonts/Droid*",),
    "workbooks": ("/packages/python_calamine/*",),
    "libraries": ("/packages/rapidfuzz/*", "/packages/ruamel/*", "/packages/segno/*"),
    # What the tablet file cuts its fonts with. A card needs only svgLib.
    "font-tools": (
        "/packages/fontTools/[!s]*Lib/*",
        "/packages/fontTools/subset/*",
        "/packages/fontTools/merge/*",
    ),
}
START = "start"
# By each file's path in the browser.
Files = dict[str, Path]


def sort_files(root: Path) -> dict[str, Files]:
    """Sort the files within the folders of `root` by their bundles."""
    bundles: dict[str, Files] = {}
    for file in sorted(filter(Path.is_file, root.glob("*/**/*"))):
        path = f"/{file.relative_to(root).as_posix()}"
        fitting = (name for name, patterns in LATER.items() if any(fnmatch(path, each) for each in patterns))
        bundles.setdefault(next(fitting, START), {})[path] = file
    return bundles


def pack(files: Files) -> bytes:
    """Make one bundle. The same files always give the same bytes."""
    contents = {path: file.read_bytes() for path, file in files.items()}
    sizes = json.dumps({path: len(data) for path, data in contents.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *contents.values()]), compresslevel=6, mtime=0)
