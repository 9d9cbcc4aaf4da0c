"""Words the rules that both sides of a card print for one unit: its attacks, notation and losses."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from generator.games.battletech.common.attack_damage import AttackFigure
from generator.games.battletech.kinds import FIGHTERS, TROOPS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.mech_structure import LIMBS, QUAD
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import HEAT, STUNNED
from generator.games.battletech.override.figures.movement import (
    JUMP,
)
from generator.games.battletech.override.play.phrasebook import Phrasebook, get_phrasebook
from generator.games.battletech.override.weapons.ammunition import list_magazines
from generator.games.battletech.override.weapons.guns import TURRETS, list_guns
from generator.games.battletech.override.weapons.rows import STEADYING_TAGS, list_tags
from generator.model.text import format_signed, pluralize
from generator.rules.condition import CREW
from generator.rules.wording import Rule, ToHitTerm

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

TO_ADD, BLANK = "+…", "__"
# What the attacker did, by the key of its term.
OWN_MOVES = {"stood_still": "stood still", "ground_move": "used ground move", "jumped": "jumped"}

TAGS = ("RF", "AI", "OS", "R")


class CardBackContext:
    """One unit's card, with the facts about it that decide how its rules are worded.

    The back is made from it, and so are the few rules that the front repeats.
    """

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


def build_to_hit_sum(context: CardBackContext) -> dict[str, ToHitTerm]:
    """Give the terms of the to-hit sum that can apply to this unit, by their keys."""
    card, is_platoon = context.card, context.kind is BattleTechKind.INFANTRY
    applies = {
        "stood_still": context.kind not in FIGHTERS,
        "ground_move": card.move is not None,
        "jumped": context.can_jump,
        "hot": context.tracks_heat,
        "stunned": STUNNED in card.condition.marks,
        "secondary": not is_platoon,
        "rear": not is_platoon or context.readings.rear_shot == "target",
        "anti_mech": card.has_anti_mech_attack,
    }
    modifiers = {
        key: term for key, term in build_modifier_terms(context.phrasebook).items() if applies.get(key, True)
    }
    return {"gunnery": _word_gunnery(context), **modifiers}


def _word_gunnery(context: CardBackContext) -> ToHitTerm:
    """Word the sum's first term: the unit's Gunnery, with any wounds added."""
    skill, wounds = context.card.pilot.gunnery, context.wounds
    if wounds:
        text = f"+{wounds} for {pluralize(wounds, f'{context.crew} hit')}"
        text = text if skill is None else f"{skill}, {text}"
    else:
        text = f"(+1 a {context.crew} hit)" if context.crew else "skill"
    return ToHitTerm("Gunnery", text, BLANK if skill is None else str(skill + wounds))


def build_modifier_terms(phrasebook: Phrasebook) -> dict[str, ToHitTerm]:
    """Give every term of the to-hit sum that follows Gunnery, for no unit in particular."""
    figures, readings = phrasebook.figures, phrasebook.readings
    modifiers = {
        "immobile": ("…or it is immobile, shut down or unconscious", figures["immobile"]),
        **{key: (f"You {move}", getattr(readings, key)) for key, move in OWN_MOVES.items()},
        "hot": (f"Your heat is {figures['hot_from']} or more", figures["hot"]),
        "stunned": ("Crew stunned last turn", figures["stunned"]),
        "secondary": ("Secondary target", figures["secondary"]),
        "rear": (phrasebook.fill("{rear_shot}"), figures["rear"]),
        "anti_mech": ("Anti-’Mech attack, with an extra critical check", figures["anti_mech"]),
    }
    terms = {
        "range": ToHitTerm("Range:", "the row’s figure", TO_ADD),
        "tmm": ToHitTerm("Target’s TMM", "(0 if it stood still)", TO_ADD),
    }
    for key, (text, figure) in modifiers.items():
        if figure:
            terms[key] = ToHitTerm("", text, format_signed(figure))
    return terms


def list_attack_rules(context: CardBackContext) -> Iterator[Rule]:
    """Give a unit's rules for moving and attacking, other than its to-hit sum."""
    card = context.card
    if card.move is not None:
        yield context.word_rule("sprint")
    if card.thrust is not None:
        yield context.word_rule("flight")
    if context.kind in FIGHTERS:
        yield context.word_rule("bombs")
    if context.kind is BattleTechKind.MECH:
        yield context.word_rule("standing_up")
        yield from _word_physical_attacks(context)
    if context.kind is BattleTechKind.PROTOMECH:
        yield context.word_rule("frenzy", damage=card.melee)
    if card.kind in TROOPS:
        yield context.word_rule("platoon_fire" if context.kind is BattleTechKind.INFANTRY else "squad_fire")
    elif any(TURRETS.intersection(row.places) for row in context.rows):
        yield context.word_rule("turret")


