"""Words the rules that a loadout card prints, from the figures that they quote."""

from collections.abc import Collection
from fractions import Fraction

from generator.games.battletech.missiles.attack import compute_decoy_chance, compute_heat_seeker_modifier
from generator.games.battletech.missiles.figures import EXTREME, LONG, Figures, load_figures
from generator.games.battletech.missiles.profile import RuleText
from generator.games.battletech.missiles.scales import CardScale
from generator.games.battletech.model.stores import BOOK_STORES, BookStore
from generator.model.house import NO_HOUSE_RULES
from generator.model.text import pluralize
from generator.rules.arithmetic import format_percent

GROUND_STRIKE = "Ground strike:"


def describe_capital_damage(pips: int, scale: CardScale) -> str:
    """Word what so many standard pips cross off a capital target: "2 pips and 7 carry"."""
    whole, carry = divmod(pips, scale.capital_point)
    parts = [pluralize(whole, "pip")] if whole else []
    if carry:
        parts.append(f"{carry} carry")
    return " and ".join(parts)


def count_damaged_torpedo_pips(figures: Figures, scale: CardScale) -> int:
    """Give the damage of a torpedo that point defense has hit once."""
    return scale.convert_damage(
        Fraction(figures.missiles["torpedo"].damage, figures.torpedo["damaged_divisor"])
    )


def describe_restrictions(figures: Figures, scale: CardScale) -> dict[str, str]:
    """Word the special rules of each store."""
    seeker, torpedo, missiles = figures.heat_seeker, figures.torpedo, figures.missiles
    heat, image, friend = (missiles[key] for key in ("heat_seeking", "image_recognition", "friend_or_foe"))
    engines = compute_heat_seeker_modifier(figures, engine_hits=seeker["engine_hits"])
    hot = compute_heat_seeker_modifier(figures, mech_heat=seeker["hot_mech_heat"])
    hot_mech = f"; −{-hot} at a ’Mech on heat {scale.convert_heat(seeker['hot_mech_heat'])} or more"
    return {
        "dumb_fire": "May be fired along with other weapons. Ignores chaff."
        + (" May strike buildings." if scale.on_ground else ""),
        "heat_seeking": f"Target’s rear only. A further −{-engines} per {seeker['engine_hits']} engine hits "
        f"on it{hot_mech if scale.on_ground else ''}. Chaff works on {heat.chaff}+.",
        "image_recognition": f"Chaff works on {image.chaff}+.",
        "harm": "A ship is armed if the facing hit has a working weapon. A hit also destroys a random bay "
        "or weapon there. Ignores chaff."
        + (" Strikes only emplacements and landed DropShips." if scale.on_ground else ""),
        "friend_or_foe": "Goes for the nearest enemy, or friend with sensor damage, in any arc, seen or not. "
        f"Only the target’s modifiers apply. No opposed roll. Chaff works on {friend.chaff}+.",
        "torpedo": f"Targets of {torpedo['least_tons']} t or more. No opposed roll. "
        f"One extra critical check. Point defense: 1 hit gives +{torpedo['damaged_to_hit']} and damage "
        f"{count_damaged_torpedo_pips(figures, scale)}, {missiles['torpedo'].hits_to_destroy} destroy it. "
        "Ignores chaff.",
        "chaff_pod": "Against one attack from the side or rear. Heat-seeking, friend-or-foe or a guided "
        f"salvo fails on {heat.chaff}+ ({format_percent(compute_decoy_chance(heat, 1))}%); "
        f"image-recognition on {image.chaff}+ ({format_percent(compute_decoy_chance(image, 1))}%).",
        **{key: describe_book_store(store, scale) for key, store in BOOK_STORES.items()},
    }


def describe_book_store(store: BookStore, scale: CardScale) -> str:
    """Word what a hit with a bomb, or with another store of the main game, does."""
    if not store.damage:
        return store.effect
    first, *rings = map(scale.convert_damage, store.damage)
    damage = f"{first} capital damage" if store.scale == "capital" else f"{first} damage"
    if not rings:
        return f"Deal {damage} per hit."
    further = ", ".join(f"{each} at {pluralize(n, 'hex', 'hexes')}" for n, each in enumerate(rings, 1))
    return f"Deal {damage} in the hex hit, {further}."


def describe_load(load: int, capacity: int) -> str:
    """Word a craft's load against its limit, and the thrust that a load costs."""
    step = load_figures(NO_HOUSE_RULES).load_per_thrust
    return f"You carry {load} of at most {capacity}. Lose 1 safe thrust per {step} load carried, rounded up."


def describe_sequence(stores: Collection[str], figures: Figures) -> tuple[RuleText, ...]:
    """Word the steps of an attack with these stores. There are none without a missile."""
    missiles = [missile for key, missile in figures.missiles.items() if key in stores]
    if not missiles:
        return ()
    is_opposed = any(missile.opposed for missile in missiles)
    return (
        RuleText("Declare", "any number as movement ends: front arc, in sight, and no other fire."),
        RuleText("Defenses:", f"each point defense system hits on {figures.point_defense}+; then chaff."),
        *(_describe_opposed_roll(figures) if is_opposed else [RuleText("Evading", "is no help.")]),
        RuleText("Attack:", "2d6 each, with the usual modifiers."),
        RuleText(
            GROUND_STRIKE,
            "the Strike column and the strike’s modifiers. No opposed roll. Not at infantry or battle armor.",
        ),
    )


def _describe_opposed_roll(figures: Figures) -> list[RuleText]:
    less = "Piloting and control penalties" if figures.by_margins else "control penalties"
    opposed = figures.opposed
    return [
        RuleText(
            "Opposed roll:",
            f"both roll 2d6 less {less}; DropShip −{-opposed['dropship']}, WarShip −{-opposed['warship']}. "
            "Add the target’s result to the number and take off yours. None against a JumpShip or station.",
        ),
        RuleText("Evading:", f"the target gives up its fire for +{opposed['evading']} on that roll."),
    ]


def describe_readings(stores: Collection[str], figures: Figures) -> tuple[str, ...]:
    """Word each of our readings of an unclear rule that changes the numbers of these stores."""
    missiles = [missile for key, missile in figures.missiles.items() if key in stores]
    slowing = "even without bombs" if figures.missiles_alone_slow else "only while bombs are aboard"
    long_from = figures.missiles["dumb_fire"].bands[LONG].first
    published = figures.published["dumb_fire_long_from"]
    piloting = "counts" if figures.by_margins else "ignores"
    reach_extreme = {"dumb_fire", "heat_seeking", "harm"}.intersection(stores)
    applies = {
        f"missile slots cost thrust {slowing}": any(figures.stores[key].slots for key in stores),
        f"the opposed roll {piloting} Piloting": any(missile.opposed for missile in missiles),
        f"extreme range is +{figures.range_modifiers[EXTREME]}": bool(reach_extreme),
        f"dumb-fire long range starts at {long_from} (source: {published})": "dumb_fire" in stores,
    }
    return tuple(text for text, does_apply in applies.items() if does_apply)
