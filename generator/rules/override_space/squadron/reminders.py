"""The rules that a squadron sheet prints, worded from the figures that they quote."""

from collections.abc import Iterator, Sequence

from generator.rules.at2_missiles.wording import Reminder
from generator.rules.override_space.constants import constants
from generator.rules.override_space.squadron.members import Fighter
from generator.rules.override_space.squadron.profile import SquadronProfile
from generator.rules.override_space.squadron.rules import squadron_rules


def describe_moving(profile: SquadronProfile) -> list[Reminder]:
    """Word the control roll and the cost in fuel."""
    needed = "Piloting" if profile.piloting is None else f"{profile.piloting}+"
    penalty = _add_boxes(profile.fighters, "avionics", "life_support", "crew")
    over_si = "SI" if profile.native_si is None else f"SI {profile.native_si}"
    return [
        Reminder(
            f"Control roll, {needed}{f' at +{penalty} for damage' if penalty else ''}:",
            f"if thrust spent is over {over_si}; +1 over safe thrust. Failed: no thrust until it is passed "
            "at a later turn’s end.",
        ),
        Reminder("Fuel:", "each pays 1 a point, 2 over safe."),
    ]


def list_modifiers(profile: SquadronProfile) -> list[Reminder]:
    """List what makes up the number to hit, each with its figure."""
    gunnery = "Gunnery" if profile.gunnery is None else f"Gunnery {profile.gunnery}"
    modifiers = [
        Reminder(gunnery, "and the range arrow"),
        Reminder("+0 / +1 / +2", "at the target’s aft / nose / side"),
        Reminder("−2", "target at velocity 0"),
        Reminder("+2 each", "over safe thrust, out of control, through a screen"),
    ]
    wounds = _add_boxes(profile.fighters, "crew")
    modifiers.append(Reminder(f"+{wounds}", "for pilot hits") if wounds else Reminder("+1", "a pilot hit"))
    if profile.targeting_computer:
        modifiers.append(Reminder("−1", "direct fire, while half have targeting computers"))
    return modifiers


def describe_damage_roll(profile: SquadronProfile) -> str:
    """Word the roll that reads the table, with what damage takes off it."""
    firing = [each for each in profile.fighters if each.status == "active" and not each.condition.gone("fcs")]
    hits = sum(each.condition.crossed(key) for each in firing for key in ("sensors", "fcs"))
    return (
        f"On a hit roll 2d6, −1 a sensor or FCS hit{f' (now −{hits})' if hits else ''}, and read the damage"
    )


def describe_firing(profile: SquadronProfile) -> Iterator[Reminder]:
    """Word how to read the table's figures."""
    point, step = constants().capital_point, squadron_rules().heat_per_control_step
    ladders = [ladder for group in profile.groups for ladder in group.ladders]
    yield Reminder("Arcs:", "nose and wing groups fire into the nose arc.")
    if any(group.arc == "wing" for group in profile.groups):
        yield Reminder("4›2", "is four guns, or two after a wing critical.")
    yield Reminder("Damage", f"is in pips; on a capital target {point} make a pip, and the rest is carry.")
    if any(isinstance(ladder.rungs[0].damage, str) for ladder in ladders):
        group = constants().m_dice.group
        yield Reminder("M dice:", f"a d6 each, 1–3 adds that much, up to the bracket; it lands in {group}s.")
    yield Reminder("Small figures", "are native AV, for a fighter’s fatal check.")
    yield Reminder("Top", "is what must beat a standard / capital threshold.")
    yield Reminder(
        "Heat", f"is native. Any excess carries over and forces a control roll, +1 per {step} or part."
    )


def describe_taking_hits() -> list[Reminder]:
    """Word the critical and the fatal checks, and the results that have no boxes."""
    rules, squadron = constants(), squadron_rules()
    fatal = squadron.fatal
    return [
        Reminder("Checks", f"use native capital AV (standard ÷ {rules.capital_point}, halves up)."),
        Reminder(
            f"Critical on {rules.critical_roll}+",
            f"if top AV is over {squadron.critical_threshold}, or the attack rolled 12: roll on the table.",
        ),
        Reminder(
            "Fatal:",
            f"if one attacker’s total reaches it, roll 2d6, +1 per full {fatal.step} over; "
            f"{fatal.roll}+ destroys the fighter, as does its last pip.",
        ),
    ]


CRITICAL_RESULTS = (
    Reminder("Guns:", "cross N, Wing or A, and that fighter’s guns in the group."),
    Reminder("Heat sink:", "lose 1, or 10 to a capital weapon."),
    Reminder("Fuel:", "explodes on 10+."),
    Reminder("Control, avionics:", "control roll at +1."),
    Reminder("Avionics, pilot, LS", "(life support) boxes add to control rolls."),
    Reminder("G:", "gear."),
)


def _add_boxes(fighters: Sequence[Fighter], *keys: str) -> int:
    """Add up the figures in the last boxes crossed on these tracks, over the active fighters."""
    tracks = [each.criticals[key] for each in fighters if each.status == "active" for key in keys]
    return sum(int(track.boxes[track.crossed - 1]) for track in tracks if track.crossed)
