"""Quirks and pilots' abilities. Each is a key as MegaMek spells it, then any value after a space."""

import re

from generator.model.document import to_keyword

# The keys that take a value, however their words are parted.
_WITH_VALUE = re.compile(
    r"((?:weapon.|env.)?specialist|range.master|human.tro|sandblaster|obsolete|\w+_\w+)[ :] *(.+)",
    re.IGNORECASE,
)


def spell_trait(text: str) -> str:
    """Spell a typed quirk or ability as MegaMek does: `Hot Dog` is `hot_dog`. A value stays as it is."""
    text = " ".join(text.split())
    if found := _WITH_VALUE.fullmatch(text):
        return f"{to_keyword(found[1])} {found[2]}"
    return to_keyword(text)
