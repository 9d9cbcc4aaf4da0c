"""The fields that edit an entry. Which of them apply is read from its own card and rulesets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from generator.games.registry import KINDS, RULESETS, game_of, rulesets_for
from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import KeyPath
from generator.model.kinds import Kind
from generator.model.nested import value_at
from generator.model.sides import NAMED_COLORS
from generator.model.text import humanize
from generator.model.unit import WOUNDS_PATH, Status
from generator.rules.form import Field, Keys, Section
from generator.rules.profile import Profile
from generator.web.views.condition_fields import ConditionFields
from generator.web.work.converted_draft import ConvertedDraft, FieldFault
from generator.web.work.tree import Node


def carrier_fields(node: Node, profile: Profile | None, review: ConvertedDraft) -> list[Field]:
    """Offer the side's ships that an entry could be aboard, if there are any."""
    kinds = _carrier_kinds(profile) if profile and not node.squadron else ()
    ships = (
        unit
        for unit, _ in review.side.converted
        if unit.design.kind in kinds and unit.entry_id != node.item.id
    )
    names = {unit.known_as: unit.known_as for unit in ships}
    if not (names or node.text("aboard")):
        return []
    return [Field(("aboard",), "Aboard", "choice", choices={"": "No ship", **names})]


def fleet_sections(node: Node, review: ConvertedDraft) -> list[Section]:
    """Offer a force's catalogue and fleet list, once it has either, or a design that can have one."""
    designs = [each.unit.design for profile in review.fielded(node) for each in profile.single_units]
    offers = [list_them(design) for design in designs if (list_them := game_of(design.kind).list_fleet_lists)]
    is_given = bool(node.text("catalogue") or node.text("fleet_list"))
    if not (offers or is_given):
        return []
    catalogues = sorted({entry.catalogue for entry in review.job.resolver.library.entries} - {""})
    lists = [name for names in offers for name in names]
    fields = [_choice_of("fleet_list", "Fleet list", lists), _choice_of("catalogue", "Catalogue", catalogues)]
    return [Section("Fleet", fields, "for ships that name none of their own", folded=not is_given)]


def _choice_of(key: str, label: str, names: list[str]) -> Field:
    """Make a field that offers these names, or a plain text field if there are none."""
    if not names:
        return Field((key,), label)
    return Field((key,), label, "choice", choices={"": "None", **{name: name for name in names}})


def _carrier_kinds(profile: Profile) -> tuple[Kind, ...]:
    kind = profile.unit.design.kind
    return game_of(kind).carriers.get(kind, ())


_USUAL, *_OTHERS = get_args(Status)
_STATUSES = {"": _USUAL.capitalize(), **{status: humanize(status).capitalize() for status in _OTHERS}}
STATUS = Field(("status",), "Status", "choice", choices=_STATUSES)
PILOT = Field(("pilot", "name"), "Pilot")
CALLSIGN = Field(("pilot", "callsign"), "Callsign")
SKILLS = [Field(("pilot", key), key.capitalize(), "number", limits.SKILL) for key in ("gunnery", "piloting")]
WOUNDS = Field(WOUNDS_PATH, "Wounds", "count", limits.PILOT_HITS)
POINTS = Field(("points",), "BV or points, if your own", "number")
BUDGET = Field(("budget",), "Budget", "number")
NETWORK = Field(("network",), "C3 network")
NOTES = Field(("notes",), "Notes for its card", "lines")
CAREER = [
    *(
        Field(("pilot", key), label, "number")
        for key, label in (("xp", "XP"), ("kills", "Kills"), ("edge", "Edge"))
    ),
    Field(("pilot", "abilities"), "Abilities, with commas between"),
]
LONG_SECTION = 12
# The damage fields show these as boxes.
AS_BOXES = (("armor_left",), ("structure_left",))
# These have controls of their own.
NOT_FIELDS = ("design", "original", "groups", "kind", "picture", "insignia", "spare_pilots")
# What the squadron builder shows for every fighter at once.
CREW = [PILOT, *SKILLS, STATUS]
SQUADRON_NAME = Field(("squadron",), "Squadron name")
# Of two spellings of one colour, the first is offered.
_COLORS = sorted({color: name for name, color in reversed(NAMED_COLORS.items())}.values())
COLOR = Field(
    ("color",),
    "Side's colour",
    "choice",
    choices={"": "Any", **{name: name.capitalize() for name in _COLORS}},
)
OF_ROSTER = [Field(("name",), "Roster name"), BUDGET, COLOR]
# These are folded away, so that the units are in sight.
MORE_OF_ROSTER = [
    Field(("faction",), "Faction, to check its designs"),
    Field(("year",), "Year", "number"),
    Field(("notes",), "Notes for the summary", "lines"),
]
ANY_RULES = {"": "The usual", **{name: ruleset.title for name, ruleset in RULESETS.items()}}


