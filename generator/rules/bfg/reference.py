"""The figures of the reference sheet."""

from typing import Any

from generator.model.gothic import FACTIONS
from generator.model.house import HouseRules
from generator.rules.bfg.damage import critical_rows
from generator.rules.bfg.tables import (
    GUNNERY_COLUMNS,
    REFITS,
    TABLES,
    TORPEDOES,
    faction,
    gunnery_dice,
    orders,
)


def tables(house: HouseRules) -> dict[str, Any]:
    firepowers = range(1, TABLES["gunnery"]["largest"] + 1)
    columns = zip(GUNNERY_COLUMNS.items(), zip(*map(gunnery_dice, firepowers), strict=True), strict=True)
    eldar, torpedoes = faction("eldar"), REFITS["special_torpedoes"]
    return {
        "firepowers": list(firepowers),
        "gunnery": [{"letter": letter, **column, "dice": dice} for (letter, column), dice in columns],
        "orders": orders(),
        "leadership": TABLES["leadership"],
        "weapons": dict(TABLES["notations"].values()),
        "speed_loss": TABLES["crippled_speed_loss"],
        "victory": TABLES["victory"],
        "criticals": [table | {"rows": critical_rows(key)} for key, table in TABLES["criticals"].items()],
        "catastrophes": {
            name: [
                (roll, result.format(whole="H", half="H/2")) for roll, result in TABLES["catastrophes"][key]
            ]
            for key, name in (("standard", "Ships"), ("tyranid", "Tyranids"))
        },
        "craft": {name: craft for key, name in FACTIONS.items() if (craft := faction(key).craft)},
        "refits": REFITS,
        "torpedoes": list(TORPEDOES.values()),
        "eldar_torpedoes": {
            key: torpedoes[key] * eldar.torpedo_multiple for key in ("light", "heavy", "campaign_percent")
        },
        "bomber_rate": faction("standard").bomber_rate,
        "superior_bomber_rate": eldar.bomber_rate,
    }
