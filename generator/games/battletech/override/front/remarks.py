"""What the front of a card names in words: equipment, damage without a box, abilities and quirks."""

from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.troops import BattleArmor
from generator.games.battletech.override.back.traits import list_abilities, list_quirks
from generator.games.battletech.override.card import OverrideCard
from generator.games.battletech.override.equipment_line import DESTROYED, listed_equipment
from generator.rules.wording import Rule


def list_remarks(card: OverrideCard) -> tuple[Rule, ...]:
    """Name all that a unit carries or has suffered and that has no row or box."""
    return _sentences({"Equipment:": _equipment(card), "Also damaged:": list(card.condition.unboxed)})


def list_traits(card: OverrideCard) -> tuple[Rule, ...]:
    """Name its pilot's abilities, and its quirks but for those that are known to do nothing in a battle."""
    abilities = [ability.name for ability in list_abilities(card)]
    quirks = [quirk.name for quirk in list_quirks(card) if not quirk.effect.startswith("no effect")]
    return _sentences({"Abilities (unofficial):": abilities, "Quirks (unofficial):": quirks})


def _equipment(card: OverrideCard) -> list[str]:
    design = card.unit.of(BattleTech).design
    names = [*listed_equipment(design, card.condition.remains.lost_mounts), *card.other_equipment]
    # A suit's shots are counted, and have no boxes. Nor has ammunition that is lost.
    ammunition = [entry for entry in card.equipment.split(", ") if entry.startswith("Ammo:")]
    if not isinstance(design, BattleArmor):
        ammunition = [entry for entry in ammunition if entry.endswith(DESTROYED)]
    return [*sorted(names, key=str.lower), *ammunition]


def _sentences(lists: dict[str, list[str]]) -> tuple[Rule, ...]:
    return tuple(Rule(lead, f"{', '.join(names)}.") for lead, names in lists.items() if names)
