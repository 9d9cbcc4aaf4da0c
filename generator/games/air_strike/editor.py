"""How the design editor shows an aircraft, a defence or a target of an air strike."""

from collections.abc import Collection, Mapping
from typing import Any

from generator.games.air_strike.design import AirGun, AirUnit, load_platforms, load_weapons
from generator.model.document import to_keyword
from generator.pipeline.customising.controls import Control, Record, RecordList, build_records, offer_choices
from generator.pipeline.customising.editable import DesignData, EditableDesign, dump_given_keys
from generator.pipeline.customising.form import DesignForm

SECTIONS = {"Hull": ("hits", "defence", "agility")}
DEPENDENT_KEYS = {"platform": ("weapons",)}


class AirStrikeForm(DesignForm[AirUnit]):
    """The air strikes' part of the design editor."""

    sections = SECTIONS
    dependent_keys = DEPENDENT_KEYS
    uninherited_keys = ("other_names",)

    def spell_out(self, editable: EditableDesign[AirUnit], checked: Any) -> DesignData:
        """State what the unit's name and its platform imply, so that it can be renamed and rearmed."""
        carried = [{"name": each.key, "count": each.number} for each in editable.design.platform.weapons]
        platform = checked.platform or to_keyword(checked.name)
        return {"weapons": carried} | dump_given_keys(checked) | {"platform": platform}

    def list_controls(self, editable: EditableDesign[AirUnit], key: str) -> list[Control]:
        """Have an empty number show the platform's figure."""
        usual = str(getattr(editable.design.platform, key, None) or "")
        controls = super().list_controls(editable, key)
        return [control._replace(usual=usual) if control.sort == "whole" else control for control in controls]

    def list_choices(self, editable: EditableDesign[AirUnit], key: str) -> Mapping[str, str]:
        """Offer the platforms."""
        if key != "platform":
            return {}
        return {name: platform.title for name, platform in load_platforms().items()}

    def list_record_lists(self, editable: EditableDesign[AirUnit]) -> list[RecordList]:
        """Give the unit's weapons, each of which is one that the rules name."""
        rows = [_offer_known_weapons(row) for row in build_records(editable, ("weapons",), self.labels)]
        carried = [row.controls[0].value for row in rows]
        return [RecordList("weapons", "Weapons", rows, {"name": _choose_new_weapon(carried)})]


def _offer_known_weapons(row: Record) -> Record:
    """Make a weapon's name a choice. Only a gun has fields for its figures, as the rules fix all others."""
    name, count, *figures = row.controls
    titles = {key: weapon.name for key, (_, weapon) in load_weapons().items()}
    controls = [offer_choices(name, titles), count]
    if _is_gun(name.value) or any(figure.value for figure in figures):
        controls += figures
    return row._replace(controls=controls)


def _choose_new_weapon(carried: Collection[str]) -> str:
    """Choose a weapon that the unit lacks. A gun comes first, as any platform can take one."""
    unused = [key for key in load_weapons() if key not in carried]
    guns = [key for key in unused if _is_gun(key)]
    return (guns or unused or list(load_weapons()))[0]


def _is_gun(key: str) -> bool:
    return key in load_weapons() and isinstance(load_weapons()[key][1], AirGun)
