"""Rebuild the Override weapon profiles from a table of DFA's figures, joined to our equipment table.

uv run tools/build_profiles.py ../shared/data/override-weapon-profiles.csv
"""

import csv
import sys
from pathlib import Path

from generator.games.battletech.model import equipment
from generator.model.resources import bundled

RANGES = ("pb", "short", "medium", "long", "extreme")
VARIABLE = ("near_damage", "mid_damage", "far_damage")
TRAITS = ("cluster", "rapid_fire", "anti_infantry", "one_shot")
COPIED = ("name", "card_name", "missile_base", "missile_dice", "missile_load", "cluster_base", "heat_damage")
AIDS = {"Artemis IV": "artemis_iv", "Artemis V": "artemis_v", "Apollo": "apollo"}


def items_of(row: dict[str, str]) -> list[equipment.Item]:
    clan = row["tech"] == "Clan"
    names = row["file_names"].split(";")
    found = (equipment.find(name) or equipment.find(("Clan " if clan else "IS ") + name) for name in names)
    return [item for item in found if item]


def launcher(weapon: equipment.Weapon) -> tuple[object, ...]:
    clan = weapon.id.upper().startswith("CL") or weapon.tech == "Clan"
    return weapon.ammo_type, weapon.rack_size, "battle_armor" in weapon.flags, clan


def profile(row: dict[str, str], one_shots: list[equipment.Weapon]) -> dict[str, str]:
    items = items_of(row)
    # A one-shot launcher without a profile takes that of the ordinary one.
    launchers = {launcher(item) for item in items if isinstance(item, equipment.Weapon)}
    items += [weapon for weapon in one_shots if launcher(weapon) in launchers]
    aids = [AIDS[aid] for aid in row["fire_control"].split(";") if aid]
    variable = [row[column] or "0" for column in VARIABLE] if any(map(row.get, VARIABLE)) else []
    return {
        **{column: row[column] for column in COPIED},
        "clan": "yes" if row["tech"] == "Clan" else "",
        "damage": row["tw_damage"],
        "heat": row["tw_heat"],
        "ranges": " ".join(row[bracket] or "-" for bracket in RANGES),
        "variable": " ".join(variable),
        "traits": " ".join([*filter(row.get, TRAITS), *(["physical"] if row["class"] == "physical" else [])]),
        "aids": " ".join([*filter(row.get, ["targeting_computer"]), *aids]),
        "family": row["family"],
        "ammo": row["ammo"],
        "tons_per_damage": row["tons_per_damage"],
        "items": "|".join(sorted({item.id for item in items})),
    }


def main(source: Path) -> None:
    with source.open(encoding="utf-8") as lines:
        rows = list(csv.DictReader(lines))
    joined = {item for row in rows for item in items_of(row)}
    weapons = [item for item in equipment.list_all_items() if isinstance(item, equipment.Weapon)]
    one_shots = [w for w in weapons if w not in joined and w.id.rstrip(")").endswith("OS") and w.ammo_type]
    profiles = [profile(row, one_shots) for row in rows]
    target = bundled("generator.games.battletech.common") / "weapon_profiles.csv"
    with target.open("w", encoding="utf-8") as out:
        writer = csv.DictWriter(out, list(profiles[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(sorted(profiles, key=lambda row: (row["name"], row["card_name"])))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
