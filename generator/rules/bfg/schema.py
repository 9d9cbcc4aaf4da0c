"""Ships and commanders in YAML, and the keys that a roster's entry may add."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import suggest
from generator.model.gothic import FACTIONS, Change, Commander, Hull, Option, Requirement, Rule, Ship, Weapon
from generator.model.roster import Roster
from generator.model.schema import AnyCase, Count, FileSchema, Name, OneOrMore, Origin, Schema
from generator.rules.bfg.tables import TORPEDOES

OTHER_NAMES = {"ork": "orks", "necron": "necrons", "tyranid": "tyranids", "imperium": "imperial_navy"}
FACTION_NAMES = {to_keyword(name): key for key, name in FACTIONS.items() if name} | OTHER_NAMES


def _parse_faction(text: str) -> str:
    key = FACTION_NAMES.get(to_keyword(text), to_keyword(text))
    if key not in FACTIONS:
        raise ValueError(f'There is no faction "{text[:40]}". {suggest(key, FACTIONS)}')
    return key


def _parse_torpedo_type(text: str) -> str:
    """A name, or the D6 roll."""
    key = to_keyword(text).removesuffix("_torpedoes").removesuffix("_bombs")
    key = {str(roll): name for roll, name in enumerate(TORPEDOES, 1)}.get(key, key)
    if key not in TORPEDOES:
        raise ValueError(f'There is no special torpedo "{text[:40]}". {suggest(key, TORPEDOES)}')
    return key


def _join_parts(value: Any) -> Any:
    """Arcs and craft may be written as a list, and craft as names with their speeds."""
    if isinstance(value, dict):
        return " ".join(
            f"{name}: {str(speed).removesuffix('cm').strip()} cm" for name, speed in value.items()
        )
    return "/".join(map(str, value)) if isinstance(value, list) else value


def _expand_rules(value: Any) -> Any:
    if isinstance(value, dict):
        return [{"name": name, "text": text} for name, text in value.items()]
    listed = [value] if isinstance(value, str) else value
    return [{"name": v} if isinstance(v, str) else v for v in listed] if isinstance(listed, list) else value


ShortList = Field(max_length=limits.TROOPERS)
Figure = Annotated[str, Field(max_length=limits.NOTE_LENGTH)]
JoinedFigure = Annotated[Figure, BeforeValidator(_join_parts)]
Faction = Annotated[str, AfterValidator(_parse_faction)]
Leadership = Annotated[int, Field(ge=1, le=10)]
Points = Annotated[int, Field(ge=-limits.FIGURE, le=limits.FIGURE)]
RefitName = Annotated[Literal["special_torpedoes", "torpedo_bombers", "orbital_mines"], AnyCase]


class ArmamentFiguresSchema(Schema):
    name: Name = ""
    range: JoinedFigure = ""
    strength: Figure = ""
    arc: JoinedFigure = ""


class ArmamentSchema(ArmamentFiguresSchema):
    name: Name


class RuleSchema(Schema):
    name: Figure = ""
    text: str = ""


Rules = Annotated[list[RuleSchema], BeforeValidator(_expand_rules), Field(max_length=limits.ITEMS)]


class HullFiguresSchema(Schema):
    type: Figure = ""
    hits: Figure = ""
    speed: Figure = ""
    turns: Figure = ""
    shields: Figure = ""
    armour: Figure = ""
    turrets: Figure = ""


class ShipPartSchema(Schema):
    """What a ship and each of its options may bring."""

    name: Name
    leadership: Leadership | None = None
    commander: bool = False
    armament: Annotated[list[ArmamentSchema], ShortList] = Field(default_factory=list)
    special_rules: Rules = Field(default_factory=list)

    def build_option(self, points: int) -> Option:
        return Option(
            self.name,
            points,
            weapons=tuple(Weapon(**weapon.model_dump()) for weapon in self.armament),
            rules=_build_rules(self.special_rules),
            commander=self.commander,
            leadership=self.leadership,
        )


class OptionSchema(HullFiguresSchema, ShipPartSchema):
    points: Points = 0
    # Options of one group are alternatives, and the first is the standard one.
    group: Name = ""
    fitted: bool = False

    def build_changes(self, own_id: str) -> list[Change]:
        given = {key: value for key in HullFiguresSchema.model_fields if (value := getattr(self, key))}
        return [Change(key, "set", value, Requirement("atLeast", own_id, 1)) for key, value in given.items()]


class ShipFile(ShipPartSchema, FileSchema):
    faction: Faction
    points: Count
    type: Figure
    hits: Figure
    speed: Figure
    turns: Figure
    shields: Figure
    armour: Figure
    turrets: Figure
    role: Name = ""
    fleet_list: Name = ""
    options: Annotated[list[OptionSchema], ShortList] = Field(default_factory=list)

    def build(self, origin: Origin) -> Roster:
        changes = [
            change for index, entry in enumerate(self.options) for change in entry.build_changes(str(index))
        ]
        hull = Hull._make([*(getattr(self, key) for key in HullFiguresSchema.model_fields), tuple(changes)])
        ship = Ship(
            chassis=self.name,
            place=origin.place(),
            faction=self.faction,
            fleet_list=self.fleet_list,
            role=self.role,
            fit=self.build_option(self.points)._replace(hull=hull, members=self._build_members()),
        )
        return Roster.of(ship)

    def _build_members(self) -> tuple[Option, ...]:
        groups: dict[str, list[Option]] = {}
        for index, entry in enumerate(self.options):
            group = groups.setdefault(entry.group, [])
            option = entry.build_option(entry.points)._replace(ids=(str(index),), most=1)
            grouped = option._replace(standard=not group)
            group.append(grouped if entry.group else option._replace(least=int(entry.fitted)))
        loose = groups.pop("", [])
        chosen = [
            Option(name, members=tuple(members), least=1, most=1, is_group=True)
            for name, members in groups.items()
        ]
        return (*chosen, *loose)


class CommanderFile(FileSchema):
    name: Name
    faction: Faction
    points: Points
    leadership: Figure = ""
    rerolls: Figure = ""
    upgrades: Annotated[tuple[Figure, ...], OneOrMore] = ()
    special_rules: Rules = Field(default_factory=list)

    def build(self, origin: Origin) -> Roster:
        figures = self.model_dump(include={"faction", "points", "leadership", "rerolls", "upgrades"})
        rules = _build_rules(self.special_rules)
        return Roster.of(Commander(chassis=self.name, place=origin.place(), rules=rules, **figures))


class CorrectionsSchema(HullFiguresSchema):
    points: Count | None = None
    armament: Annotated[dict[Name, ArmamentFiguresSchema], ShortList] = Field(default_factory=dict)
    add: Annotated[list[ArmamentSchema], ShortList] = Field(default_factory=list)
    remove: Annotated[list[Name], OneOrMore, ShortList] = Field(default_factory=list)


class Choices(Schema):
    options: Annotated[list[Name], OneOrMore, ShortList] = Field(default_factory=list)
    refits: Annotated[list[RefitName], OneOrMore, ShortList] = Field(default_factory=list)
    torpedo_type: Annotated[str, AfterValidator(_parse_torpedo_type)] | None = None
    campaign: bool = False
    leadership: Leadership | None = None
    faction: Faction | None = None
    fleet_list: Name = ""
    corrections: CorrectionsSchema = Field(default_factory=CorrectionsSchema)


def _build_rules(entries: list[RuleSchema]) -> tuple[Rule, ...]:
    return tuple(Rule(entry.name, entry.text) for entry in entries)
