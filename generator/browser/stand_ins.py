"""Stand-ins for the compiled libraries that Pyodide lacks. They go in before anything imports those."""

import sys
from contextlib import nullcontext
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import IO, Any

import yaml

from generator.browser.yaml_loader import TolerantLoader, load_table


def install() -> None:
    """Put every stand-in in its library's place."""
    vars(yaml).update(CSafeLoader=TolerantLoader, load=load_table)
    # There is no other process to wait for.
    _add_module("filelock", FileLock=lambda *_, **__: nullcontext())
    # ReportLab imports Pillow for every PDF, but asks it only to open a JPEG, which it embeds as it is.
    _add_module("PIL", Image=_add_module("PIL.Image", Image=type("Image", (), {}), open=_open_jpeg))
    sys.modules["generator.render.pictures.photos"] = import_module("generator.browser.photos")
    _spare_rapidfuzz()


def _spare_rapidfuzz() -> None:
    """Keep from RapidFuzz, which is slow Python here, the keys that share too few letters to be alike."""
    from generator.pipeline.library import errors

    find_among_all = errors.find_similar_keys

    def find_similar_keys(typed: str, keys: list[str]) -> list[str]:
        without_typed, length = dict.fromkeys(map(ord, typed)), len(typed)

        def may_be_alike(key: str) -> bool:
            shared = min(length, len(key) - len(key.translate(without_typed)))
            return 200 * shared >= errors.LEAST_LIKENESS * (length + len(key))

        return find_among_all(typed, list(filter(may_be_alike, keys)))

    errors.find_similar_keys = find_similar_keys


def _add_module(name: str, **members: Any) -> ModuleType:
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(members)
    return module


def _open_jpeg(file: IO[bytes]) -> SimpleNamespace:
    from reportlab.pdfbase.pdfutils import readJPEGInfo

    data = file.read()
    file.seek(0)
    width, height, *_ = readJPEGInfo(file)  # type: ignore[misc]
    # ReportLab wants the pixels only to tell one picture from another.
    return SimpleNamespace(format="JPEG", mode="RGB", size=(width, height), tobytes=lambda: data)
