"""What the template of a squadron's sheet sees as `unit`."""

from collections import Counter
from functools import cached_property

from generator.games.battletech.missiles.profile import LoadoutProfile
from generator.games.battletech.missiles.view import Readout, StoreEntry
from generator.games.battletech.missiles.wording import (
    describe_launch,
    describe_load_limit,
    omit_ground_strike,
)
from generator.games.battletech.space.craft.condition import FlightRecord
from generator.games.battletech.space.squadron.profile import SquadronProfile
from generator.games.battletech.space.squadron.weapons import split_into_cluster_sizes
from generator.games.battletech.space.squadron_sheet import reminders
from generator.games.battletech.space.squadron_sheet.fire_table import (
    FireSection,
    describe_heat,
    list_fire_sections,
)
from generator.games.battletech.space.squadron_sheet.lookup_tables import SquadronSheet
from generator.games.battletech.space.squadron_sheet.roll_call import (
    FighterLine,
    build_critical_table,
    build_fighter_line,
    describe_pilot,
)
from generator.games.battletech.space.squadron_sheet.stores import (
    Loadouts,
    list_store_entries,
    list_thrust_readouts,
)
from generator.games.battletech.space.tables.constants import load_constants
from generator.games.battletech.space.tables.play import ROLLS, HitTable, list_wedges
from generator.games.battletech.space.tables.rules_in_use import (
    RARE_MODIFIERS,
    RuleColumns,
    RuleSection,
    RulesInUse,
    split_into_columns,
)
from generator.games.battletech.space.tables.squadron import load_squadron_rules
from generator.model.text import join_counts, join_with_dots
from generator.rules.view import CardView
from generator.rules.wording import Rule, ToHitTerm

BLANK = "_______"


