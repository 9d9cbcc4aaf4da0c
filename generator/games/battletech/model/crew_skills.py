"""The skills that a crew has where a roster leaves them blank."""

from generator.model.unit import Pilot

USUAL_GUNNERY, USUAL_PILOTING = 4, 5


def fill_in_skills(pilot: Pilot) -> tuple[int, int]:
    """Give a pilot's Gunnery and Piloting, with the usual skill for each that is blank."""
    gunnery = USUAL_GUNNERY if pilot.gunnery is None else pilot.gunnery
    piloting = USUAL_PILOTING if pilot.piloting is None else pilot.piloting
    return gunnery, piloting
