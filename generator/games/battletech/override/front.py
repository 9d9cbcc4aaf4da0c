"""Words the front of a card. Start at `build_front`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.games.battletech.common.critical_tracks import DESTROYED_BOX
from generator.games.battletech.common.movement import RatedSpeed
from generator.games.battletech.kinds import TROOPS, BattleTechKind
from generator.games.battletech.model.crew_skills import USUAL_GUNNERY, USUAL_PILOTING
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import ENGINE, STUNNED, get_penalty
from generator.games.battletech.override.figures.bombs import find_bomb_limit
from generator.games.battletech.override.figures.equipment import sort_entries
from generator.games.battletech.override.play.front_rules import (
    explain_damage,
    list_figures,
    list_front_rules,
    reword_for_front,
    word_bomb_limit,
)
from generator.games.battletech.override.play.phrasebook import get_phrasebook
from generator.games.battletech.override.play.traits import NO_EFFECT, list_abilities, list_quirks
from generator.games.battletech.override.tables import Readings, load_labels
from generator.games.battletech.override.weapon_lines import WeaponTableLine, list_weapon_lines
from generator.games.battletech.override.weapons.rows import list_tags
from generator.model.text import format_number, join_with_dots, pluralize
from generator.rules.condition import CREW, FIRED
from generator.rules.wording import Rule
from generator.rules.zones import Track

DASH = "–"


class WordedTrack(NamedTuple):
    """A track of boxes, with its words for a full card and for a compact one."""

    key: str
    crossed: int
    label: str
    hint: str
    boxes: tuple[str, ...]
    short_label: str
    short_boxes: tuple[str, ...]


class BombRack(NamedTuple):
    """The boxes of one sort of bomb."""

    key: str
    name: str
    boxes: int
    crossed: int
    effect: str


class CardFront(NamedTuple):
    """The wording of a card's front, which templates call `unit.front`."""

    # None for a craft, and a dash for a trailer.
    move: str | None
    move_note: str
    # These two notes give the figures without its stores, where those differ, or else say what they are.
    thrust_note: str
    tmm: str
    tmm_note: str
    sinks_alert: str
    anti_mech: str
    # Under the Battle Value; and all of it in one phrase.
    value_note: str
    value_line: str
    lines: tuple[WeaponTableLine, ...]
    # The notes under a machine's lines are all of damage.
    note_color: str
    # Troops have none, and a DropShip's lines are under their arcs.
    has_locations: bool
    # Empty if no line has a box.
    boxes_hint: str
    # Over the range columns: bare, and each after a ≤.
    distances: tuple[str, ...]
    range_heads: tuple[str, ...]
    remarks: tuple[Rule, ...]
    # The block that every card of its kind has, at full size and compact.
    rules: tuple[Rule, ...]
    brief_rules: tuple[Rule, ...]
    # How the damage in its rows is rolled.
    notation: tuple[Rule, ...]
    # Plain bombs have no loadout card.
    bombs: tuple[BombRack, ...]
    bomb_rules: tuple[Rule, ...]
    heat_hint: str
    monitors: tuple[WordedTrack, ...]


