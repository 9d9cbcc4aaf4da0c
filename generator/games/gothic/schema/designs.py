"""The YAML files of ships and commanders, with their weapons, rules, options and effects."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from generator.games.gothic.model.changes import Change, Effect, Requirement
from generator.games.gothic.model.designs import (
    Commander,
    GothicHull,
    GothicShip,
    GothicWeapon,
    Option,
    SpecialRule,
)
from generator.games.gothic.schema.figures import (
    ArmamentSchema,
    Faction,
    Figure,
    HullFiguresSchema,
    Leadership,
    Names,
    Points,
    ShortList,
    Times,
)
from generator.model import limits
from generator.model.roster import Roster
from generator.model.schema import (
    FileSchema,
    Name,
    Origin,
    Schema,
    allow_one,
    wrap_text_in_list,
)


class EffectSchema(Schema):
    """An item of `effects`."""

    figure: Literal[
        "hits", "speed", "turns", "shields", "armour", "turrets", "range", "strength", "weapon", "craft",
        "leadership", "leadership_table", "rerolls", "boarding_value", "turn_distance", "critical_on",
        "points", "flagship_points",
    ] = Field(description="The figure that it changes.")  # fmt: skip
    how: Literal[
        "set", "add", "multiply", "halve_up", "halve_down", "append", "remove",
        "strip_craft", "for_each_bay", "once_a_squadron",
    ] = Field(description="What it does to that figure.")  # fmt: skip
    value: Figure = Field("", description="The amount, or the new figure.")
    cap: Annotated[int, Field(ge=0, le=limits.MOVEMENT)] | None = Field(
        None, description="A bonus stops here."
    )
    weapons: Name = Field("", description="Words that all fit each line of armament that it changes.")
    only: Names = Field([], description="It needs one of these in the ship's class, type, options or list.")
    unless: Names = Field([], description="It does not hold with one of these there.")

    def build(self) -> Effect:
        """Build the effect."""
        only, unless = tuple(self.only), tuple(self.unless)
        return Effect(self.figure, self.how, self.value, self.cap, self.weapons, only, unless)


class RequirementSchema(Schema):
    """The `when` of a change."""

    test: Name = Field("and", description="`and` or `or`, or a comparison such as `atLeast` or `equalTo`.")
    option: Name = Field("", description="The id of the option that is counted.")
    value: Annotated[int, Field(ge=-limits.FIGURE, le=limits.FIGURE)] = Field(
        0, description="What that count is compared with."
    )
    parts: Annotated[list["RequirementSchema"], ShortList] = Field(
        [], description="What `and` or `or` joins."
    )

    def build(self) -> Requirement:
        """Build the requirement."""
        return Requirement(self.test, self.option, self.value, tuple(part.build() for part in self.parts))


class ChangeSchema(Schema):
    """An item of `changes`: a modifier, as a BattleScribe catalogue has them."""

    figure: Name = Field(description="The figure that it changes.")
    how: Literal["set", "increment", "decrement", "append"] = Field(
        description="What it does to that figure."
    )
    value: Figure = Field("", description="The amount, or the new figure.")
    when: RequirementSchema | None = Field(None, description="The options that it needs.")
    per: Name = Field("", description="It is made once for each time that the option of this id is taken.")

    def build(self) -> Change:
        """Build the change."""
        return Change(
            self.figure, self.how, self.value, self.when.build() if self.when else Requirement(), self.per
        )


Changes = Annotated[list[ChangeSchema], ShortList]


def _build_changes(entries: list[ChangeSchema]) -> tuple[Change, ...]:
    return tuple(entry.build() for entry in entries)


def _expand_rules(value: Any) -> Any:
    """Expand one name, a list of names, or names with their wording into a list of rules."""
    if isinstance(value, dict):
        return [{"name": name, "text": text} for name, text in value.items()]
    rules = wrap_text_in_list(value)
    if not isinstance(rules, list):
        return rules
    return [{"name": rule} if isinstance(rule, str) else rule for rule in rules]


class DesignArmamentSchema(ArmamentSchema):
    """A line of a design's armament."""

    changes: Changes = Field([], description="How other options change its range or its strength.")

    def build(self) -> GothicWeapon:
        """Build the weapon."""
        return GothicWeapon(self.name, self.range, self.strength, self.arc, _build_changes(self.changes))


class RuleSchema(Schema):
    """An item of `special_rules`."""

    name: Figure = Field("", description="The rule's name.")
    text: str = Field("", description="The rule's wording, printed in full.")
    changes: Changes = Field([], description="The options or the fleet lists that hide it or reveal it.")


Rules = Annotated[
    list[RuleSchema],
    BeforeValidator(
        _expand_rules, json_schema_input_type=list[RuleSchema | Figure] | dict[str, str] | Figure
    ),
    Field(max_length=limits.ITEMS),
]


