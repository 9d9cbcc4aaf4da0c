"""Finds and reads a template or a picture: the user's by that name, or else ours."""

import re
from pathlib import Path

from generator.model import limits
from generator.model.document import Document
from generator.model.errors import CardwrightError, Place
from generator.model.resources import TEMPLATES
from generator.model.source import Source
from generator.render.templates.options import Options

# Each field that format-1 templates could read, and the expression that now stands for it.
RETIRED_FIELDS = {"is_wordy": "false", "above_heat": "none", "above_damage": "none"}


class TemplateFiles:
    """The folders that hold templates: the user's own, if any, and then ours."""

    def __init__(self, own: Path | None = None) -> None:
        if own and not own.is_dir():
            remedy = "`cardwright new templates` makes one."
            raise CardwrightError("There is no such folder of templates.", remedy, Place(str(own)))
        self.has_own = own is not None
        self.folders = [own.resolve(), TEMPLATES] if own else [TEMPLATES]

    def find(self, name: str, asked_at: Place | None = None) -> Path:
        """Find a file by its name within the folders."""
        inside = not Path(name).anchor and ".." not in Path(name).parts
        folders = self.folders if inside else []
        for folder in folders:
            if (path := folder / name).is_file():
                limits.check(path.stat().st_size, limits.FILE_BYTES, "bytes in one file", Place(name))
                return path
        raise CardwrightError(
            f'There is no template file "{name}".', "Name it from the templates folder.", asked_at
        )

    def has(self, name: str) -> bool:
        """Tell whether any of the folders has a file of this name."""
        return any((folder / name).is_file() for folder in self.folders)

    def read_options(self, name: str, asked_at: Place | None = None) -> Options:
        """Read a YAML file."""
        return _read_yaml(self.find(name, asked_at), name)

    def read_every(self, name: str) -> list[Options]:
        """Read our YAML file of this name, and then the user's, if there is one."""
        return [_read_yaml(path, name) for path in dict.fromkeys((TEMPLATES / name, self.find(name)))]


def _read_yaml(path: Path, name: str) -> Options:
    """Read a YAML file as options. A user's own file is migrated first."""
    text = Source(name, path.read_bytes()).text()
    if path != TEMPLATES / name:
        text = migrate_template(text)
    document = Document(text, str(path))
    return Options(document, (), document.data)


def migrate_template(text: str) -> str:
    """Replace each use of a retired field, so that stored templates keep working.

    Lines keep their numbers, which errors cite.
    """
    for field, replacement in RETIRED_FIELDS.items():
        if field in text:
            # The whole path goes, such as `unit.ships[0].` before the field.
            text = re.sub(rf"(?<![\w.])\w+(?:\.\w+|\[\d+\])*\.{field}\b", replacement, text)
    return text
