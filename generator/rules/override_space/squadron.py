"""Fighter squadron sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.model import limits
from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.house import HouseRules
from generator.model.text import counted, dotted, spoken
from generator.model.unit import Pilot, Squadron, Unit
from generator.rules.arithmetic import down, up
from generator.rules.override_space import RULESET, squadron_sheet
from generator.rules.override_space.constants import constants
from generator.rules.override_space.squadron_groups import Group, weapon_groups
from generator.rules.override_space.squadron_members import Fighter, fighter
from generator.rules.override_space.squadron_rules import ROLLS, squadron_rules
from generator.rules.override_space.squadron_split import split, unpaired
from generator.rules.profile import Profile
from generator.rules.working import Working


@dataclass(frozen=True, kw_only=True)
class SquadronProfile(Profile):
    scale: str = "capital"
    active: int
    # These come from active fighters alone, and are None without any.
    thrust: int | None
    max_thrust: int | None
    native_si: int | None
    fuel: int | None
    dissipation: int | None
    gunnery: int | None
    piloting: int | None
    targeting_computer: bool
    fighters: tuple[Fighter, ...]
    groups: tuple[Group, ...]
    carry_boxes: tuple[int, ...]
    ranges: str

    @property
    def pilot(self) -> Pilot:
        """The squadron's own skills, for the heading."""
        return Pilot(gunnery=self.gunnery, piloting=self.piloting)

    @property
    def grid(self) -> list[squadron_sheet.GridRow]:
        return list(squadron_sheet.grid(self.groups, self.fighters))

    @property
    def tables(self) -> dict[str, Any]:
        """What the sheet prints for a player to look up."""
        return squadron_rules()._asdict() | {
            "rolls": ROLLS,
            "cluster_parts": squadron_sheet.cluster_parts(self.groups),
            "largest_group": max((sum(group.quantities) for group in self.groups), default=0),
            "averages": squadron_sheet.averages(self.fighters),
            "pilots": list(range(2, sum(f.status != "destroyed" for f in self.fighters) + 1)),
        }


def convert_squadron(unit: Unit[Squadron], house: HouseRules) -> list[Profile]:
    members = unit.design.members
    if not members:
        raise CardwrightError(f"{unit.design.name} has no fighters.", "List at least one.", unit.place)
    raise_any(dict.fromkeys(_refusal(m, unit) for m in members if m.design.kind != "fighter"))
    return [_profile(part, house) for part in _squadrons(unit)]


def _refusal(member: Unit[Any], unit: Unit[Squadron]) -> Problem:
    kind = member.design.kind
    why = RULESET.refusals.get(kind, "only aerospace fighters fly in squadrons")
    cause = f"{member.design.name} is of the kind {spoken(kind)}: {why}."
    return Problem(cause, f"Take it out of {unit.design.name}, and print its own card.", member.place)


def _squadrons(unit: Unit[Squadron]) -> Iterator[Unit[Squadron]]:
    members = unit.design.members
    parts = split([member.design.chassis for member in members], squadron_rules().most_fighters)
    if len(parts) == 1:
        yield unit
        return
    done = 0
    for number, part in enumerate(parts, 1):
        name = f"{(unit.name or unit.design.name)[: limits.NAME_LENGTH - 10]} {number}"
        design = replace(unit.design, chassis=name, model="", members=tuple(members[i] for i in part))
        # Points are shared out so that the parts add up to the whole.
        before, after = ((unit.points or 0) * count // len(members) for count in (done, done + len(part)))
        done += len(part)
        yield replace(unit, design=design, name="", points=unit.points and after - before)


def _profile(unit: Unit[Squadron], house: HouseRules) -> SquadronProfile:
    rules, working = constants(house), Working()
    members = [_with_status(member, unit) for member in unit.design.members]
    fighters = tuple(fighter(member, n, house, working) for n, member in enumerate(members, 1))
    active = [each for each in fighters if each.status == "active"]

    def of_active(name: str, values: list[int], pick: Any = min, how: str = "lowest of ") -> int | None:
        formula = how + (", " if how else " + ").join(map(str, values))
        return (
            working.note(name, int(pick(values)), formula, "Squadrons 2: active fighters") if values else None
        )

    thrust = of_active("Thrust:", [each.thrust for each in active])
    aided = sum(bool(members[each.number - 1].design.with_flag("targcomp")) for each in active)
    return SquadronProfile(
        entry=unit,
        template="override-space/squadron.yaml",
        subtitle=dotted(["Fighter squadron", counted(len(fighters), "fighter")]),
        active=len(active),
        thrust=thrust,
        max_thrust=thrust
        and working.note("Maximum thrust:", up(3 * thrust, 2), f"{thrust} × 1.5", "Rounded up"),
        native_si=of_active("Native SI:", [each.native_si for each in active]),
        fuel=of_active("Fuel:", [each.fuel for each in active]),
        dissipation=of_active("Dissipation:", [each.dissipation for each in active], sum, ""),
        gunnery=_average("Gunnery:", [each.pilot.gunnery for each in active], working),
        piloting=_average("Piloting:", [each.pilot.piloting for each in active], working),
        targeting_computer=0 < len(active) <= 2 * aided,
        fighters=fighters,
        groups=weapon_groups(members, fighters, rules, working),
        carry_boxes=tuple(range(1, rules.capital_point)),
        ranges=squadron_sheet.range_key(rules, "standard"),
        warnings=tuple(_warnings(members, fighters)),
        working=tuple(working.steps),
    )


def _with_status(member: Unit[Any], squadron: Unit[Squadron]) -> Unit[Any]:
    """A squadron that is in its bay, or destroyed, has no active fighter."""
    overruled = squadron.status != "active" and member.status != "destroyed"
    return replace(member, status=squadron.status) if overruled else member


def _average(name: str, skills: list[int | None], working: Working) -> int | None:
    known = [skill for skill in skills if skill is not None]
    if not known or len(known) < len(skills):
        return None
    shown = f"({' + '.join(map(str, known))})"
    return working.divide(name, sum(known), len(known), "Squadrons 2", rounding=down, shown=shown)


def _warnings(members: Sequence[Unit[Any]], fighters: Sequence[Fighter]) -> Iterator[str]:
    if alone := unpaired([member.design.chassis for member in members]):
        yield f"Unpaired chassis: {', '.join(alone)}. Squadrons fly in pairs of one chassis."
    if len({tuple(each.stores.items()) for each in fighters if each.status != "destroyed"}) > 1:
        yield "The fighters carry unequal stores. Check that the squadron rules allow this load."
    active = [each for each in fighters if each.status == "active"]
    for skill in ("gunnery", "piloting"):
        without = [str(each.number) for each in active if getattr(each.pilot, skill) is None]
        if 0 < len(without) < len(active):
            yield f"The squadron's {skill.title()} is blank: none is given for fighter {', '.join(without)}."