def build_front(card: OverrideCard) -> CardFront:
    """Word the front of a card."""
    readings, lines = card.tables.readings, tuple(list_weapon_lines(card))
    is_hot = card.condition.crossed(ENGINE) and card.kind in (BattleTechKind.MECH, BattleTechKind.FIGHTER)
    is_machine = bool(card.zones) and card.kind != BattleTechKind.DROPSHIP
    thrust, tmm = card.loaded_thrust, card.loaded_tmm
    bombs = tuple(_list_bomb_racks(card))
    return CardFront(
        move=(card.move or DASH) if thrust is None else None,
        move_note="grounded" if card.kind == BattleTechKind.DROPSHIP else _name_speeds(card.speeds),
        thrust_note="" if thrust in (None, card.thrust) else f"{card.thrust} empty",
        tmm=tmm or DASH,
        tmm_note=_word_tmm_note(card),
        sinks_alert=f"+{get_penalty(ENGINE)} heat per turn" if is_hot else "",
        anti_mech="Yes" if card.has_anti_mech_attack else "No",
        value_note=_word_value_note(card),
        value_line=_word_value(card),
        lines=lines,
        note_color="warning" if is_machine else "muted",
        has_locations=is_machine,
        boxes_hint="cross the box when lost" if any(line.boxes for line in lines) else "",
        distances=readings.distances,
        range_heads=tuple(f"≤{head}" if head[0].isdecimal() else head for head in readings.distances),
        remarks=_list_remarks(card),
        rules=list_front_rules(card.kind, "full", readings),
        brief_rules=list_front_rules(card.kind, "compact", readings),
        notation=reword_for_front(explain_damage(list_figures(card.all_rows), get_phrasebook(readings))),
        bombs=bombs,
        bomb_rules=_word_bomb_rules(card) if bombs else (),
        heat_hint=load_labels()["heat_hints"][readings.sinks_first],
        monitors=tuple(_word_track(track, readings) for track in card.tracks),
    )


def _list_bomb_racks(card: OverrideCard) -> Iterator[BombRack]:
    if (loadout := card.loadout) and loadout.is_bombs_only:
        for store in loadout.carried:
            key = f"{FIRED}.{store.store}"
            yield BombRack(key, store.name, store.boxes, card.condition.crossed(key), store.restrictions)


def _word_bomb_rules(card: OverrideCard) -> tuple[Rule, ...]:
    """Say how bombs are marked, and how many are allowed unless a warning says that there are more."""
    phrasebook, limit = get_phrasebook(card.tables.readings), find_bomb_limit(card.unit.design)
    is_over = limit and card.loadout and card.loadout.load > limit.bombs
    return reword_for_front(
        [
            phrasebook.word_rule("bombs", unloaded=f"Thrust {card.thrust} and TMM {card.tmm}"),
            *(() if is_over else word_bomb_limit(card, phrasebook)),
        ]
    )


def _word_tmm_note(card: OverrideCard) -> str:
    if card.kind == BattleTechKind.DROPSHIP:
        return "immobile"
    return "target move modifier" if card.loaded_tmm == card.tmm else f"{card.tmm} empty"


def _name_speeds(speeds: Sequence[RatedSpeed]) -> str:
    """Name the figures of the Move line, as in "ground / sprint / jump"."""
    if len(speeds) < 2:
        return ""
    letters = load_labels()["move_notation"]
    sprint = f"sprint ({letters[speeds[1].letter]})" if speeds[1].letter else "sprint"
    return " / ".join(("ground", sprint, *(letters[speed.letter] for speed in speeds[2:])))


def _word_value_note(card: OverrideCard) -> str:
    """Say what sort of Battle Value is printed, and give the base if it is another."""
    if card.valuation is None:
        return ""
    base, skills = f"base {card.valuation.base:,}", _list_skills(card)
    if card.worth.is_given:
        return f"given · {base}"
    if card.valuation.adjusted == card.valuation.base:
        return "base"
    if skills in ((), (USUAL_GUNNERY,), (USUAL_GUNNERY, USUAL_PILOTING)):
        return f"adjusted · {base}"
    return f"at {' / '.join(map(str, skills))} · {base}"


def _list_skills(card: OverrideCard) -> tuple[int, ...]:
    """Give the skills that the card has boxes for, or none if any is blank."""
    gunnery, piloting = card.pilot.gunnery, card.pilot.piloting
    if gunnery is not None and card.kind == BattleTechKind.PROTOMECH:
        return (gunnery,)
    return () if gunnery is None or piloting is None else (gunnery, piloting)


def _word_value(card: OverrideCard) -> str:
    """Give the Battle Value and its base in one phrase."""
    if card.valuation is None:
        return ""
    given = " given" if card.worth.is_given else ""
    base = "" if card.worth.amount == card.valuation.base else f" (base {card.valuation.base:,})"
    return f"BV {card.worth}{given}{base}"


