"""The wording of a unit's refits on its card."""

from generator.games.gothic.model.designs import Rule
from generator.games.gothic.rules.prices import ORBITAL_MINES
from generator.games.gothic.rules.profile import EscortsProfile, ShipProfile
from generator.games.gothic.rules.refits import SALVO_FIRED, Refit

LONGEST_NAME = 32


def list_refit_rules(unit: ShipProfile | EscortsProfile) -> list[Rule]:
    """Give each refit's rule. Of torpedoes rolled at the table, give all six until the roll is recorded."""
    rules = []
    for refit in unit.fitted:
        rolled = [kind for kind in refit.types if unit.condition.crossed(kind.key)]
        rules += [Rule(f"{kind.roll} {kind.name}:", kind.rules) for kind in rolled or refit.types]
        if not refit.types:
            rules.append(Rule(f"{refit.name}:", refit.rules))
    return rules


def list_hazards(unit: ShipProfile | EscortsProfile) -> list[Rule]:
    """Warn of the mines, or the unfired salvo, that a critical hit sets off."""
    is_fired = unit.condition.crossed(SALVO_FIRED)
    live = [refit for refit in unit.fitted if refit.danger and not (refit.single_salvo and is_fired)]
    return [Rule("Self-detonation:", _describe_hazard(refit)) for refit in live]


def name_rules(unit: ShipProfile | EscortsProfile) -> str:
    """Name its refits and special rules. One that has no short name of its own is only counted."""
    names = [rule.name for rule in unit.special_rules]
    short = [name for name in names if 0 < len(name) <= LONGEST_NAME and unit.name not in name]
    listed = list(dict.fromkeys([*(refit.name for refit in unit.fitted), *short]))
    if len(short) < len(names):
        listed.append("its own rules" if listed else "Its own rules")
    return f"{', '.join(listed)}." if listed else ""


def describe_price(unit: ShipProfile | EscortsProfile) -> str:
    """Add up its points, and say how its refits' were reached. Refits that are priced alike share a line."""
    names: dict[str, list[str]] = {}
    for refit in unit.fitted:
        names.setdefault(refit.price, []).append(refit.name)
    reasons = (f"{', '.join(alike)}: {price}." for price, alike in names.items())
    return " ".join([unit.price, *reasons]).strip()


def _describe_hazard(refit: Refit) -> str:
    if refit.key == ORBITAL_MINES:
        return f"a critical on the bays means {refit.danger}."
    return f"until the salvo is fired, a critical on its mount means{':' * bool(refit.types)} {refit.danger}."
