"""What a unit does in the End phase."""

from collections.abc import Iterator

from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.override.back.subject import CardBackContext
from generator.games.battletech.override.condition_builder import AVIONICS, ENGINE
from generator.model.text import pluralize
from generator.rules.wording import Rule


def _list_end_phase_rules(context: CardBackContext) -> Iterator[Rule]:
    """Give its heat, its piloting checks and its pilot's roll, as far as it has them."""
    is_mech = context.kind is BattleTechKind.MECH
    if context.tracks_heat:
        yield context.word_rule(
            "heat", sources=_word_heat_sources(context), sinks=pluralize(context.card.sinks or 0, "Sink")
        )
        yield context.word_rule("mech_shutdown" if is_mech else "shutdown")
    if is_mech or context.card.thrust is not None:
        blows = "kick, charge or death from above" if context.can_jump else "kick or charge"
        yield context.word_rule(
            "mech_piloting" if is_mech else "fighter_piloting",
            skill=_word_piloting_roll(context),
            blows=blows,
        )
    if context.crew:
        yield context.word_rule("consciousness", falls=" and fall" if is_mech else "")
    if context.kind is BattleTechKind.INFANTRY:
        yield context.word_rule("platoon_losses")


def _word_heat_sources(context: CardBackContext) -> str:
    sources = ["each bay fired" if context.kind is BattleTechKind.DROPSHIP else "each row fired"]
    if context.can_jump and context.readings.jump_heat:
        sources.append(f"{context.readings.jump_heat} for a jump‡")
    if context.kind in (BattleTechKind.MECH, *FIGHTERS) and context.card.condition.crossed(ENGINE):
        sources.append("1 for the engine hit")
    return ", ".join(sources)


def _word_piloting_roll(context: CardBackContext) -> str:
    skill, wounds = context.card.pilot.piloting, context.wounds
    if skill is None:
        return f"2d6 at or over Piloting + {context.crew} hits"
    parts = [pluralize(wounds, f"{context.crew} hit")] if wounds else []
    total = skill + wounds
    if context.card.condition.crossed(AVIONICS):
        parts.append("avionics")
        total += context.phrasebook.figures["avionics"]
    return (
        f"2d6 at or over {total} ({skill}, with {' and '.join(parts)})"
        if parts
        else f"2d6 at or over {total}"
    )
