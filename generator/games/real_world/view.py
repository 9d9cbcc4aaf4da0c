"""The views that the templates of a vehicle's two cards see as `unit`. They only word and arrange."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, TypeVar

from generator.games.real_world.penetration import (
    ENDLESS,
    PenetrationRung,
    compute_penetration_value,
    compute_roll_needed,
)
from generator.games.real_world.profile import FiringProfile, PenetrationLadder, VehicleProfile
from generator.model.text import format_range
from generator.rules.profile import Profile
from generator.rules.view import CardView
from generator.rules.wording import Phrasebook, Rule, load_wording
from generator.rules.zones import Zone

P = TypeVar("P", VehicleProfile, FiringProfile)


class WeaponTables(NamedTuple):
    """The two tables in which the weapons of one penetration look up their target's armor."""

    title: str
    # Each is the armor, the roll, and the roll against real armor if it differs.
    rolls: list[tuple[str, int, int | None]]
    # The critical rolls that a penetration earns, under the armor that gives them. Empty if always one.
    critical_armor: list[str]
    criticals: list[tuple[str, str]]


# A longer list of modifiers is cut short in the middle.
MOST_MODIFIERS = 3


class IncomingFire(NamedTuple):
    """A line of the grid of incoming fire: a location, and the roll for each damage."""

    name: str
    armor: int
    rolls: tuple[int | None, ...]


class IncomingGrid(NamedTuple):
    """The grid of incoming fire: the damage over each column, and the lines below."""

    damages: list[str]
    lines: list[IncomingFire]


def build_view(profile: Profile) -> CardView[Profile]:
    """Build the view of either of a vehicle's profiles."""
    if isinstance(profile, FiringProfile):
        return FiringView(profile)
    assert isinstance(profile, VehicleProfile)
    return VehicleView(profile)


class _WordedView(CardView[P]):
    @cached_property
    def says(self) -> dict[str, str]:
        """Each rule in words, by its key in `wording.yaml`."""
        return Phrasebook(load_wording(__package__), f=self.profile.table).word_phrases()


class VehicleView(_WordedView[VehicleProfile]):
    """The view of the vehicle's own card."""

    @property
    def grid(self) -> list[IncomingFire]:
        """The rolls that penetrate each location."""
        damages = self.profile.table.incoming_damage
        return [
            IncomingFire(name, self.profile.armor[name], tuple(map(rolls.get, damages)))
            for name, rolls in self.profile.penetration.items()
        ]

    @cached_property
    def incoming(self) -> IncomingGrid:
        """The grid, with one line for equal armor, and no columns after the rolls stop changing."""
        alike: dict[int, list[IncomingFire]] = {}
        for line in self.grid:
            alike.setdefault(line.armor, []).append(line)
        lines = [_merge_lines(same) for same in alike.values()]
        damages = list(map(str, self.profile.table.incoming_damage))
        count = max(map(self._count_columns, lines))
        if count <= len(damages):
            damages[count - 1 :] = [f"{damages[count - 1]}+"]
        return IncomingGrid(damages, [line._replace(rolls=line.rolls[:count]) for line in lines])

    def _count_columns(self, line: IncomingFire) -> int:
        """Count a line's columns, up to the first whose roll holds for all greater damage.

        If none does, the count is one more than the grid has.
        """
        if not line.armor:
            return 1
        figures = self.profile.table
        last = compute_roll_needed(
            compute_penetration_value(ENDLESS, line.armor, figures), figures.cap_real_armor, figures
        )
        return (*line.rolls, last).index(last) + 1

    @property
    def silhouette(self) -> list[Zone]:
        """The zones of its picture. They have pips only for structure, and give armor as a figure."""
        return [
            zone._replace(armor=0, armor_lost=0, note=f"Armor {self.profile.armor[zone.key]}")
            for zone in self.profile.zones
        ]

    @property
    def reminders(self) -> list[Rule]:
        """The rules of its own mounts and smoke."""
        card, says, rules = self.profile, self.says, []
        if "coaxial" in self.mounts:
            rules.append(Rule("Coaxial weapon:", says["coaxial"]))
        if "exposed" in self.mounts:
            rules.append(Rule("Exposed weapon:", says["exposed"]))
        if card.smoke_tubes:
            placing = "" if card.smoke_lands else says["smoke_placing"]
            rules.append(Rule("Smoke tubes:", f"{says['smoke_tube']} {placing}".strip()))
        if card.engine_smoke:
            rules.append(Rule("Engine smoke:", says["engine_smoke"]))
        return rules

    @property
    def mounts(self) -> set[str]:
        """Every mount that has a weapon."""
        return {weapon.mount for weapon in self.profile.weapons}


