"""What a ship, a commander and each of their options may bring: weapons, rules and further options."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from generator.model import limits
from generator.model.gothic import Option, Rule, Weapon
from generator.model.gothic_changes import Change, Requirement
from generator.model.schema import (
    Name,
    Schema,
    wrap_text_in_list,
)
from generator.rules.bfg.schema.changes import Changes, EffectSchema, Figure, Names, ShortList
from generator.rules.bfg.schema.figures import (
    ArmamentSchema,
    HullFiguresSchema,
    Leadership,
    Points,
    Times,
)


def _expand_rules(value: Any) -> Any:
    if isinstance(value, dict):
        return [{"name": name, "text": text} for name, text in value.items()]
    rules = wrap_text_in_list(value)
    if not isinstance(rules, list):
        return rules
    return [{"name": rule} if isinstance(rule, str) else rule for rule in rules]


class DesignArmamentSchema(ArmamentSchema):
    """A line of a design's armament."""

    changes: Changes = Field([], description="How other options change its range or its strength.")

    def build(self) -> Weapon:
        """Build the weapon."""
        return Weapon(self.name, self.range, self.strength, self.arc, tuple(c.build() for c in self.changes))


class RuleSchema(Schema):
    """An item of `special_rules`."""

    name: Figure = Field("", description="The rule's name.")
    text: str = Field("", description="The rule's wording, printed in full.")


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
    standard: bool = Field(False, description="Whether the group that holds it prefers it.")
    hidden: bool = Field(False, description="Whether it is never taken unless a roster asks for it.")
    not_applied: bool = Field(False, description="Whether the card says that its effect is not applied.")
    not_in: Names = Field([], description="The fleet lists that do not offer it.")

    def build(self, own_id: str) -> Option:
        """Build the option."""
        return self.build_option(self.points, own_id)._replace(
            least=max(self.least, int(self.fitted)),
            most=self.most or None,
            is_group=self.is_group,
            standard=self.standard,
            hidden=self.hidden,
            unknown=self.not_applied,
            not_in=tuple(self.not_in),
        )


def _build_rules(entries: list[RuleSchema]) -> tuple[Rule, ...]:
    return tuple(Rule(entry.name, entry.text) for entry in entries)