def _list_remarks(card: OverrideCard) -> tuple[Rule, ...]:
    """Name all that a unit carries or has suffered and that has no row or box, nor is in its verdict."""
    unsaid = [damage for damage in card.condition.unboxed if damage not in card.condition.details]
    return _word_lists({"Equipment:": _name_equipment(card), "Also damaged:": unsaid})


def _word_lists(lists: dict[str, list[str]]) -> tuple[Rule, ...]:
    """Word each list that is not empty as a sentence after its lead."""
    return tuple(Rule(lead, f"{', '.join(names)}.") for lead, names in lists.items() if names)


def _name_equipment(card: OverrideCard) -> list[str]:
    """Name a unit's equipment, and then the ammunition that has no box: a suit's, and any that is lost."""
    gear, is_suit = card.gear, card.kind == BattleTechKind.BATTLE_ARMOR
    ammunition = [entry for entry in gear.ammunition if is_suit or entry.is_destroyed]
    return [entry.in_plain_words() for entry in (*sort_entries([*gear.official, *gear.other]), *ammunition)]


@lru_cache(maxsize=256)
def _word_track(track: Track, readings: Readings) -> WordedTrack:
    words = load_labels()["tracks"]
    is_ship_engine = track.key == ENGINE and DESTROYED_BOX in track.boxes
    hint = words["hints"].get("ship_engine" if is_ship_engine else track.key, "")
    return WordedTrack(
        key=track.key,
        crossed=track.crossed,
        label=f"{track.label} hits" if track.key == CREW else track.label,
        hint=get_phrasebook(readings).fill(hint),
        boxes=track.boxes,
        short_label=track.label,
        short_boxes=tuple(words["short_boxes"].get(box, box.removesuffix(" heat")) for box in track.boxes),
    )


def word_short_subtitle(card: OverrideCard, other_name: str) -> str:
    """Word what sort of unit this is, for a compact card."""
    tons = card.unit.design.tons
    mass = "" if card.kind in TROOPS else f"{format_number(tons or 0)} t"
    return join_with_dots([other_name, card.type_line, mass])


def word_skills(card: OverrideCard) -> str:
    """Say what wounds and stunning make of the skills: "with 2 hits: use 4 and 5"."""
    hits = penalty = card.condition.crossed(CREW)
    causes = [f"with {pluralize(hits, 'hit')}"] if hits else []
    if card.condition.gone(STUNNED):
        penalty += get_penalty(STUNNED)
        causes.insert(0, "stunned")
    if not penalty:
        return ""
    skills = _list_skills(card)
    now = " and ".join(str(skill + penalty) for skill in skills) if skills else f"+{penalty}"
    return f"{', '.join(causes)}: {'use ' if skills else ''}{now}"


def list_trait_names(card: OverrideCard) -> tuple[Rule, ...]:
    """Name the pilot's abilities, and the unit's quirks except those known to do nothing in a battle."""
    abilities = [ability.name for ability in list_abilities(card)]
    quirks = [quirk.name for quirk in list_quirks(card) if quirk.effect != NO_EFFECT]
    return _word_lists({"Abilities (unofficial):": abilities, "Quirks (unofficial):": quirks})


def build_legend(card: OverrideCard) -> tuple[Rule, ...]:
    """Explain the notation that a card's rows and speeds use."""
    words, rows, speeds = load_labels(), card.weapons, card.speeds
    terms = reword_for_front(explain_damage(list_figures(rows), get_phrasebook(card.tables.readings)))
    tags = list_tags(rows)
    places = {label for row in rows for label in row.places}
    letters = {speed.letter for speed in speeds}
    lists = {
        "Tags": [f"({tag}) {meaning}" for tag, meaning in words["tags"].items() if tag in tags],
        "Loc": [f"{label} {name}" for label, name in words["location_notation"].items() if label in places],
        "Move": [f"{letter} {name}" for letter, name in words["move_notation"].items() if letter in letters],
    }
    return (*terms, *(Rule(term, join_with_dots(entries)) for term, entries in lists.items() if entries))
