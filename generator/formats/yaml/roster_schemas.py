"""The schemas of a roster's parts. Lists of parts are left open here and checked an item at a time."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, create_model, model_validator

from generator.formats.yaml.loadout import EachKeyOnce, LoadoutSchema, allow_one_or_commas
from generator.games.registry import SQUADRON_KINDS
from generator.model import limits
from generator.model.damage import SUPPLIES, Damage, LostWeapon
from generator.model.schema import (
    AnyCase,
    Count,
    Name,
    Schema,
    Word,
    allow_one,
    expand_name,
    wrap_text_in_list,
)
from generator.model.sides import read_color
from generator.model.unit import Pilot, Status, spell_trait


def _wrap_in_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _check_color(text: str) -> str:
    if text and not read_color(text):
        raise ValueError('give a plain colour such as red, or one such as "#b3261e" in quotes')
    return text


# Each is read apart, so that a faulty one does not cost the others.
UncheckedList = Annotated[list[Any], BeforeValidator(_wrap_in_list)]
Skill = Annotated[int, Field(ge=0, le=limits.SKILL)]
Note = Annotated[str, Field(max_length=limits.NOTE_LENGTH)]
Notes = Annotated[tuple[Note, ...], Field(max_length=limits.NOTES), allow_one(Note)]
CountsByKey = Annotated[dict[Word, Count], Field(max_length=limits.NOTES)]
Trait = Annotated[Name, Field(min_length=1), AfterValidator(spell_trait)]
Traits = Annotated[tuple[Trait, ...], Field(max_length=limits.NOTES), allow_one_or_commas(Name)]
BinLoads = Annotated[
    tuple[Word, ...], Field(min_length=1, max_length=limits.ITEMS), allow_one_or_commas(Name)
]
MunitionsByWeapon = Annotated[dict[Name, BinLoads], Field(max_length=limits.NOTES), EachKeyOnce]


class PilotSchema(Schema):
    """An entry's `pilot`."""

    name: Name = Field("", description="The pilot's name.")
    callsign: Name = Field("", description="The pilot's callsign.")
    gunnery: Skill | None = Field(None, description="Gunnery skill. Left out, it is a blank box.")
    piloting: Skill | None = Field(None, description="Piloting skill. Left out, it is a blank box.")
    hits: Annotated[int, Field(ge=0, le=limits.PILOT_HITS)] = Field(0, description="Wounds taken.")
    abilities: Traits = Field((), description="Special abilities, as MegaMek spells them, such as `sniper`.")
    edge: Count | None = Field(None, description="Points of Edge.")
    xp: Count | None = Field(None, description="Points of experience.")
    kills: Count | None = Field(None, description="Units destroyed.")
    aero_gunnery: Skill | None = Field(None, description="A LAM pilot's Gunnery as a fighter, if it differs.")
    aero_piloting: Skill | None = Field(None, description="A LAM pilot's Piloting in flight, if it differs.")

    def build(self) -> Pilot:
        """Build the pilot."""
        return Pilot(**{field: getattr(self, field) for field in Pilot._fields})


class LostWeaponSchema(Schema):
    """An item of `damage.weapons`."""

    name: Name = Field("", description="The weapon's name. Without it, give `location` and `slot`.")
    location: Word = Field("", description="The location that it is in.")
    slot: Count | None = Field(None, description="Its slot in that location, counted from 1.")
    rear: bool | None = Field(None, description="Yes for one that faces the rear, no for one that does not.")

    @model_validator(mode="after")
    def _check_identified(self) -> "LostWeaponSchema":
        if not self.name and not (self.location and self.slot):
            raise ValueError(
                "This does not say which weapon is meant. Give its name, or its location and slot."
            )
        return self

    def build(self) -> LostWeapon:
        """Build the record of the lost weapon."""
        return LostWeapon(self.name, self.location, self.slot, self.rear)


PilotOrName = Annotated[PilotSchema, BeforeValidator(expand_name, json_schema_input_type=PilotSchema | Name)]
Pilots = Annotated[
    tuple[PilotOrName, ...],
    Field(max_length=limits.UNITS),
    BeforeValidator(wrap_text_in_list, json_schema_input_type=list[PilotSchema | Name] | Name),
]
LostWeapons = Annotated[
    tuple[Annotated[LostWeaponSchema, BeforeValidator(expand_name)], ...],
    Field(max_length=limits.ITEMS),
    BeforeValidator(wrap_text_in_list, json_schema_input_type=list[LostWeaponSchema | Name] | Name),
]


