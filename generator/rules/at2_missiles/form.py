"""The fields for a craft's stores."""

from typing import Any

from generator.model.errors import CardwrightError
from generator.model.house import HouseRules
from generator.model.text import pluralize
from generator.model.unit import Unit
from generator.rules.at2_missiles.figures import figures_for
from generator.rules.at2_missiles.load import load_of
from generator.rules.form import Field, Section
from generator.rules.profile import Profile


def sections(unit: Unit[Any], card: Profile | None, house: HouseRules) -> list[Section]:
    try:
        room = load_of(unit, house)
    except CardwrightError:
        return []
    hint = pluralize(room.slots, "missile slot")
    hint += "; any figure here replaces the load in its design file" if unit.stores else ""
    # Against a load in the design file, 0 is not the same as nothing.
    sort = "number" if unit.stores else "count"
    fields = [Field(("stores", key), store.name, sort) for key, store in figures_for(house).stores.items()]
    return [Section("Stores", fields, hint)] if room.capacity else []
