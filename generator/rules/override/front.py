"""The wording on the front of a card."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.model.battletech import BattleTech
from generator.model.kinds import Kind
from generator.model.text import format_number, humanize, join_with_dots, pluralize
from generator.model.troops import BattleArmor
from generator.rules.condition import CREW
from generator.rules.override.card import OverrideCard, TroopCard
from generator.rules.override.condition_builder import ENGINE, HEAT, STUNNED
from generator.rules.override.equipment_line import DESTROYED, listed_equipment
from generator.rules.override.front_lines import Line, table_lines
from generator.rules.override.front_rules import notation_for, rules_for
from generator.rules.override.heat import HeatStep, heat_scale
from generator.rules.override.legend import Term
from generator.rules.override.tables import constants, wording

USUAL_SKILLS = 4, 5


class Monitor(NamedTuple):
    """A track of boxes, with its words for a full card and for a compact one."""

    key: str
    crossed: int
    label: str
    hint: str
    boxes: tuple[str, ...]
    short_label: str
    short_boxes: tuple[str, ...]


class AmmunitionBox(NamedTuple):
    """The box of one magazine."""

    key: str
    label: str
    is_spent: bool


@dataclass(frozen=True)
class Front:
    """What the templates call `unit.front`."""

    _card: OverrideCard

    @property
    def _design(self) -> BattleTech:
        return self._card.unit.of(BattleTech).design

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The lines of the weapon table."""
        return tuple(table_lines(self._card))

    @property
    def has_boxes(self) -> bool:
        """Whether any line has a box."""
        return any(line.boxes for line in self.lines)

    @property
    def boxes_hint(self) -> str:
        """What those boxes are for."""
        return "cross the box when lost" if self.has_boxes else ""

    @property
    def distances_label(self) -> str:
        """What stands before the distances."""
        return self._card.tables.readings.distances_label

    @property
    def damage_above(self) -> str:
        """That label, where there is no heat column to bear it."""
        return "" if HEAT in self._card.condition.marks else self.distances_label

    @property
    def heat_hint(self) -> str:
        """How the heat scale is read."""
        when = "after" if self._card.tables.readings.sinks_first else "before"
        return f"{when} Sinks; every lower step applies too"

    @property
    def distances(self) -> tuple[str, ...]:
        """What stands over the range columns."""
        return self._card.tables.readings.distances

    @property
    def move(self) -> str | None:
        """The Move figure, which is a dash for a trailer. A craft has none."""
        return (self._card.move or "–") if self._card.thrust is None else None

    @property
    def tmm(self) -> str:
        """The TMM figure."""
        return self._card.tmm or "–"

    @property
    def move_note(self) -> str:
        """What each figure of Move is."""
        if not self._card.move:
            return ""
        others = (wording()["move_notation"][figure[-1]] for figure in self._card.move.split(" / ")[2:])
        return " / ".join(("ground", "sprint", *others))

    @property
    def sinks_alert(self) -> str:
        """What an engine hit adds to the heat."""
        return (
            "+1 heat a turn"
            if self._card.condition.crossed(ENGINE) and self._card.kind in (Kind.MECH, Kind.FIGHTER)
            else ""
        )

    @property
    def anti_mech(self) -> str:
        """Whether troops can attack a 'Mech."""
        return "Yes" if isinstance(self._card, TroopCard) and self._card.anti_mech else "No"

    @property
    def value_note(self) -> str:
        """What sort of Battle Value is printed, with the base if it is another."""
        valuation, pilot = self._card.valuation, self._card.pilot
        if valuation is None:
            return ""
        base = f"base {valuation.base:,}"
        if self._card.worth.is_given:
            return f"given · {base}"
        if valuation.adjusted == valuation.base:
            return "base" if self._card.kind == Kind.PROTOMECH else "base, at 4 / 5"
        if pilot.gunnery is None or pilot.piloting is None or (pilot.gunnery, pilot.piloting) == USUAL_SKILLS:
            return f"adjusted · {base}"
        return f"at {pilot.gunnery} / {pilot.piloting} · {base}"

    @property
    def value_line(self) -> str:
        """The Battle Value in a few characters, for a compact card's heading."""
        valuation, worth = self._card.valuation, self._card.worth
        if valuation is None:
            return ""
        return f"BV {worth}" if worth.amount == valuation.base else f"BV {worth} (base {valuation.base:,})"

    @cached_property
    def monitors(self) -> tuple[Monitor, ...]:
        """The tracks of wounds and critical hits."""
        words, monitors = wording()["tracks"], []
        for label, boxes, crossed, key in self._card.tracks:
            short = tuple([words["short_boxes"].get(box, box) for box in boxes])
            full_label = f"{label} hits" if key == CREW else label
            monitors.append(
                Monitor(key, crossed, full_label, words["hints"].get(key, ""), boxes, label, short)
            )
        return tuple(monitors)

    @property
    def ammunition(self) -> tuple[AmmunitionBox, ...]:
        """A box for each magazine."""
        gone = self._card.condition.gone
        return tuple(AmmunitionBox(key, label, gone(key)) for key, label, _ in self._card.magazines)

    @property
    def remarks(self) -> tuple[Term, ...]:
        """Its equipment, and the damage for which it has no boxes."""
        unboxed = ", ".join(self._card.condition.unboxed)
        return _sentences(Term("Equipment:", self._equipment()), Term("Also damaged:", unboxed))

    @property
    def traits(self) -> tuple[Term, ...]:
        """Its pilot's abilities and its quirks by name, for a card without a back."""
        return _sentences(
            Term("Abilities (unofficial):", self._abilities()), Term("Quirks (unofficial):", self._quirks())
        )

    def _equipment(self) -> str:
        """All that it carries and that has no row or box."""
        card = self._card
        if isinstance(self._design, BattleArmor):
            # A suit's shots are counted, and have no boxes.
            return ", ".join(filter(None, (card.equipment, *card.other_equipment)))
        names = [*listed_equipment(self._design, card.condition.remains.lost_mounts), *card.other_equipment]
        lost = [
            entry
            for entry in card.equipment.split(", ")
            if entry.startswith("Ammo:") and entry.endswith(DESTROYED)
        ]
        return ", ".join([*sorted(names, key=str.lower), *lost])

    def _abilities(self) -> str:
        """The pilot's abilities by name, for a card without a back."""
        pilot = self._card.pilot
        edge = [f"Edge {pilot.edge}"] if pilot.edge else []
        return ", ".join([*map(_trait_name, pilot.abilities), *edge])

    def _quirks(self) -> str:
        """The quirks of the design and of its weapons by name, for a card without a back."""
        names = [_trait_name(quirk) for quirk in self._card.unit.quirks]
        for mount in self._design.mounts:
            names += [f"{_trait_name(quirk)} ({mount.item.short_name})" for quirk in mount.quirks]
        return ", ".join(dict.fromkeys(names))

    @property
    def short_heat_scale(self) -> tuple[HeatStep, ...]:
        """The heat scale in the fewest words."""
        condition = self._card.condition
        if HEAT not in condition.marks:
            return ()
        return heat_scale(
            "thrust" if self._card.move is None else "move", condition.crossed(HEAT), short=True
        )

    @property
    def notation(self) -> tuple[Term, ...]:
        """How to play the notation that its rows use."""
        return notation_for(self._card)

    @property
    def rules(self) -> tuple[tuple[Term, ...], ...]:
        """Its own rules, the most used first, for any room that is left."""
        return rules_for(self._card)


