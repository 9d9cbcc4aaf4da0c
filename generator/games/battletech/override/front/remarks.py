"""What the front of a card names in words: equipment, damage without a box, abilities and quirks."""

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.override.back.traits import NO_EFFECT, list_abilities, list_quirks
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.equipment_line import sort_entries
from generator.rules.wording import Rule


def _list_remarks(card: OverrideCard) -> tuple[Rule, ...]:
    """Name all that a unit carries or has suffered and that has no row or box."""
    return _word_lists({"Equipment:": _name_equipment(card), "Also damaged:": list(card.condition.unboxed)})


def list_trait_names(card: OverrideCard) -> tuple[Rule, ...]:
    """Name its pilot's abilities, and its quirks but for those that are known to do nothing in a battle."""
    abilities = [ability.name for ability in list_abilities(card)]
    quirks = [quirk.name for quirk in list_quirks(card) if quirk.effect != NO_EFFECT]
    return _word_lists({"Abilities (unofficial):": abilities, "Quirks (unofficial):": quirks})


def _name_equipment(card: OverrideCard) -> list[str]:
    """Name its equipment, and then the ammunition that has no box: a suit's, and any that is lost."""
    gear, is_suit = card.gear, card.kind == BattleTechKind.BATTLE_ARMOR
    ammunition = [entry for entry in gear.ammunition if is_suit or entry.is_destroyed]
    return [str(entry) for entry in (*sort_entries([*gear.official, *gear.other]), *ammunition)]


def _word_lists(lists: dict[str, list[str]]) -> tuple[Rule, ...]:
    return tuple(Rule(lead, f"{', '.join(names)}.") for lead, names in lists.items() if names)
