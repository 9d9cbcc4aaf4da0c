"""Reading an era file: who has each chassis and each model, and how many Omnis each faction fields."""

from typing import TYPE_CHECKING, Any, NamedTuple

from generator.games.battletech.factions.faction_reader import COPY_AGAIN, split_list
from generator.games.battletech.factions.files import read_once
from generator.games.battletech.kinds import BattleTechKind
from generator.model.errors import CardwrightError, Place
from generator.pipeline.files.sources import LazyFile

if TYPE_CHECKING:
    from generator.formats.xml import Element

NAVAL = "Naval"
KINDS_BY_TYPE = {
    "Mek": BattleTechKind.MECH,
    "ProtoMek": BattleTechKind.PROTOMECH,
    "Tank": BattleTechKind.VEHICLE,
    NAVAL: BattleTechKind.VEHICLE,
    "VTOL": BattleTechKind.VTOL,
    "BattleArmor": BattleTechKind.BATTLE_ARMOR,
    "Infantry": BattleTechKind.INFANTRY,
    "Aero": BattleTechKind.FIGHTER,
    "Conventional Fighter": BattleTechKind.CONVENTIONAL_FIGHTER,
    "Small Craft": BattleTechKind.SMALL_CRAFT,
    "Dropship": BattleTechKind.DROPSHIP,
    "Jumpship": BattleTechKind.JUMPSHIP,
    "Warship": BattleTechKind.WARSHIP,
    "Space Station": BattleTechKind.STATION,
}
# Other spellings of those types.
SAME_TYPES = {"AeroSpaceFighter": "Aero", "Vehicle": "Tank"}


class ChassisKey(NamedTuple):
    """What identifies a chassis from one era file to the next."""

    name: str
    unit_type: str
    # `IS`, `Clan`, or empty if it is no Omni.
    omni: str

    def name_design(self, model: str) -> str:
        """Give the name of the design that is this model of it."""
        return f"{self.name} {model}".strip()


# By its name: a model's availability codes as they are written, and its mission roles.
Models = dict[str, tuple[str, tuple[str, ...]]]


class Era(NamedTuple):
    """One era file."""

    year: int
    # Each one's availability codes as they are written, and its models.
    chassis: dict[ChassisKey, tuple[str, Models]]
    # By a faction's code and a unit type: the percentage of Omnis at each rating, the worst first.
    omni_percentages: dict[tuple[str, str], tuple[int, ...]]


def load_era(year: int, file: LazyFile) -> Era:
    """Give an era file's contents. It is parsed only once, since that takes ten times as long."""
    chassis, percentages = read_once([file], lambda: _read_era(file))
    return Era(year, {ChassisKey._make(key): listed for key, listed in chassis.items()}, percentages)


def _read_era(file: LazyFile) -> tuple[Any, Any]:
    from generator.formats import xml

    root = xml.parse(file.read())
    if root.tag != "ratgen":
        raise CardwrightError("This is not one of MegaMek's era files.", COPY_AGAIN, Place(file.name))
    chassis: dict[tuple[str, str, str], tuple[str, Models]] = {}
    for element in root.all("units", "chassis"):
        key = element.get("name"), _read_type(element), element.get("omni")
        earlier_codes, earlier_models = chassis.get(key, ("", {}))
        codes = ",".join(filter(None, [earlier_codes, element.first("availability").text]))
        chassis[key] = codes, earlier_models | _read_models(element)
    percentages = {}
    for faction in root.all("factions", "faction"):
        for element in faction.all("pctOmni"):
            figures = split_list(element.text)
            if all(figure.isdecimal() and len(figure) <= 3 for figure in figures):
                percentages[faction.get("key"), _read_type(element)] = tuple(map(int, figures))
    return chassis, percentages


def _read_models(chassis: "Element") -> Models:
    return {
        model.get("name"): (model.first("availability").text, split_list(model.first("roles").text))
        for model in chassis.all("model")
    }


def _read_type(element: "Element") -> str:
    unit_type = element.get("unitType") or "Mek"
    return SAME_TYPES.get(unit_type, unit_type)
