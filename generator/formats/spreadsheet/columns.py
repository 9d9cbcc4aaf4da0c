"""What each column holds, going by its heading and, where that is not enough, by its cells."""

import re
from collections.abc import Sequence
from functools import lru_cache

from generator.formats.spreadsheet.cells import BLANK, Cells
from generator.games.registry import KINDS
from generator.model.errors import CardwrightError, Place
from generator.model.text import alphanumeric_key

# From the largest formation down.
FORCES = ("force", "regiment", "battalion", "company", "group", "lance")
# Each column and its headings, without spaces or punctuation. Where a sheet has several, the first wins.
HEADINGS = {
    "design": "design chassis mech battlemech mek unit unitname vehicle fighter ship designname mechname",
    "model": "model variant",
    "name": "name shipname",
    "pilot": "pilot pilotname mechwarrior mekwarrior warrior commander crew",
    "callsign": "callsign nickname nick",
    "gunnery": "gunnery gunneryskill gunskill gunnerskill gun gs g",
    "piloting": "piloting pilotingskill pilotskill driving drivingskill driverskill ps p",
    "skills": "skills skill gp gunnerypiloting gunnerypilot gunpilot pilotskills "
    "pg pilotinggunnery pilotgunnery pilotgun pilotinggunneryskill gunnerypilotingskill skillspg skillsgp",
    "hits": "wounds pilothits pilotwounds crewhits crewwounds mechwarriorhits warriorhits",
    "abilities": "abilities ability specialabilities pilotabilities spa spas",
    "edge": "edge",
    "xp": "xp experience experiencepoints exp",
    "kills": "kills killcount",
    "aboard": "aboard carrier",
    "network": "network c3network",
    "points": "totalbv adjustedbv adjustedpv bv bv2 battlevalue pv points pts",
    # Never used, since it is worked out.
    "base_points": "basebv basebv2 basebattlevalue",
    "count": "count quantity qty",
    "status": "status",
    "destroyed": "destroyed",
    "armor_damage": "armordamage armourdamage",
    "structure_damage": "internaldamage structuredamage",
    "damage": "damage",
    "notes": "notes note remarks",
    "rules": "rules",
    "catalogue": "catalogue catalog",
    **{kind.value: alphanumeric_key(kind.members.heading) for kind in KINDS.values() if kind.members},
    "force": "force",
    "regiment": "regiment galaxy",
    "battalion": "battalion cluster",
    "company": "company trinary binary",
    "group": "group formation",
    "lance": "lance star platoon flight",
}
KNOWN_HEADINGS = {heading for headings in HEADINGS.values() for heading in headings.split()}
DESIGN_HEADINGS = set(HEADINGS["design"].split())
# Headings that do not say whether their figures allow for skills.
PLAIN_VALUE_HEADINGS = ("bv", "bv2", "battlevalue")
# Headings that are a person's, unless the cells below them are figures.
SKILL_OR_PERSON = {"gunner": "gunnery", "pilot": "piloting", "driver": "piloting"}
HEADING_LENGTH = 60
HEADINGS_REMEDY = 'Put a row of headings above the units, such as "Design, Pilot, Gunnery, Piloting".'

_FIGURE = re.compile(r"\d{1,2}(?:[.,]0+)?\+?")
_TWO_FIGURES = re.compile(r"\d{1,2}\+? ?/ ?\d{1,2}\+?")


def normalize_heading(heading: str) -> str:
    """Reduce a heading to the word by which we know it: `Gunnery Skill (G)` is `gunneryskill`."""
    return _reduce_heading(heading) if len(heading) <= HEADING_LENGTH else ""


def score_headings(cells: Cells) -> int:
    """Count the headings that we know in a row, if one of them could be the design's."""
    keys = [normalize_heading(cell) for cell in cells if cell]
    if "name" not in keys and DESIGN_HEADINGS.isdisjoint(keys):
        return 0
    return sum(key in KNOWN_HEADINGS for key in keys)


def has_design_heading(cells: Cells) -> bool:
    """Tell whether a row has a heading that can only be the design's, as `Name` is not."""
    return not DESIGN_HEADINGS.isdisjoint(map(normalize_heading, cells))


def find_columns(headings: Cells, body: Sequence[Cells], place: Place) -> dict[str, int]:
    """Give the index of each column that a table has."""
    keys = [normalize_heading(heading) for heading in headings]
    _tell_skills_from_people(keys, body)
    columns = {}
    for column, words in HEADINGS.items():
        if word := next((word for word in words.split() if word in keys), None):
            columns[column] = keys.index(word)
            if keys.count(word) > 1:
                cause = f'Two columns are headed "{headings[columns[column]][:40]}".'
                raise CardwrightError(cause, "Rename or remove one.", place)
    # "Name" is the design's, or else the pilot's, or else the unit's own. A ship's is always its own.
    if "name" in keys and "design" not in columns:
        columns["design"] = columns.pop("name")
    elif "name" in keys and "pilot" not in columns and keys[columns["design"]] != "ship":
        columns["pilot"] = columns.pop("name")
    if "unitname" in keys and keys[columns["design"]] != "unitname":
        columns.setdefault("name", keys.index("unitname"))
    # Beside a count, a total is the whole row's.
    if "count" in columns and "totalbv" in keys and "bv" in keys:
        columns["points"] = keys.index("bv")
    return columns


@lru_cache(maxsize=1024)
def _reduce_heading(heading: str) -> str:
    whole = alphanumeric_key(heading)
    outside = alphanumeric_key(re.sub(r"[(\[].*[)\]]", "", heading))
    inside = whole.removeprefix(outside)
    # "Hits (Pilot)" is "Pilot Hits".
    return next((key for key in (whole, inside + outside, outside) if key in KNOWN_HEADINGS), whole)


def _tell_skills_from_people(keys: list[str], body: Sequence[Cells]) -> None:
    """Change the key of a column such as `Pilot` or `Crew` that holds figures and not names."""
    for key in (*SKILL_OR_PERSON, "crew"):
        # One may be the name and another the skill. A third is refused in any case.
        for index in [index for index, other in enumerate(keys) if other == key][:2]:
            cells = [
                row[index] for row in body if index < len(row) and row[index].lower() not in ("", *BLANK)
            ]
            if _are_mostly(_TWO_FIGURES, cells):
                keys[index] = "skills"
            elif _are_mostly(_FIGURE, cells):
                skill = SKILL_OR_PERSON.get(key, "")
                is_taken = not set(HEADINGS.get(skill, "").split()).isdisjoint(keys)
                keys[index] = "" if is_taken else skill


def _are_mostly(pattern: re.Pattern[str], cells: Cells) -> bool:
    return 2 * sum(bool(pattern.fullmatch(cell)) for cell in cells) > len(cells)
