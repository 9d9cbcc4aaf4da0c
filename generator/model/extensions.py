"""What the rulesets add to our YAML. The readers may not import the rules, so they are handed this."""

from collections.abc import Iterable, Mapping


class Extensions(dict[str, str]):
    """Each added kind of design, and where its schema is, as `module:Class`."""

    def __init__(self, designs: Mapping[str, str], choices: Iterable[str] = ()) -> None:
        super().__init__(designs)
        # Likewise the schemas of the keys that rulesets add to a roster's entries.
        self.choices = tuple(choices)
