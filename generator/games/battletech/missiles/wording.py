"""Words the rules that a loadout card prints, from the figures that they quote."""

from collections.abc import Collection
from fractions import Fraction

from generator.games.battletech.missiles.attack import compute_heat_seeker_modifier
from generator.games.battletech.missiles.figures import EXTREME, LONG, Figures, load_figures
from generator.games.battletech.missiles.profile import RuleText
from generator.games.battletech.missiles.scales import CardScale
from generator.games.battletech.model.stores import BOOK_STORES, BookStore
from generator.model.house import NO_HOUSE_RULES
from generator.model.text import pluralize

GROUND_STRIKE = "Ground target:"
TARGET_LABELS = {
    "larger ship": "Capital ship",
    "armed ship": "Armed ship",
    "unarmed": "Unarmed ship",
    "fighter": "Fighter, Small Craft",
}
FOOTNOTE = "‡ Our interpretation. A house rule can change it."


def describe_capital_damage(pips: int, scale: CardScale) -> str:
    """Word what so much standard damage crosses off a capital target: "2 circles and 7 carry boxes"."""
    whole, carry = divmod(pips, scale.capital_point)
    parts = [pluralize(whole, "circle")] if whole else []
    if carry:
        parts.append(pluralize(carry, "carry box", "carry boxes"))
    return " and ".join(parts)


def count_damaged_torpedo_pips(figures: Figures, scale: CardScale) -> int:
    """Give the damage of a torpedo that point defense has hit once."""
    return scale.convert_damage(
        Fraction(figures.missiles["torpedo"].damage, figures.torpedo["damaged_divisor"])
    )


def describe_restrictions(figures: Figures, scale: CardScale) -> dict[str, str]:
    """Word the special rules of each store. Those for ground targets are left out in space."""
    seeker, torpedo, missiles = figures.heat_seeker, figures.torpedo, figures.missiles
    engines = -compute_heat_seeker_modifier(figures, engine_hits=seeker["engine_hits"])
    hot = -compute_heat_seeker_modifier(figures, mech_heat=seeker["hot_mech_heat"])
    own = {
        "dumb_fire": "You may fire other weapons in the same turn.",
        "heat_seeking": "Fire only at a target’s rear. "
        f"Subtract {engines} from the number needed per {seeker['engine_hits']} engine hits on the target.",
        "harm": "A ship counts as armed if the side you attack has a working weapon. "
        "A hit also destroys one random bay or weapon there.",
        "friend_or_foe": "It attacks the nearest enemy in any direction, even unseen. "
        "A friend with sensor damage counts as an enemy. Add only the target’s modifiers.",
        "torpedo": f"Fire only at targets of {torpedo['least_tons']} tons or more. "
        "On a hit, make one extra critical check. If point defense hits it once, "
        f"add {torpedo['damaged_to_hit']} to the number needed, "
        f"and deal only {count_damaged_torpedo_pips(figures, scale)} damage.",
    }
    on_ground = {
        "dumb_fire": "You may aim it at buildings.",
        "heat_seeking": f"Subtract {hot} against a ’Mech at heat "
        f"{scale.convert_heat(seeker['hot_mech_heat'])} or more.",
        "harm": "On the ground, aim only at gun emplacements and landed DropShips.",
    }
    restrictions = {key: describe_book_store(store, scale) for key, store in BOOK_STORES.items()}
    for key, missile in missiles.items():
        sentences = (
            own.get(key),
            scale.on_ground and on_ground.get(key),
            not missile.opposed and "Skip the opposed roll.",
            f"Chaff stops it on {missile.chaff}+." if missile.chaff else "Chaff cannot stop it.",
        )
        restrictions[key] = " ".join(sentence for sentence in sentences if sentence)
    restrictions["chaff_pod"] = (
        "Drop pods when a missile attacks your side or rear. Roll 2d6 per pod. "
        f"{missiles['heat_seeking'].chaff}+ stops that missile if it is heat-seeking, friend-or-foe, or a "
        f"Streak, ATM, Artemis or Narc salvo. "
        f"An image-recognition missile takes {missiles['image_recognition'].chaff}+."
    )
    return restrictions


