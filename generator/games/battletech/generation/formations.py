"""Lances, stars and the rest: how many units each has, and what it is called."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from generator.games.battletech.kinds import CAPITAL_SHIPS, FIGHTERS, LANDERS, BattleTechKind
from generator.model.text import pluralize
from generator.pipeline.rosters.generating import AskedFormation

MECH, FIGHTER, SQUADRON = BattleTechKind.MECH, BattleTechKind.FIGHTER, BattleTechKind.SQUADRON
ORDINALS = "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth"
CALLSIGNS = "Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima"
GREEK_LETTERS = "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu"


class Pattern(NamedTuple):
    """A sort of formation: so many units, or so many of a smaller formation."""

    title: str
    count_of_parts: int
    # The smaller formation. A `point` is a Clan's, and gives its units no force of their own.
    part: str = ""
    usual_kind: BattleTechKind = MECH
    # The words that tell the first of a roster from the second.
    labels: str = ORDINALS


PATTERNS = {
    "lance": Pattern("Lance", 4),
    "company": Pattern("Company", 3, "lance"),
    "battalion": Pattern("Battalion", 3, "company"),
    "platoon": Pattern("Platoon", 4, usual_kind=BattleTechKind.BATTLE_ARMOR),
    "point": Pattern("Point", 1, "point"),
    "star": Pattern("Star", 5, "point", labels=CALLSIGNS),
    "binary": Pattern("Binary", 2, "star"),
    "trinary": Pattern("Trinary", 3, "star"),
    "level-ii": Pattern("Level II", 6, labels=GREEK_LETTERS),
    "level-iii": Pattern("Level III", 6, "level-ii", labels=GREEK_LETTERS),
    "century": Pattern("Century", 5),
    "maniple": Pattern("Maniple", 2, "century"),
    "flight": Pattern("Flight", 2, usual_kind=FIGHTER),
    "squadron": Pattern("Squadron", 6, usual_kind=FIGHTER),
    "wing": Pattern("Wing", 3, "squadron", FIGHTER),
}
FIGHTER_PATTERNS = PATTERNS | {"lance": Pattern("Lance", 2), "company": Pattern("Company", 2, "squadron")}
COMBINE_FIGHTER_TITLES = {"Flight": "Lance", "Squadron": "Flight"}
UNITS_IN_POINT = {BattleTechKind.VEHICLE: 2, BattleTechKind.VTOL: 2, BattleTechKind.PROTOMECH: 5}
UNITS_IN_POINT |= dict.fromkeys(FIGHTERS, 2)
# How far the units of chosen formations may be from their usual value, as a share of it.
MOST_STRAIN = 0.3


class Formation(NamedTuple):
    """A force that is yet to be filled. It has units or smaller formations, but not both."""

    # Empty for a plain number of units.
    name: str
    kind: BattleTechKind
    units: int = 0
    # How many of its units share a design: a pair of fighters, or a Clan's point.
    together: int = 1
    parts: tuple["Formation", ...] = ()
    # Whether its fighters share a squadron's sheet.
    is_squadron: bool = False

    @property
    def size(self) -> int:
        """How many units it has in all."""
        return sum(each.units for each in self.list_smallest())

    def list_smallest(self) -> Iterator["Formation"]:
        """Yield the formations in it that hold units, which may be itself."""
        if not self.parts:
            yield self
        for part in self.parts:
            yield from part.list_smallest()


class FormationPlanner:
    """Plans the formations of one roster, each under a name of its own."""

    def __init__(self, is_combine: bool = False) -> None:
        self._is_combine = is_combine
        self._uses: Counter[str] = Counter()

    def plan(self, asked: AskedFormation) -> Formation:
        """Plan a formation of a name, or a number of units. Of the kind `squadron`, they share a sheet."""
        if asked.kind == SQUADRON:
            name, count = self._make_name(PATTERNS["squadron"], FIGHTER), int(asked.name)
            return Formation(name, FIGHTER, count, 1 if count % 2 else 2, is_squadron=True)
        if asked.name.isdecimal():
            return Formation("", BattleTechKind(asked.kind or MECH), int(asked.name))
        kind = BattleTechKind(asked.kind or PATTERNS[asked.name].usual_kind)
        pattern = (FIGHTER_PATTERNS if kind in FIGHTERS else PATTERNS)[asked.name]
        name, count = self._make_name(pattern, kind), pattern.count_of_parts
        if pattern.part == "point":
            together = UNITS_IN_POINT.get(kind, 1)
            return Formation(name, kind, count * together, together)
        if pattern.part:
            parts = tuple(self.plan(AskedFormation(pattern.part, kind)) for _ in range(count))
            return Formation(name, kind, parts=parts)
        together = 2 if kind in FIGHTERS and count % 2 == 0 else 1
        return Formation(name, kind, count, together, is_squadron=(asked.name, kind) == ("squadron", FIGHTER))

    def _make_name(self, pattern: Pattern, kind: BattleTechKind) -> str:
        title = pattern.title
        if self._is_combine and kind in FIGHTERS:
            title = COMBINE_FIGHTER_TITLES.get(title, title)
        if kind != pattern.usual_kind or title == "Lance" != pattern.title:
            title = f"{_title_kind(kind)} {title}"
        self._uses[title] += 1
        number, labels = self._uses[title], pattern.labels.split()
        if number > len(labels):
            return f"{title} {number}"
        return (
            f"{title} {labels[number - 1]}"
            if pattern.labels == GREEK_LETTERS
            else f"{labels[number - 1]} {title}"
        )


def describe_formations() -> dict[str, str]:
    """Give each formation's name with its title and its size, as in "Lance (4 units)"."""
    sizes = {name: FormationPlanner().plan(AskedFormation(name)).size for name in PATTERNS}
    return {name: f"{PATTERNS[name].title} ({pluralize(size, 'unit')})" for name, size in sizes.items()}


