"""The web page's fields for a Gothic entry: its commander, options, refits and campaign awards."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from generator.games.gothic.fitting.option_rows import OptionRow, describe_offers
from generator.games.gothic.fitting.options import (
    OfferedOption,
    OptionPath,
    ResolvedOptions,
    list_unique_names,
    resolve_options,
)
from generator.games.gothic.fitting.purchases import make_purchases
from generator.games.gothic.model.designs import Commander, GothicShip
from generator.games.gothic.profile import EscortsProfile, ShipProfile
from generator.games.gothic.rules.campaign import (
    CAMPAIGN,
    CREW_SKILLS,
    EARNED_REFITS,
    describe_award,
    explain_barred_award,
    look_up_awards,
)
from generator.games.gothic.rules.refit_prices import SPECIAL_TORPEDOES
from generator.games.gothic.rules.tables import REFITS, TORPEDOES
from generator.model.house import HouseRules
from generator.model.text import humanize
from generator.model.unit import Unit
from generator.rules.form import Field, Section, describe_price
from generator.rules.profile import Profile
from generator.rules.rejected_values import RejectedValues

OPTION_KEYS = ("options",)
# For an option that has no limit of its own.
MOST_TIMES = 20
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
AWARD_GROUPS = {EARNED_REFITS: "Refits earned", CREW_SKILLS: "Crew skills"}


def build_sections(profile: Profile, house: HouseRules) -> list[Section]:
    """Build the fields of a ship, a squadron or a commander. The first section replaces the pilot's."""
    unit, renown = profile.unit, profile.unit.choices.get("renown")
    if isinstance(unit.design, Commander):
        options = Section("Options", list(list_option_fields(unit.of(Commander))))
        return [Section("", [COMMANDER, LEADERSHIP]), options, _build_campaign_section(renown)]
    if not isinstance(profile, ShipProfile):
        escorts = profile.ships if isinstance(profile, EscortsProfile) else ()
        skills = [_list_award_fields(CREW_SKILLS, ship) for ship in escorts[:1]]
        return [Section("", [LEADERSHIP]), _build_campaign_section(renown, *skills)]
    awards = [_list_award_fields(sort, profile) for sort in AWARD_GROUPS]
    return [
        Section("", [COMMANDER, LEADERSHIP]),
        Section("Options", list(list_option_fields(unit.of(GothicShip)))),
        _build_refit_section(profile),
        _build_campaign_section(renown, *awards),
    ]


def _build_campaign_section(renown: int | None, *earned: Iterator[Field]) -> Section:
    """Build the fields for renown and awards. Only a commander, who has renown, is offered systems."""
    systems = [
        Field(("systems", name), humanize(name).capitalize(), "count", group="Systems held")
        for name in (CAMPAIGN["repair_points"] if renown else ())
    ]
    ticks = [field for fields in earned for field in fields]
    return Section("Campaign", [RENOWN, *systems, *ticks], folded=True)


def _list_award_fields(sort: str, ship: ShipProfile) -> Iterator[Field]:
    for key, row in look_up_awards(sort, ship.faction).items():
        yield Field(
            (sort,),
            row["name"],
            "tick",
            item=key,
            group=AWARD_GROUPS[sort],
            effect=describe_award(row),
            barred=explain_barred_award(sort, key, ship.recipient),
        )


def _build_refit_section(profile: ShipProfile) -> Section:
    """Build a field for each refit, priced or barred as it would be beside the others that the ship has."""
    choices, fitted = profile.unit.choices, {refit.key: refit for refit in profile.fitted}
    fields = []
    for key, refit in REFITS.items():
        points, reason = profile.refit_quotes[key]
        field = Field(("refits",), refit["name"], "tick", item=key)
        if key in fitted and key not in choices.get("refits", ()):
            source = "Bought among its options" if fitted[key].bought else "It comes with the torpedo type"
            field = field._replace(taken=1, is_fixed=True, effect=source)
        if points is not None:
            fields.append(field._replace(hint=describe_price(points)))
        else:
            fields.append(field._replace(barred=reason))
    if SPECIAL_TORPEDOES in fitted or choices.get("torpedo_type"):
        fields += [TORPEDO_TYPE, PRICING]
    return Section("Refits", fields, folded=True)


@dataclass(frozen=True)
class _OptionMenu:
    """Builds the option fields of one unit.

    It holds what the unit has taken, and the name by which its entry asks for each option.
    """

    picks: ResolvedOptions
    names: dict[OptionPath, str]

    def build_field(self, offer: OfferedOption, row: OptionRow, fleet_list: str) -> Field:
        is_barred = offer.is_barred_in(fleet_list)
        is_repeatable = row.most != 1
        return Field(
            OPTION_KEYS,
            offer.option.name,
            "times" if is_repeatable else "tick",
            most=row.most or MOST_TIMES,
            item=self.names[offer.path],
            hint=describe_price(row.points, each=is_repeatable),
            group=f"{row.group}: one of" if row.is_exclusive else row.group,
            effect=row.effect,
            taken=self.picks.taken[offer.path],
            barred=f"{fleet_list} does not offer it" if is_barred else "",
            relist=partial(self.relist_option, offer),
        )

    def relist_option(self, offer: OfferedOption, times: int) -> list[str]:
        """List the options with one taken so many times, in the place of any that it excludes."""
        kept = [path for path in self.picks.asked if not _is_displaced(path, offer, times)]
        asked = [*kept, *[offer.path] * times]
        return [*(self.names[path] for path in asked), *self.picks.refused]

    def relist_refused(self, index: int, times: int) -> list[str]:
        """List the options with or without one that could not be taken."""
        refused = [name for at, name in enumerate(self.picks.refused) if times or at != index]
        return [*(self.names[path] for path in self.picks.asked), *refused]


def list_option_fields(unit: Unit[GothicShip | Commander]) -> Iterator[Field]:
    """Yield a field for each option that a unit can take now.

    Those inside another appear once that is taken.
    """
    fit = unit.design.fit
    bought = make_purchases(fit, unit, RejectedValues(unit))
    picks = resolve_options(fit, unit.choices.get("options", ()), bought.fleet_list)
    menu = _OptionMenu(picks, list_unique_names(fit))
    for index, name in enumerate(picks.refused):
        yield Field(OPTION_KEYS, name, "tick", item=name, taken=1, relist=partial(menu.relist_refused, index))
    described = [each for each in describe_offers(unit, bought) if picks.can_reach(each[0].path)]
    # The options that are in no group come first, so that they stand under no other's heading.
    groups = ["", *dict.fromkeys(row.group for _, row in described)]
    for offer, row in sorted(described, key=lambda each: groups.index(each[1].group)):
        yield menu.build_field(offer, row, bought.fleet_list)


def _is_displaced(path: OptionPath, offer: OfferedOption, times: int) -> bool:
    """Tell whether an option is dropped when `offer` is taken so many times.

    What lies within an option goes with it.
    """
    depth = len(offer.path)
    if path[:depth] == offer.path:
        return path == offer.path or not times
    is_in_same_group = len(path) >= depth and path[: depth - 1] == offer.path[:-1]
    return bool(times) and is_in_same_group and offer.parent.is_group and offer.parent.most == 1
