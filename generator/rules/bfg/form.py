"""The fields for a Gothic entry's own keys."""

from collections.abc import Iterator, Mapping
from typing import Any

from generator.model.gothic import Ship
from generator.model.house import HouseRules
from generator.model.text import pluralize
from generator.model.unit import Squadron, Unit
from generator.rules.bfg.options import option_names
from generator.rules.bfg.profile import ShipProfile
from generator.rules.bfg.tables import REFITS, TORPEDOES
from generator.rules.form import Field, Section
from generator.rules.profile import Profile

COMMANDER = Field(("pilot", "name"), "Commander")
LEADERSHIP = Field(("leadership",), "Leadership", "number", 10)
PRICING = Field(("campaign",), "Priced for", "choice", choices={"": "One game", "true": "Campaign"})
_TYPES = {"": "Not rolled", **{key: kind["name"] for key, kind in TORPEDOES.items()}}
TORPEDO_TYPE = Field(("torpedo_type",), "Special torpedo type", "choice", choices=_TYPES)


def sections(unit: Unit[Any], card: Profile | None, house: HouseRules) -> Iterator[Section]:
    yield Section("", [LEADERSHIP] if isinstance(unit.design, Squadron) else [COMMANDER, LEADERSHIP])
    if isinstance(unit.design, Ship):
        yield _refits(card.refits if isinstance(card, ShipProfile) else {})
        names = option_names(unit.design.fit)
        yield Section(
            "Options", [Field(("options",), name, "tick", item=name) for name in names], folded=True
        )


def _refits(prices: Mapping[str, int | None]) -> Section:
    said = {key: "not for this ship" if n is None else pluralize(n, "point") for key, n in prices.items()}
    ticks = [
        Field(("refits",), refit["name"], "tick", item=key, hint=said.get(key, ""))
        for key, refit in REFITS.items()
    ]
    rolled = [TORPEDO_TYPE] if prices.get("special_torpedoes") is not None else []
    return Section("Refits", [*ticks, PRICING, *rolled], "prices are for a one-off game")