def _sentences(*terms: Term) -> tuple[Term, ...]:
    return tuple(Term(lead, f"{text}.") for lead, text in terms if text)


def _trait_name(trait: str) -> str:
    key, _, value = trait.partition(" ")
    return f"{humanize(key)} {value}".strip()


def word_skills(card: OverrideCard) -> str:
    """Say what wounds and stunning make of the skills."""
    hits, is_stunned = card.condition.crossed(CREW), card.condition.gone(STUNNED)
    if not (hits or is_stunned):
        return ""
    penalty = hits + is_stunned * int(constants()["tracks"][STUNNED][0])
    why = ", ".join(filter(None, (is_stunned and "stunned", hits and f"with {pluralize(hits, 'hit')}")))
    skills = (
        [card.pilot.gunnery] if card.kind == Kind.PROTOMECH else [card.pilot.gunnery, card.pilot.piloting]
    )
    now = [str(skill + penalty) for skill in skills if skill is not None]
    return f"{why}: {' and '.join(now) if len(now) == len(skills) else f'+{penalty}'}"


def word_short_subtitle(card: OverrideCard, other_name: str) -> str:
    """Word what sort of unit this is, for a compact card."""
    sort, tons = card.subtitle.partition(" · ")[0], card.unit.design.tons
    return join_with_dots(
        [other_name, sort, f"{format_number(tons)} t" if tons and not isinstance(card, TroopCard) else ""]
    )
