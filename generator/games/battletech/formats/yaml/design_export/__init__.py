"""Any BattleTech design as our YAML, as a player would have written it: a design in, text out."""

import re
from collections.abc import Callable
from typing import Any

from generator.formats.yaml.reader import schema_of
from generator.formats.yaml.writer import to_yaml
from generator.games.battletech.formats.yaml.design_export.craft import _describe_fighter, _describe_ship
from generator.games.battletech.formats.yaml.design_export.ground import (
    _describe_protomech,
    _describe_vehicle,
)
from generator.games.battletech.formats.yaml.design_export.mech import _describe_mech
from generator.games.battletech.formats.yaml.design_export.troops import (
    _describe_battle_armor,
    _describe_infantry,
)
from generator.games.battletech.formats.yaml.ships import WARSHIP_KEYS
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.troops import BattleArmor, Infantry

# The first class that fits is used.
DESCRIBERS: dict[type[BattleTech], Callable[[Any], dict[str, Any]]] = {
    Mech: _describe_mech,
    ProtoMech: _describe_protomech,
    Vehicle: _describe_vehicle,
    Ship: _describe_ship,
    Craft: _describe_fighter,
    BattleArmor: _describe_battle_armor,
    Infantry: _describe_infantry,
}
HEADING = """\
# Total Warfare figures, to edit: the card and the Battle Value follow them. Weight and slots are not checked.
# A word for a pair, such as `arms` or `sides`, means each of the two. Give your refit a `model` of its own.
"""
# Left as a comment, since it would hide every change of a refit.
STATED_VALUE = """
# The original states its Battle Value; this copy's is calculated. To use that figure, remove the next #.
# battle_value: {}
"""
_SECTION = re.compile(
    r"^(?=(?:armor|weapons|equipment|field_guns|transports|quirks):(?:$| [{\[]))", re.MULTILINE
)


def write_design(design: BattleTech) -> str:
    """Write the text of a design's YAML file."""
    stated = STATED_VALUE.format(design.stated_value) if design.stated_value else ""
    return HEADING + _SECTION.sub("\n", to_yaml(describe_design(design))) + stated


def describe_design(design: BattleTech) -> dict[str, Any]:
    """Give a design's keys and values, without those that go without saying."""
    describe = next(describe for family, describe in DESCRIBERS.items() if isinstance(design, family))
    base = "clan" if design.clan else "inner_sphere"
    keys = {
        "kind": design.kind.value,
        "name": design.chassis,
        "model": design.model,
        "year": design.year,
        "tech": f"mixed_{base}" if design.mixed_tech else base,
        **describe(design),
        "quirks": list(design.quirks),
    }
    usual = {key: field.default for key, field in schema_of(design.kind).model_fields.items()}
    if design.kind == BattleTechKind.WARSHIP:
        usual |= dict.fromkeys(WARSHIP_KEYS)
    return {key: value for key, value in keys.items() if value not in (None, usual[key])}
