"""The fields that edit an entry. Which of them apply is read from its design's own card."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, get_args

from generator.model import limits
from generator.model.document import keyword
from generator.model.errors import CardwrightError
from generator.model.gothic import Ship
from generator.model.text import counted, spoken
from generator.model.unit import Status, Unit
from generator.pipeline.job import Job
from generator.rules.at2_missiles.figures import figures_for
from generator.rules.at2_missiles.load import load_of
from generator.rules.bfg.options import option_names
from generator.rules.bfg.tables import REFITS, TORPEDOES
from generator.rules.profile import Profile
from generator.rules.registry import RULESETS
from generator.web import boxes
from generator.web.review import Review
from generator.web.tree import LISTS, Node

Keys = tuple[str, ...]


class Field(NamedTuple):
    keys: Keys
    label: str
    # text, lines, number, count (where 0 is the same as nothing), choice or tick.
    sort: str = "text"
    most: int | None = None
    choices: Mapping[str, str] | None = None
    # What a tick adds to its list.
    item: str = ""
    hint: str = ""


class Section(NamedTuple):
    title: str
    fields: list[Field]
    hint: str = ""
    folded: bool = False


def _capital(key: str) -> str:
    return spoken(key).capitalize()


_USUAL, *_OTHERS = get_args(Status)
STATUS = Field(
    ("status",), "Status", "choice", choices={"": _capital(_USUAL), **{s: _capital(s) for s in _OTHERS}}
)
PILOT = Field(("pilot", "name"), "Pilot")
CALLSIGN = Field(("pilot", "callsign"), "Callsign")
SKILLS = [Field(("pilot", key), _capital(key), "number", limits.SKILL) for key in ("gunnery", "piloting")]
WOUNDS = Field(("pilot", "hits"), "Wounds", "count", limits.PILOT_HITS)
POINTS = Field(("points",), "BV or points", "number")
LEADERSHIP = Field(("leadership",), "Leadership", "number", 10)
PRICING = Field(("campaign",), "Priced for", "choice", choices={"": "One game", "true": "Campaign"})
# What the squadron builder shows for every fighter at once.
CREW = [PILOT, *SKILLS, STATUS]
SQUADRON_NAME = Field(("name",), "Squadron name")
OF_ROSTER = [Field(("name",), "Roster name"), Field(("notes",), "Notes for the summary", "lines")]
ANY_RULES = {"": "The usual", **{name: ruleset.title for name, ruleset in RULESETS.items()}}


def chosen(field: Field, value: str) -> str:
    """The choice that a file's value means, however it is spelled; or else that value."""
    meant = (
        key for key, label in (field.choices or {}).items() if keyword(value) in map(keyword, (key, label))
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
    if node.sort == "squadron":
        return [Section("", [name, STATUS, POINTS, *([LEADERSHIP] if node.get("ships") else [])])]
    unit, card = _fresh(node, job)
    gothic = card is not None and card.rules == "bfg"
    crew = [PILOT._replace(label="Commander"), LEADERSHIP] if gothic else [PILOT, CALLSIGN, *SKILLS, WOUNDS]
    found = [
        Section("", [*crew, STATUS]),
        *_refits(node, unit, card),
        _stores(node, unit, job),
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
            yield from (found for key in inner for found in left((*keys, keyword(key))))
        elif keys and keys not in edited:
            yield keys

    return list(left(()))


def _fresh(node: Node, job: Job) -> tuple[Unit[Any] | None, Profile | None]:
    """The entry's design without its state, so that a faulty figure does not take its own field away."""
    catalogue = node.get("catalogue") or (node.squadron and node.squadron.get("catalogue"))
    given = {"design": node.get("design"), "catalogue": catalogue, "rules": node.get("rules")}
    entry = {key: value for key, value in given.items() if value}
    if node.path[-2] == "fighters":
        entry = {"squadron": "Squadron", "fighters": [entry]}
    review = Review({"kind": "roster", "units": [entry]}, job)
    cards = next(iter(review.profiles.values()), [])
    return review.units.get(review.entries[0]), cards[0] if cards else None


def _identity(node: Node, unit: Unit[Any] | None) -> Iterator[Field]:
    if not isinstance(node.get("design"), dict):
        yield Field(("design",), "Design")
    yield Field(("count",), "How many", "number")
    yield POINTS
    if unit and not node.squadron and len(rules := rules_for(unit.design.kind)) > 1:
        yield Field(("rules",), "Rules", "choice", choices={"": "The usual", **rules})


def _stores(node: Node, unit: Unit[Any] | None, job: Job) -> Section:
    names, hint = {}, ""
    try:
        if unit and (room := load_of(unit, job.converter.house)).capacity:
            names = {key: store.name for key, store in figures_for(job.converter.house).stores.items()}
            hint = counted(room.slots, "missile slot")
            hint += "; any figure here replaces the load in its design file" if unit.stores else ""
    except CardwrightError:
        pass
    names = names or {key: _capital(key) for key in _given(node, "stores")}
    sort = "number" if unit and unit.stores else "count"
    return Section("Stores", [Field(("stores", key), name, sort) for key, name in names.items()], hint)


def _damage(node: Node, card: Profile | None) -> Iterator[Section]:
    def counts(keys: Keys, known: Mapping[str, boxes.Boxes]) -> list[Field]:
        given = {key: (_capital(key), None) for key in _given(node, *keys) if key not in known}
        rows = {**known, **{k: v for k, v in given.items() if k not in ("notes", "weapons")}}
        return [
            Field((*keys, key), label, "number" if key.endswith("_left") else "count", most)
            for key, (label, most) in rows.items()
        ]

    locations = counts(("damage",), boxes.locations(card) if card else {})
    yield Section("Damage", [*locations, Field(("damage", "notes"), "Notes", "lines")], "boxes crossed off")
    criticals = counts(("damage", "criticals"), boxes.criticals(card) if card else {})
    yield Section("Critical hits", criticals, folded=not node.get("damage", "criticals"))


def _given(node: Node, *keys: str) -> list[str]:
    data = node.get(*keys)
    pairs = data.items() if isinstance(data, dict) else ()
    return [keyword(key) for key, value in pairs if isinstance(value, str)]


def _refits(node: Node, unit: Unit[Any] | None, card: Profile | None) -> Iterator[Section]:
    if unit is None or not isinstance(unit.design, Ship):
        return
    prices = getattr(card, "refits", {})
    said = {key: "not for this ship" if n is None else counted(n, "point") for key, n in prices.items()}
    refits = _ticks(node, "refits", {key: refit["name"] for key, refit in REFITS.items()})
    types = {"": "Not rolled", **{key: kind["name"] for key, kind in TORPEDOES.items()}}
    rolled = Field(("torpedo_type",), "Special torpedo type", "choice", choices=types)
    special = node.get("torpedo_type") or "special_torpedoes" in map(keyword, node.items("refits"))
    priced = [field._replace(hint=said.get(field.item, "")) for field in refits]
    yield Section(
        "Refits", [*priced, PRICING, *([rolled] if special else [])], "prices are for a one-off game"
    )
    options = _ticks(node, "options", {name: name for name in option_names(unit.design.fit)})
    yield Section("Options", options, folded=not node.get("options"))


def _ticks(node: Node, key: str, known: dict[str, str]) -> list[Field]:
    offered = set(map(keyword, known))
    items = known | {item: item for item in node.items(key) if keyword(item) not in offered}
    return [Field((key,), label, "tick", item=item) for item, label in items.items()]
