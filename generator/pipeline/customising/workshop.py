"""An entry's design: opening it to edit, putting a changed one in its place, and going back."""

from dataclasses import replace

from generator.formats.yaml.loadout import plain_groups
from generator.formats.yaml.reader import YamlNode, read_design
from generator.formats.yaml.writer import to_yaml
from generator.games.battletech.formats.yaml.design_export import write_design
from generator.games.battletech.model.designs import BattleTech
from generator.model.design import Design
from generator.model.roster import Embedded, Reference, Roster, RosterEntry
from generator.model.text import name_key
from generator.pipeline.customising.editable import DesignData, EditableDesign, make_editable
from generator.pipeline.files.paths import Paths
from generator.pipeline.library.names import Library
from generator.pipeline.rosters import editing
from generator.pipeline.rosters.embedding import embed_designs, embed_every_design

CUSTOM = "(custom)"
# What is true of the published design alone. A stated Battle Value would hide every change.
NOT_INHERITED = ("battle_value", "other_names")


class Workshop:
    """Customises entries whose designs are among `paths` or in the library, under a force's `catalogue`."""

    def __init__(self, paths: Paths, library: Library, catalogue: str = "") -> None:
        self._paths, self._library, self._catalogue = paths, library, catalogue

    def open(self, entry: RosterEntry) -> EditableDesign | None:
        """Give an entry's design in the form to edit, if it can be found and has such a form."""
        embedded = embed_every_design(self._alone(entry), "", self._paths, self._library).entries[0].design
        if not isinstance(embedded, Embedded):
            return None
        design = embedded.entry.design
        if not isinstance(design, Design) or not design.kind.schema:
            return None
        editable = make_editable(embedded)
        return _as_asked_for(editable, entry.design.name) if isinstance(entry.design, Reference) else editable

    def customise(self, entry: RosterEntry, data: DesignData) -> RosterEntry:
        """Give the entry with a design of these keys, or raise what is wrong with them."""
        if entry.original is None:
            # The file that the original came from may not be there when the roster is next opened.
            whole = embed_designs(self._alone(entry), self._paths, self._library).entries[0]
            entry = replace(whole, catalogue=entry.catalogue, original=editing.own_data(whole)["design"])
            data = {key: value for key, value in data.items() if key not in NOT_INHERITED}
        embedded = _read(data)
        if self._passes_for_another(embedded, entry):
            key = "model" if isinstance(embedded.entry.design, BattleTech) or "model" in data else "name"
            embedded = _read(data | {key: f"{data.get(key, '')} {CUSTOM}".strip()})
        return replace(entry, design=embedded)

    def _alone(self, entry: RosterEntry) -> Roster:
        return Roster(entries=(entry,), catalogue=self._catalogue)

    def _passes_for_another(self, embedded: Embedded, entry: RosterEntry) -> bool:
        design, original = embedded.entry.design, self.open(revert(entry))
        assert isinstance(design, Design)
        names = set(map(name_key, design.names))
        if original and not names.isdisjoint(map(name_key, original.design.names)):
            return True
        return any(name in tier.by_key for tier in self._library.tiers for name in names)


def revert(entry: RosterEntry) -> RosterEntry:
    """Give the entry with the design that it had before it was customised."""
    if entry.original is None:
        return entry
    return editing.set_value(replace(entry, original=None), ("design",), entry.original)


def write_edited(editable: EditableDesign, entry: RosterEntry) -> str:
    """Write the design as a YAML file, with the weapon groups that the entry gives it."""
    if not isinstance(editable.design, BattleTech):
        return to_yaml(editable.data)
    groups = editable.data.get("groups") if entry.groups is None else plain_groups(entry.groups)
    loadout = {
        key: value for key, value in (("groups", groups), ("stores", editable.data.get("stores"))) if value
    }
    return write_design(editable.design) + (f"\n{to_yaml(loadout)}" if loadout else "")


def _read(data: DesignData) -> Embedded:
    node = YamlNode.of(data, "")
    return Embedded(node.data, read_design(node).entries[0])


def _as_asked_for(editable: EditableDesign, name: str) -> EditableDesign:
    """A 'Mech that was asked for by its Clan name keeps that name on its card."""
    design = editable.design
    if not isinstance(design, BattleTech) or not design.asked_for_as(name).goes_by_clan_name:
        return editable
    names = {"name": design.clan_name, "clan_name": design.chassis}
    return EditableDesign(
        replace(design, chassis=design.clan_name, clan_name=design.chassis), editable.data | names
    )
