"""Keeping the templates that users have stored working after a field is retired."""

import re

# Each field that format-1 templates could read, and the expression that now stands for it.
RETIRED_FIELDS = {"is_wordy": "false"}


def migrate_template(text: str) -> str:
    """Replace each use of a retired field. Lines keep their numbers, which errors cite."""
    for field, replacement in RETIRED_FIELDS.items():
        if field in text:
            # The whole path goes, such as `unit.ships[0].` before the field.
            text = re.sub(rf"(?<![\w.])\w+(?:\.\w+|\[\d+\])*\.{field}\b", replacement, text)
    return text
