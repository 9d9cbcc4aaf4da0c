"""Words the front of a card. Start at `build_front`.

A front gives the rules of play in the few words that it has room for. Its back has them in full.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.common.movement import RatedSpeed
from generator.games.battletech.common.weapon_profiles import Ranges
from generator.games.battletech.kinds import TROOPS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, Vehicle
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.condition import ENGINE, HEAT, STUNNED
from generator.games.battletech.override.figures.equipment import sort_entries
from generator.games.battletech.override.play.critical_table import (
    CriticalTableRow,
    build_critical_table,
    name_fighter_critical,
)
from generator.games.battletech.override.play.phrasebook import load_play_data
from generator.games.battletech.override.play.traits import NO_EFFECT, list_abilities, list_quirks
from generator.games.battletech.override.play.unit_rules import (
    OWN_MOVES,
    CardBackContext,
    build_to_hit_sum,
    list_attack_rules,
    list_loss_rules,
    list_notation_rules,
)
from generator.games.battletech.override.tables import load_wording
from generator.games.battletech.override.weapons.rows import WeaponRow, list_tags
from generator.model.text import format_number, format_range, join_counts, join_with_dots, pluralize
from generator.rules.condition import CREW
from generator.rules.wording import Rule
from generator.rules.zones import Track

DASH = "–"

USUAL_SKILLS = 4, 5

Paragraph = tuple[Rule, ...]
# On a front, these leads alone would read as the unit's verdict.
CAUSES = {"Crippled": "Crippled by", "Destroyed": "Destroyed by"}


class WeaponTableLine(NamedTuple):
    """One group of weapons as the front prints it, with what it has lost struck out."""

    name: str
    short_name: str
    location: str
    damage: str
    heat: int | str
    ranges: Ranges
    note: str
    arc: str | None
    is_lost: bool
    # The number in its box. It has none if it cannot be lost, or was lost with something else.
    boxes: tuple[str, ...] = ()
    key: str | None = None
    # What is struck out, where part of the group is lost.
    was_name: str = ""
    was_location: str = ""
    was_damage: str = ""


class WordedTrack(NamedTuple):
    """A track of boxes, with its words for a full card and for a compact one."""

    key: str
    crossed: int
    label: str
    hint: str
    boxes: tuple[str, ...]
    short_label: str
    short_boxes: tuple[str, ...]


class CardFront(NamedTuple):
    """The wording of a card's front, which templates call `unit.front`."""

    # None for a craft, and a dash for a trailer.
    move: str | None
    move_note: str
    # These two notes give the figures without its stores, where those differ.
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
    # Over the range columns, and over whichever of the two others stands before them.
    distances: tuple[str, ...]
    above_heat: str
    above_damage: str
    remarks: tuple[Rule, ...]
    notation: tuple[Rule, ...]
    heat_hint: str
    monitors: tuple[WordedTrack, ...]


def build_front(card: OverrideCard) -> CardFront:
    """Word the front of a card."""
    readings, lines = card.tables.readings, tuple(_list_weapon_lines(card))
    is_hot = card.condition.crossed(ENGINE) and card.kind in (BattleTechKind.MECH, BattleTechKind.FIGHTER)
    is_machine = bool(card.zones) and card.kind != BattleTechKind.DROPSHIP
    thrust, tmm = get_loaded_flight(card)
    return CardFront(
        move=(card.move or DASH) if card.thrust is None else None,
        move_note=_name_speeds(card.speeds) if card.move else "",
        thrust_note="" if thrust == card.thrust else f"{card.thrust} empty",
        tmm=tmm or DASH,
        tmm_note="" if tmm == card.tmm else f"{card.tmm} empty",
        sinks_alert="+1 heat a turn" if is_hot else "",
        anti_mech="Yes" if card.has_anti_mech_attack else "No",
        value_note=_word_value_note(card),
        value_line=_word_value(card),
        lines=lines,
        note_color="warning" if is_machine else "muted",
        has_locations=is_machine,
        boxes_hint="cross the box when lost" if any(line.boxes for line in lines) else "",
        distances=readings.distances,
        above_heat=readings.distances_label,
        above_damage="" if HEAT in card.condition.marks else readings.distances_label,
        remarks=_list_remarks(card),
        notation=_word_notation(card),
        heat_hint=f"{'after' if readings.sinks_first else 'before'} Sinks; every lower step applies too",
        monitors=tuple(map(_word_track, card.tracks)),
    )


def _list_weapon_lines(card: OverrideCard) -> Iterator[WeaponTableLine]:
    """Give a line for each group. What a group has lost is struck out on the line of what is left."""
    design = card.unit.of(BattleTech).design
    # The subtitle says Clan once for all, unless the design mixes technologies.
    implied = "Clan " if design.clan and not design.mixed_tech else ""
    rows = (*card.weapons, *card.innate)
    partly_lost = {row.key for row in rows if row.before}
    for row in rows:
        if row.destroyed and row.key in partly_lost:
            continue
        line = _make_line(row, card.condition, implied)
        yield _show_losses(line, row, row.before) if row.before else line


