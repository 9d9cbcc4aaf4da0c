"""All that the design editor asks of BattleTech."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.formats.yaml.loadout import describe_groups
from generator.formats.yaml.writer import to_yaml
from generator.games.battletech.editor import fields, groups_panel, items_panel, refitting
from generator.games.battletech.editor.fittings import AMMUNITION_KEYS, rename_items
from generator.games.battletech.editor.shorthand import spell_out_design
from generator.games.battletech.formats.yaml.design_export import write_design
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.ammunition import count_ammunition_stocks
from generator.games.battletech.model.arcs import bay_numbers
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.condition import ROWS
from generator.model.errors import KeyPath, Problem
from generator.model.house import HouseRules
from generator.model.messages import MessageCode
from generator.model.roster import RosterEntry
from generator.model.text import humanize
from generator.pipeline.customising.controls import (
    Control,
    RecordList,
    build_records,
)
from generator.pipeline.customising.editable import (
    DesignData,
    EditableDesign,
)
from generator.pipeline.customising.form import ActionRequest, DesignForm, EditorPanel
from generator.rules.profile import Profile

WORDINGS = {
    MessageCode.ADD_ARMOR: "Give 0, or remove its weapons first.",
    MessageCode.SPLIT_BAY: "Open a new bay instead.",
}
DEPENDENT_KEYS = {
    "engine": ("engine_slots",),
    "secondary": ("secondaries_per_squad",),
    "armor_kit": ("armor_divisor", "armor_features"),
}
NEW_TRANSPORT = {"type": "cargo", "size": "1"}
STATED_VALUE = "It states a Battle Value of {:,}. The copy's is calculated, so that it follows a refit."


class BattleTechForm(DesignForm[BattleTech]):
    """BattleTech's part of the design editor."""

    labels = fields.LABELS
    wordings = WORDINGS
    sections = fields.SECTIONS
    hidden_keys = ("config", "bimodal", "battle_value")
    dependent_keys = DEPENDENT_KEYS
    # A stated Battle Value would hide every change.
    uninherited_keys = ("battle_value",)
    no_yaml_remedy = "Edit it in MegaMekLab."

    panel_folder = Path(__file__).parent
    actions = items_panel.ACTIONS | groups_panel.ACTIONS
    address_keys = items_panel.ADDRESS_KEYS
    selection_keys = groups_panel.SELECTION_KEYS

    def spell_out(self, editable: EditableDesign[BattleTech], checked: Any) -> DesignData:
        """Give every location under its own name, and every item as a mapping."""
        return editable.data | spell_out_design(editable.design, checked)

    def keep_asked_name(self, editable: EditableDesign[BattleTech], name: str) -> EditableDesign[BattleTech]:
        """Swap the two names of a 'Mech that was asked for by its Clan name, so that its card keeps that."""
        design = editable.design
        if not design.asked_for_as(name).goes_by_clan_name:
            return editable
        renamed = replace(design, chassis=design.clan_name, clan_name=design.chassis)
        return EditableDesign(
            renamed, editable.data | {"name": renamed.chassis, "clan_name": renamed.clan_name}
        )

    def list_controls(self, editable: EditableDesign[BattleTech], key: str) -> list[Control]:
        """Give heat sinks and armor their own fields."""
        controls = fields.list_special_controls(editable, key)
        return super().list_controls(editable, key) if controls is None else controls

    def list_choices(self, editable: EditableDesign[BattleTech], key: str) -> Mapping[str, str]:
        """Offer a platoon its weapons and its armor."""
        return fields.list_platoon_choices(editable.design, key)

    def list_record_lists(self, editable: EditableDesign[BattleTech]) -> list[RecordList]:
        """Give the transport bays and quarters of a design that can have them."""
        if "transports" not in editable.schema.model_fields:
            return []
        rows = build_records(editable, ("transports",), self.labels)
        return [RecordList("transports", "Transports", rows, NEW_TRANSPORT, is_folded=True)]

    def list_panels(
        self, editable: EditableDesign[BattleTech], profile: Profile | None, house: HouseRules
    ) -> list[EditorPanel]:
        """List the panel of weapons and equipment, and that of weapon groups."""
        return [items_panel.ItemsPanel(editable), groups_panel.GroupsPanel(editable.design, profile, house)]

    def set_value(self, editable: EditableDesign[BattleTech], path: KeyPath, value: str | None) -> DesignData:
        """Change one value. No ammunition is written as none, and a new technology base keeps the items."""
        if path in (fields.SINK_NUMBER, fields.SINK_TYPE):
            return fields.set_heat_sinks(editable, path, value)
        is_ammunition = len(path) > 1 and path[-2] in AMMUNITION_KEYS
        data = super().set_value(editable, path, None if is_ammunition and value == "0" else value)
        if path == ("tech",) and value != editable.data.get("tech"):
            return rename_items(editable, data, clan=str(value).endswith("clan"))
        return data

    def check_change(self, request: ActionRequest[BattleTech], after: Profile) -> list[Problem]:
        """Refuse a weapon group that is against the rules."""
        return groups_panel.check_group(request, after)

    def follow_refit(
        self, entry: RosterEntry, before: Profile, after: Profile, house: HouseRules
    ) -> RosterEntry:
        """Keep its destroyed items, weapon groups and munitions with the parts that they were about."""
        return refitting.follow_refit(entry, before, after, house)

    def choose_name_key(self, data: DesignData) -> str:
        """Mark the model, even of a design that has none."""
        return "model"

    def name_numbered_marks(self, profile: Profile) -> dict[str, str]:
        """Name a card's weapon rows, and a large craft's bays with their ammunition."""
        marks, design = profile.condition.marks, profile.unit.design
        names = {key: marks[key].name for key in profile.condition.keys_under(ROWS)}
        if isinstance(design, Craft):
            names |= {key: name for key, name in _name_bay_marks(design).items() if key in marks}
        return names

    def write_copy(self, design: BattleTech) -> str:
        """Write the design with comments that say how to edit it."""
        return write_design(design)

    def list_copy_warnings(self, design: BattleTech) -> list[str]:
        """Warn that the copy does not state the Battle Value that the design does."""
        return [STATED_VALUE.format(design.stated_value)] if design.stated_value else []

    def write_edited(self, editable: EditableDesign[BattleTech], entry: RosterEntry) -> str:
        """Write the design with its stores, and with the weapon groups that the entry gives it."""
        loadout = {
            "groups": editable.data.get("groups") if entry.groups is None else describe_groups(entry.groups),
            "stores": editable.data.get("stores"),
        }
        given = {key: value for key, value in loadout.items() if value}
        return write_design(editable.design) + (f"\n{to_yaml(given)}" if given else "")


def _name_bay_marks(craft: Craft) -> dict[str, str]:
    """Name each bay by its place and its weapons, and each stock of rounds by its bay."""
    weapons: dict[int | None, set[str]] = defaultdict(set)
    places = {}
    for mount, weapon in craft.weapons():
        weapons[mount.bay].add(weapon.short_name)
        places[mount.bay] = humanize(mount.location) + (" rear" if mount.rear else "")
    numbers = bay_numbers(craft)
    bays = {bay: f"the {places[bay]} bay of {', '.join(sorted(weapons[bay]))}" for bay in numbers}
    names = {f"bays.{number}": bays[bay] for bay, number in numbers.items()}
    for stock in count_ammunition_stocks(craft).values():
        if stock.bay is not None and stock.bay in bays:
            names[stock.key] = f"{stock.name} rounds in {bays[stock.bay]}"
    return names
