"""Ground, naval and rotor vehicles."""

from generator.formats.blk.blocks import Blocks
from generator.formats.blk.common import read_armor, read_common_fields, read_mounts
from generator.formats.blk.kinds import read_unit_type
from generator.model.battletech import VEHICLE_MOTIVES, Vehicle
from generator.model.kinds import Kind
from generator.model.locations import FOUR_SIDES, SIX_SIDES, TURRETS, VEHICLE_MOUNTING
from generator.model.text import humanize

SUPERHEAVY_OVER_TONS = {
    "hover": 50,
    "wheeled": 80,
    "wige": 80,
    "tracked": 100,
    "naval": 300,
    "submarine": 300,
}


def read_vehicle(blocks: Blocks, kind: Kind) -> Vehicle:
    motive = blocks.choice("motion_type", {motive: motive for motive in VEHICLE_MOTIVES} | {"maglev": "rail"})
    tons = blocks.number("tonnage")
    if motive == "vtol":
        orders = [(*FOUR_SIDES, "rotor", *turrets) for turrets in TURRETS[:2]]
    else:
        large = read_unit_type(blocks) in ("largesupporttank", "superheavytank")
        heavy = read_unit_type(blocks) != "supporttank" and tons > SUPERHEAVY_OVER_TONS.get(motive, tons)
        orders = [(*(SIX_SIDES if large or heavy else FOUR_SIDES), *turrets) for turrets in TURRETS]
    armor = read_armor(blocks, *orders)
    locations = {humanize(name): name for name in VEHICLE_MOUNTING if name in armor or name == "body"}
    if "rear_turret" in armor:
        locations["turret"] = "rear_turret"
    turrets = [f"{tag} equipment" for tag, location in locations.items() if location.endswith("turret")]
    if turrets and not any(tag in blocks for tag in turrets):
        blocks.warn_if_cut("an equipment block for its turret")
    return Vehicle(
        kind=kind,
        tons=tons,
        motive=motive,
        cruise=blocks.whole("cruiseMP"),
        jump=blocks.whole("jumpingMP", 0),
        support="support" in read_unit_type(blocks),
        armor=armor,
        mounts=read_mounts(blocks, locations),
        **read_common_fields(blocks),
    )
