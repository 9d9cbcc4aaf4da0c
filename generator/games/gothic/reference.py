"""Builds the figures of Gothic's reference sheet."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from generator.games.gothic.damage.crippled import choose_catastrophe_table, list_catastrophe_rows
from generator.games.gothic.damage.criticals import list_table_rows
from generator.games.gothic.model.designs import FACTIONS, NamedRule
from generator.games.gothic.profile import GothicProfile, ShipProfile
from generator.games.gothic.rules.campaign import CAMPAIGN
from generator.games.gothic.rules.gunnery import GUNNERY_COLUMNS, count_gunnery_dice
from generator.games.gothic.rules.play import (
    PHRASEBOOK,
    PLAY,
    describe_repair_roll,
    list_fleet_rules,
    list_phases,
    list_weapon_rules,
    look_up_rules,
)
from generator.games.gothic.rules.refit_prices import ORBITAL_MINES, SPECIAL_TORPEDOES
from generator.games.gothic.rules.tables import (
    REFITS,
    TABLES,
    TORPEDOES,
    list_order_differences,
    list_orders,
    look_up_faction,
)
from generator.model.house import HouseRules, find_ruling
from generator.model.text import humanize, join_with_dots
from generator.rules.profile import Profile
from generator.rules.ruleset import InUse

CATASTROPHES = {"standard": "Ships", "defence": "Defences", "tyranid": "Tyranids"}


class Scope(NamedTuple):
    """What a reference sheet covers: all that the game has, or what a pack's fleets use."""

    factions: Collection[str]
    critical_tables: Collection[str]
    catastrophes: Collection[str]
    # The names of the weapons and the defences, as one text.
    equipment: str
    refits: Collection[str]
    # The keys of the special torpedoes that may be fired.
    torpedo_types: Collection[str]
    has_campaign: bool
    is_everything: bool = False

    def select_factions(self, factions: Iterable[str]) -> list[str]:
        """Keep those of these factions that the sheet covers, in their order."""
        return [faction for faction in factions if faction in self.factions]


EVERYTHING = Scope(
    FACTIONS, TABLES["criticals"], CATASTROPHES, " ".join(PLAY["weapons"]), REFITS, TORPEDOES, True, True
)


def build_reference_tables(house: HouseRules, in_use: InUse = None) -> dict[str, Any]:
    """Build the figures and the sentences that the reference sheet prints."""
    scope = EVERYTHING if in_use is None else _find_scope(in_use)
    return {
        "is_everything": scope.is_everything,
        **_build_play_tables(scope, house),
        **_build_damage_tables(scope),
        **_build_refit_tables(scope),
        **_build_campaign_tables(scope),
    }


def _find_scope(profiles: Sequence[Profile]) -> Scope:
    """Find what some units use."""
    units = [
        each
        for profile in profiles
        for each in (profile, *profile.members)
        if isinstance(each, GothicProfile)
    ]
    ships = [unit for unit in units if isinstance(unit, ShipProfile)]
    refits = [refit for ship in ships for refit in ship.fitted]
    rolled = {refit.rolled_type for refit in refits if refit.key == SPECIAL_TORPEDOES}
    return Scope(
        factions={unit.faction for unit in units},
        critical_tables={ship.critical_table for ship in ships},
        catastrophes={choose_catastrophe_table(ship.faction, ship.type) for ship in ships if ship.hits > 1},
        equipment=" ".join(
            name for ship in ships for name in (ship.band.shields, *(line.name for line in ship.armament))
        ),
        refits={refit.key for refit in refits},
        torpedo_types=[key for key in TORPEDOES if key in rolled or None in rolled],
        has_campaign=any(unit.renown or unit.unit.choices.get("campaign") for unit in units),
    )


def _build_play_tables(scope: Scope, house: HouseRules) -> dict[str, Any]:
    """Build what a turn needs, and what differs for the fleets and their weapons."""
    firepowers = range(1, TABLES["gunnery"]["largest"] + 1)
    dice_by_column = zip(*map(count_gunnery_dice, firepowers), strict=True)
    columns = zip(GUNNERY_COLUMNS.items(), dice_by_column, strict=True)
    fleet_rules = list_fleet_rules(scope.factions)
    for faction in scope.select_factions(FACTIONS):
        differences = list_order_differences(list_orders(faction=faction))
        fleet_rules += [NamedRule(f"{FACTIONS[faction]}, {rule.name}", rule.text) for rule in differences]
    gaps = [topic for topic, faction in PLAY["gaps"].items() if not faction or faction in scope.factions]
    return {
        "phases": list_phases(),
        "play": dict(zip(PLAY["rules"], look_up_rules(*PLAY["rules"], line="row"), strict=True)),
        "boarding_bonuses": PLAY["boarding_bonuses"],
        "boarding_criticals": PLAY["boarding_criticals"],
        "firepowers": list(firepowers),
        "gunnery": [{"letter": letter, **column, "dice": dice} for (letter, column), dice in columns],
        "orders": list_orders(),
        "leadership": _list_leadership_rows(scope),
        "fixed_leadership": TABLES["fixed_leadership"],
        "weapons": {rule.name.rstrip(":"): rule.text for rule in list_weapon_rules(scope.equipment)},
        "fleet_rules": fleet_rules,
        "craft": _build_craft_rows(scope),
        "gaps": [topic for topic in gaps if not find_ruling(house.rulings, topic)],
    }


