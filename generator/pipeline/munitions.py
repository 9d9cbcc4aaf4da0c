"""Loading a unit's design with the munitions that its entry chooses."""

from generator.games.registry import game_of
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Problem
from generator.model.roster import RosterEntry
from generator.model.unit import Munitions


def load_munitions(entry: RosterEntry, design: Design) -> tuple[Design, Munitions, list[Problem]]:
    """Give the loaded design, the choices that are sound, and a problem for each that is not."""
    if not entry.munitions:
        return design, {}, []
    load_bins = game_of(design.kind).load_munitions
    if load_bins is None:
        cause = f"{design.name} has no ammunition bins to load."
        place = entry.place.at(("munitions",), entry.lines)
        return design, {}, [Problem(cause, 'Take "munitions" out.', place)]
    sound, problems = {}, []
    for weapon, munitions in entry.munitions.items():
        try:
            design = load_bins(design, weapon, munitions)
            sound[weapon] = munitions
        except CardwrightError as error:
            place = entry.place.at(("munitions", to_keyword(weapon)), entry.lines)
            problems += [problem._replace(place=place) for problem in error.problems]
    return design, sound, problems
