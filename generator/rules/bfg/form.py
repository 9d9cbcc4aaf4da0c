"""The fields for a Gothic entry's own keys."""

from collections.abc import Mapping

from generator.model.gothic import Commander, Ship
from generator.model.text import pluralize
from generator.model.unit import Squadron
from generator.rules.bfg.campaign import awards
from generator.rules.bfg.options import option_names
from generator.rules.bfg.profile import ShipProfile
from generator.rules.bfg.tables import REFITS, TORPEDOES
from generator.rules.form import Field, Section
from generator.rules.profile import Profile

COMMANDER = Field(("pilot", "name"), "Commander")
LEADERSHIP = Field(("leadership",), "Leadership", "number", 10)
RENOWN = Field(("renown",), "Renown", "number", 999)
PRICING = Field(("campaign",), "Priced for", "choice", choices={"": "One game", "true": "Campaign"})
_TYPES = {"": "Not rolled", **{key: kind["name"] for key, kind in TORPEDOES.items()}}
TORPEDO_TYPE = Field(("torpedo_type",), "Special torpedo type", "choice", choices=_TYPES)


def sections(profile: Profile) -> list[Section]:
    """Give the fields of a ship, a squadron or a commander. The first section replaces the pilot's."""
    unit = profile.unit
    crew = Section("", [LEADERSHIP] if isinstance(unit.design, Squadron) else [COMMANDER, LEADERSHIP])
    if not isinstance(unit.design, Ship | Commander):
        return [crew]
    options = [Field(("options",), name, "tick", item=name) for name in option_names(unit.design.fit)]
    if isinstance(unit.design, Commander):
        return [crew, *([Section("Options", options)] if options else []), _campaign(profile)]
    prices = profile.refits if isinstance(profile, ShipProfile) else {}
    return [crew, _refits(prices), Section("Options", options, folded=True), _campaign(profile)]


def _campaign(profile: Profile) -> Section:
    fields = [RENOWN]
    if isinstance(profile, ShipProfile):
        for sort in (awards.REFITS, awards.CREW_SKILLS):
            rows = awards.table_of(sort, profile.faction).items()
            fields += [Field((sort,), row["name"], "tick", item=key) for key, row in rows]
    return Section("Campaign", fields, folded=True)


def _refits(prices: Mapping[str, int | None]) -> Section:
    said = {key: "not for this ship" if n is None else pluralize(n, "point") for key, n in prices.items()}
    ticks = [
        Field(("refits",), refit["name"], "tick", item=key, hint=said.get(key, ""))
        for key, refit in REFITS.items()
    ]
    rolled = [TORPEDO_TYPE] if prices.get("special_torpedoes") is not None else []
    return Section("Refits", [*ticks, PRICING, *rolled], "prices are for a one-off game")