class SquadronView(CardView[SquadronProfile]):
    """The view of a squadron. Its fields are in the order of a turn: move, aim, fire and take hits."""

    rolls = ROLLS

    @property
    def subtitle(self) -> str:
        """The squadron's place in a split force, its designs, its strength and its Battle Value."""
        profile = self.profile
        designs = Counter(fighter.design for fighter in profile.strength)
        counted = sum(fighter.counted for fighter in profile.fighters)
        state = "ready to launch" if profile.unit.carrier or counted > profile.active else "active"
        return join_with_dots(
            [
                profile.part,
                join_counts(designs.items()) if len(designs) <= 3 else profile.subtitle,
                f"{counted} of {len(profile.strength)} {state}",
                self.bv and f"{self.bv_label} {self.bv}",
            ]
        )

    @property
    def house_rules(self) -> str | None:
        """The name of the house rules that bear on the squadron or on its stores."""
        return next((part.house_rules for part in self.profile.all_parts() if part.house_rules), None)

    @property
    def carry_boxes(self) -> range:
        """The labels of a carry track."""
        return load_constants().carry

    @cached_property
    def wording(self) -> RulesInUse:
        """The rules in words, with the squadron's own figures."""
        return reminders.build_wording(self.profile)

    @cached_property
    def sheet(self) -> SquadronSheet:
        """The squadron's look-up tables."""
        return SquadronSheet(self.profile.strength, self.profile.groups)

    @property
    def flight(self) -> FlightRecord:
        """The squadron's facing and thrust vectors."""
        return FlightRecord.of(self.profile.condition)

    @property
    def thrusts(self) -> list[Readout]:
        """The squadron's thrust now, and each higher one that it regains as its stores are fired."""
        return list_thrust_readouts(self.profile.strength, self._loadouts)

    @property
    def pencil(self) -> list[Rule]:
        """The squadron's facing and its least fuel, each with a line to write on."""
        fuel = "" if self.profile.fuel is None else f"{self.profile.fuel:,}"
        figures = {"Facing": self.flight.facing, "Lowest fuel": fuel}
        return [Rule(label, f"{figure} {BLANK}".strip()) for label, figure in figures.items()]

    @property
    def stress(self) -> str:
        """The thrust that forces a control roll."""
        return "".join(rule.text for rule in self.wording.list_rules(["stress"]))

    @property
    def steering(self) -> list[Rule]:
        """The rules of spending thrust."""
        return self._list_rules("thrust")

    @property
    def moving(self) -> list[Rule]:
        """The other rules of moving."""
        return self._list_rules("move")

    @property
    def to_hit(self) -> list[ToHitTerm]:
        """The terms of the number needed to hit."""
        return self.wording.list_modifiers(self.profile.gunnery, RARE_MODIFIERS)

    @property
    def modifiers(self) -> list[Rule]:
        """Those terms with their figures as leads, and any rule that adds to them."""
        return [*(Rule(term.figure, term.text) for term in self.to_hit), *self.aiming[1:]]

    @property
    def wedges(self) -> list[list[str]]:
        """The arcs that bear on each wedge of hexes. The wings fire into the nose arc."""
        wedges = list_wedges({"nose" if group.arc == "wing" else group.arc for group in self.profile.groups})
        has_wings = any(group.arc == "wing" for group in self.profile.groups)
        return [[*arcs, "wings"] if has_wings and "nose" in arcs else arcs for arcs in wedges]

    @property
    def aiming(self) -> list[Rule]:
        """The number needed to hit in one paragraph, and any rule that adds to it."""
        return self._list_rules("aim")

    @cached_property
    def stores(self) -> list[StoreEntry]:
        """An entry for each sort of store, with boxes for each fighter that carries it."""
        return list_store_entries(self.profile.strength, self._loadouts)

    @property
    def launching(self) -> list[Rule]:
        """The steps of a missile attack: those of the loadout that has the most, but for ground strikes."""
        sequence = max((loadout.sequence for loadout in self._loadouts.values()), key=len, default=())
        return omit_ground_strike(sequence)

    @property
    def launch_hint(self) -> str:
        """How to record a launch, in the native heat that the sheet counts."""
        heat = max((loadout.heat or 0 for loadout in self._loadouts.values()), default=0)
        return describe_launch(heat or None)

    @property
    def load_rule(self) -> str:
        """The most that a fighter may carry, and what a load costs it in thrust."""
        return describe_load_limit() if self._loadouts else ""

    @property
    def store_readings(self) -> str:
        """Our readings of unclear rules that change the numbers of the squadron's stores.

        Only stored templates read it.
        """
        loadouts = self._loadouts.values()
        readings = dict.fromkeys(text for each in loadouts for text in each.reading_list)
        return f"{'; '.join(readings)}." if readings else ""

    @property
    def numbers(self) -> list[str]:
        """The heads of the fighters' columns."""
        return [f"#{fighter.number}" for fighter in self.profile.strength]

    @property
    def weapons(self) -> list[FireSection]:
        """The weapon table, in which a roll of 2d6 reads straight to damage."""
        return list_fire_sections(self.profile.groups, self.profile.strength)

    @property
    def damage_roll(self) -> str:
        """The instruction for the roll on the weapon table."""
        rule = self.wording.word_rule("damage_roll")
        return f"{rule.lead}: {rule.text}"

    @property
    def group_rule(self) -> str:
        """What one roll to hit is for."""
        return self.wording.word_rule("groups").text

    @property
    def firing(self) -> list[Rule]:
        """The notes on the weapon table's figures."""
        return self._list_rules("fire")

    @property
    def fire_columns(self) -> RuleColumns:
        """Those notes, as the sheet prints them."""
        return split_into_columns(self.firing)

    @property
    def joined_rows(self) -> list[tuple[int, list[int]]]:
        """The rows of the cluster table to add up for a group whose size has no row of its own."""
        cluster = load_squadron_rules().cluster
        large = [group.total for group in self.profile.groups if group.ladders and group.total not in cluster]
        sizes = {size for total in large for size in split_into_cluster_sizes(total)}
        return [(size, cluster[size]) for size in sorted(sizes)]

    @property
    def heats(self) -> list[Readout]:
        """The heat that the squadron can shed, and that of its guns at each range."""
        profile = self.profile
        if not profile.heat_totals:
            return []
        carried = f"Excess heat {profile.heat or ''} {BLANK}"
        shed = Readout("Your cooling", str(profile.dissipation), carried, outlined=True)
        return [shed, *map(describe_heat, profile.heat_totals)]

    @property
    def fighter_lines(self) -> list[FighterLine]:
        """Each fighter's boxes and figures."""
        return [build_fighter_line(fighter) for fighter in self.profile.strength]

    @property
    def reserves(self) -> str:
        """The names of the fighters that are in reserve, with their pilots."""
        held_back = self.profile.fighters[len(self.profile.strength) :]
        return "; ".join(", ".join(filter(None, (each.name, describe_pilot(each)))) for each in held_back)

    @property
    def pick_rule(self) -> str:
        """How to find the fighter that is hit."""
        return self.wording.word_rule("pick_fighter").text

    @property
    def taking_hits(self) -> list[Rule]:
        """How to mark damage and lost guns."""
        return self._list_rules("damage")

    @property
    def critical_results(self) -> list[Rule]:
        """The critical and the fatal checks, and the skills after the next loss."""
        return self._list_rules("checks")

    @property
    def check_columns(self) -> RuleColumns:
        """Those rules, as the sheet prints them."""
        return split_into_columns(self.critical_results)

    @property
    def back_sections(self) -> list[RuleSection]:
        """The rules that the front has no room for, and what no rule settles."""
        sections = self.wording.list_sections("squadron_back", "squadron", self.profile.rulings)
        stores = [*self.launching[1:], Rule("Load:", self.load_rule)]
        return [RuleSection("Stores", stores), *sections] if self._loadouts else sections

    @property
    def terms(self) -> list[Rule]:
        """What the sheet's abbreviations stand for."""
        return self.wording.list_terms()

    @property
    def hits(self) -> HitTable:
        """The table of the system that a critical hit strikes."""
        return build_critical_table()

    def _list_rules(self, part: str) -> list[Rule]:
        return self.wording.list_part("squadron", part)

    @cached_property
    def _loadouts(self) -> Loadouts:
        """The loadout of each fighter on the sheet that has one, by the fighter's number."""
        cards = (part for part in self.profile.all_parts() if isinstance(part, LoadoutProfile))
        numbered = {card.unit.number or 0: card for card in cards}
        return {number: card for number, card in numbered.items() if number <= len(self.profile.strength)}