def _make_line(row: WeaponRow, condition: BattleTechCondition, implied: str) -> WeaponTableLine:
    """Word one row. `implied` is a word that the weapons' names may leave out."""
    has_box = row.key and row.destroyed == condition.gone(row.key)
    name = row.full_name.replace(implied, "")
    # Several sorts of weapon need an official card's terser names.
    is_mixed = len(set(row.weapons)) > 1 and row.key
    return WeaponTableLine(
        name=name,
        short_name=row.terse_name if is_mixed else _abbreviate(name),
        location=row.location or "",
        damage=row.damage,
        heat="" if row.heat is None else row.heat,
        ranges=row.ranges,
        note=row.note,
        arc=row.arc,
        is_lost=row.destroyed,
        boxes=(str(row.number),) if has_box else (),
        key=row.key,
    )


@lru_cache(maxsize=2048)
def _abbreviate(name: str) -> str:
    for words, short in load_wording()["abbreviations"].items():
        name = name.replace(words, short)
    return name


def _show_losses(line: WeaponTableLine, now: WeaponRow, before: WeaponRow) -> WeaponTableLine:
    """Add to a line what its group had `before` and has not `now`, to be struck out."""
    if len(set(before.weapons)) == 1:
        was_name = f"{len(before.weapons)}×"
    else:
        was_name = join_counts((Counter(before.weapons) - Counter(now.weapons)).items())
    gone = [label for label in before.places if label not in now.places]
    was_damage = "" if before.damage == now.damage else before.damage
    return line._replace(was_name=was_name, was_location=", ".join(gone), was_damage=was_damage)


def _name_speeds(speeds: Sequence[RatedSpeed]) -> str:
    """Name the figures of the Move line, as in "ground / sprint / jump"."""
    others = (load_wording()["move_notation"][speed.letter] for speed in speeds[2:])
    return " / ".join(("ground", "sprint", *others))


def _word_value_note(card: OverrideCard) -> str:
    """Say what sort of Battle Value is printed, and give the base if it is another."""
    if card.valuation is None:
        return ""
    base, skills = f"base {card.valuation.base:,}", _list_skills(card)
    if card.worth.is_given:
        return f"given · {base}"
    if card.valuation.adjusted == card.valuation.base:
        return "base"
    if skills in ((), USUAL_SKILLS, USUAL_SKILLS[:1]):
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
    """Name all that a unit carries or has suffered and that has no row or box."""
    return _word_lists({"Equipment:": _name_equipment(card), "Also damaged:": list(card.condition.unboxed)})


def _word_lists(lists: dict[str, list[str]]) -> tuple[Rule, ...]:
    """Word each list that is not empty as a sentence after its lead."""
    return tuple(Rule(lead, f"{', '.join(names)}.") for lead, names in lists.items() if names)


def _name_equipment(card: OverrideCard) -> list[str]:
    """Name a unit's equipment, and then the ammunition that has no box: a suit's, and any that is lost."""
    gear, is_suit = card.gear, card.kind == BattleTechKind.BATTLE_ARMOR
    ammunition = [entry for entry in gear.ammunition if is_suit or entry.is_destroyed]
    return [str(entry) for entry in (*sort_entries([*gear.official, *gear.other]), *ammunition)]


def _word_notation(card: OverrideCard) -> Paragraph:
    """Say how the notation in a unit's rows is played."""
    return _make_paragraph(list_notation_rules(CardBackContext(card)))


def _make_paragraph(rules: Iterable[Rule]) -> Paragraph:
    """Reword rules of the back as one paragraph of the front.

    A lead that is a heading there needs a colon here. The ‡ of a reading goes, since only a back explains it.
    """
    terms = []
    for rule in rules:
        is_heading = rule.lead[-1:].isalpha() and not rule.text[:1].islower()
        lead = f"{rule.lead}:" if is_heading else rule.lead
        terms.append(Rule(lead, rule.text.replace("‡", "")))
    return tuple(terms)


def _word_track(track: Track) -> WordedTrack:
    words = load_wording()["tracks"]
    return WordedTrack(
        key=track.key,
        crossed=track.crossed,
        label=f"{track.label} hits" if track.key == CREW else track.label,
        hint=words["hints"].get(track.key, ""),
        boxes=track.boxes,
        short_label=track.label,
        short_boxes=tuple(words["short_boxes"].get(box, box) for box in track.boxes),
    )


def get_loaded_flight(card: OverrideCard) -> tuple[int | None, str | None]:
    """Give the Thrust and the TMM that a unit has with its stores aboard."""
    loadout = card.loadout
    return (loadout.ground_thrust, str(loadout.tmm)) if loadout else (card.thrust, card.tmm)


