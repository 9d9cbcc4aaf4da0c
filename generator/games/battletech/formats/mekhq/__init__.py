"""MekHQ's campaigns, `.cpnx` and `.cpnx.gz`: a whole command, with its formations, crews and damage."""

from dataclasses import replace

from generator.formats.crews import read_name
from generator.formats.forces import roster_of
from generator.games.battletech.formats.mekhq.crew import find_spare_pilots
from generator.games.battletech.formats.mekhq.customs import CustomDesigns
from generator.games.battletech.formats.mekhq.formations import _assign_formations
from generator.games.battletech.formats.mekhq.people import Personnel
from generator.games.battletech.formats.mekhq.sections import parse_campaign
from generator.games.battletech.formats.mekhq.units import _read_unit
from generator.games.battletech.formats.mul.entity import explain_no_card, read_design_name
from generator.games.battletech.formats.mul.networks import name_networks
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.roster import Roster
from generator.model.source import Source

PLAIN_SKILLS = "Skills are without MekHQ's adjustments for age, attributes and injuries."


def read(source: Source) -> Roster:
    """Read every unit that the command owns. Those on the markets and in its scenarios are passed over."""
    campaign = parse_campaign(source)
    units = campaign.all("units", "unit")
    limits.check(len(units), limits.UNITS, "units", Place(source.name))
    personnel, customs = Personnel(campaign), CustomDesigns(campaign)
    networks = name_networks([unit.first("entity") for unit in units])
    entries, left_out = [], []
    problems: list[Problem] = []
    for unit, network in zip(units, networks, strict=True):
        if reason := explain_no_card(unit.first("entity")):
            left_out.append(reason)
            continue
        try:
            entries.append((unit, replace(_read_unit(unit, personnel, customs), network=network)))
        except CardwrightError as error:
            problems += [problem.about(read_design_name(unit.first("entity"))) for problem in error.problems]
    if not entries:
        raise_any(problems)
        raise CardwrightError(
            "This campaign has no units.", "Save it again with some in it.", Place(source.name)
        )
    spare_pilots = tuple(find_spare_pilots(personnel, problems))
    limits.check(len(spare_pilots), limits.UNITS, "spare pilots", Place(source.name))
    name, date = campaign.first("info", "name"), campaign.first("info", "calendar").text[: len("3025-01-01")]
    return replace(
        roster_of(_assign_formations(campaign, entries)),
        name=read_name(name.text, name.place),
        spare_pilots=spare_pilots,
        notes=(*([f"Campaign date: {date}."] if date else []), PLAIN_SKILLS, *left_out),
        warnings=tuple(left_out),
        problems=tuple(problems),
    )
