"""What Battlefleet Gothic adds to the library."""

from generator.model.design import Design
from generator.pipeline.library.support import LibrarySupport


class GothicLibrary(LibrarySupport):
    """Lists each ship and commander with its points."""

    def count_points(self, design: Design) -> int | None:
        """Give what a design costs with its standard options."""
        # Every game's support is loaded to list a folder, which needs none of the rules.
        from generator.games.gothic.facts import count_points

        return count_points(design)
