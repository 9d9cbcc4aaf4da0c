"""What MegaMek and MekBay do not take from a `.mul`, though cardwright reads it back.

Reading the file back cannot show this, so it follows those programs' own readers.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.formats.readers import YAML
from generator.games.battletech.formats.mul.state_writer import ListedUnit
from generator.games.battletech.formats.mul.writer import SIDELINES
from generator.games.battletech.model.designs import Mech
from generator.model import limits
from generator.model.damage import NO_DAMAGE
from generator.pipeline.exports.differences import Differences

# The sorts of 'Mech whose locations MekBay numbers as MegaMek does.
UPRIGHT = ("biped", "lam", "tripod")
# What MekBay passes over, and how to tell that a unit has it.
NOT_IN_MEKBAY: dict[str, Callable[[ListedUnit], object]] = {
    "forces": lambda listed: listed.unit.force,
    "networks": lambda listed: listed.unit.network,
    "which ship a unit is aboard": lambda listed: listed.unit.carrier,
    "callsigns": lambda listed: listed.unit.pilot.callsign,
    "abilities and Edge": lambda listed: listed.unit.pilot.abilities or listed.unit.pilot.edge,
    "aerospace skills": lambda listed: listed.unit.pilot.has_aerospace_skills,
    "added quirks": lambda listed: listed.added_quirks,
    "munitions": lambda listed: listed.unit.munitions,
    "stores": lambda listed: listed.stores,
    "the designs that are stored in the file": lambda listed: listed.design_file,
}


def remark_on_other_programs(units: Sequence[ListedUnit], differences: Differences) -> None:
    """Say what does not reach MegaMek or MekBay."""
    loaded = [listed for listed in units if listed.unit.status not in SIDELINES]
    for listed in units:
        if listed.unit.status in SIDELINES:
            differences.say(
                "MegaMek and MekBay do not load the units that are in reserve or destroyed", listed.label
            )
    for listed in loaded:
        _remark_on_both(listed, differences)
    for listed in loaded:
        _remark_on_mekbay(listed, differences)
    if dropped := [what for what, has in NOT_IN_MEKBAY.items() if any(map(has, loaded))]:
        reaches = "MekBay reads designs by name, pilots' names, skills and wounds, and a 'Mech's damage"
        differences.say(f"{reaches}. It leaves out the rest: {'; '.join(dropped)}")


def _remark_on_both(listed: ListedUnit, differences: Differences) -> None:
    unit = listed.unit
    if not listed.design_file and unit.design.place.file.lower().endswith(YAML):
        differences.say(
            "A .mul only names a YAML design, so MegaMek needs its own of that name", unit.design.name
        )
    if unit.name:
        differences.say(
            "MegaMek and MekBay do not show a unit's own name, but cardwright reads it back", unit.name
        )


def _remark_on_mekbay(listed: ListedUnit, differences: Differences) -> None:
    unit = listed.unit
    is_upright = isinstance(unit.design, Mech) and unit.design.config in UPRIGHT
    if not is_upright and replace(unit.damage, notes=(), other=()) != NO_DAMAGE:
        sentence = "MekBay reads every location as a two-legged 'Mech's, so it misplaces or drops this damage"
        differences.say(sentence, listed.label)
    if unit.pilot.hits >= limits.PILOT_HITS:
        differences.say("MekBay takes a dead pilot for an unhurt one", listed.label)
    if listed.squadron:
        sentence = "MekBay cannot load a squadron. It says that it is not found, and loads each fighter alone"
        differences.say(sentence, listed.squadron.name)
