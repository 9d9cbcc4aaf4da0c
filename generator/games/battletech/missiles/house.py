"""The `at2-missiles` section of a house rules file: the other side of each reading that moves the numbers."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from generator.games.battletech.missiles.figures import EXTREME, LONG, load_figures
from generator.model.errors import suggest
from generator.model.house import NO_HOUSE_RULES
from generator.model.schema import AnyCase, Count, Schema, Word


class MissileHouseRules(Schema):
    """A table's choice of readings, and its prices for stores."""

    thrust_loss: Annotated[Literal["always", "with_bombs"], AnyCase] = Field(
        "always", description="Whether missiles slow a craft `always`, or only `with_bombs` aboard."
    )
    opposed_roll: Annotated[Literal["dice", "margins"], AnyCase] = Field(
        "dice", description="Whether an opposed roll compares bare `dice`, or `margins` over Piloting."
    )
    dumb_fire_long_from: Annotated[int, Field(ge=13, le=15)] | None = Field(
        None, description="The first hex of a dumb-fire missile's long range. Normally 13."
    )
    extreme_range: Annotated[int, Field(ge=0, le=12)] | None = Field(
        None, description="The to-hit modifier at extreme range. Normally 8."
    )
    costs: dict[Word, Count] = Field({}, description="The price of any store, by its name.")

    @field_validator("costs")
    @classmethod
    def _check_stores(cls, costs: dict[str, int]) -> dict[str, int]:
        known = load_figures(NO_HOUSE_RULES).stores
        for name in costs:
            if name not in known:
                raise ValueError(f'There is no store "{name}". {suggest(name, known)}')
        return costs

    def amend(self, data: dict[str, Any]) -> None:
        """Write these choices into the contents of figures.yaml."""
        data["missiles_alone_slow"] = self.thrust_loss == "always"
        data["by_margins"] = self.opposed_roll == "margins"
        if self.dumb_fire_long_from is not None:
            data["stores"]["dumb_fire"]["missile"]["bands"][LONG][0] = self.dumb_fire_long_from
        if self.extreme_range is not None:
            data["range_modifiers"][EXTREME] = self.extreme_range
        for name, cost in self.costs.items():
            data["stores"][name]["cost"] = cost
