"""How the design editor shows a Gothic ship or commander."""

from collections.abc import Iterator, Mapping
from typing import Any

from generator.games.gothic.kinds import GothicKind
from generator.games.gothic.model.designs import FACTIONS
from generator.model.design import Design
from generator.model.errors import KeyPath
from generator.model.nested import value_at
from generator.pipeline.customising.controls import Record, RecordList, build_records, label_keyword
from generator.pipeline.customising.editable import DesignData, EditableDesign, dump_given_keys
from generator.pipeline.customising.form import DesignForm

SECTIONS = {
    "Hull": ("type", "hits", "speed", "turns", "shields", "armour", "turrets"),
    "Command": ("rerolls",),
}
NEW_WEAPON = {"name": "Prow weapons battery", "range": "30", "strength": "2", "arc": "front"}
NEW_RULE = {"name": "New rule"}


class GothicForm(DesignForm[Design]):
    """Gothic's part of the design editor."""

    sections = SECTIONS
    hidden_keys = ("commander", "fleet_list")

    def spell_out(self, editable: EditableDesign[Design], checked: Any) -> DesignData:
        """Give each special rule as a mapping. A file may give only names, or one mapping of them all."""
        rules = [dump_given_keys(rule) for rule in checked.special_rules]
        return editable.data | {"special_rules": rules} if rules else editable.data

    def list_choices(self, editable: EditableDesign[Design], key: str) -> Mapping[str, str]:
        """Offer the factions."""
        if key != "faction":
            return {}
        return {name: title or label_keyword(name) for name, title in FACTIONS.items()}

    def list_record_lists(self, editable: EditableDesign[Design]) -> list[RecordList]:
        """Give a ship's armament, and the special rules of a ship or a commander."""
        rows = build_records(editable, ("special_rules",), self.labels)
        rules = RecordList("special_rules", "Special rules", rows, NEW_RULE, is_folded=True)
        if editable.design.kind is GothicKind.COMMANDER:
            return [rules]
        return [RecordList("armament", "Armament", list(self._list_armament(editable)), NEW_WEAPON), rules]

    def _list_armament(self, editable: EditableDesign[Design], holder: KeyPath = ()) -> Iterator[Record]:
        """List the weapons of the ship or of one option, and then those that its own options bring."""
        option = value_at(editable.data, *holder, "name") if holder else ""
        hint = f"With the option “{option}”" if option else ""
        yield from build_records(editable, (*holder, "armament"), self.labels, hint)
        for index in range(len(value_at(editable.data, *holder, "options") or ())):
            yield from self._list_armament(editable, (*holder, "options", index))
