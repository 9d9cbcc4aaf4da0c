"""Which of a design's locations a `<location>` is: by number from MegaMek, and by its text from MekBay."""

from generator.formats.xml import Element
from generator.games.battletech.formats.location_codes import LOCATION_ABBREVIATIONS
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.locations import LANDER_MOUNTING, PROTOMECH_MOUNTING
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model.document import to_keyword

# In the order of MegaMek's location numbers.
TORSO = ("head", "center_torso", "right_torso", "left_torso")
BIPED = (*TORSO, "right_arm", "left_arm", "right_leg", "left_leg", "center_leg")
QUAD = (*TORSO, "front_right_leg", "front_left_leg", "rear_right_leg", "rear_left_leg")
FIGHTER = ("nose", "left_wing", "right_wing", "aft", "wings", "fuselage")
BEYOND_ARMOR = ("hull", "left_broadside", "right_broadside")
# MekBay numbers a quad's legs after a tripod's.
MEKBAY_FIRST_QUAD_LEG = len(BIPED)
INTEGRITY = "si"

# MekBay's texts that are not our own names, each with the locations that it may mean.
MEKBAY_TEXTS = {
    **LOCATION_ABBREVIATIONS,
    "ls": "left left_wing",
    "rs": "right right_wing",
    "left_side": "left left_wing",
    "right_side": "right right_wing",
    "tu": "turret rear_turret",
    "turret": "rear_turret",
    "rt": "rear_turret right_torso",
    # The long name of RT, which on a vehicle is its rear turret.
    "right_torso": "rear_turret",
    "lwg": "left_wing left",
    "rwg": "right_wing right",
    "wng": "wings",
    "structural_integrity": INTEGRITY,
    "t": "torso",
    "l": "legs",
    "mg": "main_gun",
    "troopers": "squad",
}


def list_numbered_locations(design: BattleTech) -> tuple[str, ...]:
    """List a design's locations in the order of MegaMek's numbers."""
    if isinstance(design, Mech):
        order = QUAD if QUAD[-1] in design.structure else BIPED
        return tuple(name for name in order if name in design.structure)
    if isinstance(design, ProtoMech):
        return tuple(name for name in PROTOMECH_MOUNTING if name == "body" or name in design.armor)
    if isinstance(design, Vehicle):
        return ("body", *design.armor)
    if isinstance(design, BattleArmor):
        return ("squad", *(f"trooper_{number + 1}" for number in range(design.troopers)))
    if isinstance(design, Infantry):
        return ("squad", "field_guns")
    if "left_wing" in design.armor:
        return FIGHTER
    return LANDER_MOUNTING if "left" in design.armor else (*design.armor, *BEYOND_ARMOR)


def find_location(element: Element, design: BattleTech, *, from_mekbay: bool) -> str | None:
    """Give the location that an element is about, if the design has it."""
    locations = list_numbered_locations(design)
    numbers = {str(index): name for index, name in enumerate(locations)}
    if not from_mekbay:
        return numbers.get(element.get("index"))
    text = to_keyword(element.text)
    known = (*locations, INTEGRITY) if isinstance(design, Craft) else locations
    for meant in (text, *MEKBAY_TEXTS.get(text, "").split(), f"trooper_{text.removeprefix('t')}"):
        if meant in known:
            return meant
    if not isinstance(design, Mech):
        # Its number is 0 whatever the location.
        return None
    legs = (name for name in QUAD[len(TORSO) :] if name in locations)
    numbers |= {str(index): name for index, name in enumerate(legs, MEKBAY_FIRST_QUAD_LEG)}
    return numbers.get(element.get("index"))
