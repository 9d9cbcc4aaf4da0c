"""An entity's `<bombs>`: every bomb, missile and pod that it carries."""

from collections import Counter
from functools import cache

from generator.formats.xml import Element
from generator.games.battletech.formats.mul.damage_builder import DamageBuilder, is_set
from generator.games.battletech.kinds import FIGHTERS
from generator.games.battletech.model import equipment
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.stores import BOOK_STORES
from generator.model import limits


def read_stores(entity: Element, design: BattleTech, builder: DamageBuilder) -> dict[str, int]:
    """Give a fighter's external stores. Any other load, for which we have no rule, becomes a note."""
    stores: Counter[str] = Counter()
    others: Counter[str] = Counter()
    for element in entity.all("bombs", "bomb"):
        written, load = element.get("type")[: limits.NAME_LENGTH], builder.read_figure(element, "load") or 0
        key, internal = _index_store_names().get(written.lower()), is_set(element, "internal")
        if key and not internal and design.kind in FIGHTERS:
            stores[key] += load
        else:
            name = BOOK_STORES[key].name if key else written or "unnamed store"
            others[f"{name} (internal)" if internal else name] += load
    if listed := ", ".join(f"{count:,} × {name}" for name, count in (+others).items()):
        builder.notes.append(f"Carried, and not counted in thrust or Battle Value: {listed}")
    return dict(+stores)


@cache
def _index_store_names() -> dict[str, str]:
    """Give each store's key by its internal name, and by the short name that a file saved in a game has."""
    keys = {}
    for key, store in BOOK_STORES.items():
        item = equipment.find(store.item_id)
        assert item, store
        keys[item.id.lower()] = keys[item.short_name.lower()] = key
    return keys
