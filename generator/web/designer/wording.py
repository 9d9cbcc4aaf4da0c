"""A design's keys, and what is wrong with their values, in a player's words."""

import re

from generator.formats.yaml.design_export.names import name_type
from generator.model.errors import Problem
from generator.model.text import capitalize_first, humanize

LABELS = {
    "tech": "Technology",
    "thrust": "Safe thrust",
    "vtol": "VTOL",
    "umu": "Underwater",
    "motive": "Moves by",
    "motion": "Moves by",
    "jump_jets": "Jets",
    "tons": "Tonnage",
    "structural_integrity": "Structure (SI)",
    "barrier_rating": "Barrier rating (BAR)",
    "kf_boom": "K-F boom",
    "kf_core": "K-F core",
    "hpg": "HPG",
    "lithium_fusion": "Lithium-fusion battery",
    "anti_mech_gear": "Anti-’Mech gear",
    "primary": "Primary weapon",
    "secondary": "Secondary weapon",
    "stealth": "Stealth grade",
    "center_torso_rear": "Center rear",
    "left_torso_rear": "Left rear",
    "right_torso_rear": "Right rear",
    "battle_value": "Fixed Battle Value",
}
CHOICES = {
    "inner_sphere": "Inner Sphere",
    "mixed_inner_sphere": "Mixed (Inner Sphere)",
    "mixed_clan": "Mixed (Clan)",
    "vtol": "VTOL",
    "wige": "WiGE",
    "listed": "As listed below",
}
_REMEDIES = {
    r"Remove the line\.": "Leave it empty.",
    r"Add it; 0 means none\.": "Give 0, or remove its weapons first.",
    r"^Add (it\.|one of: .*)": "",
    r"Split it in \d+\.": "Open a new bay instead.",
}
_QUOTED_KEY = re.compile(r'"([a-z_]+)"')


def label_of(key: str) -> str:
    """Give the label of a key or a location."""
    return LABELS.get(key) or capitalize_first(humanize(key))


def name_choice(word: str) -> str:
    """Give the label of one of a field's choices."""
    return CHOICES.get(word) or capitalize_first(name_type(word))


def word_problem(problem: Problem) -> str:
    """Word a problem for one who sees fields and no file."""
    cause = problem.cause
    if (key := _QUOTED_KEY.match(cause)) is not None:
        cause = label_of(key[1]) + cause[key.end() :]
    return humanize(f"{cause} {_word_remedy(problem.remedy)}".strip())


def _word_remedy(remedy: str) -> str:
    """A remedy that quotes keys is about the file, and is left out."""
    for pattern, words in _REMEDIES.items():
        remedy = re.sub(pattern, words, remedy)
    return "" if "`" in remedy or "{" in remedy or _QUOTED_KEY.search(remedy) else remedy
