"""`kind: air_strike` files, and the `air-strike` section of a house rules file."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, Field, field_validator

from generator.games.air_strike.design import (
    TRAITS,
    AirGun,
    AirUnit,
    Bomb,
    CarriedWeapon,
    Interceptor,
    Platform,
    build_carried_weapon,
    load_platforms,
    load_weapons,
)
from generator.games.air_strike.figures import load_figures
from generator.games.air_strike.game import AirStrikeKind
from generator.model.document import to_keyword
from generator.model.errors import Problem, raise_any, suggest
from generator.model.house import NO_HOUSE_RULES
from generator.model.messages import MessageCode, join_sentences
from generator.model.roster import Roster
from generator.model.schema import (
    AnyCase,
    FileSchema,
    Name,
    Origin,
    Schema,
    Word,
    expand_name,
    wrap_text_in_list,
)

MOST_WEAPONS, MOST_SHOTS = 20, 200
Rating = Annotated[int, Field(ge=0, le=20)]
Positive = Annotated[int, Field(ge=1, le=MOST_SHOTS)]
GUN_FIGURES = {"range", "to_hit", "strength"}


def _find_name(name: str, known: Collection[str], what: str) -> str:
    """Find a name among `known`. A plural is as good as its singular."""
    for spelling in (name, name.removesuffix("s")):
        if spelling in known:
            return spelling
    raise ValueError(f'There is no {what} "{name[:40]}". {suggest(name, known)}')


class AirWeaponSchema(Schema):
    """An item of `weapons`."""

    name: Word = Field(description="A weapon that the rules name, such as `iron_bombs` or `sam`.")
    count: Positive | None = Field(None, description="How many it carries. Dropped bombs come in pairs.")
    range: Positive | None = Field(None, description="A gun's range, in inches.")
    to_hit: Annotated[int, Field(ge=1, le=6)] | None = Field(
        None, description="The D6 roll that a gun needs to hit."
    )
    strength: Rating | None = Field(None, description="A gun's STR.")

    @field_validator("name")
    @classmethod
    def _check_weapon(cls, name: str) -> str:
        return _find_name(name, load_weapons(), "weapon")

    def build(self) -> CarriedWeapon:
        """Build the weapon as carried, with any figures that the file gives a gun."""
        carried = build_carried_weapon(self.name, self.count)
        if isinstance(gun := carried.weapon, AirGun):
            figures = self.model_dump(include=GUN_FIGURES, exclude_none=True)
            return carried._replace(weapon=gun._replace(**figures))
        return carried

    def find_faults(self, platform: Platform) -> Iterator[tuple[str, str]]:
        """Yield a cause and a remedy for each rule that the weapon breaks on this platform."""
        weapon, figures = load_weapons()[self.name][1], load_figures(NO_HOUSE_RULES)
        if not isinstance(weapon, AirGun) and GUN_FIGURES & self.model_fields_set:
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
            yield (
                f"The figures of {weapon.name} depend on the era, and none is given.",
                MessageCode.EDIT_THE_FILE(remedy="Add `era: modern` or `era: 1970s`."),
            )


def _expand_weapons(value: Any) -> Any:
    """Expand `{iron_bombs: 4}` into `[{name: iron_bombs, count: 4}]`, and one weapon into a list."""
    if isinstance(value, dict):
        if "name" in map(to_keyword, value):
            return [value]
        return [{"name": name, "count": count} for name, count in value.items()]
    return wrap_text_in_list(value)


Weapons = Annotated[
    tuple[Annotated[AirWeaponSchema, BeforeValidator(expand_name)], ...],
    Field(max_length=MOST_WEAPONS),
    BeforeValidator(
        _expand_weapons,
        json_schema_input_type=list[AirWeaponSchema | Word] | AirWeaponSchema | dict[str, Positive] | Word,
    ),
]


class AirStrikeFile(FileSchema):
    """`kind: air_strike`."""

    name: Annotated[Name, Field(min_length=1)] = Field(description="Its name.")
    other_names: Annotated[tuple[Name, ...], Field(max_length=20)] = Field(
        (), description="A list of other names by which to find it."
    )
    platform: Word | None = Field(
        None,
        description="What it is, such as `jet_fighter`, which supplies its figures. Not needed if `name` "
        "is a platform's.",
    )
    era: Annotated[Literal["1970s", "modern"], AnyCase] | None = Field(
        None, description="Its era. A SAM or an air-to-air missile needs one."
    )
    defence: Rating | None = Field(
        None,
        validation_alias=AliasChoices("defence", "defense", "def"),
        description="DEF, in place of the platform's.",
    )
    agility: Rating | None = Field(
        None, validation_alias=AliasChoices("agility", "agi"), description="AGI, in place of the platform's."
    )
    hits: Annotated[int, Field(ge=1, le=40)] | None = Field(
        None, description="Hits, in place of the platform's."
    )
    low: bool | None = Field(None, description="Whether it flies low, and so is harder to track.")
    fast: bool | None = Field(None, description="Whether it flies fast, and so is harder to track.")
    small: bool | None = Field(None, description="Whether it is a small flier, and so is harder to track.")
    jammer: bool | None = Field(None, description="Whether a flier carries a jammer.")
    engine: bool | None = Field(None, description="Whether a flier has an engine for heat-seekers to track.")
    salvo: Positive | None = Field(None, description="How many missiles it fires at once.")
    delay: Annotated[int, Field(ge=1, le=20)] | None = Field(
        None, description="Turns until a guided missile or Doodlebug arrives."
    )
    weapons: Weapons | None = Field(
        None, description="Its weapons, in place of the platform's: a list, or names with counts."
    )
    notes: Annotated[str, Field(max_length=1000)] = Field("", description="A line for the card.")

    @field_validator("platform")
    @classmethod
    def _check_platform(cls, name: str) -> str:
        return _find_name(name, load_platforms(), "platform")

    def build(self, origin: Origin) -> Roster:
        """Build a roster of this one unit: its platform, with the file's changes."""
        name = self.platform or to_keyword(self.name)
        if name not in load_platforms():
            example = MessageCode.EDIT_THE_FILE(remedy="Add one, as in `platform: jet_fighter`.")
            remedy = join_sentences(example, suggest(name, load_platforms()))
            raise_any([Problem('"platform" is missing.', remedy, origin.place())])
        platform = self._amend_platform(load_platforms()[name])
        raise_any(self._find_problems(platform, origin))
        unit = AirUnit(
            kind=AirStrikeKind.AIR_STRIKE,
            chassis=self.name,
            place=origin.place(),
            platform=platform,
            delay=self.delay,
            notes=self.notes,
            other_names=self.other_names,
        )
        return Roster.of(unit)

    def _amend_platform(self, platform: Platform) -> Platform:
        """Put the file's own figures, traits and weapons in place of the platform's."""
        given = self.model_dump(exclude_none=True, exclude={"weapons"})
        changes = {key: value for key, value in given.items() if key in Platform._fields}
        changes["traits"] = tuple(trait for trait in TRAITS if given.get(trait, trait in platform.traits))
        if self.weapons is not None:
            changes["weapons"] = tuple(entry.build() for entry in self.weapons)
        return platform._replace(**changes)

    def _find_problems(self, platform: Platform, origin: Origin) -> Iterator[Problem]:
        """Yield each weapon and each key that does not suit the platform."""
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
    """The `air-strike` section of a house rules file."""

    blast_falloff: Annotated[Literal["straight_line", "one_per_inch"], AnyCase] | None = Field(
        None, description="How a bomb's STR falls with distance. Normally `straight_line`."
    )
    tracking_penalty: Annotated[Literal["once", "each"], AnyCase] | None = Field(
        None, description="Whether low, fast and small give −1 to track `once` (normally) or for `each`."
    )
    old_missiles: Annotated[Literal["easier_to_escape", "harder_to_escape"], AnyCase] | None = Field(
        None, description="How escaping a 1970s missile differs. Normally `easier_to_escape`."
    )
