"""Finds which rules of wording.yaml bear on a squadron, and the figures of its own that they quote."""

from collections import defaultdict
from collections.abc import Sequence

from generator.games.battletech.common.critical_tracks import find_roll_penalty
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.stores import BOOK_STORES
from generator.games.battletech.space.squadron.fighters import Fighter, average_skill, format_fighter_numbers
from generator.games.battletech.space.squadron.profile import SquadronProfile
from generator.games.battletech.space.tables.constants import load_constants
from generator.games.battletech.space.tables.play import load_play_tables
from generator.games.battletech.space.tables.rules_in_use import ALWAYS, RulesInUse
from generator.rules.condition import CREW

# What every squadron has, as placement.yaml names it.
NOTATIONS = (ALWAYS, "squadron", "fighters", "fcs", "capital_target", "moves", "thrust", "evades_unarmed")


def build_wording(profile: SquadronProfile) -> RulesInUse:
    """Give the rules in words, with this squadron's own figures in them."""
    wounds = max(_list_penalties(profile.fighters, CREW), default=0)
    firing = [each for each in profile.fighters if each.counted and not each.condition.gone("fcs")]
    hits = sum(each.condition.crossed(key) for each in firing for key in ("sensors", "fcs"))
    return RulesInUse(
        load_constants(),
        list_notations(profile),
        native_si=profile.native_si,
        evasion=load_play_tables()["evading"][BattleTechKind.FIGHTER],
        penalties="worst crossed Pilot box" + (f" (now +{wounds})" if wounds else ""),
        now=f" (now −{hits})" if hits else "",
        control_penalty=_sum_control_penalties(profile.fighters),
        next_skills=_describe_next_skills(profile),
    )


def list_notations(profile: SquadronProfile) -> set[str]:
    """Give the names in placement.yaml that apply to a squadron."""
    ladders = [ladder for group in profile.groups for ladder in group.ladders]
    present = {
        "armed": bool(ladders),
        "squadron_guns": bool(ladders),
        "m_dice": any(isinstance(ladder.rungs[0].damage, str) for ladder in ladders),
        "wings": any(group.arc == "wing" and group.ladders for group in profile.groups),
        "defense": any(group.defends for group in profile.groups),
        "in_bay": any(each.status == "in_bay" and not each.counted for each in profile.fighters),
        "bombs": any(BOOK_STORES.keys() & each.stores for each in profile.fighters),
        "stress": profile.native_si is not None,
        "targeting_computer": profile.targeting_computer,
        "control_penalty": bool(_sum_control_penalties(profile.fighters)),
        "next_loss": bool(_describe_next_skills(profile)),
    }
    return {*NOTATIONS, *(name for name, shown in present.items() if shown)}


def _sum_control_penalties(fighters: Sequence[Fighter]) -> int:
    """Add up every fighter's avionics hits, and the worst of the hits on life support and on a pilot."""
    worst = (max(_list_penalties(fighters, key), default=0) for key in ("life_support", CREW))
    return sum(_list_penalties(fighters, "avionics")) + sum(worst)


def _describe_next_skills(profile: SquadronProfile) -> str:
    """Give the new skills for each fighter whose loss changes them: "Without #1, use Gunnery 4 and…"."""
    flying = [fighter for fighter in profile.fighters if fighter.counted]
    by_skills: defaultdict[str, list[int]] = defaultdict(list)
    for lost in flying:
        others = [each.pilot for each in flying if each is not lost]
        skills = average_skill([p.gunnery for p in others]), average_skill([p.piloting for p in others])
        if None not in skills and skills != (profile.gunnery, profile.piloting):
            by_skills["Gunnery {} and Piloting {}".format(*skills)].append(lost.number)
    cases = (f"Without {format_fighter_numbers(lost)}, use {skills}" for skills, lost in by_skills.items())
    return ". ".join(cases)


def _list_penalties(fighters: Sequence[Fighter], key: str) -> list[int]:
    """List what the hits on one system add to each flying fighter's rolls."""
    hits = [each.condition.crossed(key) for each in fighters if each.counted]
    return [find_roll_penalty(BattleTechKind.FIGHTER, key, count) for count in hits]
