"""The views that the templates of Gothic cards see as `unit`."""

from functools import cached_property
from typing import NamedTuple

from generator.games.gothic.convert.notes import LEADERSHIP_ROLL, SPEEDS, VICTORY
from generator.games.gothic.damage.condition import make_order_key
from generator.games.gothic.damage.criticals import CriticalResult
from generator.games.gothic.fitting.refits import SALVO_FIRED, Refit
from generator.games.gothic.model.designs import NamedRule
from generator.games.gothic.profile import EscortsProfile, GothicProfile, ShipProfile
from generator.games.gothic.rules.play import PHRASEBOOK, PLAY, list_phases, look_up_rules
from generator.games.gothic.rules.refit_prices import ORBITAL_MINES
from generator.games.gothic.view.armament import (
    DICE_HEADS,
    TARGETS,
    ArmamentTables,
    build_armament,
)
from generator.games.gothic.view.back import BackSections, GunneryRow, build_back
from generator.model.text import join_with_dots
from generator.rules.profile import Profile
from generator.rules.view import CardView

LONGEST_NAME = 32
SHORT_HULL, LONG_HULL = 8, 10
# How to choose the battery dice, by what each target has in the table at hand.
SHIFT_RULES = {
    line: " ".join(rule.text for rule in look_up_rules("aspects", "shifts", line=line))
    for line in ("column", "step")
}


class CriticalRow(NamedTuple):
    """A critical result, with its boxes."""

    result: CriticalResult
    boxes: int | list[str]
    key: str | tuple[str, ...]
    crossed: int | list[bool]
    note: str


def build_view(profile: Profile) -> "GothicView":
    """Build the view of a Gothic profile."""
    assert isinstance(profile, GothicProfile)
    return ShipsView(profile) if isinstance(profile, ShipProfile | EscortsProfile) else GothicView(profile)


class GothicView(CardView[GothicProfile]):
    """The view of a commander, which is also what those of ships and squadrons have in common."""

    hints = PLAY["hints"]

    @property
    def phases(self) -> list[NamedRule]:
        """The phases of a turn."""
        return list_phases()

    @property
    def command_rules(self) -> list[NamedRule]:
        """How orders are given."""
        return look_up_rules("orders", "test")

    @property
    def order_boxes(self) -> list[str]:
        """The label of each special order's box."""
        return [order.box for order in self.profile.orders]

    @property
    def order_keys(self) -> list[str]:
        """The key of each of those boxes."""
        return [make_order_key(order) for order in self.profile.orders]

    @property
    def type_line(self) -> str:
        """The line under its name."""
        return self.profile.subtitle

    @cached_property
    def back(self) -> BackSections:
        """The rules of play that bear on it, for its card's back."""
        return build_back(self.profile)


class ShipsView(GothicView):
    """The view of a ship or of a squadron of escorts."""

    profile: ShipProfile | EscortsProfile
    dice_heads = DICE_HEADS
    targets = TARGETS
    # What every front says with its battery dice.
    battery_rule = look_up_rules("batteries")[0].text
    shift_rules = SHIFT_RULES

    @property
    def _ships(self) -> tuple[ShipProfile, ...]:
        return self.profile.ships if isinstance(self.profile, EscortsProfile) else (self.profile,)

    @property
    def type_line(self) -> str:
        """The line under its name, with its type unless its class says that."""
        said = f"{self.profile.title} {self.profile.subtitle}".lower()
        own = self.profile.type if isinstance(self.profile, ShipProfile) else ""
        return join_with_dots(["" if own.lower() in said else own, self.profile.subtitle])

    @cached_property
    def arms(self) -> ArmamentTables:
        """Its armament, parted into guns and launchers."""
        return build_armament(self.profile)

    @property
    def dice_by_target(self) -> list[GunneryRow]:
        """A squadron's battery dice with a row for each target, which suits a narrow column."""
        volleys = self.profile.gunnery.volleys if self.profile.gunnery else ()
        rows = enumerate(TARGETS if volleys else ())
        return [GunneryRow(target, [volley.dice[index] for volley in volleys]) for index, target in rows]

    @property
    def steps(self) -> dict[str, int]:
        """The number of each section that it has, after its orders."""
        ordnance = 3 if self.arms.guns else 2
        hull = ordnance + bool(self.arms.launchers)
        return {"ordnance": ordnance, "hull": hull, "criticals": hull + 1}

    @property
    def speed_note(self) -> str:
        """What its speeds stand for, if it has several."""
        return "sun ahead/behind/to side" if self._find_in_legend(SPEEDS) else ""

    @property
    def turn_note(self) -> str:
        """The straight run that it needs first. Eldar and defences turn on the spot."""
        ship = self._ships[0]
        return f"after {ship.turn_distance} cm" if ship.turn_distance and ship.faction != "eldar" else ""

    @property
    def hull_size(self) -> str:
        """Whether its hull is short, long, huge or in quadrants, each of which has smaller boxes."""
        boxes = sum(len(track.boxes) for track in self.profile.hull)
        if len(self.profile.hull) > 1:
            return "quadrants"
        if boxes <= SHORT_HULL:
            return "short"
        return "long" if boxes <= LONG_HULL else "huge"

    @property
    def critical_rows(self) -> list[CriticalRow]:
        """Its critical table, with the boxes of each row."""
        return _list_critical_rows(self._ships[0])

    @property
    def notation(self) -> list[NamedRule]:
        """The rules of its defences, its weapons and its fleet, which change how it is played."""
        return [note for note in self.profile.legend if note.name not in (SPEEDS, LEADERSHIP_ROLL, VICTORY)]

    @property
    def leadership_roll(self) -> list[NamedRule]:
        """Its Leadership for each roll, until it has one."""
        return [] if self.profile.leadership else self._find_in_legend(LEADERSHIP_ROLL)

    @property
    def victory(self) -> list[NamedRule]:
        """What it is worth to the enemy."""
        return self._find_in_legend(VICTORY)

    @cached_property
    def refit_rules(self) -> list[NamedRule]:
        """The rules of its refits, with all six sorts of torpedo until one is rolled."""
        return _list_refit_rules(self.profile)

    @property
    def hazards(self) -> list[NamedRule]:
        """What a critical hit may set off aboard."""
        return _list_hazards(self.profile)

    @property
    def pricing(self) -> str:
        """How its points add up, and how each refit's were reached."""
        return _describe_pricing(self.profile)

    @property
    def overleaf(self) -> str:
        """The names of the rules that its back holds."""
        return _name_rules(self.profile)

    def _find_in_legend(self, name: str) -> list[NamedRule]:
        return [note for note in self.profile.legend if note.name == name]


