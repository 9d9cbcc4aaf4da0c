"""What a file that is being written has no place for."""

from generator.formats.quoting import quote_some


class LeftOut:
    """Gathers what a file leaves out or changes, with the units concerned, to warn of each thing once."""

    def __init__(self, file_type: str) -> None:
        """Start with nothing left out. `file_type` opens the warnings, as "A .mul" does."""
        self._file_type = file_type
        self._units: dict[str, dict[str, None]] = {}

    def add(self, what: str, *whose: str) -> None:
        """Note something that the format cannot hold, such as "notes"."""
        self.say(f"{self._file_type} cannot hold {what}", *whose)

    def say(self, sentence: str, *whose: str) -> None:
        """Record any other warning, about some units or about the whole roster."""
        self._units.setdefault(sentence, {}).update(dict.fromkeys(whose))

    def warnings(self) -> tuple[str, ...]:
        """Word one warning for each thing that was recorded, with the units that it concerns."""
        said = self._units.items()
        return tuple(f"{text}: {quote_some(list(whose))}." if whose else f"{text}." for text, whose in said)
