"""Every kind of unit, each declared once."""

from enum import StrEnum
from typing import NamedTuple, Self


class Currency(StrEnum):
    """What a kind's points are called. Two currencies are never added together."""

    BATTLE_VALUE = "BV"
    POINTS = "points"


class _About(NamedTuple):
    label: str
    schema: str = ""
    currency: Currency = Currency.BATTLE_VALUE
    short_label: str = ""


_YAML, _RULES, _POINTS = "generator.formats.yaml", "generator.rules", Currency.POINTS


class Kind(StrEnum):
    """A kind of unit. As text, it is the keyword that YAML files and JSON use."""

    label: str
    # For a narrow column, where the game goes without saying.
    short_label: str
    # The schema of its YAML file. It is named, so that pydantic loads only when such a file is read.
    schema: str
    currency: Currency

    def __new__(cls, key: str, about: _About | None = None) -> Self:
        assert about is not None
        kind = str.__new__(cls, key)
        kind._value_ = key
        kind.label, kind.schema, kind.currency = about.label, about.schema, about.currency
        kind.short_label = about.short_label or about.label
        return kind

    MECH = "mech", _About("’Mech", f"{_YAML}.mech:MechFile")
    VEHICLE = "vehicle", _About("Vehicle", f"{_YAML}.vehicle:VehicleFile")
    VTOL = "vtol", _About("VTOL", f"{_YAML}.vehicle:VehicleFile")
    FIGHTER = "fighter", _About("Aerospace Fighter", f"{_YAML}.craft:FighterFile", short_label="Fighter")
    CONVENTIONAL_FIGHTER = (
        "conventional_fighter",
        _About("Conventional Fighter", f"{_YAML}.craft:FighterFile", short_label="Conv. fighter"),
    )
    BATTLE_ARMOR = "battle_armor", _About("Battle armor", f"{_YAML}.troops:BattleArmorFile")
    INFANTRY = "infantry", _About("Infantry", f"{_YAML}.infantry:InfantryFile")
    SMALL_CRAFT = "small_craft", _About("Small Craft", f"{_YAML}.ships:LanderFile")
    DROPSHIP = "dropship", _About("DropShip", f"{_YAML}.ships:LanderFile")
    JUMPSHIP = "jumpship", _About("JumpShip", f"{_YAML}.ships:CapitalFile")
    WARSHIP = "warship", _About("WarShip", f"{_YAML}.ships:CapitalFile")
    STATION = "station", _About("Space Station", f"{_YAML}.ships:CapitalFile", short_label="Station")
    SQUADRON = "squadron", _About("Fighter squadron", short_label="Squadron")

    PROTOMECH = "protomech", _About("ProtoMech", f"{_YAML}.protomech:ProtoMechFile")

    # MegaMek has these. Only their names are read.
    GUN_EMPLACEMENT = "gun_emplacement", _About("gun emplacement")
    HANDHELD_WEAPON = "handheld_weapon", _About("handheld weapon")
    BUILDING = "building", _About("building")

    BFG_SHIP = "bfg_ship", _About("Gothic ship", f"{_RULES}.bfg.schema.designs:ShipFile", _POINTS, "Ship")
    BFG_COMMANDER = (
        "bfg_commander",
        _About("Gothic commander", f"{_RULES}.bfg.schema.designs:CommanderFile", _POINTS, "Commander"),
    )
    ESCORT_SQUADRON = "escort_squadron", _About("Escort squadron", "", _POINTS, "Squadron")

    REAL_WORLD_VEHICLE = (
        "real_world_vehicle",
        _About("Real-world vehicle", f"{_RULES}.real_world.schema:VehicleFile", short_label="Vehicle"),
    )
    AIR_STRIKE = "air_strike", _About("Air strike", f"{_RULES}.air_strike.schema:AirStrikeFile", _POINTS)


FIGHTERS = (Kind.FIGHTER, Kind.CONVENTIONAL_FIGHTER)
LANDERS = (Kind.SMALL_CRAFT, Kind.DROPSHIP)
CAPITAL_SHIPS = (Kind.JUMPSHIP, Kind.WARSHIP, Kind.STATION)
TROOPS = (Kind.BATTLE_ARMOR, Kind.INFANTRY)
# What a roster calls the members of each kind of squadron.
MEMBER_KEYS = {Kind.SQUADRON: "fighters", Kind.ESCORT_SQUADRON: "ships"}
