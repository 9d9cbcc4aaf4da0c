"""What a roster changes about infantry and battle armor, besides their wounds."""

from generator.formats.xml import Element
from generator.games.battletech.formats.mul.damage_builder import DamageBuilder
from generator.games.battletech.model import equipment
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model.text import pluralize

# The elements that fit a suit's mounts, and the attribute that names the item.
SUIT_FITTINGS = {"modularequipmentmount": "bameatypename", "antipersonnelmount": "baapmtypename"}


def read_squads(entity: Element, platoon: Infantry, builder: DamageBuilder) -> None:
    """Record a number of squads that is not the design's. Those that are lacking count as lost."""
    squads = builder.read_figure(entity, "squadnum")
    if not squads or squads == platoon.squads:
        return
    builder.notes.append(f"The roster gives it {pluralize(squads, 'squad')}, and its design {platoon.squads}")
    if squads < platoon.squads:
        builder.structure.setdefault("squad", squads * platoon.squad_size)


def read_suit_fittings(entity: Element, suit: BattleArmor, builder: DamageBuilder) -> None:
    """Note each manipulator or anti-personnel weapon that the player chose in place of the design's."""
    own = {mount.item for mount in suit.mounts}
    for tag, attribute in SUIT_FITTINGS.items():
        for name in filter(None, (element.get(attribute) for element in entity.all(tag))):
            item = equipment.find(name)
            if item not in own:
                builder.notes.append(f"Fitted, and not counted in the figures: {item.name if item else name}")