class ShipPartSchema(Schema):
    """What a ship and each of its options may bring."""

    name: Name = Field(description="Its name.")
    leadership: Leadership | None = Field(None, description="The Leadership that it gives the ship.")
    commander: bool = Field(
        False, description="Whether it is a commander, whose points do not count towards a refit's price."
    )
    armament: Annotated[list[DesignArmamentSchema], ShortList] = Field(
        [], description="Its weapons, one for each line on the card."
    )
    special_rules: Rules = Field([], description="Its special rules: names, or names with their wording.")
    effects: Annotated[list[EffectSchema], ShortList] = Field(
        [], description="What it does to the ship's figures."
    )
    ids: Names = Field([], description="What `changes` call it.")
    changes: Changes = Field([], description="How other options change its points, or a ship's hull.")
    errata: Annotated[list[Figure], ShortList] = Field(
        [], description="What was corrected in it, for the card."
    )
    options: Annotated[list["OptionSchema"], ShortList] = Field(
        [], description="What a roster may choose for it. Each may change figures and add weapons."
    )

    def build_option(self, points: int, own_id: str = "#") -> Option:
        """Build what it brings as an option that costs `points`, with its own options below it."""
        return Option(
            self.name,
            points,
            ids=(own_id, *self.ids),
            weapons=tuple(weapon.build() for weapon in self.armament),
            rules=_build_rules(self.special_rules),
            members=self._build_members(own_id),
            commander=self.commander,
            leadership=self.leadership,
            changes=tuple(change.build() for change in self.changes if change.figure == "points"),
            effects=tuple(effect.build() for effect in self.effects),
            errata=tuple(self.errata),
        )

    def build_hull_changes(self, own_id: str = "#") -> Iterator[Change]:
        """Build the changes to the hull: the figures that its options set, and then its own `changes`."""
        for index, option in enumerate(self.options):
            taken = Requirement("atLeast", f"{own_id}.{index}", 1)
            for figure in HullFiguresSchema.model_fields:
                if value := getattr(option, figure):
                    yield Change(figure, "set", value, taken)
            yield from option.build_hull_changes(taken.option)
        yield from (change.build() for change in self.changes if change.figure != "points")

    def _build_members(self, own_id: str) -> tuple[Option, ...]:
        """Build the options below this part.

        Those that name a `group` become one choice each, ahead of the rest.
        """
        groups: dict[str, list[Option]] = {}
        for index, entry in enumerate(self.options):
            group = groups.setdefault(entry.group, [])
            option = entry.build(f"{own_id}.{index}")
            group.append(option._replace(standard=not group, least=0) if entry.group else option)
        loose = groups.pop("", [])
        chosen = [
            Option(name, members=tuple(members), least=1, most=1, is_group=True)
            for name, members in groups.items()
        ]
        return (*chosen, *loose)


class OptionSchema(HullFiguresSchema, ShipPartSchema):
    """An item of a ship's `options`."""

    points: Points = Field(0, description="What it adds to the ship's points.")
    group: Name = Field(
        "", description="Options of one group are alternatives, and the first is the standard one."
    )
    fitted: bool = Field(
        False, description="Whether the ship always has it. Only for an option without a group."
    )
    is_group: bool = Field(False, description="Whether it only gathers its own `options`.")
    least: Times = Field(0, description="How often it must be taken; for a group, how many of its options.")
    most: Times = Field(1, description="How often it may be taken, likewise. 0 is no limit.")
    most_in_force: Times = Field(0, description="How often the ships of one force may take it in all.")
    most_in_roster: Times = Field(0, description="How often the ships of a roster may take it in all.")
    standard: bool = Field(False, description="Whether the group that holds it prefers it.")
    hidden: bool = Field(False, description="Whether it is never taken unless a roster asks for it.")
    not_applied: bool = Field(False, description="Whether the card says that its effect is not applied.")
    not_in: Names = Field([], description="The fleet lists that do not offer it.")

    def build(self, own_id: str) -> Option:
        """Build the option."""
        return self.build_option(self.points, own_id)._replace(
            least=max(self.least, int(self.fitted)),
            most=self.most or None,
            most_in_force=self.most_in_force or None,
            most_in_roster=self.most_in_roster or None,
            is_group=self.is_group,
            standard=self.standard,
            hidden=self.hidden,
            unknown=self.not_applied,
            not_in=tuple(self.not_in),
        )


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
        hull = GothicHull._make([*figures, tuple(self.build_hull_changes())])
        ship = GothicShip(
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
        commander = Commander(
            chassis=self.name,
            place=origin.place(),
            faction=self.faction,
            leadership=self.leadership,
            rerolls=self.rerolls,
            upgrades=self.upgrades,
            fleet_list=self.fleet_list,
            fit=self.build_option(self.points)._replace(leadership=None),
        )
        return Roster.of(commander)


def _build_rules(entries: list[RuleSchema]) -> tuple[SpecialRule, ...]:
    return tuple(SpecialRule(entry.name, entry.text, _build_changes(entry.changes)) for entry in entries)
