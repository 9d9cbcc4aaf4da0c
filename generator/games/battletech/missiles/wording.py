"""Chooses the rules of wording.yaml that a load needs, and works out the figures that they quote."""

from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction

from generator.games.battletech.missiles.attack import compute_heat_seeker_modifier
from generator.games.battletech.missiles.figures import EXTREME, LONG, Figures, Missile, load_figures
from generator.games.battletech.missiles.profile import RuleText
from generator.games.battletech.missiles.scales import CardScale
from generator.games.battletech.model.stores import BOOK_STORES, BookStore
from generator.model.house import NO_HOUSE_RULES
from generator.model.text import pluralize
from generator.rules.wording import Phrasebook, Rule, load_wording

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
    seeker = figures.heat_seeker
    phrasebook = _make_phrasebook(
        figures,
        engines=-compute_heat_seeker_modifier(figures, engine_hits=seeker["engine_hits"]),
        hot=-compute_heat_seeker_modifier(figures, mech_heat=seeker["hot_mech_heat"]),
        hot_from=scale.convert_heat(seeker["hot_mech_heat"]),
        damaged_torpedo=count_damaged_torpedo_pips(figures, scale),
    )
    restrictions = {key: describe_book_store(store, scale) for key, store in BOOK_STORES.items()}
    for key, missile in figures.missiles.items():
        phrases = _choose_phrases(key, missile, scale.on_ground)
        restrictions[key] = " ".join(phrasebook.word_phrase(each, needed=missile.chaff) for each in phrases)
    return restrictions | {"chaff_pod": phrasebook.word_phrase("chaff_pod")}


def _choose_phrases(key: str, missile: Missile, on_ground: bool) -> Iterator[str]:
    """Yield the key of each sentence about a missile."""
    own = (key, f"{key}_on_ground") if on_ground else (key,)
    yield from (each for each in own if each in load_wording(__package__)["phrases"])
    if not missile.opposed:
        yield "unopposed"
    yield "stopped_by_chaff" if missile.chaff else "ignores_chaff"


def describe_book_store(store: BookStore, scale: CardScale) -> str:
    """Word what a hit with a bomb, or with another store of the main game, does."""
    if not store.damage:
        return store.effect
    first, *rings = map(scale.convert_damage, store.damage)
    damage = f"{first} capital damage" if store.scale == "capital" else f"{first} damage"
    further = ", ".join(f"{each} at {pluralize(n, 'hex', 'hexes')}" for n, each in enumerate(rings, 1))
    return _word_phrase("area_bomb" if rings else "bomb", damage=damage, further=further)


def describe_load(load: int, capacity: int) -> str:
    """Word a craft's load against its limit, and the thrust that a load costs."""
    return _word_phrase("load", carried=load, capacity=capacity)


def describe_load_limit() -> str:
    """Word the most that any fighter may carry, and the thrust that a load costs."""
    return _word_phrase("load_limit")


def describe_launch(heat: int | None) -> str:
    """Word how to record a launch, with its heat on a craft that tracks heat."""
    return _word_phrase("launch" if heat is None else "hot_launch", heat=heat)


def describe_sequence(stores: Collection[str], figures: Figures, on_ground: bool) -> tuple[RuleText, ...]:
    """Word the steps of an attack with these stores. There are none without a missile."""
    missiles = [missile for key, missile in figures.missiles.items() if key in stores]
    if not missiles:
        return ()
    is_opposed = any(missile.opposed for missile in missiles)
    steps = {
        "declare": True,
        "point_defense": True,
        "chaff": any(missile.chaff for missile in missiles),
        "opposed_roll": is_opposed,
        "target_roll": is_opposed,
        "attack": True,
        "ground_strike": on_ground,
    }
    phrasebook = _make_phrasebook(figures)
    rules = phrasebook.list_rules(
        (key for key, applies in steps.items() if applies),
        torpedo_note=phrasebook.word_phrase("torpedo_hits") if "torpedo" in stores else "",
        penalties=phrasebook.word_phrase("with_piloting" if figures.by_margins else "without_piloting"),
        dropship=-figures.opposed["dropship"],
        warship=-figures.opposed["warship"],
    )
    return tuple(RuleText(rule.lead, rule.text) for rule in rules)


def omit_ground_strike(sequence: Iterable[RuleText]) -> list[Rule]:
    """Give the steps of an attack that can be made in space."""
    (strike,) = _make_phrasebook(load_figures(NO_HOUSE_RULES)).list_rules(["ground_strike"])
    return [Rule(lead, text) for lead, text in sequence if lead != strike.lead]


def _make_phrasebook(figures: Figures, **values: object) -> Phrasebook:
    return Phrasebook(load_wording(__package__), f=figures, **values)


def _word_phrase(key: str, **values: object) -> str:
    """Word a phrase whose figures no house rule changes."""
    return _make_phrasebook(load_figures(NO_HOUSE_RULES)).word_phrase(key, **values)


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
