"""The card's reminders, worded from the figures that they quote."""

from collections.abc import Collection
from typing import NamedTuple

from generator.rules.arithmetic import format_percent
from generator.rules.at2_missiles.aim import heat_seeker_modifier
from generator.rules.at2_missiles.figures import EXTREME, LONG, Figures
from generator.rules.at2_missiles.odds import chance_decoyed


class Reminder(NamedTuple):
    """One step of an attack."""

    lead: str
    says: str


def describe_restrictions(figures: Figures) -> dict[str, str]:
    """Word the special rules of each store."""
    seeker, torpedo = figures.heat_seeker, figures.torpedo
    heat, image, friend = (
        figures.missiles[k] for k in ("heat_seeking", "image_recognition", "friend_or_foe")
    )
    engines = heat_seeker_modifier(figures, engine_hits=seeker["engine_hits"])
    hot = heat_seeker_modifier(figures, mech_heat=seeker["hot_mech_heat"])
    return {
        "dumb_fire": "May be fired along with other weapons, and at buildings. Ignores chaff.",
        "heat_seeking": f"Target’s rear only. "
        f"A further −{-engines} per {seeker['engine_hits']} engine hits on it; "
        f"−{-hot} at a ’Mech with {seeker['hot_mech_heat']}+ heat. Chaff works on {heat.chaff}+.",
        "image_recognition": f"Attacks any facing. Chaff works on {image.chaff}+.",
        "harm": "Large numbers: a DropShip or bigger with a working weapon in the facing hit. "
        "Small Craft count as fighters. Also destroys a random bay or weapon there. Ignores chaff.",
        "friend_or_foe": "Goes for the nearest enemy, or friend with sensor damage, in any arc, seen or not. "
        f"Only the target’s modifiers apply. No opposed roll. Chaff works on {friend.chaff}+.",
        "torpedo": f"Targets of {torpedo['least_tons']} t or more. No opposed roll. One extra critical roll. "
        f"Point defense: 1 hit gives +{torpedo['damaged_to_hit']} and half damage, "
        f"{figures.missiles['torpedo'].hits_to_destroy} destroy it. Ignores chaff.",
        "chaff_pod": "Against one attack from the side or rear. Heat-seeking, friend-or-foe or a guided "
        f"salvo fails on {heat.chaff}+ ({format_percent(chance_decoyed(heat, 1))}%); "
        f"image-recognition on {image.chaff}+ ({format_percent(chance_decoyed(image, 1))}%).",
        "bomb": "Dropped under the main game’s rules."
        + ("" if figures.stores["bomb"].cost else " Not in the cost."),
    }


def describe_sequence(figures: Figures) -> tuple[Reminder, ...]:
    """Word the steps of a missile attack."""
    roll = "2D6 less Piloting and control penalties" if figures.by_margins else "2D6 less control penalties"
    opposed = figures.opposed
    return (
        Reminder("1. Declare", "as movement ends. Launch any number; roll for each."),
        Reminder("2. Defenses.", f"Each point defense system hits on {figures.point_defense}+; then chaff."),
        Reminder(
            "3. Opposed roll.",
            f"Both roll {roll}; evading +{opposed['evading']}, DropShip −{-opposed['dropship']}, "
            f"WarShip −{-opposed['warship']}. Add the target’s result to the number and take off yours.",
        ),
        Reminder("4. Attack.", "2D6, the number or more. Never at infantry or battle armor."),
    )


def describe_readings(stores: Collection[str], figures: Figures) -> str:
    """Word the readings that move the numbers of these stores."""
    missiles = [missile for key, missile in figures.missiles.items() if key in stores]
    slowing = "even without bombs" if figures.missiles_alone_slow else "only while bombs are aboard"
    long_from = figures.missiles["dumb_fire"].bands[LONG].first
    published = figures.published["dumb_fire_long_from"]
    piloting = "counts" if figures.by_margins else "ignores"
    reach_extreme = {"dumb_fire", "heat_seeking", "harm"}.intersection(stores)
    made = {
        f"missile slots cost thrust {slowing}": any(figures.stores[key].slots for key in stores),
        f"the opposed roll {piloting} Piloting": any(missile.opposed for missile in missiles),
        f"extreme range is +{figures.range_modifiers[EXTREME]}": bool(reach_extreme),
        f"dumb-fire long range starts at {long_from} (source: {published})": "dumb_fire" in stores,
    }
    return "; ".join(text for text, bears in made.items() if bears)
