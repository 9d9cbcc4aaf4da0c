"""A 'Mech's locations and their internal structure."""

from fractions import Fraction
from functools import cache

from generator.model.errors import CardwrightError, Place
from generator.model.resources import data_file

TORSOS = ("center_torso", "left_torso", "right_torso")
BIPED = ("left_arm", "right_arm", "left_leg", "right_leg")
QUAD = ("front_left_leg", "front_right_leg", "rear_left_leg", "rear_right_leg")
LIMBS = {"biped": BIPED, "lam": BIPED, "tripod": (*BIPED, "center_leg"), "quad": QUAD, "quadvee": QUAD}


@cache
def _table() -> dict[Fraction, list[int]]:
    rows = data_file("generator.model", "data/mech-structure.yaml")
    return {Fraction(tons): points for tons, points in rows.items()}


def internal_structure(tons: Fraction, config: str, place: Place) -> dict[str, int]:
    """Give a 'Mech's structure points by location."""
    if tons not in _table():
        raise CardwrightError(
            f"No 'Mech weighs {float(tons):g} tons.", "Use a multiple of 5 from 10 to 200.", place
        )
    head, center, side, arm, leg = _table()[tons]
    limbs = {limb: arm if limb.endswith("arm") else leg for limb in LIMBS[config]}
    return {"head": head, "center_torso": center, "left_torso": side, "right_torso": side, **limbs}
