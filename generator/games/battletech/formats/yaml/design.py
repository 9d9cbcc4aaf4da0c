"""The keys that every hand-written BattleTech design has."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError, ValidatorFunctionWrapHandler, field_validator

from generator.formats.yaml.loadout import LoadoutSchema, build_groups
from generator.games.battletech.formats.type_names import (
    ARMOR_TYPES,
    ENGINE_TYPES,
    TRANSPORT_TYPES,
    type_name,
)
from generator.games.battletech.formats.yaml.items import Keywords
from generator.games.battletech.formats.yaml.values import (
    Amount,
    Locations,
    ProblemLog,
    read_armor,
    require_type_name,
    require_word,
)
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Transport
from generator.model import limits
from generator.model.errors import in_line_order, raise_any
from generator.model.messages import MessageCode
from generator.model.roster import Roster, RosterEntry
from generator.model.schema import KIND_DESCRIPTION, AnyCase, Count, FileSchema, Name, Origin, Schema, Word

TRANSPORT_UNITS = dict(TRANSPORT_TYPES.values())
Tech = Literal["inner_sphere", "is", "clan", "mixed_inner_sphere", "mixed_is", "mixed_clan"]
Engine = Annotated[str, require_type_name("engine", (*ENGINE_TYPES.values(), "primitive"))]
ArmorType = Annotated[
    str, require_type_name("armor type", [name for name in ARMOR_TYPES.values() if name != "patchwork"])
]
MovementPoints = Annotated[int, Field(ge=0, le=limits.MOVEMENT)]
BY_LOCATION = MessageCode.EDIT_THE_FILE(
    remedy="Give each location a line of its own, as the file from `cardwright new` does."
)
# Stands for every location in a mapping of armor types.
EVERY_LOCATION = ""


def _expand_armor_type(value: Any) -> Any:
    return value if isinstance(value, dict) else {EVERY_LOCATION: value}


ArmorTypes = Annotated[
    dict[str, ArmorType], BeforeValidator(_expand_armor_type, json_schema_input_type=dict[str, str] | str)
]


class TransportSchema(Schema):
    """An item of `transports`."""

    type: Annotated[Word, require_word("transport", TRANSPORT_UNITS)] = Field(
        description="What it carries, such as `mech`, `fighter`, `infantry` or `cargo`."
    )
    size: Amount = Field(
        description="How much it holds: units for a bay, tons for cargo and quarters, or seats."
    )
    doors: Count = Field(0, description="How many doors it has.")

    def build(self) -> Transport:
        """Build the transport, whose type says what its size counts."""
        return Transport(self.type, self.size, TRANSPORT_UNITS[self.type], self.doors)


class DesignFile(FileSchema, LoadoutSchema):
    """The keys of every BattleTech design."""

    kind: Annotated[BattleTechKind, AnyCase] = Field(description=KIND_DESCRIPTION)
    name: Annotated[Name, Field(min_length=1)] = Field(description="The design's name, without its model.")
    model: Name = Field("", description="The model or variant, which follows the name.")
    year: Count | None = Field(None, description="The year of its introduction.")
    tech: Annotated[Tech, AnyCase] = Field(
        "inner_sphere", description="Its technology base. In a Clan design, a bare name means the Clan item."
    )
    quirks: Keywords = Field([], description="Its design quirks, by MegaMek's keys, such as `command_mech`.")
    battle_value: Annotated[Count, Field(ge=1)] | None = Field(
        None, description="A Battle Value to use in place of the calculation. It does not follow a refit."
    )

    @field_validator("armor", "weapons", "equipment", mode="wrap", check_fields=False)
    @classmethod
    def _explain_locations(cls, value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        try:
            return handler(value)
        except ValidationError as error:
            if any(not detail["loc"] and detail["type"] == "dict_type" for detail in error.errors()):
                raise ValueError(f"This must be given by location. {BY_LOCATION}") from None
            raise

    @property
    def clan(self) -> bool:
        """Whether its technology base is Clan, mixed or not."""
        return self.tech.endswith("clan")

    @abstractmethod
    def build_design(self, log: ProblemLog) -> BattleTech:
        """Build the design, and record in `log` what is wrong with it."""

    def build(self, origin: Origin) -> Roster:
        """Build a roster of this one design, or raise all its problems together."""
        log = ProblemLog(origin)
        design = self.build_design(log)
        if self.stores and not isinstance(design, Craft):
            log.refuse(("stores",), "Only craft that fly carry stores.", 'Remove "stores".')
        raise_any(in_line_order(log.problems))
        groups = build_groups(self.groups, origin.place) or None
        entry = RosterEntry(design=design, place=design.place, groups=groups, stores=self.stores or None)
        return Roster(entries=(entry,), is_loose=True)

    def build_common_fields(self, log: ProblemLog) -> dict[str, Any]:
        """Give the fields of every design. Call it last, so that they hold every warning."""
        return {
            "kind": self.kind,
            "chassis": self.name,
            "model": self.model,
            "place": log.place(),
            "year": self.year,
            "clan": self.clan,
            "mixed_tech": self.tech.startswith("mixed"),
            "quirks": tuple(self.quirks),
            "stated_value": self.battle_value,
            "warnings": tuple(log.warnings),
        }


class MachineFile(DesignFile):
    """A unit with armor in several locations."""

    omni: bool = Field(False, description="Whether it is an Omni unit.")
    armor_type: ArmorTypes = Field(
        default_factory=lambda: {EVERY_LOCATION: "standard"},
        description="The armor's type, such as `hardened`. For patchwork, give one for each location.",
    )
    barrier_rating: Annotated[int, Field(ge=1, le=10)] | None = Field(
        None,
        description="The barrier rating (BAR) of support armor. Left out, it is the full 10.",
    )
    transports: list[TransportSchema] = Field(
        [], description="Its transport bays, cargo holds, quarters and seats."
    )

    def build_machine_fields(
        self, armor: Mapping[str, int], armored: Locations, log: ProblemLog
    ) -> dict[str, Any]:
        """Give the armor, the transports and the common fields. Call it last, as for those."""
        patch_keys = [key for key in self.armor_type if key != EVERY_LOCATION]
        patches = armored.expand_keys(patch_keys, "armor_type", log)
        return {
            "omni": self.omni,
            "armor": read_armor(armor, armored, log),
            "armor_type": type_name(self.armor_type.get(EVERY_LOCATION, "patchwork")),
            "armor_types": {location: type_name(self.armor_type[key]) for key, location in patches},
            "barrier_rating": self.barrier_rating,
            "transports": tuple(transport.build() for transport in self.transports),
            **self.build_common_fields(log),
        }
