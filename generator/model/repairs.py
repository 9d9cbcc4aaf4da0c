"""How much a repair between games restores."""

from enum import StrEnum


class Repair(StrEnum):
    """The values of `--repair`."""

    ARMOR = "armor"
    ALL = "all"
