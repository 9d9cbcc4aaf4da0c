"""The fields that edit an entry. Which of them apply is read from its design's own card and rulesets."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from generator.model import limits
from generator.model.document import to_keyword
from generator.model.unit import Status, Unit
from generator.pipeline.job import Job
from generator.rules.form import Boxes, Field, Keys, Section, label_of
from generator.rules.profile import Profile
from generator.rules.registry import RULESETS
from generator.web.review import Review
from generator.web.tree import LISTS, Node

_USUAL, *_OTHERS = get_args(Status)
STATUS = Field(
    ("status",), "Status", "choice", choices={"": label_of(_USUAL), **{s: label_of(s) for s in _OTHERS}}
)
PILOT = Field(("pilot", "name"), "Pilot")
CALLSIGN = Field(("pilot", "callsign"), "Callsign")
SKILLS = [Field(("pilot", key), label_of(key), "number", limits.SKILL) for key in ("gunnery", "piloting")]
WOUNDS = Field(("pilot", "hits"), "Wounds", "count", limits.PILOT_HITS)
POINTS = Field(("points",), "BV or points", "number")
# What the squadron builder shows for every fighter at once.
CREW = [PILOT, *SKILLS, STATUS]
SQUADRON_NAME = Field(("name",), "Squadron name")
OF_ROSTER = [Field(("name",), "Roster name"), Field(("notes",), "Notes for the summary", "lines")]
ANY_RULES = {"": "The usual", **{name: ruleset.title for name, ruleset in RULESETS.items()}}


def chosen(field: Field, value: str) -> str:
    """The choice that a file's value means, however it is spelled; or else that value."""
    meant = (
        key
        for key, label in (field.choices or {}).items()
        if to_keyword(value) in map(to_keyword, (key, label))
    )
    return next(meant, value)


def rules_for(kind: str) -> dict[str, str]:
    return {name: ruleset.title for name, ruleset in RULESETS.items() if kind in ruleset.kinds}


def sections(node: Node, job: Job) -> list[Section]:
    name = Field((node.name_key,), "Name")
    if not node.path:
        return [Section("", OF_ROSTER)]
    if node.sort == "force":
        return [Section("", [name])]
    unit, card = _fresh(node, job)
    forms = [RULESETS[rules] for rules in rules_for(unit.design.kind if unit else "")]
    own = [
        s for rules in forms if rules.form for s in rules.load(rules.form)(unit, card, job.converter.house)
    ]
    crew = [field for section in own if not section.title for field in section.fields]
    if node.sort == "squadron":
        return [Section("", [name, STATUS, POINTS, *crew])]
    found = [
        Section("", [*(crew or [PILOT, CALLSIGN, *SKILLS, WOUNDS]), STATUS]),
        *(_with_given(section, node) for section in own if section.title),
        *_damage(node, card),
        Section("Name, number and points", [name, *_identity(node, unit)], folded=unit is not None),
    ]
    return [section for section in found if section.fields]


def unedited(node: Node, shown: list[Section]) -> list[Keys]:
    """What the file gives that the page has no field for. It is kept, printed and saved all the same."""
    edited = {field.keys for section in shown for field in section.fields} | {("design",)}
    edited |= {(str(child.path[-2]),) for child in node.children} | (set() if node.path else {("kind",)})
    edited |= {(key,) for key in LISTS if node.get(key) == []}

    def left(keys: Keys) -> Iterator[Keys]:
        inner = node.get(*keys)
        if isinstance(inner, dict) and any(known[: len(keys)] == keys != known for known in edited):
            yield from (found for key in inner for found in left((*keys, to_keyword(key))))
        elif keys and keys not in edited:
            yield keys

    return list(left(()))


def _fresh(node: Node, job: Job) -> tuple[Unit[Any] | None, Profile | None]:
    """The entry's design without its state, so that a faulty figure does not take its own field away.

    A squadron stands as one of its first member alone, and so does a fighter, whose card is the sheet.
    """
    member = node.children[0] if node.children else node
    if member.sort != "unit":
        return None, None
    catalogue = member.get("catalogue") or (member.squadron and member.squadron.get("catalogue"))
    given = {"design": member.get("design"), "catalogue": catalogue, "rules": member.get("rules")}
    entry, listed = {key: value for key, value in given.items() if value}, str(member.path[-2])
    if member is not node or listed == "fighters":
        entry = {"squadron": "Squadron", listed: [entry]}
    review = Review({"kind": "roster", "units": [entry]}, job)
    cards = next(iter(review.profiles.values()), [])
    asked = review.root.children[0] if node.children else review.entries[0]
    return review.units.get(asked), cards[0] if cards else None


def _identity(node: Node, unit: Unit[Any] | None) -> Iterator[Field]:
    if not isinstance(node.get("design"), dict):
        yield Field(("design",), "Design")
    yield Field(("count",), "How many", "number")
    yield POINTS
    if unit and not node.squadron and len(rules := rules_for(unit.design.kind)) > 1:
        yield Field(("rules",), "Rules", "choice", choices={"": "The usual", **rules})


def _damage(node: Node, card: Profile | None) -> Iterator[Section]:
    locations = _counts(node, ("damage",), card.damage_boxes() if card else {})
    yield Section("Damage", [*locations, Field(("damage", "notes"), "Notes", "lines")], "boxes crossed off")
    criticals = _counts(node, ("damage", "criticals"), card.critical_boxes() if card else {})
    yield Section("Critical hits", [*criticals], folded=not node.get("damage", "criticals"))


def _counts(node: Node, keys: Keys, known: Mapping[str, Boxes]) -> Iterator[Field]:
    """The card's own boxes, then any other figure that the file gives there."""
    yield from (Field((*keys, key), label, "count", most) for key, (label, most) in known.items())
    given = node.get(*keys)
    for key in map(to_keyword, given) if isinstance(given, dict) else ():
        if key not in (*known, "notes", "weapons") and node.text(*keys, key):
            yield Field((*keys, key), label_of(key), "number" if key.endswith("_left") else "count")


def _with_given(section: Section, node: Node) -> Section:
    """What the file lists, but the ruleset does not offer, gets a tick too so that it can be taken out."""
    ticks = [field for field in section.fields if field.sort == "tick"]
    offered = {(field.keys, to_keyword(field.item)) for field in ticks}
    others = [
        Field(keys, item, "tick", item=item)
        for keys in dict.fromkeys(field.keys for field in ticks)
        for item in node.items(*keys)
        if (keys, to_keyword(item)) not in offered
    ]
    in_use = any(node.get(*field.keys) for field in section.fields)
    return section._replace(fields=[*others, *section.fields], folded=section.folded and not in_use)
