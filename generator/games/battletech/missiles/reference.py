"""The figures of the reference sheet."""

from typing import Any, NamedTuple

from generator.games.battletech.missiles import attack, wording
from generator.games.battletech.missiles.attack import compute_heat_seeker_modifier, compute_target_number
from generator.games.battletech.missiles.convert import convert_launch_heat
from generator.games.battletech.missiles.figures import EXTREME, LONG, Figures, Missile, load_figures
from generator.games.battletech.missiles.profile import LoadoutProfile
from generator.games.battletech.missiles.scales import find_card_scale
from generator.model.house import HouseRules
from generator.rules.arithmetic import ceil_div, format_decimal, format_percent
from generator.rules.calculation_log import CalculationLog
from generator.rules.ruleset import InUse

DEFENSES = (1, 2, 3, 4)
EXAMPLE_GUNNERY = 4
EXAMPLE_ROLLS = ((6, 8), (3, 3))


class ExampleShot(NamedTuple):
    """The attack of one worked example on the sheet."""

    store: str
    hexes: int
    says: str
    target: str = ""
    systems: int = 0
    pods: int = 0
    evading: bool = False


EXAMPLES = (
    ExampleShot("dumb_fire", 10, "a fighter"),
    ExampleShot("heat_seeking", 4, "a fighter"),
    ExampleShot("image_recognition", 12, "a fighter, evading", evading=True),
    ExampleShot("image_recognition", 12, "a fighter, one pod", pods=1),
    ExampleShot("friend_or_foe", 9, "one pod, one system", systems=1, pods=1),
    ExampleShot("torpedo", 8, "a DropShip with one system", "DropShip", systems=1),
)


def reference_tables(house: HouseRules, in_use: InUse = None) -> dict[str, Any]:
    """Give the figures that the reference sheet prints. Plain bombs need no such sheet."""
    if in_use is not None and all(loadout.keys_on_host for loadout in in_use):
        return {}
    figures = load_figures(house)
    missiles, scale = figures.missiles, find_card_scale(house)
    pips = {key: scale.convert_damage(missile.damage) for key, missile in missiles.items()}
    damaged_pips = wording.count_damaged_torpedo_pips(figures, scale)
    return {
        "figures": figures,
        "missiles": missiles,
        "override_damage": pips,
        "capital_pips": {key: wording.describe_capital_damage(count, scale) for key, count in pips.items()},
        "override_heat": convert_launch_heat(figures, scale, CalculationLog()),
        "hot_mech_heat": scale.convert_heat(figures.heat_seeker["hot_mech_heat"]),
        "damaged_torpedo_pips": (damaged_pips, wording.describe_capital_damage(damaged_pips, scale)),
        "modifiers": {key: _list_band_modifiers(missile) for key, missile in missiles.items()},
        "own_modifiers": {key: _list_own_modifiers(missile) for key, missile in missiles.items()},
        "dumb_fire_long": missiles["dumb_fire"].bands[LONG],
        "extreme_range": figures.range_modifiers[EXTREME],
        "odds_heads": attack.TABLED_NUMBERS,
        "odds": list(attack.build_odds_rows(figures, decimals=1).values()),
        "opposed_examples": [(*rolls, attack.compute_opposed_modifier(*rolls)) for rolls in EXAMPLE_ROLLS],
        "examples": [_work_out_example(shot, figures, pips[shot.store]) for shot in EXAMPLES],
        "example_gunnery": EXAMPLE_GUNNERY,
        "engine_hits": compute_heat_seeker_modifier(figures, engine_hits=figures.heat_seeker["engine_hits"]),
        "damaged_torpedo": [
            ceil_div(damage, figures.torpedo["damaged_divisor"])
            for damage in (missiles["torpedo"].damage, missiles["torpedo"].capital)
        ],
        "torpedo_carriers": {
            kind: tons * figures.stores["torpedo"].slots for kind, tons in figures.tons_per_slot.items()
        },
        **_tabulate_defenses(figures),
        **_word_rules(figures, house, in_use),
    }


def _word_rules(figures: Figures, house: HouseRules, in_use: InUse) -> dict[str, Any]:
    """Give the stores that these loadouts use, or all of them, with their rules in the cards' own words."""
    loadouts = [each for each in in_use or () if isinstance(each, LoadoutProfile) and not each.is_bombs_only]
    carried = {row.store for loadout in loadouts for row in loadout.carried}
    used = [key for key in figures.stores if key in carried or in_use is None]
    scale = find_card_scale(house, in_space=bool(loadouts) and all(each.tmm is None for each in loadouts))
    return {
        "is_whole": in_use is None,
        "used": used,
        "on_ground": scale.on_ground,
        "damage": {key: scale.convert_damage(missile.damage) for key, missile in figures.missiles.items()},
        "sequence": wording.describe_sequence(used, figures, scale.on_ground),
        "restrictions": wording.describe_restrictions(figures, scale),
        "load_limit": wording.describe_load_limit(),
        "target_labels": wording.TARGET_LABELS,
        "footnote": wording.FOOTNOTE,
    }


def _list_band_modifiers(missile: Missile) -> dict[str, list[int]]:
    """Give what each band adds to Gunnery, for each sort of target."""
    modifiers = {}
    for target in missile.targets:
        modifiers[target] = [compute_target_number(missile, band, 0, target) for band in missile.bands]
    return modifiers


def _list_own_modifiers(missile: Missile) -> dict[str, int]:
    """Give a missile's own modifier against each sort of target, without that for range."""
    return {target: missile.to_hit + modifier for target, modifier in missile.targets.items()}


def _work_out_example(shot: ExampleShot, figures: Figures, pips: int) -> dict[str, Any]:
    missile = figures.missiles[shot.store]
    band = next(band for band in missile.bands if band.first <= shot.hexes <= band.last)
    number = compute_target_number(missile, band, EXAMPLE_GUNNERY, shot.target)
    dodge = figures.opposed["evading"] if shot.evading else 0
    outcome = attack.compute_attack_outcome(
        missile, number, figures, systems=shot.systems, pods=shot.pods, dodge=dodge
    )
    return {
        "name": figures.stores[shot.store].name,
        "shot": shot,
        "number": number,
        "hit": format_percent(outcome.hit, 1),
        "mean_damage": format_decimal(outcome.mean_damage, 1),
        "mean_pips": format_decimal(outcome.mean_damage * pips / missile.damage, 1),
    }


def _tabulate_defenses(figures: Figures) -> dict[str, Any]:
    """Give the chances that each number of point defense systems, or of chaff pods, stops a missile."""
    missiles, shot_down, decoyed = figures.missiles, {}, {}
    for key in ("dumb_fire", "torpedo"):
        chances = [attack.compute_shot_down_chance(missiles[key], systems, figures) for systems in DEFENSES]
        shot_down[key] = [format_percent(chance, 1) for chance in chances]
    for key in ("heat_seeking", "image_recognition"):
        decoyed[key] = [
            format_percent(attack.compute_decoy_chance(missiles[key], pods), 1) for pods in DEFENSES
        ]
    return {"defenses": DEFENSES, "shot_down": shot_down, "decoyed": decoyed}
