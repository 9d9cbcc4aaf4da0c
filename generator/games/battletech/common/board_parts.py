"""The parts of the play screen that units on the ground and in space have alike."""

from collections.abc import Sequence

from generator.games.battletech.common.condition import BattleTechCondition, index_store_marks
from generator.games.battletech.common.heat_scale import HeatStep
from generator.rules.board import Box, BoxRow, Layer, Readout, Scale, Step

HEAT = "heat"
SI = Layer("si", "SI", is_square=True)
SI_NOTE = "structural integrity: the craft is destroyed at 0"


def list_heat_scales(steps: Sequence[HeatStep]) -> list[Scale]:
    """Give the heat scale, if the unit has one. A step's effect includes those of the steps below it."""
    # A semicolon is where the card breaks the line, which may be between two modifiers.
    lines = {step.heat: step.effect.replace("; −", ", −").replace(";", "") for step in steps}
    made = []
    for step in steps:
        effects = [lines[heat] for heat in range(step.heat, 0, -1)]
        made.append(Step(HEAT, str(step.heat), step.heat, " · ".join(effects)))
    return [Scale("Heat", made, steps[0].effect, is_rising=True)] if made else []


def list_skills(skills: dict[str, int | None], penalty: int = 0) -> list[Readout]:
    """Give those of these skills that are known, each with what damage adds to it."""
    added = f"+{penalty}" if penalty else ""
    return [Readout(name, str(skill), added) for name, skill in skills.items() if name and skill is not None]


def list_store_rows(condition: BattleTechCondition, prefix: str = "") -> list[BoxRow]:
    """Give a row of boxes for each sort of store aboard. `prefix` starts the keys of a squadron's member."""
    marks = index_store_marks(condition).values()
    return [
        BoxRow(mark.label, [Box(prefix + mark.key, str(n), n) for n in range(1, mark.size + 1)])
        for mark in marks
    ]