def choose_formations(smallest: str, kind: str, units: float | None, most: int) -> list[AskedFormation]:
    """Choose formations of about so many units, or else one formation, and of no more than `most` units.

    Where whole formations would need very dear or very cheap designs, the odd units stand on their own.
    """
    if kind in (*LANDERS, *CAPITAL_SHIPS):
        return [AskedFormation(str(min(max(round(units or 1), 1), most)), kind)]
    if smallest in ("lance", "century") and kind in FIGHTERS:
        is_few = units and units < PATTERNS["squadron"].count_of_parts - 1
        smallest = "flight" if is_few else "squadron"
    elif smallest == "lance" and kind == BattleTechKind.BATTLE_ARMOR:
        smallest = "platoon"
    size = FormationPlanner().plan(AskedFormation(smallest, kind)).size
    units = min(max(units or size, 1), most)
    whole = round(units / size) * size
    is_near = whole <= most and abs(units - whole) <= whole * MOST_STRAIN
    count, odd = divmod(whole if is_near else round(units), size)
    patterns = FIGHTER_PATTERNS if kind in FIGHTERS else PATTERNS
    larger = [
        name for name, each in patterns.items() if (each.part, each.count_of_parts) == (smallest, count)
    ]
    names = larger[:1] or [smallest] * count
    return [AskedFormation(name, kind) for name in ([*names, str(odd)] if odd else names)]


def choose_squadrons(fighters: float, most: int) -> list[AskedFormation]:
    """Choose squadrons of about so many fighters in pairs, and no more than `most`. The last may be short."""
    size = PATTERNS["squadron"].count_of_parts
    full, rest = divmod(min(2 * max(round(fighters / 2), 1), most), size)
    return [AskedFormation(str(count), SQUADRON) for count in [*[size] * full, rest] if count]


def _title_kind(kind: BattleTechKind) -> str:
    if kind == FIGHTER:
        return "Air"
    return " ".join(word[0].upper() + word[1:] for word in kind.label.split())