def _merge_lines(same: list[IncomingFire]) -> IncomingFire:
    """Merge the lines of locations that have equal armor into one, which names them all."""
    names = [line.name for line in same]
    if "left" in names and "right" in names:
        names[names.index("left")] = "sides"
        names.remove("right")
    return same[0]._replace(name=", ".join(names).capitalize())


class FiringView(_WordedView[FiringProfile]):
    """The view of the card of a vehicle's own attacks."""

    @property
    def weapon_tables(self) -> list[WeaponTables]:
        """Each ladder, parted into the roll to penetrate and the critical rolls that follow."""
        return [self._split_ladder(ladder) for ladder in self.profile.ladders]

    @property
    def critical_rules(self) -> Iterator[Rule]:
        """The critical results that these rules change, as they bear on this vehicle."""
        card, says = self.profile, self.says
        otherwise = says["not_penetrated_exposed" if card.exposed_gunners else "not_penetrated"]
        yield Rule("Critical hits", f"{says['penetrated']} {otherwise}")
        if card.ammunition:
            yield Rule("Ammunition hit", self._describe_ammunition_hit())
        results = (f"On {result.faces}, {result.effect.lower()}." for result in card.table.fuel_tank)
        yield Rule("Fuel tank hit", f"Roll a D6. {' '.join(results)}")
        yield Rule("Flames", says["fire"])

    def _describe_ammunition_hit(self) -> str:
        """Word what a critical hit on the ammunition does, with or without blow-out panels."""
        card = self.profile
        if not card.blow_out_panels:
            return f"The {card.ammunition} rounds explode and the vehicle is destroyed."
        structure = f"{card.table.blow_out_damage} {card.blow_out_panels} structure"
        return f"Cross off all {card.ammunition} rounds and {structure}. The crew is stunned."

    def _split_ladder(self, ladder: PenetrationLadder) -> WeaponTables:
        """Split a ladder into a table of the rolls to penetrate, and one of the critical rolls."""
        rolls = []
        for armor, rung in _merge_rungs(ladder.rungs, attrgetter("roll", "roll_real_armor")):
            real_armor_roll = None if rung.roll_real_armor == rung.roll else rung.roll_real_armor
            rolls.append((armor, rung.roll, real_armor_roll))
        critical_ranges = self._list_critical_ranges(ladder)
        return WeaponTables(
            title=self._build_title(ladder),
            rolls=rolls,
            critical_armor=[armor for armor, _ in critical_ranges],
            criticals=[self._describe_critical_rolls(rung.extra_rolls) for _, rung in critical_ranges],
        )

    def _list_critical_ranges(self, ladder: PenetrationLadder) -> list[tuple[str, PenetrationRung]]:
        """List the ranges of armor that earn each number of critical rolls, if any earns more than one."""
        rungs = list(ladder.rungs)
        if not any(rung.extra_rolls for rung in rungs):
            return []
        if not rungs[-1].extra_rolls and not self.profile.table.as_written:
            # Thicker armor earns no more.
            rungs[-1] = rungs[-1]._replace(last=None)
        return list(_merge_rungs(rungs, attrgetter("extra_rolls")))

    def _build_title(self, ladder: PenetrationLadder) -> str:
        """Word a ladder's title.

        One that stops short of the thickest armor gives the formula for the rest.
        """
        figures, power = self.profile.table, ladder.penetration
        title = f"{', '.join(ladder.weapons)} · penetration {power}"
        if ladder.rungs[-1].last is None:
            return title
        ratio = f"armor ÷ {power}" if figures.as_written else f"{power} ÷ armor"
        return f"{title} · for armor over {figures.ladder_top}, roll at most {ratio} × 100, rounded up"

    def _describe_critical_rolls(self, extra: int) -> tuple[str, str]:
        """Word the number of extra critical rolls, and their bonuses."""
        if extra >= self.profile.table.gutted:
            return f"{extra}+ extra", "see the reference"
        bonuses = [f"+{number}" for number in range(1, extra + 1)]
        if len(bonuses) > MOST_MODIFIERS:
            bonuses[2:-1] = ["…"]
        return (f"{extra} extra", f"at {', '.join(bonuses)}") if extra else ("none", "")


def _merge_rungs(
    rungs: Sequence[PenetrationRung], figure: Callable[[PenetrationRung], object]
) -> Iterator[tuple[str, PenetrationRung]]:
    """Merge the neighbouring rungs that have the same figure.

    Yield each range of armor, with its first rung.
    """
    for _, group in groupby(rungs, figure):
        alike = list(group)
        yield format_range(alike[0].first, alike[-1].last), alike[0]