class FieldState(NamedTuple):
    """What a field holds, and what is wrong with that. A tick's value is empty unless it is ticked."""

    value: str
    faults: list[str]


def field_state(node: Node, field: Field, review: ConvertedDraft) -> FieldState:
    """Read a field from the unit's condition where it stands for a mark, and else from its entry."""
    faults = [fault.text for fault in review.faults[node] if _is_about(fault, field)]
    profile = review.profile(node)
    marked = ConditionFields.of(profile).shown_value(field.keys, field.item) if profile else None
    if marked is not None and not faults:
        return FieldState(marked, [])
    if field.taken is not None:
        return FieldState(str(field.taken or ""), [])
    if field.sort == "tick":
        listed = map(to_keyword, node.items(*field.keys))
        return FieldState("yes" if to_keyword(field.item) in listed else "", [])
    if field.sort == "lines":
        return FieldState("\n".join(node.items(*field.keys)), faults)
    if profile and field.keys[0] == "stores" and not faults:
        # They may be those of the design's own file.
        return FieldState(str(profile.unit.stores.get(field.keys[1]) or ""), [])
    text = node.text(*field.keys) or ", ".join(node.items(*field.keys))
    return FieldState(_chosen(field, text), faults)


def as_shown(node: Node, field: Field, review: ConvertedDraft) -> Field:
    """Give a field as it is shown. A unit that its damage has destroyed can have no other status."""
    profile = review.profile(node) if field == STATUS else None
    status = _chosen(field, node.text("status")) if profile else ""
    if profile and profile.condition.is_destroyed and status != "destroyed":
        return field._replace(choices={status: _STATUSES["destroyed"]})
    return field


def other_faults(node: Node, shown: Sequence[Field], review: ConvertedDraft) -> list[str]:
    """List the faults that none of the fields on show has beside it."""
    return [
        fault.text for fault in review.faults[node] if not any(_is_about(fault, field) for field in shown)
    ]


def rules_for(kind: str) -> dict[str, str]:
    """Give the title of each ruleset that has a card for a kind, by its name."""
    return {ruleset.name: ruleset.title for ruleset in rulesets_for(KINDS[kind])} if kind else {}


def sections(node: Node, review: ConvertedDraft) -> list[Section]:
    """Give the fields of a force, a squadron or a unit."""
    name = Field((node.name_key,), "Name")
    if node.sort == "force":
        of_force = [name, BUDGET] if node.path else [*OF_ROSTER, *MORE_OF_ROSTER]
        return [Section("", of_force), *fleet_sections(node, review)]
    profile = review.profile(node)
    own = list(_ruleset_sections(profile, review)) if profile else []
    crew = [field for section in own if not section.title for field in section.fields]
    titled = [_unfolded_if_used(section, node) for section in (_strays(own, node), *own) if section.title]
    marked = list(ConditionFields.of(profile).list_sections()) if profile else []
    whereabouts = [STATUS, *carrier_fields(node, profile, review)]
    if node.sort == "squadron":
        notes = _unfolded_if_used(Section("Notes", [NOTES], folded=True), node)
        found = [Section("", [name, *whereabouts, POINTS, *crew]), *titled, *marked[1:], notes]
    else:
        career = Section("Notes", [NOTES]) if crew else Section("Experience and notes", [*CAREER, NOTES])
        found = [
            Section("", [*(crew or [PILOT, CALLSIGN, *SKILLS, WOUNDS]), *whereabouts]),
            *titled,
            *marked,
            _unfolded_if_used(career._replace(folded=True), node),
            Section("Name, number and points", [name, *_identity(node, profile)], folded=profile is not None),
        ]
    return [section for section in found if section.fields]


