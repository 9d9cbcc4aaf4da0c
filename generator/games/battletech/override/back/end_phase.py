"""What a unit does in the End phase."""

from collections.abc import Iterator

from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.override.back.subject import Subject
from generator.games.battletech.override.condition_builder import AVIONICS, ENGINE
from generator.model.text import pluralize
from generator.rules.wording import Rule


def end_phase_rules(unit: Subject) -> Iterator[Rule]:
    """Give its heat, its piloting checks and its pilot's roll, as far as it has them."""
    is_mech = unit.kind is BattleTechKind.MECH
    if unit.tracks_heat:
        yield unit.rule("heat", sources=_heat_sources(unit), sinks=pluralize(unit.card.sinks or 0, "Sink"))
        yield unit.rule("mech_shutdown" if is_mech else "shutdown")
    if is_mech or unit.card.thrust is not None:
        blows = "kick, charge or death from above" if unit.can_jump else "kick or charge"
        yield unit.rule(
            "mech_piloting" if is_mech else "fighter_piloting", skill=_piloting_roll(unit), blows=blows
        )
    if unit.crew:
        yield unit.rule("consciousness", falls=" and fall" if is_mech else "")
    if unit.kind is BattleTechKind.INFANTRY:
        yield unit.rule("platoon_losses")


def _heat_sources(unit: Subject) -> str:
    sources = ["each bay fired" if unit.kind is BattleTechKind.DROPSHIP else "each row fired"]
    if unit.can_jump and unit.readings.jump_heat:
        sources.append(f"{unit.readings.jump_heat} for a jump‡")
    if unit.kind in (BattleTechKind.MECH, *FIGHTERS) and unit.card.condition.crossed(ENGINE):
        sources.append("1 for the engine hit")
    return ", ".join(sources)


def _piloting_roll(unit: Subject) -> str:
    skill, wounds = unit.card.pilot.piloting, unit.wounds
    if skill is None:
        return f"2d6 at or over Piloting + {unit.crew} hits"
    parts = [pluralize(wounds, f"{unit.crew} hit")] if wounds else []
    total = skill + wounds
    if unit.card.condition.crossed(AVIONICS):
        parts.append("avionics")
        total += unit.words.figures["avionics"]
    return (
        f"2d6 at or over {total} ({skill}, with {' and '.join(parts)})"
        if parts
        else f"2d6 at or over {total}"
    )
