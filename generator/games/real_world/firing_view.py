"""What the template of a modern vehicle's second card sees."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.games.real_world.penetration import Rung
from generator.games.real_world.profile import FiringCard, Ladder
from generator.model.text import format_range, pluralize
from generator.rules.view import CardView
from generator.rules.wording import Rule


class WeaponTables(NamedTuple):
    """What the weapons of one penetration look up, by the target's armor."""

    title: str
    # Each is the armor, the roll, and the roll against real armor if it differs.
    rolls: list[tuple[str, int, int | None]]
    # The critical rolls that a penetration earns, under the armor that gives them. Empty if always one.
    critical_armor: list[str]
    criticals: list[tuple[str, str]]


class FiringView(CardView[FiringCard]):
    """The view of the card of a vehicle's own attacks."""

    @property
    def weapon_tables(self) -> list[WeaponTables]:
        """Each ladder, parted into the roll to penetrate and the critical rolls that follow."""
        return [self._part_ladder(ladder) for ladder in self.profile.ladders]

    @property
    def critical_rules(self) -> Iterator[Rule]:
        """The critical results that these rules change, as they bear on this vehicle."""
        card, figures = self.profile, self.profile.table
        exposed = ", an exposed weapon, its gunner (if manned)" if card.exposed_gunners else ""
        counts = f"a location roll’s critical counts only for sensors{exposed} or crew stunned"
        yield Rule("Penetrated", f"Roll for criticals, at least one. If not, {counts}.")
        if card.ammunition:
            yield Rule("Ammunition", self._ammunition_result())
        results = (f"{result.faces}: {result.effect.lower()}." for result in figures.fuel_tank)
        yield Rule("Fuel tank, D6", " ".join(results))
        roll = f"roll a D{figures.fire_die} each turn; on a 1 the vehicle explodes"
        yield Rule("Fire", f"No damage. From the second turn running in fire, {roll}.")

    def _ammunition_result(self) -> str:
        card = self.profile
        if not card.blow_out_panels:
            return f"The {card.ammunition} rounds explode and the vehicle is destroyed."
        loss = f"the {card.blow_out_panels} loses {card.table.blow_out_damage} structure"
        lost = f"all {card.ammunition} rounds are lost"
        return f"Blow-out panels: {lost}, the crew is stunned and {loss}. Repair before reloading."

    def _part_ladder(self, ladder: Ladder) -> WeaponTables:
        rolls = []
        for armor, rung in _merge_rungs(ladder.rungs, lambda rung: (rung.roll, rung.roll_real_armor)):
            rolls.append(
                (armor, rung.roll, None if rung.roll_real_armor == rung.roll else rung.roll_real_armor)
            )
        rungs = list(ladder.rungs)
        if not rungs[-1].extra_rolls and not self.profile.table.as_written:
            # Thicker armor earns no more.
            rungs[-1] = rungs[-1]._replace(last=None)
        earned = list(_merge_rungs(rungs, lambda rung: rung.extra_rolls))
        if not any(rung.extra_rolls for rung in rungs):
            earned = []
        return WeaponTables(
            title=self._title(ladder),
            rolls=rolls,
            critical_armor=[armor for armor, _ in earned],
            criticals=[self._word_criticals(rung.extra_rolls) for _, rung in earned],
        )

    def _title(self, ladder: Ladder) -> str:
        figures, power = self.profile.table, ladder.penetration
        title = f"{', '.join(ladder.weapons)} · penetration {power}"
        if ladder.rungs[-1].last is None:
            return title
        ratio = f"armor ÷ {power}" if figures.as_written else f"{power} ÷ armor"
        return f"{title} · above armor {figures.ladder_top}: {ratio} × 100, rounded up"

    def _word_criticals(self, extra: int) -> tuple[str, str]:
        """Give the number of critical rolls, and their modifiers."""
        if extra >= self.profile.table.gutted:
            return f"{extra + 1}+ rolls", "until gutted"
        modifiers = [f"+{number}" for number in range(extra + 1)]
        return pluralize(extra + 1, "roll"), " ".join(modifiers) if extra < 3 else f"+0 +1 … +{extra}"


def _merge_rungs(rungs: Sequence[Rung], figure: Callable[[Rung], object]) -> Iterator[tuple[str, Rung]]:
    """Give the range of armor over which a figure holds, with one of its rungs."""
    for _, group in groupby(rungs, figure):
        alike = list(group)
        yield format_range(alike[0].first, alike[-1].last), alike[0]
