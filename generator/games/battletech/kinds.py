"""BattleTech's kinds of unit."""

from generator.model.kinds import Currency, Kind, KindInfo, Members

_YAML = "generator.games.battletech.formats.yaml"


def _design(label: str, schema: str = "", short_label: str = "") -> KindInfo:
    return KindInfo(label, schema, Currency.BATTLE_VALUE, short_label)


_FIGHTERS = Members("fighters", "fighter", kind="fighter", heading="Squadron")


class BattleTechKind(Kind):
    """A kind of BattleTech unit."""

    MECH = "mech", _design("’Mech", f"{_YAML}.mech:MechFile")
    VEHICLE = "vehicle", _design("Vehicle", f"{_YAML}.vehicle:VehicleFile")
    VTOL = "vtol", _design("VTOL", f"{_YAML}.vehicle:VehicleFile")
    FIGHTER = "fighter", _design("Aerospace Fighter", f"{_YAML}.craft:FighterFile", "Fighter")
    CONVENTIONAL_FIGHTER = (
        "conventional_fighter",
        _design("Conventional Fighter", f"{_YAML}.craft:FighterFile", "Conv. fighter"),
    )
    BATTLE_ARMOR = "battle_armor", _design("Battle armor", f"{_YAML}.battle_armor:BattleArmorFile")
    INFANTRY = "infantry", _design("Infantry", f"{_YAML}.infantry:InfantryFile")
    SMALL_CRAFT = "small_craft", _design("Small Craft", f"{_YAML}.ships:LanderFile")
    DROPSHIP = "dropship", _design("DropShip", f"{_YAML}.ships:LanderFile")
    JUMPSHIP = "jumpship", _design("JumpShip", f"{_YAML}.ships:CapitalFile")
    WARSHIP = "warship", _design("WarShip", f"{_YAML}.ships:CapitalFile")
    STATION = "station", _design("Space Station", f"{_YAML}.ships:CapitalFile", "Station")
    SQUADRON = "squadron", KindInfo("Fighter squadron", "", Currency.BATTLE_VALUE, "Squadron", _FIGHTERS)
    PROTOMECH = "protomech", _design("ProtoMech", f"{_YAML}.protomech:ProtoMechFile")
    # MegaMek has these. Only their names are read.
    GUN_EMPLACEMENT = "gun_emplacement", _design("gun emplacement")
    HANDHELD_WEAPON = "handheld_weapon", _design("handheld weapon")
    BUILDING = "building", _design("building")


FIGHTERS = (BattleTechKind.FIGHTER, BattleTechKind.CONVENTIONAL_FIGHTER)
LANDERS = (BattleTechKind.SMALL_CRAFT, BattleTechKind.DROPSHIP)
CAPITAL_SHIPS = (BattleTechKind.JUMPSHIP, BattleTechKind.WARSHIP, BattleTechKind.STATION)
TROOPS = (BattleTechKind.BATTLE_ARMOR, BattleTechKind.INFANTRY)