def describe_book_store(store: BookStore, scale: CardScale) -> str:
    """Word what a hit with a bomb, or with another store of the main game, does."""
    if not store.damage:
        return store.effect
    first, *rings = map(scale.convert_damage, store.damage)
    damage = f"{first} capital damage" if store.scale == "capital" else f"{first} damage"
    if not rings:
        return f"Deal {damage} per hit."
    further = ", ".join(f"{each} at {pluralize(n, 'hex', 'hexes')}" for n, each in enumerate(rings, 1))
    return f"Deal {damage} in the hex hit, and {further} from it."


def describe_load(load: int, capacity: int) -> str:
    """Word a craft's load against its limit, and the thrust that a load costs."""
    return f"You carry {load} of at most {capacity}. {_describe_thrust_loss()}"


def describe_load_limit() -> str:
    """Word the most that any fighter may carry, and the thrust that a load costs."""
    tons = load_figures(NO_HOUSE_RULES).tons_per_bomb
    return f"A fighter carries at most 1 load per full {tons} tons of its weight. {_describe_thrust_loss()}"


def _describe_thrust_loss() -> str:
    return f"Lose 1 safe thrust per {load_figures(NO_HOUSE_RULES).load_per_thrust} load, rounded up."


def describe_launch(heat: int | None) -> str:
    """Word how to record a launch, with its heat on a craft that tracks heat."""
    return "Cross off a box for each one used." + ("" if heat is None else f" Add {heat} heat per missile.")


def describe_sequence(stores: Collection[str], figures: Figures, on_ground: bool) -> tuple[RuleText, ...]:
    """Word the steps of an attack with these stores. There are none without a missile."""
    missiles = [missile for key, missile in figures.missiles.items() if key in stores]
    if not missiles:
        return ()
    torpedo = f"; a torpedo takes {figures.missiles['torpedo'].hits_to_destroy} hits" * ("torpedo" in stores)
    steps = [
        RuleText(
            "Declare:",
            "When movement ends, launch any number of missiles at a target that you can see "
            "in your front arc. The launching craft fires no other weapons this turn.",
        ),
        RuleText(
            "Point defense:",
            "The target rolls 2d6 per point defense system facing you. "
            f"{figures.point_defense}+ destroys one missile{torpedo}.",
        ),
    ]
    if any(missile.chaff for missile in missiles):
        steps.append(
            RuleText(
                "Chaff:",
                "A target attacked from the side or rear may drop chaff pods. It rolls 2d6 per pod, "
                "and the missile’s chaff number or more makes it miss.",
            )
        )
    if any(missile.opposed for missile in missiles):
        steps += _describe_opposed_roll(figures)
    steps.append(
        RuleText(
            "Attack:",
            "Roll 2d6 per missile. You hit on the number needed or more, after your usual modifiers.",
        )
    )
    if on_ground:
        steps.append(
            RuleText(
                GROUND_STRIKE,
                "Use the Ground number and your usual strike modifiers. Skip the opposed roll. "
                "You cannot target infantry or battle armor.",
            )
        )
    return tuple(steps)


def _describe_opposed_roll(figures: Figures) -> list[RuleText]:
    less = "Piloting and control roll penalties" if figures.by_margins else "control roll penalties"
    opposed = figures.opposed
    return [
        RuleText(
            "Opposed roll:",
            f"You and the target each roll 2d6, less your own {less}.‡ "
            "Add the target’s result to the number needed, and subtract yours.",
        ),
        RuleText(
            "Target’s roll:",
            f"Add {opposed['evading']} to it if the target gives up its fire to evade. "
            f"Subtract {-opposed['dropship']} for a DropShip, or {-opposed['warship']} for a WarShip. "
            "Against a JumpShip or station, skip the opposed roll.",
        ),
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
