"""A value within a YAML document, its `kind`, and reading it as a design of that kind."""

from pkgutil import resolve_name
from typing import Any, NamedTuple

from generator.formats.yaml.validate import validate
from generator.games.registry import KINDS
from generator.model.document import Document, to_keyword
from generator.model.errors import CardwrightError, KeyPath, Place, suggest_key
from generator.model.kinds import Kind
from generator.model.messages import MessageCode
from generator.model.nested import value_at
from generator.model.roster import Roster
from generator.model.schema import FileSchema

DESIGN_KINDS = {keyword: kind for keyword, kind in KINDS.items() if kind.schema}
# These are read a value at a time, so that a faulty one does not cost the others.
ROSTER_KINDS = ("unit", "squadron", "roster")
FILE_KINDS = (*DESIGN_KINDS, *ROSTER_KINDS)


class YamlNode(NamedTuple):
    """A value in a document: the whole of it, or an entry or a design written inside a roster."""

    document: Document
    data: Any
    path: KeyPath = ()

    @classmethod
    def of(cls, data: Any, name: str) -> "YamlNode":
        """Take plain data as a whole document."""
        document = Document.of(data, name)
        return cls(document, document.data)

    def place(self, *path: str | int) -> Place:
        """Tell where this value is, or one within it."""
        return self.document.place(*self.path, *path)

    def at(self, *path: str | int) -> "YamlNode":
        """Step into this value."""
        return YamlNode(self.document, value_at(self.data, *path), (*self.path, *path))

    def items(self, key: str) -> list["YamlNode"]:
        """Step into each item of the list at `key`. A lone value is a list of one."""
        listed = self.at(key)
        if isinstance(listed.data, list):
            return [listed.at(index) for index in range(len(listed.data))]
        return [] if listed.data is None else [listed]

    def kind(self) -> str:
        """Give its `kind`, which must be one of the `FILE_KINDS`."""
        kind = value_at(self.data, "kind")
        if not isinstance(kind, str):
            remedy = MessageCode.START_WITH_KIND(example=FILE_KINDS[0], kinds=", ".join(FILE_KINDS))
            raise CardwrightError(MessageCode.NO_KIND(), remedy, self.place())
        if to_keyword(kind) not in FILE_KINDS:
            cause = f'"{kind[:40]}" is not a kind of design or roster.'
            raise CardwrightError(cause, suggest_key(kind, FILE_KINDS), self.place("kind"))
        return to_keyword(kind)


def read_design(node: YamlNode) -> Roster:
    """Read a design of one of the `DESIGN_KINDS`."""
    return validate(load_design_schema(DESIGN_KINDS[node.kind()]), node.data, node.place).build(node)


def load_design_schema(kind: Kind) -> type[FileSchema]:
    """Load the schema of a kind's YAML file."""
    schema: type[FileSchema] = resolve_name(kind.schema)
    return schema