def _list_leadership_rows(scope: Scope) -> dict[str, list[int]]:
    """List the rows of the Leadership table on which the fleets roll."""
    rolls = [look_up_faction(faction).leadership for faction in scope.factions]
    return {
        name: row
        for name, row in TABLES["leadership"].items()
        if row in rolls or ("chaos" in scope.factions and "Chaos" in name)
    }


def _build_damage_tables(scope: Scope) -> dict[str, Any]:
    tables = {key: table for key, table in TABLES["criticals"].items() if key in scope.critical_tables}
    return {
        "speed_loss": TABLES["crippled"]["speed_loss"],
        "victory": TABLES["victory"],
        "repair": describe_repair_roll(look_up_faction("standard").repair_on),
        "criticals": [
            table | {"rows": list_table_rows(key)} for key, table in tables.items() if table["rows"]
        ],
        "catastrophes": {
            name: list_catastrophe_rows(key, "H", "H/2")
            for key, name in CATASTROPHES.items()
            if key in scope.catastrophes
        },
    }


def _build_refit_tables(scope: Scope) -> dict[str, Any]:
    eldar, torpedoes = look_up_faction("eldar"), REFITS[SPECIAL_TORPEDOES]
    numbered = enumerate(TORPEDOES.items(), 1)
    return {
        "refits": REFITS,
        "fitted": list(scope.refits),
        "mine_hazard": PHRASEBOOK.word_phrase("mine_hazard", danger=REFITS[ORBITAL_MINES]["danger"]),
        "torpedoes": list(map(_add_hazard, TORPEDOES.values())),
        "torpedo_rolls": [roll for roll, (key, _) in numbered if key in scope.torpedo_types],
        "eldar_torpedoes": {
            key: torpedoes[key] * eldar.torpedo_multiple for key in ("light", "heavy", "campaign_percent")
        },
        "bomber_rate": look_up_faction("standard").bomber_rate,
        "superior_bomber_rate": eldar.bomber_rate,
    }


def _add_hazard(torpedo: dict[str, Any]) -> dict[str, Any]:
    """Add to a type of torpedo the rule for its exploding in the tubes, if it can."""
    if "danger" not in torpedo:
        return torpedo
    return torpedo | {"hazard": PHRASEBOOK.word_phrase("torpedo_hazard", danger=torpedo["danger"])}


def _build_campaign_tables(scope: Scope) -> dict[str, Any]:
    bands = CAMPAIGN["bands"]
    earning = [faction for faction in scope.factions if faction not in CAMPAIGN["barred"]]
    return {
        "has_campaign": scope.has_campaign,
        "campaign": CAMPAIGN,
        "by_renown": _build_renown_rows(scope),
        "awards": {fleets: _build_award_rows(fleets) for fleets in CAMPAIGN["refits"]},
        "award_tables": {"eldar" if each in CAMPAIGN["eldar_tables"] else "standard" for each in earning},
        "renown_bands": [*(f"{low}–{high - 1}" for low, high in pairwise(bands)), f"{bands[-1]}+"],
    }


def _build_renown_rows(scope: Scope) -> dict[str, list[Any]]:
    """Build a row for appeals, for each faction's commanders, and for each sort of system."""
    rows = {"Appeals after each battle": CAMPAIGN["appeals"]}
    for faction in scope.select_factions(CAMPAIGN["ranks"]):
        rank = CAMPAIGN["ranks"][faction]
        leaderships = rank.get("leadership", [""] * len(rank["rerolls"]))
        figures = zip(leaderships, rank["rerolls"], strict=True)
        rows[f"{FACTIONS[faction]}: Ld / re-rolls"] = [f"{ld or '–'} / {rerolls}" for ld, rerolls in figures]
    systems: dict[tuple[Any, ...], list[str]] = {}
    for name, points in CAMPAIGN["repair_points"].items():
        systems.setdefault(tuple(points), []).append(humanize(name))
    labels = {points: f"Repair points per system: {', '.join(names)}" for points, names in systems.items()}
    return rows | {label: list(points) for points, label in labels.items()}


def _build_award_rows(fleets: str) -> list[list[tuple[str, str]]]:
    """Build a row for each roll of a D6, with its three refits and its skill."""
    awards = [*CAMPAIGN["refits"][fleets].values(), *CAMPAIGN["crew_skills"][fleets].values()]
    return [
        [(award["name"], _describe_award_for_all(award)) for award in awards[roll::6]] for roll in range(6)
    ]


def _describe_award_for_all(award: dict[str, Any]) -> str:
    """Word an award's rule, with what differs for some factions and ships."""
    others = [f"{FACTIONS[faction]} roll for another instead." for faction in award.get("not_for", ())]
    if "dark_eldar" in award:
        others.append(f"Dark Eldar: {award['dark_eldar']['rule']}")
    if "needs" in award:
        others.append(f"If it has no {award['needs']}, roll for another instead.")
    return " ".join([award["rule"], *others])


def _build_craft_rows(scope: Scope) -> dict[str, str]:
    """Build the table of attack craft. Factions that fly the same craft share a row."""
    fleets: dict[str, list[str]] = {}
    for key in scope.select_factions(FACTIONS):
        if craft := join_with_dots(f"{kind} {speed}" for kind, speed in look_up_faction(key).craft.items()):
            fleets.setdefault(craft, []).append(FACTIONS[key])
    return {", ".join(names): craft for craft, names in fleets.items()}
