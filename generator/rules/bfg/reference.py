"""The figures of the reference sheet."""

from itertools import pairwise
from typing import Any

from generator.model.gothic import FACTIONS
from generator.model.house import HouseRules
from generator.model.text import join_with_dots
from generator.rules.bfg.campaign import CAMPAIGN
from generator.rules.bfg.crippled import catastrophe_rows
from generator.rules.bfg.criticals import table_rows
from generator.rules.bfg.tables import (
    GUNNERY_COLUMNS,
    REFITS,
    TABLES,
    TORPEDOES,
    faction_rules,
    gunnery_dice,
    list_orders,
)


def reference_tables(house: HouseRules) -> dict[str, Any]:
    """Give the figures that the reference sheet prints."""
    firepowers = range(1, TABLES["gunnery"]["largest"] + 1)
    columns = zip(GUNNERY_COLUMNS.items(), zip(*map(gunnery_dice, firepowers), strict=True), strict=True)
    eldar, torpedoes = faction_rules("eldar"), REFITS["special_torpedoes"]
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
        "criticals": [t | {"rows": table_rows(key)} for key, t in TABLES["criticals"].items() if t["rows"]],
        "catastrophes": {
            name: catastrophe_rows(key, "H", "H/2")
            for key, name in (("standard", "Ships"), ("defence", "Defences"), ("tyranid", "Tyranids"))
        },
        "craft": _craft(),
        "refits": REFITS,
        "campaign": CAMPAIGN,
        "renown_bands": [*(f"{low}–{high - 1}" for low, high in pairwise(bands)), f"{bands[-1]}+"],
        "torpedoes": list(TORPEDOES.values()),
        "eldar_torpedoes": {
            key: torpedoes[key] * eldar.torpedo_multiple for key in ("light", "heavy", "campaign_percent")
        },
        "bomber_rate": faction_rules("standard").bomber_rate,
        "superior_bomber_rate": eldar.bomber_rate,
    }


def _craft() -> dict[str, str]:
    """Fleets that fly the same craft share a row."""
    fleets: dict[str, list[str]] = {}
    for key, name in FACTIONS.items():
        if craft := join_with_dots(f"{kind} {speed}" for kind, speed in faction_rules(key).craft.items()):
            fleets.setdefault(craft, []).append(name)
    return {", ".join(names): craft for craft, names in fleets.items()}
