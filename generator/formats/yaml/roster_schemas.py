"""The schemas of a roster's parts. Lists of parts are left open here and checked an item at a time."""

from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from generator.formats.yaml.loadout import LoadoutSchema
from generator.model import limits
from generator.model.damage import SUPPLIES, Damage, LostWeapon
from generator.model.schema import AnyCase, Count, Name, OneOrMore, Schema, Word
from generator.model.unit import Pilot, Status


def _short_for(key: str) -> BeforeValidator:
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


# Each is read apart, so that a faulty one does not cost the others.
UncheckedList = Annotated[
    list[Any], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]
Skill = Annotated[int, Field(ge=0, le=limits.SKILL)]
Notes = Annotated[
    tuple[Annotated[str, Field(max_length=limits.NOTE_LENGTH)], ...],
    Field(max_length=limits.NOTES),
    OneOrMore,
]
CountsByKey = Annotated[dict[Word, Count], Field(max_length=limits.NOTES)]


class PilotSchema(Schema):
    name: Name = ""
    callsign: Name = ""
    gunnery: Skill | None = None
    piloting: Skill | None = None
    hits: Annotated[int, Field(ge=0, le=limits.PILOT_HITS)] = 0

    def build(self) -> Pilot:
        return Pilot(self.name, self.callsign, self.gunnery, self.piloting, self.hits)


class LostWeaponSchema(Schema):
    name: Name = ""
    location: Word = ""
    slot: Count | None = None
    rear: bool | None = None

    @model_validator(mode="after")
    def _check_identified(self) -> "LostWeaponSchema":
        if not self.name and not (self.location and self.slot):
            raise ValueError("This does not say which weapon. Give its name, or its location and slot.")
        return self


class DamageSchema(Schema):
    """Any other key is something that the card lets a player mark, which its ruleset checks."""

    model_config = ConfigDict(extra="allow")

    armor_left: CountsByKey = Field(default_factory=dict)
    structure_left: CountsByKey = Field(default_factory=dict)
    criticals: CountsByKey = Field(default_factory=dict)
    fuel_left: Count | None = None
    heat_sinks_left: Count | None = None
    kf_drive_left: Count | None = None
    sail_left: Count | None = None
    weapons: Annotated[
        tuple[Annotated[LostWeaponSchema, _short_for("name")], ...], Field(max_length=limits.ITEMS), OneOrMore
    ] = ()
    other: Notes = ()
    notes: Notes = ()

    def build(self) -> Damage:
        left = {supply: getattr(self, f"{supply}_left") for supply in SUPPLIES}
        return Damage(
            marks=self.model_extra or {},
            armor_left=self.armor_left,
            structure_left=self.structure_left,
            criticals=self.criticals,
            left={supply: amount for supply, amount in left.items() if amount is not None},
            weapons=tuple(
                LostWeapon(lost.name, lost.location, lost.slot, lost.rear) for lost in self.weapons
            ),
            other=self.other,
            notes=self.notes,
        )


class EntrySchema(Schema):
    """What units and squadrons have in common."""

    catalogue: Name = ""
    rules: Name | None = None
    status: Annotated[Status, AnyCase] = "active"
    points: Count | None = None
    damage: DamageSchema = Field(default_factory=DamageSchema)
    warnings: Notes = ()


class UnitSchema(EntrySchema, LoadoutSchema):
    design: Any
    count: Annotated[int, Field(ge=1, le=limits.UNITS)] = 1
    name: Name = ""
    pilot: Annotated[PilotSchema, _short_for("name")] = Field(default_factory=PilotSchema)


class SquadronSchema(EntrySchema):
    squadron: Name = ""
    fighters: UncheckedList = Field(default_factory=list)
    ships: UncheckedList = Field(default_factory=list)


class SquadronFile(EntrySchema):
    name: Name = ""
    fighters: UncheckedList = Field(default_factory=list)
    ships: UncheckedList = Field(default_factory=list)


class ForceSchema(Schema):
    name: Name = ""
    units: UncheckedList = Field(default_factory=list)
    forces: UncheckedList = Field(default_factory=list)


class RosterFile(ForceSchema):
    notes: Notes = ()
