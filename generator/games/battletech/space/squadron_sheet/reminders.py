"""The rules that a squadron sheet prints, worded from the figures that they quote."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from generator.games.battletech.common.critical_tracks import find_roll_penalty
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.space.squadron.fighters import Fighter, average_skill, format_fighter_numbers
from generator.games.battletech.space.squadron.profile import SquadronProfile
from generator.games.battletech.space.tables.constants import load_constants
from generator.games.battletech.space.tables.squadron import load_squadron_rules
from generator.rules.condition import CREW
from generator.rules.wording import Rule

CRITICAL_RESULTS = (
    Rule("Guns:", "cross that arc’s box, and the fighter’s guns in its groups."),
    Rule("Heat sink:", "lose 1, or 10 to a capital weapon."),
    Rule("Fuel:", "explodes on 10+."),
    Rule("Store:", "lose one."),
    Rule("Control, avionics:", "control roll at +1."),
    Rule("Avionics, pilot and life", "boxes add to control rolls."),
)


def describe_moving(profile: SquadronProfile) -> list[Rule]:
    """Word the control roll and the cost in fuel."""
    fighters = profile.fighters
    needed = "Piloting" if profile.piloting is None else f"{profile.piloting}+"
    worst = (max(_list_penalties(fighters, key), default=0) for key in ("life_support", CREW))
    if penalty := sum(_list_penalties(fighters, "avionics")) + sum(worst):
        needed += f", +{penalty} for damage"
    si = "SI" if profile.native_si is None else f"SI {profile.native_si}"
    return [
        Rule("Vectors:", "opposites cancel; an equal pair two apart becomes the one between."),
        Rule(f"Control roll ({needed})", f"if thrust spent is over {si}; +1 if over safe."),
        Rule("Failed:", "drift until one is passed."),
        Rule("Fuel:", "1 a thrust, 2 past safe."),
    ]


def list_modifiers(profile: SquadronProfile) -> list[Rule]:
    """List what makes up the number to hit, each with its figure."""
    gunnery = "Gunnery" if profile.gunnery is None else f"Gunnery {profile.gunnery}"
    wounds = max(_list_penalties(profile.fighters, CREW), default=0)
    modifiers = [
        Rule(gunnery, "and the range arrow"),
        Rule("+0 / +1 / +2", "at the target’s aft / nose / side"),
        Rule("−2", "target at velocity 0"),
        Rule("+2 each", "over safe thrust, out of control, screen hex"),
        Rule(f"+{wounds}", "for the worst pilot hits") if wounds else Rule("Add", "the worst pilot hits"),
    ]
    if profile.targeting_computer:
        modifiers.append(Rule("−1", "direct fire, while half have targeting computers"))
    return modifiers


def describe_damage_roll(profile: SquadronProfile) -> str:
    """Word the roll that finds the damage in the weapon table, with what critical hits take off it."""
    firing = [each for each in profile.fighters if each.counted and not each.condition.gone("fcs")]
    hits = sum(each.condition.crossed(key) for each in firing for key in ("sensors", "fcs"))
    now = f" (now −{hits})" if hits else ""
    return f"On a hit, roll 2d6, −1 for each sensor or FCS hit{now}, and read the damage"


def describe_firing(profile: SquadronProfile) -> Iterator[Rule]:
    """Word the notes on how to read the weapon table."""
    rules, step = load_constants(), load_squadron_rules().heat_per_control_step
    ladders = [ladder for group in profile.groups for ladder in group.ladders]
    if not ladders:
        return
    yield Rule("Arcs:", "60° each side of ahead (nose, wings) or astern.")
    if any(group.arc == "wing" for group in profile.groups):
        yield Rule("4›2:", "two after a wing critical.")
    if any(fighter.status == "in_bay" and not fighter.counted for fighter in profile.fighters):
        yield Rule("Guns in brackets", "are still in a bay.")
    yield Rule(
        "Damage", f"is pips; on a capital target {rules.capital_point} make a pip, and the rest is carry."
    )
    if any(isinstance(ladder.rungs[0].damage, str) for ladder in ladders):
        yield Rule(
            "M dice:", f"a d6 each, 1–3 adds that much, up to the bracket; it lands in {rules.m_dice.group}s."
        )
    yield Rule("Small figure:", "native AV, for fatal checks.")
    yield Rule("Top AV", "must beat a standard / capital threshold.")
    yield Rule(
        "Heat",
        f"is native, for each group; excess carries over and forces a control roll at +1 per {step} or part.",
    )


def describe_taking_hits() -> list[Rule]:
    """Word the critical and the fatal checks."""
    rules, squadron = load_constants(), load_squadron_rules()
    fatal = squadron.fatal
    return [
        Rule("Checks", f"use native capital AV (standard ÷ {rules.capital_point}, halves up)."),
        Rule(
            f"Critical on {rules.critical_roll}+",
            f"if the top AV is over {squadron.critical_threshold}, or the attack rolled 12: "
            "roll 2d6 on the right.",
        ),
        Rule(
            "Fatal:",
            f"if one attacker’s total reaches it, roll 2d6, +1 per full {fatal.step} over. "
            f"{fatal.roll}+ destroys the fighter, as does losing its last pip.",
        ),
    ]


def describe_losses(profile: SquadronProfile) -> Rule:
    """Word how the figures follow a loss, with the new skills for each fighter whose loss changes them."""
    active = [fighter for fighter in profile.fighters if fighter.counted]
    by_skills: defaultdict[str, list[int]] = defaultdict(list)
    for lost in active:
        others = [each.pilot for each in active if each is not lost]
        skills = average_skill([p.gunnery for p in others]), average_skill([p.piloting for p in others])
        if None not in skills and skills != (profile.gunnery, profile.piloting):
            by_skills["{} / {}".format(*skills)].append(lost.number)
    changes = [f"{skills} without {format_fighter_numbers(lost)}" for skills, lost in by_skills.items()]
    next_loss = f" Next loss: {'; '.join(changes)}." if changes else ""
    return Rule(
        "After a loss or a launch,",
        "use the lowest thrust, SI and fuel, add up the heat shed, and average the skills, rounding down."
        + next_loss,
    )


def _list_penalties(fighters: Sequence[Fighter], key: str) -> list[int]:
    """List what the hits on one system add to each active fighter's rolls."""
    hits = [each.condition.crossed(key) for each in fighters if each.counted]
    return [find_roll_penalty(BattleTechKind.FIGHTER, key, count) for count in hits]
