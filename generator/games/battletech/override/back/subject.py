"""The unit that a back is about, and the questions that every section asks of it."""

from functools import cached_property

from generator.games.battletech.common.movement import RatedSpeed, Speed, rate_speeds, rate_thrust
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.override.ammunition import list_magazines
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition_builder import HEAT
from generator.games.battletech.override.guns import list_guns
from generator.games.battletech.override.movement import (
    JUMP,
    list_mech_speeds,
    list_protomech_speeds,
    list_vehicle_speeds,
)
from generator.games.battletech.override.play import get_phrasebook
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import CREW
from generator.rules.wording import Rule

NOUNS = {
    BattleTechKind.MECH: "’Mech",
    BattleTechKind.PROTOMECH: "ProtoMech",
    BattleTechKind.VEHICLE: "vehicle",
    BattleTechKind.VTOL: "VTOL",
    BattleTechKind.FIGHTER: "fighter",
    BattleTechKind.CONVENTIONAL_FIGHTER: "fighter",
    BattleTechKind.BATTLE_ARMOR: "squad",
    BattleTechKind.INFANTRY: "platoon",
}


class CardBackContext:
    """A card, as its damage leaves it."""

    def __init__(self, card: OverrideCard) -> None:
        self.card, self.design = card, card.unit.of(BattleTech).design
        self.kind, self.readings = self.design.kind, card.tables.readings
        self.phrasebook = get_phrasebook(self.readings)
        self.noun = NOUNS.get(self.kind, "craft")
        monitor = card.condition.marks.get(CREW)
        # "pilot" or "crew". Troops have neither.
        self.crew = monitor.label.lower() if monitor else ""
        self.wounds = card.condition.crossed(CREW)
        self.tracks_heat = HEAT in card.condition.marks
        self.can_jump = any(speed.letter == JUMP for speed in card.speeds)
        self.rows = [row for row in card.weapons if not row.destroyed]

    def word_rule(self, key: str, **values: object) -> Rule:
        """Word a rule for this unit."""
        return self.phrasebook.word_rule(key, crew=self.crew, Crew=self.crew.capitalize(), **values)

    @cached_property
    def ammunition_places(self) -> set[str]:
        """The design's locations that hold ammunition which is neither spent nor lost."""
        design, condition = self.design, self.card.condition
        if self.kind is BattleTechKind.DROPSHIP:
            bins = {index for index, mount in enumerate(design.mounts) if mount.rounds}
        else:
            live = {box.key for box in self.card.magazines if not box.spent}
            magazines = list_magazines(design, list_guns(design, self.card.tables)) if live else ()
            bins = {index for magazine in magazines if magazine.key in live for index in magazine.mounts}
        return {design.mounts[index].location for index in bins - condition.remains.lost_mounts}

    def rate_undamaged_speeds(self) -> tuple[RatedSpeed, ...]:
        """Give the Move and TMM figures of the whole design. Troops keep those of their card."""
        scale, work = self.card.tables.movement_scale, CalculationLog()
        if isinstance(self.design, Craft):
            return (rate_thrust("thrust", self.design.safe_thrust, "", scale, work),)
        return rate_speeds(list_machine_speeds(self.design), scale, work) or self.card.speeds


def list_machine_speeds(design: BattleTech) -> list[Speed]:
    """Give the figures of the Move line of anything that damage can slow."""
    match design:
        case Mech():
            return list_mech_speeds(design)
        case Vehicle():
            return list_vehicle_speeds(design)
        case ProtoMech():
            return list_protomech_speeds(design)
    return []
