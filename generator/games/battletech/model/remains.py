"""What is left of a BattleTech design after damage, in Total Warfare figures."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.mech_damage import lost_locations


class Remains(NamedTuple):
    """What damage has left of a design. Whatever it does not mention is whole."""

    # Points left, by the locations of a roster's `armor_left` and `structure_left`.
    armor: Mapping[str, int] = {}
    structure: Mapping[str, int] = {}
    # The indexes in the design's mounts of all that no longer works.
    lost_mounts: frozenset[int] = frozenset()
    heat_sinks: int | None = None
    engine_hits: int = 0
    # Walking or cruising MP, or safe thrust. Lost jets and boosters are among the `lost_mounts`.
    mp_lost: int = 0
    can_jump: bool = True
    # The indexes of the bins that are known to be the empty ones.
    spent_bins: frozenset[int] = frozenset()
    # By the `key` of each `AmmunitionStock`.
    rounds_left: Mapping[str, int] = {}

    def find_lost_locations(self, design: BattleTech) -> set[str]:
        """Give the locations with no structure left, and any limbs of a 'Mech that hung from them."""
        if isinstance(design, Mech):
            return lost_locations(design, self.structure)
        return {location for location, points in self.structure.items() if not points}


WHOLE = Remains()
