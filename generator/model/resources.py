"""The folders that ship with the package."""

from importlib.resources import files
from pathlib import Path
from typing import Any


def bundled(package: str) -> Path:
    return Path(str(files(package)))


def data_file(package: str, name: str) -> Any:
    """One of our own YAML tables, which need no checking."""
    import yaml

    return yaml.load((bundled(package) / name).read_bytes(), yaml.CSafeLoader)


TEMPLATES = bundled("generator.templates")
DESIGNS = bundled("generator.designs")