class DamageSchema(Schema):
    """An entry's `damage`. Any other key is something marked on the card, which its ruleset checks."""

    model_config = ConfigDict(extra="allow")

    armor_left: CountsByKey = Field(
        {}, description="Total Warfare armor points left, by the design's locations."
    )
    structure_left: CountsByKey = Field(
        {}, description="Total Warfare structure points left, by the design's locations."
    )
    criticals: CountsByKey = Field({}, description="Critical hits taken, by system.")
    fuel_left: Count | None = Field(None, description="Points of fuel left.")
    heat_sinks_left: Count | None = Field(None, description="Heat sinks left.")
    kf_drive_left: Count | None = Field(None, description="K-F drive integrity left.")
    sail_left: Count | None = Field(None, description="Sail integrity left.")
    weapons: LostWeapons = Field((), description="Destroyed weapons, by name, or by location and slot.")
    empty_bins: LostWeapons = Field(
        (), description="Ammunition bins with no rounds left, given as weapons are."
    )
    other: Notes = Field((), description="Damage that is known only in words.")
    notes: Notes = Field((), description="Remarks to print as they are, which need not be damage.")

    def build(self) -> Damage:
        """Build the record of damage, with the other keys as its marks."""
        left = {supply: getattr(self, f"{supply}_left") for supply in SUPPLIES}
        return Damage(
            marks=self.model_extra or {},
            armor_left=self.armor_left,
            structure_left=self.structure_left,
            criticals=self.criticals,
            left={supply: amount for supply, amount in left.items() if amount is not None},
            weapons=tuple(weapon.build() for weapon in self.weapons),
            empty_bins=tuple(each.build() for each in self.empty_bins),
            other=self.other,
            notes=self.notes,
        )


class EntrySchema(Schema):
    """What units and squadrons have in common."""

    catalogue: Name = Field("", description="Which catalogue, where several have a ship of that name.")
    rules: Name | None = Field(None, description="Its ruleset, in place of the usual one.")
    status: Annotated[Status, AnyCase] = Field(
        "active", description="Whether it is active, in a carrier's bay, in reserve or destroyed."
    )
    points: Count | None = Field(None, description="Battle Value or points for one of it, for the summary.")
    damage: DamageSchema = Field(
        default_factory=DamageSchema,
        description="What it has suffered, and anything else that is marked on its card.",
    )
    aboard: Name = Field("", description="The `name` of the ship that carries it.")
    picture: Note = Field("", description="A picture for its card, as a path from this file.")
    notes: Notes = Field((), description="Lines to print on its card, which no repair takes away.")
    warnings: Notes = Field((), description="Lines to print among the card's warnings.")


class UnitSchema(EntrySchema, LoadoutSchema):
    """A unit in a roster, or a `kind: unit` file."""

    design: Any = Field(
        description="A name in the library, a path from this file, a whole design with its own `kind`, or "
        "MegaMek's text under `blk` or `mtf`."
    )
    original: Any = Field(
        None, description="What `design` was before the web page customised it, for going back to."
    )
    count: Annotated[int, Field(ge=1, le=limits.UNITS)] = Field(1, description="How many of it.")
    name: Name = Field("", description="The unit's own name, such as a ship's.")
    pilot: PilotOrName = Field(
        default_factory=PilotSchema, description="Who crews it: a name, or a name with skills and wounds."
    )
    network: Name = Field("", description="The name of its C3 network, which its other members give too.")
    quirks: Traits = Field((), description="Quirks, as MegaMek spells them, in place of the design's own.")
    munitions: MunitionsByWeapon = Field(
        {},
        description="By weapon: a munition for all its bins, such as `inferno`, or a list of one a bin.",
    )


def _build_member_lists() -> type[Schema]:
    """Give `EntrySchema` a list of members for each game's kind of squadron."""
    lists: dict[str, Any] = {}
    for key, kind in SQUADRON_KINDS.items():
        description = f"The {kind.label.lower()}'s members. A squadron has one such list."
        lists[key] = UncheckedList, Field([], description=description)
    return create_model("MemberLists", __base__=EntrySchema, **lists)


if TYPE_CHECKING:
    MemberLists = EntrySchema
else:
    MemberLists = _build_member_lists()


class SquadronSchema(MemberLists):
    """A squadron in a roster."""

    squadron: Name = Field("", description="The squadron's name.")


class SquadronFile(MemberLists):
    """`kind: squadron`."""

    name: Name = Field("", description="The squadron's name.")


class ForceSchema(Schema):
    """An item of `forces`."""

    name: Name = Field("", description="The name of this roster or force.")
    budget: Count | None = Field(None, description="The most that it may cost, in Battle Value or points.")
    catalogue: Name = Field("", description="The catalogue of every design below that names none.")
    fleet_list: Name = Field("", description="The fleet list that the ships below are chosen from.")
    insignia: Note = Field("", description="A badge for its cards, as a path from this file.")
    units: UncheckedList = Field(
        [], description="Its units and squadrons. A unit may be just its design's name."
    )
    forces: UncheckedList = Field([], description="The forces within it, such as lances.")
    spare_pilots: Pilots = Field((), description="Pilots without a unit, each written like a unit's `pilot`.")


class RosterFile(ForceSchema):
    """`kind: roster`: the outermost force."""

    notes: Notes = Field((), description="Lines to print in the roster's summary.")
    color: Annotated[Name, AfterValidator(_check_color)] = Field(
        "", description='The colour of the band on its cards and counters, such as red or "#b3261e".'
    )
    faction: Name = Field(
        "", description="Its faction. A design that it does not field in `year` is warned of."
    )
    year: Count | None = Field(None, description="The year of the game. A later design is warned of.")
