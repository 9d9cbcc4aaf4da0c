"""Reading a YAML file by the schema of its `kind`."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any, NamedTuple

from generator.formats.yaml.kinds import KINDS
from generator.formats.yaml.validate import validate
from generator.model.document import Document, Path, keyword
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.schema import FileSchema
from generator.model.source import Source
from generator.model.unit import Roster


def read_file(source: Source, schemas: Mapping[str, str]) -> Roster:
    document = Document(source.text(), source.name)
    return Part(document, document.data, (), {**KINDS, **schemas}).read()


def value_of(data: Any, key: str) -> Any:
    """A mapping's value for `key`, however the file spells the key."""
    pairs = data.items() if isinstance(data, dict) else ()
    return next((value for name, value in pairs if keyword(name) == key), None)


class Part(NamedTuple):
    """A whole document, or a design written inside a roster."""

    document: Document
    data: Any
    path: Path
    schemas: Mapping[str, str]

    def place(self, *path: str | int) -> Place:
        return self.document.place(*self.path, *path)

    def nested(self, *path: str | int) -> Roster:
        data = self.data
        for step in path:
            data = data[step] if isinstance(step, int) else value_of(data, step)
        return self._replace(data=data, path=(*self.path, *path)).read()

    def read(self) -> Roster:
        kind = value_of(self.data, "kind")
        if not isinstance(kind, str):
            remedy = f"Start with a line such as `kind: fighter`. The kinds are {', '.join(self.schemas)}."
            raise CardwrightError('There is no "kind".', remedy, self.place())
        if keyword(kind) not in self.schemas:
            cause = f'"{kind[:40]}" is not a kind of design or roster.'
            raise CardwrightError(cause, suggest(kind, self.schemas), self.place("kind"))
        schema: type[FileSchema] = resolve_name(self.schemas[keyword(kind)])
        return validate(schema, self.data, self.place).build(self)
