"""Words the rules of one unit's attacks and losses, for the back of its card."""

from collections.abc import Iterator
from functools import cached_property

from generator.games.battletech.kinds import FIGHTERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.mech_structure import LIMBS, QUAD
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import ENGINE, HEAT, STUNNED
from generator.games.battletech.override.figures.movement import JUMP
from generator.games.battletech.override.play.front_rules import word_bomb_limit
from generator.games.battletech.override.play.phrasebook import get_phrasebook, load_play_data
from generator.games.battletech.override.tables import constants
from generator.games.battletech.override.weapons.ammunition import list_magazines
from generator.games.battletech.override.weapons.guns import TURRETS, list_guns
from generator.model.text import format_signed, pluralize
from generator.rules.condition import CREW
from generator.rules.wording import Phrasebook, Rule, ToHitTerm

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


class CardBackContext:
    """One unit's card, with the facts about it that decide how the rules on its back are worded."""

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
    is_grounded = context.kind is BattleTechKind.DROPSHIP
    applies = {
        "stood_still": not (card.is_flying or is_grounded),
        "ground_move": card.move is not None and not is_grounded,
        "jumped": context.can_jump,
        "grounded": is_grounded,
        "hot": context.tracks_heat,
        "stunned": STUNNED in card.condition.marks,
        "secondary": not is_platoon,
        "rear": not (is_platoon or is_grounded) or context.readings.rear_shot == "target",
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
        text = f"+ {wounds} for {pluralize(wounds, f'{context.crew} hit')}"
        text = text if skill is None else f"of {skill}, {text}"
    else:
        text = f"+ 1 per {context.crew} hit" if context.crew else "skill"
    return ToHitTerm("Your Gunnery", text, BLANK if skill is None else str(skill + wounds))


def build_modifier_terms(phrasebook: Phrasebook) -> dict[str, ToHitTerm]:
    """Give every term of the to-hit sum that follows Gunnery, for no unit in particular."""
    data = load_play_data()
    terms = {key: ToHitTerm(lead, text, TO_ADD) for key, (lead, text) in data["to_hit"].items()}
    for key, text in data["modifiers"].items():
        if figure := phrasebook.values[key]:
            terms[key] = ToHitTerm("", phrasebook.fill(text), format_signed(figure))
    return terms


def list_attack_rules(context: CardBackContext) -> Iterator[Rule]:
    """Give a unit's rules for moving and attacking, other than its to-hit sum."""
    card = context.card
    yield from _list_movement_rules(context)
    if card.physical_attacks:
        yield context.word_rule("physical", attacks=" or ".join(card.physical_attacks).capitalize())
    elif context.kind is BattleTechKind.PROTOMECH:
        yield context.word_rule("frenzy", damage=f"{card.melee} damage")
    elif context.kind is BattleTechKind.BATTLE_ARMOR:
        yield context.word_rule("squad_fire")
        yield context.word_rule("small_arms")
    elif context.kind is BattleTechKind.INFANTRY:
        yield context.word_rule("platoon_fire")
    if card.has_anti_mech_attack:
        yield context.word_rule("anti_mech")
    if card.zones and any(TURRETS.intersection(row.places) for row in context.rows):
        yield context.word_rule("turret")


def _list_movement_rules(context: CardBackContext) -> Iterator[Rule]:
    if context.kind is BattleTechKind.DROPSHIP:
        yield context.word_rule("grounded")
    elif context.card.is_flying:
        yield context.word_rule("flight")
        yield from word_bomb_limit(context.card, context.phrasebook)
    elif context.card.move is not None:
        yield context.word_rule("sprint")
    if context.kind is BattleTechKind.MECH:
        yield context.word_rule("standing_up")


def word_heat_sources(phrasebook: Phrasebook, *, can_jump: bool, has_engine_hit: bool) -> str:
    """List what adds to a unit's heat."""
    sources = ["the Heat of each row fired"]
    if can_jump and (jump_heat := phrasebook.values["jump_heat"]):
        sources.append(f"{jump_heat} if you jumped‡")
    if has_engine_hit:
        sources.append(f"{phrasebook.values[ENGINE]} for an engine hit")
    return ", plus ".join(sources)


def list_loss_rules(context: CardBackContext) -> Iterator[Rule]:
    """Give the rules for how a unit takes damage, ending with what cripples and destroys it."""
    ammo = context.phrasebook.word_phrase("explosion") if context.ammunition_places else ""
    match design := context.design:
        case Mech():
            leg = "" if LIMBS[design.config] == QUAD else context.phrasebook.word_phrase("biped_leg")
            yield context.word_rule("mech_behind")
            yield context.word_rule("limb_lost", leg=leg)
            yield context.word_rule("mech_crippled", weak=_word_weak_structure(context, "torso"))
            vitals = "torso" if "torso" in design.cockpit else "head or torso"
            yield context.word_rule("mech_destroyed", vitals=vitals, ammo=ammo)
        case ProtoMech():
            yield context.word_rule("protomech_limb")
            yield context.word_rule("protomech_destroyed")
        case Vehicle():
            yield context.word_rule("vehicle_behind")
            yield context.word_rule("vehicle_crippled", weak=_word_weak_structure(context, "front"))
            yield context.word_rule("vehicle_destroyed", ammo=ammo)
        case Craft():
            yield context.word_rule("facings")
            yield context.word_rule(
                "fighter_destroyed" if context.kind in FIGHTERS else "lander_destroyed", ammo=ammo
            )
        case _:
            is_platoon = context.kind is BattleTechKind.INFANTRY
            yield context.word_rule("platoon_damage" if is_platoon else "squad_damage")
            yield context.word_rule("troops_destroyed")


def _word_weak_structure(context: CardBackContext, zone: str) -> str:
    """Word how little structure cripples a unit, unless it never has more than that in this zone."""
    if context.card.structure.get(zone, 0) <= constants()["crippled"]["structure"]:
        return ""
    return context.phrasebook.word_phrase("little_structure")