def word_short_subtitle(card: OverrideCard, other_name: str) -> str:
    """Word what sort of unit this is, for a compact card."""
    tons = card.unit.design.tons
    mass = "" if card.kind in TROOPS else f"{format_number(tons or 0)} t"
    return join_with_dots([other_name, card.type_line, mass])


def word_skills(card: OverrideCard) -> str:
    """Say what wounds and stunning make of the skills: "with 2 hits: 4 and 5"."""
    hits = penalty = card.condition.crossed(CREW)
    causes = [f"with {pluralize(hits, 'hit')}"] if hits else []
    if card.condition.gone(STUNNED):
        penalty += load_play_data()["figures"][STUNNED]
        causes.insert(0, "stunned")
    if not penalty:
        return ""
    skills = _list_skills(card)
    now = " and ".join(str(skill + penalty) for skill in skills) if skills else f"+{penalty}"
    return f"{', '.join(causes)}: {now}"


def list_trait_names(card: OverrideCard) -> tuple[Rule, ...]:
    """Name the pilot's abilities, and the unit's quirks except those known to do nothing in a battle."""
    abilities = [ability.name for ability in list_abilities(card)]
    quirks = [quirk.name for quirk in list_quirks(card) if quirk.effect != NO_EFFECT]
    return _word_lists({"Abilities (unofficial):": abilities, "Quirks (unofficial):": quirks})


def build_legend(rows: Sequence[WeaponRow], speeds: Sequence[RatedSpeed]) -> tuple[Rule, ...]:
    """Explain the notation that these rows and these speeds use."""
    words = load_wording()
    terms = [
        Rule(*entry)
        for part, entry in words["damage_notation"].items()
        if any(getattr(row.figure, part) for row in rows)
    ]
    tags = list_tags(rows)
    places = {label for row in rows for label in row.places}
    letters = {speed.letter for speed in speeds}
    lists = {
        "Tags": [f"({tag}) {meaning}" for tag, meaning in words["tags"].items() if tag in tags],
        "Loc": [f"{label} {name}" for label, name in words["location_notation"].items() if label in places],
        "Move": [f"{letter} {name}" for letter, name in words["move_notation"].items() if letter in letters],
    }
    return (*terms, *(Rule(term, join_with_dots(entries)) for term, entries in lists.items() if entries))


def list_own_rules(card: OverrideCard) -> Iterator[Paragraph]:
    """Give the paragraphs that are used most: a unit's critical table, and its to-hit sum."""
    context = CardBackContext(card)
    if isinstance(context.design, Craft):
        yield _make_paragraph(_word_craft_criticals(context))
    elif isinstance(context.design, Mech | Vehicle):
        yield _make_paragraph(_word_critical_table(context))
    yield _make_paragraph([_word_to_hit(context)])


def _word_craft_criticals(context: CardBackContext) -> Iterator[Rule]:
    check = "{critical_roll}+ on 2d6 when SI is marked or a hit is over {threshold}; then 2d6:"
    yield Rule("Critical:", context.phrasebook.fill(check, threshold=context.card.threshold))
    results = load_play_data()["fighter_criticals"]
    for number, (roll, entry) in enumerate(results.items(), 1):
        stop = "." if number == len(results) else ","
        yield Rule(roll, name_fighter_critical(entry) + stop)


def _word_critical_table(context: CardBackContext) -> Iterator[Rule]:
    also = (
        "{mech_critical_on_two}" if isinstance(context.design, Mech) else ", or location 2 or 12 (reroll it)"
    )
    yield Rule(
        "Critical:",
        context.phrasebook.fill("{critical_roll}+ on 2d6 if structure is marked" + also + ". Then a d6."),
    )
    for row in build_critical_table(context):
        yield Rule(f"{row.label}:", f"{_word_faces(row)}.")


def _word_faces(row: CriticalTableRow) -> str:
    """Word one row of the critical table: each result after the faces that give it."""
    if len(row.cells) == 1:
        return row.cells[0].text.lower()
    said, first = [], 1
    for cell in row.cells:
        said.append(f"{format_range(first, first + cell.span - 1)}\N{NO-BREAK SPACE}{cell.text.lower()}")
        first += cell.span
    return ", ".join(said)


def _word_to_hit(context: CardBackContext) -> Rule:
    """Word the to-hit sum as one sentence, with only the modifiers for the unit's own move."""
    terms = build_to_hit_sum(context)
    moves = ", ".join(f"{move} {terms[key].figure}" for key, move in OWN_MOVES.items() if key in terms)
    roll = "2d6 at or over Gunnery + the range figure + the target’s TMM"
    return Rule("To hit:", f"{roll}; {moves}." if moves else f"{roll}.")


def list_further_rules(card: OverrideCard) -> Iterator[Paragraph]:
    """Give the paragraphs on attacks and losses, for a card that has room after `list_own_rules`."""
    context = CardBackContext(card)
    yield _make_paragraph(list_attack_rules(context))
    for rule in list_loss_rules(context):
        yield _make_paragraph([rule._replace(lead=CAUSES.get(rule.lead, rule.lead))])