def unedited(node: Node, shown: list[Section], review: ConvertedDraft) -> list[KeyPath]:
    """List what the file gives that the page has no field for. It is kept, printed and saved all the same."""
    profile = review.profile(node)
    edited: set[KeyPath] = {field.keys for section in shown for field in section.fields}
    edited |= {(key,) for key in NOT_FIELDS}
    edited |= {("damage", *path) for path in ((*profile.condition.read, *AS_BOXES) if profile else ())}

    def without_field(keys: KeyPath) -> Iterator[KeyPath]:
        inner = value_at(node.data, *keys)
        if isinstance(inner, dict) and any(known[: len(keys)] == keys != known for known in edited):
            for key in inner:
                yield from without_field((*keys, to_keyword(key)))
        elif keys and keys not in edited:
            yield keys

    return list(without_field(()))


def _is_about(fault: FieldFault, field: Field) -> bool:
    return not field.item and fault.keys[: len(field.keys)] == field.keys


def _chosen(field: Field, value: str) -> str:
    """Give the choice that a file's value means, however it is spelled; or else that value."""
    for key, label in (field.choices or {}).items():
        if to_keyword(value) in (to_keyword(key), to_keyword(label)):
            return key
    return value


def _ruleset_sections(profile: Profile, review: ConvertedDraft) -> Iterator[Section]:
    for ruleset in rulesets_for(profile.unit.design.kind):
        if ruleset.form_sections:
            yield from ruleset.form_sections(profile, review.job.converter.house)


def _identity(node: Node, profile: Profile | None) -> Iterator[Field]:
    if not isinstance(value_at(node.data, "design"), dict):
        yield Field(("design",), "Design")
    yield Field(("count",), "How many", "number")
    yield POINTS
    if profile and profile.valuation:
        yield NETWORK
    if profile and not node.squadron and len(rules := rules_for(profile.kind)) > 1:
        yield Field(("rules",), "Rules", "choice", choices={"": "The usual", **rules})


def _unfolded_if_used(section: Section, node: Node) -> Section:
    """Unfold a section that is in use. A long one stays folded, and names what it holds."""
    used = [field.label for field in section.fields if _is_given(field, node)]
    if used and section.folded and len(section.fields) > LONG_SECTION:
        return section._replace(hint=", ".join(used))
    return section._replace(folded=section.folded and not used)


def _is_given(field: Field, node: Node) -> bool:
    if field.item:
        return to_keyword(field.item) in map(to_keyword, node.items(*field.keys))
    return bool(value_at(node.data, *field.keys))


def _strays(offered: Sequence[Section], node: Node) -> Section:
    """Give a tick to what the file lists but the ruleset does not offer, so that it can be taken out."""
    ticks = [field for section in offered for field in section.fields if field.item and not field.relist]
    known = {(field.keys, to_keyword(field.item)) for field in ticks}
    lists: dict[Keys, None] = dict.fromkeys(field.keys for field in ticks)
    listed = ((keys, item) for keys in lists for item in node.items(*keys))
    strays = [
        Field(keys, item, "tick", item=item) for keys, item in listed if (keys, to_keyword(item)) not in known
    ]
    return Section("Listed, but not on offer", strays)
