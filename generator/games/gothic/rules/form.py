"""The fields for a Gothic entry's own keys."""

from collections.abc import Iterator

from generator.games.gothic.model.designs import Commander, Ship
from generator.games.gothic.rules.campaign import CAMPAIGN, awards
from generator.games.gothic.rules.option_fields import option_fields
from generator.games.gothic.rules.prices import SPECIAL_TORPEDOES, quote_refit
from generator.games.gothic.rules.profile import EscortsProfile, ShipProfile
from generator.games.gothic.rules.tables import REFITS, TORPEDOES
from generator.games.gothic.rules.vessel import Vessel, build_vessel
from generator.model.house import HouseRules
from generator.model.text import humanize
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog
from generator.rules.form import Field, Section, describe_price
from generator.rules.profile import Profile
from generator.rules.rejected_values import RejectedValues

COMMANDER = Field(("pilot", "name"), "Commander")
LEADERSHIP = Field(("leadership",), "Leadership", "number", 10)
RENOWN = Field(("renown",), "Renown", "number", 999)
PRICING = Field(
    ("campaign",),
    "Priced for",
    "choice",
    choices={"": "As the fleet", "false": "One game", "true": "Campaign"},
)
_TYPES = {"": "Not rolled", **{key: kind["name"] for key, kind in TORPEDOES.items()}}
TORPEDO_TYPE = Field(("torpedo_type",), "Special torpedo type", "choice", choices=_TYPES)
AWARD_GROUPS = {awards.REFITS: "Refits earned", awards.CREW_SKILLS: "Crew skills"}


def sections(profile: Profile, house: HouseRules) -> list[Section]:
    """Give the fields of a ship, a squadron or a commander. The first section replaces the pilot's."""
    unit = profile.unit
    if isinstance(unit.design, Commander):
        options = Section("Options", list(option_fields(unit.of(Commander))))
        return [Section("", [COMMANDER, LEADERSHIP]), options, _campaign(unit.choices.get("renown"))]
    if not isinstance(profile, ShipProfile):
        escorts = profile.ships if isinstance(profile, EscortsProfile) else ()
        skills = [_award_fields(awards.CREW_SKILLS, _vessel_of(ship)) for ship in escorts[:1]]
        return [Section("", [LEADERSHIP]), _campaign(unit.choices.get("renown"), *skills)]
    ship = _vessel_of(profile)
    return [
        Section("", [COMMANDER, LEADERSHIP]),
        Section("Options", list(option_fields(unit.of(Ship)))),
        _refits(profile, ship),
        _campaign(unit.choices.get("renown"), *(_award_fields(sort, ship) for sort in AWARD_GROUPS)),
    ]


def _vessel_of(profile: ShipProfile) -> Vessel:
    unit: Unit[Ship] = profile.unit.of(Ship)
    return build_vessel(unit, CalculationLog(), RejectedValues(unit))


def _refits(profile: ShipProfile, ship: Vessel) -> Section:
    """Each is priced, or barred, as it would be beside the others that the ship has."""
    choices, fitted = profile.unit.choices, {refit.key: refit for refit in profile.fitted}
    fields = []
    for key, refit in REFITS.items():
        candidate = ship.candidate._replace(refits=frozenset(fitted) - {key})
        points, reason = quote_refit(key, candidate, choices.get("campaign", False))
        field = Field(("refits",), refit["name"], "tick", item=key)
        if key in fitted and key not in choices.get("refits", ()):
            source = "Bought among its options" if fitted[key].bought else "It comes with the torpedo type"
            field = field._replace(taken=1, is_fixed=True, effect=source)
        if key in fitted or points is not None:
            price = fitted[key].points if key in fitted else points or 0
            fields.append(field._replace(hint=describe_price(price)))
        else:
            fields.append(field._replace(barred=reason))
    if SPECIAL_TORPEDOES in fitted or choices.get("torpedo_type"):
        fields += [TORPEDO_TYPE, PRICING]
    return Section("Refits", fields, folded=True)


def _campaign(renown: int | None, *earned: Iterator[Field]) -> Section:
    """Only a commander, who has renown, holds systems."""
    systems = [
        Field(("systems", name), humanize(name).capitalize(), "count", group="Systems held")
        for name in (CAMPAIGN["repair_points"] if renown else ())
    ]
    ticks = [field for fields in earned for field in fields]
    return Section("Campaign", [RENOWN, *systems, *ticks], folded=True)


def _award_fields(sort: str, ship: Vessel) -> Iterator[Field]:
    for key, row in awards.table_of(sort, ship.faction).items():
        yield Field(
            (sort,),
            row["name"],
            "tick",
            item=key,
            group=AWARD_GROUPS[sort],
            effect=(row | row.get(ship.faction, {}))["rule"],
            barred=awards.why_barred(sort, key, ship.equipped.recipient),
        )
