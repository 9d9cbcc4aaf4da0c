"""A user's own words, quoted in a message."""

from collections.abc import Sequence

MOST_QUOTED = 20
QUOTED_LENGTH = 60


def quote_some(texts: Sequence[str]) -> str:
    """Quote the first of the texts, with commas between them, and count the rest."""
    quoted = ", ".join(f'"{text[:QUOTED_LENGTH]}"' for text in texts[:MOST_QUOTED])
    return f"{quoted} and {len(texts) - MOST_QUOTED:,} more" if len(texts) > MOST_QUOTED else quoted
