"""The figures of the reference sheet."""

from typing import Any

from generator.model.house import HouseRules
from generator.model.text import figure
from generator.rules.air_strike import interception, strikes
from generator.rules.air_strike.design import MODERN, OLD, Bomb, Gun, Rocket, platforms, weapons
from generator.rules.air_strike.dice import at_most, percent
from generator.rules.air_strike.figures import figures_for
from generator.rules.air_strike.profile import ring_parts
from generator.rules.air_strike.rows import OPPONENTS, Rows, roll_under
from generator.rules.arithmetic import near


def tables(house: HouseRules) -> dict[str, Any]:
    figures = figures_for(house)
    rows, armoury = Rows(figures), dict(weapons().values())
    bombs = {key: weapon for key, weapon in armoury.items() if isinstance(weapon, Bomb)}
    iron = bombs["iron_bomb"]
    return {
        "figures": figures,
        "platforms": platforms(),
        "weapons": armoury,
        "contact": {link: rows.contact(link) for link in figures.contact},
        "finds": percent(at_most(figures.finds_target)),
        "mean_delay": figure(strikes.mean_delay(figures)),
        "bombs": {key: rows.bomb(bomb) for key, bomb in bombs.items()},
        "rings": rows.rings(),
        "ring_parts": ring_parts(rows.rings()),
        "cover": [
            {
                "name": name,
                "save": save,
                "hits": f"{near(10 * strikes.mean_hits(iron, save, figures)) / 10:.1f}",
                "unharmed": percent(strikes.unharmed(iron, save, figures)),
            }
            for name, save in {"In the open": None, **figures.saves}.items()
        ],
        "rockets": [row for w in armoury.values() if isinstance(w, Rocket) for row in rows.rocket(w, True)],
        "guns": [rows.gun(weapon) for weapon in armoury.values() if isinstance(weapon, Gun)],
        "targets": [(platforms()[name], rows.threats(platforms()[name])) for name in figures.targets],
        "escapes": {
            era: [roll_under(interception.escapes(agility, era, figures)) for agility in OPPONENTS]
            for era in (MODERN, OLD)
        },
        "agilities": OPPONENTS,
        "dogfights": {
            agility: [rows.dogfight(agility, other) for other in OPPONENTS] for agility in OPPONENTS
        },
    }
