"""The folders that ship with the package."""

from importlib import import_module
from pathlib import Path
from typing import Any


def bundled(package: str) -> Path:
    """Return the folder of one of our packages."""
    return Path(import_module(package).__path__[0])


def data_file(package: str, name: str) -> Any:
    """Load one of our own YAML tables, which need no checking."""
    import yaml

    return yaml.load((bundled(package) / name).read_bytes(), yaml.CSafeLoader)


TEMPLATES = bundled("generator.templates")
DESIGNS = bundled("generator.designs")
