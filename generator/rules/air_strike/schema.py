"""`kind: air_strike` files, and the `air-strike` section of a house rules file."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, Field, field_validator

from generator.model.document import to_keyword
from generator.model.errors import Problem, raise_any, suggest
from generator.model.house import NO_HOUSE_RULES
from generator.model.roster import Roster
from generator.model.schema import AnyCase, FileSchema, Name, Origin, Schema, Word
from generator.rules.air_strike.design import (
    TRAITS,
    AirUnit,
    Bomb,
    Carried,
    Gun,
    Interceptor,
    Platform,
    carry,
    platforms,
    weapons,
)
from generator.rules.air_strike.figures import figures_for

MOST_WEAPONS, MOST_SHOTS = 20, 200
Rating = Annotated[int, Field(ge=0, le=20)]
Positive = Annotated[int, Field(ge=1, le=MOST_SHOTS)]
GUN_FIGURES = {"range", "to_hit", "strength"}


def _find_name(name: str, known: Collection[str], what: str) -> str:
    """A plural is as good as its singular."""
    for spelling in (name, name.removesuffix("s")):
        if spelling in known:
            return spelling
    raise ValueError(f'There is no {what} "{name[:40]}". {suggest(name, known)}')


class AirWeaponSchema(Schema):
    name: Word
    count: Positive | None = None
    # For a gun, whose figures may come from the core rules.
    range: Positive | None = None
    to_hit: Annotated[int, Field(ge=1, le=6)] | None = None
    strength: Rating | None = None

    @field_validator("name")
    @classmethod
    def _check_weapon(cls, name: str) -> str:
        return _find_name(name, weapons(), "weapon")

    def build(self) -> Carried:
        carried = carry(self.name, self.count)
        if isinstance(gun := carried.weapon, Gun):
            figures = self.model_dump(include=GUN_FIGURES, exclude_none=True)
            return carried._replace(weapon=gun._replace(**figures))
        return carried

    def find_faults(self, platform: Platform) -> Iterator[tuple[str, str]]:
        weapon, figures = weapons()[self.name][1], figures_for(NO_HOUSE_RULES)
        if not isinstance(weapon, Gun) and GUN_FIGURES & self.model_fields_set:
            yield f"The rules fix the figures of {weapon.name}.", "Give only a name and a count."
        if isinstance(weapon, Bomb) and weapon.delivery == "dropped":
            loads = range(figures.bombs_per_pass, figures.most_bombs + 1, figures.bombs_per_pass)
            if self.count is not None and self.count not in loads:
                yield (
                    f"An aircraft cannot carry {self.count} bombs.",
                    f"Give one of: {', '.join(map(str, loads))}.",
                )
            if not platform.flies:
                yield f"{weapon.name} need an aircraft to drop them.", "Choose a platform that flies."
        if isinstance(weapon, Interceptor) and not (weapon.era or platform.era):
            yield f"{weapon.name} depend on the era.", "Add `era: modern` or `era: 1970s`."


def _expand_weapon(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


def _expand_weapons(value: Any) -> Any:
    """`{iron_bombs: 4}` is short for `[{name: iron_bombs, count: 4}]`."""
    if isinstance(value, dict):
        named = "name" in map(to_keyword, value)
        return [value] if named else [{"name": name, "count": count} for name, count in value.items()]
    return [value] if isinstance(value, str) else value


Weapons = Annotated[
    tuple[Annotated[AirWeaponSchema, BeforeValidator(_expand_weapon)], ...],
    Field(max_length=MOST_WEAPONS),
    BeforeValidator(_expand_weapons),
]


class AirStrikeFile(FileSchema):
    name: Annotated[Name, Field(min_length=1)]
    other_names: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    # Without one, the name must be a platform's.
    platform: Word | None = None
    era: Annotated[Literal["1970s", "modern"], AnyCase] | None = None
    defence: Rating | None = Field(None, validation_alias=AliasChoices("defence", "defense", "def"))
    agility: Rating | None = Field(None, validation_alias=AliasChoices("agility", "agi"))
    hits: Annotated[int, Field(ge=1, le=40)] | None = None
    low: bool | None = None
    fast: bool | None = None
    small: bool | None = None
    jammer: bool | None = None
    engine: bool | None = None
    salvo: Positive | None = None
    delay: Annotated[int, Field(ge=1, le=20)] | None = None
    weapons: Weapons | None = None
    notes: Annotated[str, Field(max_length=1000)] = ""

    @field_validator("platform")
    @classmethod
    def _check_platform(cls, name: str) -> str:
        return _find_name(name, platforms(), "platform")

    def build(self, origin: Origin) -> Roster:
        name = self.platform or to_keyword(self.name)
        if name not in platforms():
            remedy = f"Add one, as in `platform: jet_fighter`. {suggest(name, platforms())}"
            raise_any([Problem('"platform" is missing.', remedy, origin.place())])
        platform = self._amend_platform(platforms()[name])
        raise_any(self._find_problems(platform, origin))
        unit = AirUnit(
            kind=self.kind,
            chassis=self.name,
            place=origin.place(),
            platform=platform,
            delay=self.delay,
            notes=self.notes,
            other_names=self.other_names,
        )
        return Roster.of(unit)

    def _amend_platform(self, platform: Platform) -> Platform:
        given = self.model_dump(exclude_none=True, exclude={"weapons"})
        changes = {key: value for key, value in given.items() if key in Platform._fields}
        changes["traits"] = tuple(trait for trait in TRAITS if given.get(trait, trait in platform.traits))
        if self.weapons is not None:
            changes["weapons"] = tuple(entry.build() for entry in self.weapons)
        return platform._replace(**changes)

    def _find_problems(self, platform: Platform, origin: Origin) -> Iterator[Problem]:
        own = [AirWeaponSchema(name=carried.key) for carried in platform.weapons]
        entries = own if self.weapons is None else self.weapons
        seen = set()
        for index, (entry, carried) in enumerate(zip(entries, platform.weapons, strict=True)):
            place = origin.place("weapons", index)
            yield from (Problem(*fault, place) for fault in entry.find_faults(platform))
            if carried.key in seen:
                yield Problem(f"{carried.weapon.name}: listed twice.", "Give one entry with a count.", place)
            seen.add(carried.key)
        for key in (*TRAITS, "jammer", "engine"):
            if key in self.model_fields_set and not platform.flies:
                yield Problem(f'"{key}" matters only to what flies.', "Take it out.", origin.place(key))


class AirStrikeHouse(Schema):
    blast_falloff: Annotated[Literal["straight_line", "one_per_inch"], AnyCase] | None = None
    tracking_penalty: Annotated[Literal["once", "each"], AnyCase] | None = None
    old_missiles: Annotated[Literal["easier_to_escape", "harder_to_escape"], AnyCase] | None = None
