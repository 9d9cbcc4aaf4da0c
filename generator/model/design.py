"""What every design has, whatever its game."""

from dataclasses import dataclass
from fractions import Fraction

from generator.model import limits
from generator.model.errors import Place
from generator.model.kinds import Kind


@dataclass(frozen=True, kw_only=True)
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
    def names(self) -> tuple[str, ...]:
        """Every name by which a roster may ask for this design."""
        return (self.name,)
