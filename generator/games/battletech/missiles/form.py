"""The web page's form fields for a craft's stores."""

from generator.games.battletech.missiles.figures import load_figures
from generator.games.battletech.missiles.load import can_carry, compute_capacity, require_carrier
from generator.games.battletech.model.stores import BOMB, BOOK_STORES
from generator.model.house import HouseRules
from generator.model.text import pluralize
from generator.rules.calculation_log import CalculationLog
from generator.rules.form import Field, Section
from generator.rules.profile import Profile


def sections(profile: Profile, house: HouseRules) -> list[Section]:
    """Give a field for each store, if the craft has room for any."""
    unit = profile.unit
    figures = load_figures(house)
    if not can_carry(unit.design, figures):
        return []
    slots, capacity = compute_capacity(require_carrier(unit, figures), figures, CalculationLog())
    fields = {key: Field(("stores", key), store.name, "count") for key, store in figures.stores.items()}
    rare = [fields.pop(key) for key in BOOK_STORES if key != BOMB]
    usual = Section("Stores", list(fields.values()), pluralize(slots, "missile slot"))
    return [usual, Section("Other bombs, missiles and pods", rare, folded=True)] if capacity else []
