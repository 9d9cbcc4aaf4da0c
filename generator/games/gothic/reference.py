"""Builds the figures of Gothic's reference sheet."""

from itertools import pairwise
from typing import Any

from generator.games.gothic.damage.crippled import list_catastrophe_rows
from generator.games.gothic.damage.criticals import list_table_rows
from generator.games.gothic.model.designs import FACTIONS
from generator.games.gothic.rules.campaign import CAMPAIGN
from generator.games.gothic.rules.gunnery import GUNNERY_COLUMNS, count_gunnery_dice
from generator.games.gothic.rules.tables import REFITS, TABLES, TORPEDOES, list_orders, look_up_faction
from generator.model.house import HouseRules
from generator.model.text import humanize, join_with_dots
from generator.rules.ruleset import InUse


def build_reference_tables(house: HouseRules, in_use: InUse = None) -> dict[str, Any]:
    """Build the figures that the reference sheet prints."""
    firepowers = range(1, TABLES["gunnery"]["largest"] + 1)
    columns = zip(
        GUNNERY_COLUMNS.items(), zip(*map(count_gunnery_dice, firepowers), strict=True), strict=True
    )
    eldar, torpedoes = look_up_faction("eldar"), REFITS["special_torpedoes"]
    bands = CAMPAIGN["bands"]
    return {
        "firepowers": list(firepowers),
        "gunnery": [{"letter": letter, **column, "dice": dice} for (letter, column), dice in columns],
        "orders": list_orders(),
        "leadership": TABLES["leadership"],
        "fixed_leadership": TABLES["fixed_leadership"],
        "weapons": dict(TABLES["notations"].values()),
        "speed_loss": TABLES["crippled"]["speed_loss"],
        "victory": TABLES["victory"],
        "criticals": [
            t | {"rows": list_table_rows(key)} for key, t in TABLES["criticals"].items() if t["rows"]
        ],
        "catastrophes": {
            name: list_catastrophe_rows(key, "H", "H/2")
            for key, name in (("standard", "Ships"), ("defence", "Defences"), ("tyranid", "Tyranids"))
        },
        "craft": _build_craft_rows(),
        "refits": REFITS,
        "campaign": CAMPAIGN,
        "by_renown": _build_renown_rows(),
        "awards": {fleets: _build_award_rows(fleets) for fleets in CAMPAIGN["refits"]},
        "renown_bands": [*(f"{low}–{high - 1}" for low, high in pairwise(bands)), f"{bands[-1]}+"],
        "torpedoes": list(TORPEDOES.values()),
        "eldar_torpedoes": {
            key: torpedoes[key] * eldar.torpedo_multiple for key in ("light", "heavy", "campaign_percent")
        },
        "bomber_rate": look_up_faction("standard").bomber_rate,
        "superior_bomber_rate": eldar.bomber_rate,
    }


def _build_renown_rows() -> dict[str, list[Any]]:
    """Build a row for appeals, for each faction's commanders, and for each sort of system."""
    rows = {"Appeals": CAMPAIGN["appeals"]}
    for faction, rank in CAMPAIGN["ranks"].items():
        leaderships = rank.get("leadership", [""] * len(rank["rerolls"]))
        figures = zip(leaderships, rank["rerolls"], strict=True)
        rows[f"{FACTIONS[faction]}: Ld / re-rolls"] = [f"{ld or '–'} / {rerolls}" for ld, rerolls in figures]
    systems: dict[tuple[Any, ...], list[str]] = {}
    for name, points in CAMPAIGN["repair_points"].items():
        systems.setdefault(tuple(points), []).append(humanize(name))
    return rows | {f"Repair points: {', '.join(names)}": list(points) for points, names in systems.items()}


def _build_award_rows(fleets: str) -> list[list[tuple[str, str]]]:
    """Build a row for each roll of a D6, with its three refits and its skill."""
    awards = [*CAMPAIGN["refits"][fleets].values(), *CAMPAIGN["crew_skills"][fleets].values()]
    return [
        [(award["name"], _describe_award_for_all(award)) for award in awards[roll::6]] for roll in range(6)
    ]


def _describe_award_for_all(award: dict[str, Any]) -> str:
    """Word an award's rule, with what differs for some factions and ships."""
    others = [f"{FACTIONS[faction]} roll again." for faction in award.get("not_for", ())]
    if "dark_eldar" in award:
        others.append(f"Dark Eldar: {award['dark_eldar']['rule']}")
    if "needs" in award:
        others.append(f"Roll again without {award['needs']}.")
    return " ".join([award["rule"], *others])


def _build_craft_rows() -> dict[str, str]:
    """Build the table of attack craft. Factions that fly the same craft share a row."""
    fleets: dict[str, list[str]] = {}
    for key, name in FACTIONS.items():
        if craft := join_with_dots(f"{kind} {speed}" for kind, speed in look_up_faction(key).craft.items()):
            fleets.setdefault(craft, []).append(name)
    return {", ".join(names): craft for craft, names in fleets.items()}
