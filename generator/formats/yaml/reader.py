"""Reading a YAML file by the schema of its `kind`."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any, NamedTuple

from generator.formats.yaml.kinds import KINDS, ROSTER_KINDS
from generator.formats.yaml.validate import validate
from generator.model.document import Document, KeyPath, to_keyword
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.extensions import Extensions
from generator.model.schema import FileSchema
from generator.model.source import Source
from generator.model.unit import Roster


def read_file(source: Source, schemas: Mapping[str, str]) -> Roster:
    document = Document(source.text(), source.name)
    choices = schemas.choices if isinstance(schemas, Extensions) else ()
    return YamlNode(document, document.data, (), Extensions({**KINDS, **schemas}, choices)).read()


def value_of(data: Any, key: str) -> Any:
    """A mapping's value for `key`, however the file spells the key."""
    pairs = data.items() if isinstance(data, dict) else ()
    return next((value for name, value in pairs if to_keyword(name) == key), None)


class YamlNode(NamedTuple):
    """A whole document, or an entry or a design written inside a roster."""

    document: Document
    data: Any
    path: KeyPath
    schemas: Extensions

    def place(self, *path: str | int) -> Place:
        return self.document.place(*self.path, *path)

    def at(self, *path: str | int) -> "YamlNode":
        data = self.data
        for step in path:
            data = data[step] if isinstance(step, int) else value_of(data, step)
        return self._replace(data=data, path=(*self.path, *path))

    def items(self, key: str) -> list["YamlNode"]:
        listed = self.at(key)
        return [listed.at(i) for i in range(len(listed.data))] if isinstance(listed.data, list) else []

    def kind(self) -> str:
        kind = value_of(self.data, "kind")
        if not isinstance(kind, str):
            remedy = f"Start with a line such as `kind: fighter`. The kinds are {', '.join(self.schemas)}."
            raise CardwrightError('There is no "kind".', remedy, self.place())
        if to_keyword(kind) not in self.schemas:
            cause = f'"{kind[:40]}" is not a kind of design or roster.'
            raise CardwrightError(cause, suggest(kind, self.schemas), self.place("kind"))
        return to_keyword(kind)

    def read(self) -> Roster:
        kind = self.kind()
        if kind in ROSTER_KINDS:
            roster: Roster = resolve_name(ROSTER_KINDS[kind])(self)
            return roster
        schema: type[FileSchema] = resolve_name(self.schemas[kind])
        return validate(schema, self.data, self.place).build(self)