def _word_physical_attacks(context: CardBackContext) -> Iterator[Rule]:
    attacks = [f"{name} {damage}" for name, damage in context.card.physical_attacks.items()]
    if attacks:
        yield context.word_rule("physical", attacks=" or ".join(attacks).capitalize())


def list_notation_rules(context: CardBackContext) -> Iterator[Rule]:
    """Explain the notation in the rows that the unit still has, with its own figures as examples."""
    return explain_notation([row.figure for row in context.rows], list_tags(context.rows), context.phrasebook)


def explain_notation(
    figures: Sequence[AttackFigure], tags: Collection[str], phrasebook: Phrasebook
) -> Iterator[Rule]:
    """Explain each sort of notation in these damage figures once, and then these tags."""
    yield from _explain_damage(figures, phrasebook)
    yield from (phrasebook.word_rule(f"tag_{tag}") for tag in TAGS if tag in tags)
    if aids := [f"({tag})" for tag in STEADYING_TAGS if tag in tags]:
        yield phrasebook.word_rule("tag_aid", tags=", ".join(aids))


def _explain_damage(figures: Sequence[AttackFigure], phrasebook: Phrasebook) -> Iterator[Rule]:
    """Explain each part of a figure by the first that has it. An example with dice is for one range."""
    if found := next((figure for figure in figures if figure.missile_dice), None):
        example = found._replace(base=found.base[-1:])
        dice = pluralize(found.missile_dice, "die", "dice")
        yield phrasebook.word_rule(
            "missiles", example=example, base=found.base[-1], dice=dice, most=found.most
        )
    if found := next((figure for figure in figures if figure.cluster_dice), None):
        example = AttackFigure(found.base[-1:], found.cluster_dice[:1])
        dice = pluralize(found.cluster_dice[0], "die", "dice")
        yield phrasebook.word_rule("cluster", example=example, base=found.base[-1], dice=dice)
    if found := next((figure for figure in figures if figure.heat), None):
        yield phrasebook.word_rule("heat_damage", example=AttackFigure(heat=found.heat))
    if found := next((figure for figure in figures if figure.by_range), None):
        yield phrasebook.word_rule("variable", example=AttackFigure(found.by_range))
    if found := next((figure for figure in figures if len(figure.hits) > 1), None):
        yield phrasebook.word_rule("separate_hits", example=AttackFigure(hits=found.hits))


def list_loss_rules(context: CardBackContext) -> Iterator[Rule]:
    """Give the rules for how a unit takes damage, ending with what cripples and destroys it."""
    ammo = "ammo, " if context.ammunition_places else ""
    match design := context.design:
        case Mech():
            leg = context.word_rule("quad_leg" if LIMBS[design.config] == QUAD else "biped_leg")
            yield context.word_rule("mech_behind")
            yield context.word_rule("limb_lost", leg=leg.text)
            yield context.word_rule("crippled", front="torso", systems="a system is hit")
            vitals = "torso" if "torso" in design.cockpit else "head or torso"
            yield context.word_rule("mech_destroyed", vitals=vitals, ammo=ammo)
        case ProtoMech():
            yield context.word_rule("limb_lost", leg=context.word_rule("protomech_legs").text)
            yield context.word_rule("protomech_destroyed")
        case Vehicle():
            yield context.word_rule("vehicle_behind")
            yield context.word_rule("crippled", front="front", systems="it has a motive hit")
            yield context.word_rule("vehicle_destroyed", ammo=ammo)
        case Craft():
            yield context.word_rule("facings")
            engine = "2 engine hits, " if context.kind in FIGHTERS else ""
            yield context.word_rule("fighter_destroyed", engine=engine, ammo=ammo)
        case _:
            yield context.word_rule(
                "platoon_damage" if context.kind is BattleTechKind.INFANTRY else "squad_damage"
            )
            yield context.word_rule("troop_moves")
            yield context.word_rule("troops_destroyed")
