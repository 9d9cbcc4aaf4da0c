"""The YAML files of ships and commanders."""

from typing import Annotated

from pydantic import Field

from generator.model.gothic import Commander, Hull, Ship
from generator.model.roster import Roster
from generator.model.schema import (
    FileSchema,
    Name,
    Origin,
    allow_one,
)
from generator.rules.bfg.schema.changes import Figure
from generator.rules.bfg.schema.figures import Faction, HullFiguresSchema, Points
from generator.rules.bfg.schema.parts import ShipPartSchema


class ShipFile(ShipPartSchema, FileSchema):
    """`kind: bfg_ship`."""

    faction: Faction = Field(description="Its faction, such as `imperial_navy`, `chaos` or `orks`.")
    points: Points = Field(description="Its points, before options and refits.")
    type: Figure = Field(description="Battleship, Grand Cruiser, Cruiser, Escort or Defence.")
    hits: Figure = Field(description="Hits when undamaged.")
    speed: Figure = Field(description="Speed in cm. Eldar have three: `10/20/25`.")
    turns: Figure = Field(description="How far it turns, in degrees.")
    shields: Figure = Field(description="A number, or words such as `Holofields`.")
    armour: Figure = Field(description="Armour, such as `5+` or `6+ front / 5+`.")
    turrets: Figure = Field(description="How many turrets it has.")
    role: Name = Field("", description="Words for the line under its name, such as `Heavy Cruiser`.")
    fleet_list: Name = Field(
        "", description="Its fleet list. `crusade` gives Space Marines their Annihilators."
    )

    def build(self, origin: Origin) -> Roster:
        """Build a roster of this one ship, with its options as a catalogue would have them."""
        figures = [getattr(self, key) for key in HullFiguresSchema.model_fields]
        hull = Hull._make([*figures, tuple(self.build_hull_changes())])
        ship = Ship(
            chassis=self.name,
            place=origin.place(),
            faction=self.faction,
            fleet_list=self.fleet_list,
            role=self.role,
            fit=self.build_option(self.points)._replace(hull=hull),
        )
        return Roster.of(ship)


class CommanderFile(ShipPartSchema, FileSchema):
    """`kind: bfg_commander`."""

    name: Name = Field(description="The commander's name or rank.")
    faction: Faction = Field(description="Its faction, such as `imperial_navy`, `chaos` or `orks`.")
    points: Points = Field(description="Points, with any upgrades.")
    leadership: Figure = Field("", description="Leadership, or a bonus: `9`, `+2 (max 9)`.")  # type: ignore[assignment]
    fleet_list: Name = Field("", description="The commander's fleet list.")
    rerolls: Figure = Field("", description="How many re-rolls. The card has a box for each.")
    upgrades: Annotated[tuple[Figure, ...], allow_one(Figure)] = Field(
        (), description="Upgrades to list on the card."
    )

    def build(self, origin: Origin) -> Roster:
        """Build a roster of this one commander."""
        figures = self.model_dump(
            include={"faction", "points", "leadership", "rerolls", "upgrades", "fleet_list"}
        )
        own = self.build_option(0)
        fit = own._replace(rules=(), leadership=None)
        return Roster.of(
            Commander(chassis=self.name, place=origin.place(), rules=own.rules, fit=fit, **figures)
        )
