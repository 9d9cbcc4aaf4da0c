"""A design's keys, and what is wrong with their values, in a player's words."""

from generator.games.battletech.formats.yaml.item_export import name_type
from generator.model.errors import Problem
from generator.model.messages import MessageCode, join_sentences
from generator.model.text import capitalize_first, humanize
from generator.web.wording import PAGE_WORDINGS, PageWording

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


def label_of(key: str) -> str:
    """Give the label of a key or a location."""
    return LABELS.get(key) or capitalize_first(humanize(key))


def name_choice(word: str) -> str:
    """Give the label of one of a field's choices."""
    return CHOICES.get(word) or capitalize_first(name_type(word))


class EditorWording(PageWording):
    """Words messages for someone who sees a design's fields, and no file."""

    wordings = PAGE_WORDINGS | {
        MessageCode.EDIT_THE_FILE: "",
        MessageCode.ADD_KEY: "",
        MessageCode.ADD_ONE_OF: "",
        MessageCode.ADD_ARMOR: "Give 0, or remove its weapons first.",
        MessageCode.REMOVE_LINE: "Leave it empty.",
        MessageCode.SPLIT_BAY: "Open a new bay instead.",
    }

    def label_key(self, key: str) -> str:
        """Give the label that the editor has for a key."""
        return label_of(key)


def word_problem(problem: Problem) -> str:
    """Word why the editor refuses a change."""
    return EditorWording().word(join_sentences(problem.cause, problem.remedy))
