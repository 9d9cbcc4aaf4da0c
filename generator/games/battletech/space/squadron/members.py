"""One fighter of a squadron: its own figures, and what it has suffered."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.missiles.figures import figures_for
from generator.games.battletech.missiles.load import load_of
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.space.ammunition import (
    Supply,
    ammunition_faults,
    list_rounds,
    list_supplies,
    rounds_left,
)
from generator.games.battletech.space.constants import constants
from generator.games.battletech.space.guns import Mounted, mounted_guns, rounds_by_bay
from generator.games.battletech.space.squadron.condition import ARMOR, CARRY, judge_fighter
from generator.games.battletech.space.squadron.rules import squadron_rules
from generator.games.battletech.space.systems import native_dissipation
from generator.model.errors import Problem
from generator.model.house import HouseRules
from generator.model.text import format_range, join_with_dots
from generator.model.unit import Pilot, Unit
from generator.rules.arithmetic import ceil_div, floor_div
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import CREW, FIRED
from generator.rules.zones import Track


class Fighter(NamedTuple):
    """One line of the sheet."""

    number: int
    name: str
    design: str
    source: str
    # active, in_bay, reserve or destroyed.
    status: str
    condition: BattleTechCondition
    pilot: Pilot
    native_armor: int
    capital_armor: int
    boxes: int
    boxes_lost: int
    carry: int
    fatal_threshold: int
    # These four are what is left after damage, and thrust is under load.
    thrust: int
    native_si: int
    fuel: int
    dissipation: int
    # By the name under which a roster records hits.
    criticals: Mapping[str, Track]
    stores: Mapping[str, int]
    rounds: tuple[Supply, ...]
    targeting_computer: bool
    # Its design if it has a name of its own, the damage that has no boxes, and the roster's notes.
    notes: tuple[str, ...]
    # Those notes in one line, with its status, ammunition and stores.
    remarks: str

    def key_of(self, key: str) -> str:
        """Give one of its keys as the squadron's condition knows it."""
        return f"{BattleTechKind.SQUADRON.members_key}.{self.number - 1}.{key}"


class Member(NamedTuple):
    """A fighter's line, and what else the squadron's figures need of it."""

    unit: Unit[Craft]
    fighter: Fighter
    guns: list[Mounted]
    rejections: tuple[Problem, ...]


def format_numbers(numbers: Sequence[int]) -> str:
    """Write fighters' numbers with their runs joined: "#1–3, 5"."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return "#" + ", ".join(format_range(run[0], run[-1]) for run in runs)


def average_skill(skills: Sequence[int | None]) -> int | None:
    """Average the pilots' skills, rounding down. None without pilots, or if any lacks the skill."""
    known = [skill for skill in skills if skill is not None]
    return floor_div(sum(known), len(known)) if known and len(known) == len(skills) else None


def convert_member(unit: Unit[Craft], number: int, house: HouseRules, working: CalculationLog) -> Member:
    """Work out one fighter's condition and figures."""
    design, rules, fatal, who = unit.design, constants(house), squadron_rules().fatal, f"Fighter #{number},"
    native, facings = sum(design.armor.values()), f"({' + '.join(map(str, design.armor.values()))})"
    capital = working.divide(
        f"{who} capital armor:", native, rules.capital_point, "Squadrons 4", shown=facings
    )
    boxes = working.divide(f"{who} armor boxes:", capital, rules.divisors.armor, "Squadrons 4")
    threshold = working.divide(
        f"{who} fatal threshold:", capital, fatal.divisor, "Squadrons 4", rounding=ceil_div, least=fatal.least
    )
    condition, builder = judge_fighter(unit, boxes, house)
    load = load_of(unit, house, condition) if condition.keys_under(FIRED) else None
    status = "destroyed" if condition.is_destroyed else unit.status
    guns, magazine = mounted_guns(design, builder.lost_mounts), rounds_by_bay(design)[None]
    faults = ammunition_faults([each.gun for each in guns], magazine)
    made = Fighter(
        number=number,
        name=unit.name or f"{design.title} {design.model}".strip(),
        design=design.name,
        source=design.place.file,
        status=status,
        condition=condition,
        pilot=unit.pilot._replace(hits=condition.crossed(CREW)),
        native_armor=native,
        capital_armor=capital,
        boxes=boxes,
        boxes_lost=condition.crossed(ARMOR),
        carry=condition.crossed(CARRY),
        fatal_threshold=threshold,
        thrust=_thrust(design, load.thrust if load else design.safe_thrust, condition, working, who),
        native_si=builder.native.structure_left.get("si", design.structural_integrity),
        fuel=condition.marks["fuel_left"].left,
        dissipation=native_dissipation(design, builder.native.left, working, f"{who} dissipation:"),
        criticals={key: track.crossed_off(condition) for key, track in builder.criticals.items()},
        stores=load.counts if load else {},
        rounds=list_supplies(magazine, rounds_left(design, condition)),
        targeting_computer=bool(design.with_flag("targcomp")),
        notes=tuple(filter(None, _notes(unit, condition, faults))),
        remarks="",
    )
    return Member(unit, made._replace(remarks=_remarks(made, house)), guns, builder.rejections.problems)


def _thrust(
    design: Craft, loaded: int, condition: BattleTechCondition, working: CalculationLog, who: str
) -> int:
    formula = f"{design.safe_thrust} - {design.safe_thrust - loaded} - {condition.thrust_lost}"
    rule = "Squadrons 2: safe thrust, less that lost to stores and to engine hits"
    return working.note(f"{who} thrust:", max(loaded - condition.thrust_lost, 0), formula, rule)


def _notes(unit: Unit[Craft], condition: BattleTechCondition, faults: Iterable[str]) -> list[str]:
    unboxed, notes = ", ".join(condition.unboxed), " ".join([*unit.notes, *unit.damage.notes, *faults])
    return [
        unit.name and unit.design.name,
        unboxed and f"Also damaged: {unboxed}",
        notes and f"Note: {notes}",
    ]


def _remarks(made: Fighter, house: HouseRules) -> str:
    stores = ", ".join(f"{n}× {figures_for(house).stores[key].name}" for key, n in made.stores.items())
    rounds = list_rounds(made.rounds)
    return join_with_dots(
        [
            made.condition.summary,
            {"in_bay": "In bay", "reserve": "In reserve"}.get(made.status),
            "Targeting computer" if made.targeting_computer else "",
            stores and f"Stores: {stores}",
            rounds and f"Rounds: {rounds}",
            *made.notes,
        ]
    )
