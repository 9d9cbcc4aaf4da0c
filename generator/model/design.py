"""What every design has, whatever its game."""

from fractions import Fraction
from typing import Self

from generator.model import limits
from generator.model.errors import Place
from generator.model.kinds import Kind
from generator.model.records import record


@record
class Design:
    """A unit as it is built, with no crew and no history."""

    kind: Kind
    chassis: str
    model: str = ""
    place: Place
    tons: Fraction | None = None
    year: int | None = None
    # Tells apart designs of one name in different catalogues.
    catalogue: str = ""
    # What it costs, in a game whose designs have a fixed price. A roster may give its own.
    points: int | None = None
    # As its file spells them. A roster may give others in their place.
    quirks: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        limits.check(len(self.name), limits.NAME_LENGTH, "characters in the name", self.place)

    @property
    def name(self) -> str:
        """The chassis and the model."""
        return f"{self.chassis} {self.model}".strip()

    @property
    def title(self) -> str:
        """The chassis as a card prints it."""
        return self.chassis

    @property
    def card_title(self) -> str:
        """The title that its own card has."""
        return self.title

    @property
    def names(self) -> tuple[str, ...]:
        """Every name by which a roster may ask for this design."""
        return (self.name,)

    def asked_for_as(self, name: str) -> Self:
        """Give the design as one who asks for it by this one of its names knows it."""
        return self