def _list_critical_rows(ship: ShipProfile) -> list[CriticalRow]:
    """List each critical result with its boxes. A star fort's are numbered, one for each quadrant."""
    rows, is_at_risk = [], bool(_list_hazards(ship))
    for result in ship.criticals:
        note = "See Self-detonation" if result.danger and is_at_risk else ""
        if keys := result.quadrant_keys:
            numbers = [str(number) for number in range(1, len(keys) + 1)]
            crossed = [ship.condition.gone(key) for key in keys]
            rows.append(CriticalRow(result, numbers, keys, crossed, note))
        else:
            rows.append(CriticalRow(result, result.boxes, f"criticals.{result.key}", result.crossed, note))
    return rows


def _list_hazards(unit: ShipProfile | EscortsProfile) -> list[NamedRule]:
    """Warn of the mines, or the unfired salvo, that a critical hit sets off."""
    is_fired = unit.condition.crossed(SALVO_FIRED)
    live = [refit for refit in unit.fitted if refit.danger and not (refit.single_salvo and is_fired)]
    return [NamedRule("Self-detonation:", _describe_hazard(refit)) for refit in live]


def _describe_hazard(refit: Refit) -> str:
    key = "mine_hazard" if refit.key == ORBITAL_MINES else "torpedo_hazard"
    return PHRASEBOOK.word_phrase(key, danger=refit.danger)


def _list_refit_rules(unit: ShipProfile | EscortsProfile) -> list[NamedRule]:
    """List each refit's rule.

    Torpedoes that are rolled at the table list all six until the roll is ticked.
    """
    rules = []
    for refit in unit.fitted:
        rolled = [kind for kind in refit.types if unit.condition.crossed(kind.key)]
        rules += [NamedRule(f"{kind.roll} {kind.name}:", kind.rules) for kind in rolled or refit.types]
        if not refit.types:
            rules.append(NamedRule(f"{refit.name}:", refit.rules))
    return rules


def _describe_pricing(unit: ShipProfile | EscortsProfile) -> str:
    """Word how a unit's points add up, and how its refits were priced.

    Refits that are priced alike share a sentence.
    """
    names: dict[str, list[str]] = {}
    for refit in unit.fitted:
        names.setdefault(refit.price, []).append(refit.name)
    reasons = (f"{', '.join(alike)}: {price}." for price, alike in names.items())
    return " ".join([unit.price, *reasons]).strip()


def _name_rules(unit: ShipProfile | EscortsProfile) -> str:
    """Name a unit's refits and special rules. Those without a short name are "its own rules"."""
    names = [rule.name for rule in unit.special_rules]
    short = [name for name in names if 0 < len(name) <= LONGEST_NAME and unit.name not in name]
    listed = list(dict.fromkeys([*(refit.name for refit in unit.fitted), *short]))
    if len(short) < len(names):
        listed.append("its own rules" if listed else "Its own rules")
    return f"{', '.join(listed)}." if listed else ""
