"""The locations and internal structure of 'Mechs and ProtoMechs."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from generator.model.errors import CardwrightError, Place
from generator.model.resources import data_file

TORSOS = ("center_torso", "left_torso", "right_torso")
BIPED = ("left_arm", "right_arm", "left_leg", "right_leg")
QUAD = ("front_left_leg", "front_right_leg", "rear_left_leg", "rear_right_leg")
LIMBS = {"biped": BIPED, "lam": BIPED, "tripod": (*BIPED, "center_leg"), "quad": QUAD, "quadvee": QUAD}
SUPERHEAVY_OVER_TONS = 100


def find_donor_structure(donor_tons: Mapping[str, int], config: str, place: Place) -> dict[str, int]:
    """Give the structure points of locations that came from 'Mechs of these weights."""
    return {
        location: find_mech_structure(Fraction(tons), config, place)[location]
        for location, tons in donor_tons.items()
    }


def find_mech_structure(tons: Fraction, config: str, place: Place) -> dict[str, int]:
    """Give a 'Mech's structure points by location."""
    if tons not in _load_mech_table():
        raise CardwrightError(
            f"No 'Mech weighs {float(tons):g} tons.", "Use a multiple of 5 from 10 to 200.", place
        )
    head, center, side, arm, leg = _load_mech_table()[tons]
    limbs = {limb: arm if limb.endswith("arm") else leg for limb in LIMBS[config]}
    return {"head": head, "center_torso": center, "left_torso": side, "right_torso": side, **limbs}


def find_protomech_structure(tons: Fraction, place: Place, *, quad: bool, main_gun: bool) -> dict[str, int]:
    """Give a ProtoMech's structure points by location. A quad has no arms."""
    rows = data_file(__package__, "data/protomech-structure.yaml")
    table = {Fraction(weight): points for weight, points in rows.items()}
    if tons not in table:
        cause = f"No ProtoMech weighs {float(tons):g} tons."
        raise CardwrightError(cause, "Use a whole number from 2 to 15.", place)
    head, torso, arm, legs, quad_legs, gun = table[tons]
    limbs = {"legs": quad_legs} if quad else {"right_arm": arm, "left_arm": arm, "legs": legs}
    structure = {"head": head, "torso": torso, **limbs}
    return structure | {"main_gun": gun} if main_gun else structure


def fit_slots(usual: int, tons: Fraction) -> int:
    """Count the slots that something of this size fills on a 'Mech of this weight: half, on a superheavy."""
    return (usual + 1) // 2 if tons > SUPERHEAVY_OVER_TONS else usual


@cache
def _load_mech_table() -> dict[Fraction, list[int]]:
    rows = data_file(__package__, "data/mech-structure.yaml")
    return {Fraction(tons): points for tons, points in rows.items()}
