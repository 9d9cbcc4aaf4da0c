"""An entry's design: opening it to edit, putting a changed one in its place, and going back."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from generator.formats.yaml.reader import YamlNode, read_design
from generator.games.registry import game_of
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.roster import Embedded, Reference, Roster, RosterEntry
from generator.model.text import name_key
from generator.pipeline.customising.editable import DesignData, EditableDesign, convert_to_text
from generator.pipeline.customising.form import form_for
from generator.pipeline.files.paths import Paths
from generator.pipeline.library.names import Library
from generator.pipeline.rosters import editing
from generator.pipeline.rosters.embedding import embed_designs, embed_every_design

CUSTOM = "(custom)"
MOST_CUSTOM_NAMES = 100
_CUSTOM_ENDING = re.compile(r"\s*\(custom( \d+)?\)\s*$", re.IGNORECASE)


class Workshop:
    """Customises entries whose designs are among `paths` or in the library, under a force's `catalogue`."""

    def __init__(self, paths: Paths, library: Library, catalogue: str = "") -> None:
        self._paths, self._library, self._catalogue = paths, library, catalogue

    def open(self, entry: RosterEntry) -> EditableDesign[Any] | None:
        """Give an entry's design to edit, if it can be found and has a YAML form."""
        roster = embed_every_design(self._make_roster(entry), "", self._paths, self._library)
        embedded = roster.entries[0].design
        if not isinstance(embedded, Embedded):
            return None
        design = embedded.entry.design
        if not isinstance(design, Design) or not design.kind.schema:
            return None
        data = _find_keys(design, embedded.data)
        if data is None:
            return None
        editable = _spell_out(EditableDesign(design, data))
        if isinstance(entry.design, Reference):
            return form_for(design.kind).keep_asked_name(editable, entry.design.name)
        return editable

    def open_original(self, entry: RosterEntry) -> Design | None:
        """Give the design that an entry had before it was customised, if it was and that can be found."""
        editable = None if entry.original is None else self.open(revert(entry))
        return editable.design if editable else None

    def customise(self, entry: RosterEntry, editable: EditableDesign[Any], data: DesignData) -> RosterEntry:
        """Give the entry with `data` in place of the keys of `editable`, or raise what is wrong with it."""
        if data == editable.data:
            return entry
        form = form_for(editable.design.kind)
        if entry.original is None:
            entry = self._keep_original(entry)
            data = {key: value for key, value in data.items() if key not in form.uninherited_keys}
        embedded = _read_embedded(data)
        key = form.choose_name_key(data)
        names = _list_custom_names(str(data.get(key, "")))
        while self._has_published_name(embedded, entry) and (name := next(names, "")):
            embedded = _read_embedded(data | {key: name})
        return replace(entry, design=embedded)

    def _make_roster(self, entry: RosterEntry) -> Roster:
        return Roster(entries=(entry,), catalogue=self._catalogue)

    def _keep_original(self, entry: RosterEntry) -> RosterEntry:
        """Record the entry's design as its original, in full if its file may not be there next time."""
        whole = embed_designs(self._make_roster(entry), self._paths, self._library).entries[0]
        return replace(whole, catalogue=entry.catalogue, original=editing.own_data(whole)["design"])

    def _has_published_name(self, embedded: Embedded, entry: RosterEntry) -> bool:
        """Tell whether a changed design shares a name with the entry's original, or one in the library."""
        design, original = embedded.entry.design, self.open_original(entry)
        assert isinstance(design, Design)
        names = set(map(name_key, design.names))
        if original and not names.isdisjoint(map(name_key, original.names)):
            return True
        return any(tier.find_named(name) for tier in self._library.tiers for name in names)


def revert(entry: RosterEntry) -> RosterEntry:
    """Give the entry with the design that it had before it was customised."""
    if entry.original is None:
        return entry
    return editing.set_value(replace(entry, original=None), ("design",), entry.original)


def _list_custom_names(name: str) -> Iterator[str]:
    """Give the names for a changed design: "(custom)" is added once, and then numbered."""
    plain = _CUSTOM_ENDING.sub("", name)
    yield f"{plain} {CUSTOM}".strip()
    yield from (f"{plain} (custom {number})".strip() for number in range(2, MOST_CUSTOM_NAMES))


def _find_keys(design: Design, embedded: Mapping[str, Any]) -> DesignData | None:
    """Give the keys of an embedded design. One in another program's format is described by its game."""
    data = {to_keyword(key): value for key, value in embedded.items()}
    if "kind" in data:
        return convert_to_text(data)
    describe = game_of(design.kind).describe_design
    return convert_to_text(describe(design)) if describe else None


def _spell_out(written: EditableDesign[Any]) -> EditableDesign[Any]:
    """Give a design with its keys in the one form that its game edits, whichever way they were written."""
    kind = written.design.kind
    data = form_for(kind).spell_out(written, written.schema.model_validate(written.data))
    return EditableDesign(written.design, convert_to_text(data | {"kind": kind.value}))


def _read_embedded(data: DesignData) -> Embedded:
    node = YamlNode.of(data, "")
    return Embedded(node.data, read_design(node).entries[0])
