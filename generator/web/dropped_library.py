"""The library with the dropped designs ahead of it."""

from collections.abc import Sequence

from generator.pipeline.library.names import Library
from generator.pipeline.library.tier import Tier
from generator.pipeline.sources import LazyFile


def with_dropped(library: Library, files: Sequence[LazyFile]) -> Library:
    """Give a library in which a name means the last sound design of that name among `files`."""
    # An empty index would count as a folder of the user's, and change the advice for an unknown name.
    dropped = library.with_files(files).tiers[0] if files else Tier([])
    sound = [entry for entry in dropped.entries if not entry.fault]
    newest = {(entry.name, entry.catalogue): entry.file for entry in sound}
    dropped.entries = [entry for entry in sound if newest[entry.name, entry.catalogue] == entry.file]
    return Library([dropped, *library.tiers])
