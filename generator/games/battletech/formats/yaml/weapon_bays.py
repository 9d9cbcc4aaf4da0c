"""A large craft's weapons: each entry of a location's list is one bay."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

from pydantic import Field, ValidatorFunctionWrapHandler, WrapValidator

from generator.formats.yaml.loadout import allow_one_or_commas, expand_item_name
from generator.games.battletech.formats.bays import number_bays
from generator.games.battletech.formats.yaml.items import ItemList, ItemSchema, MountBuilder
from generator.games.battletech.formats.yaml.locations import ProblemLog
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.model.document import to_keyword
from generator.model.errors import KeyPath
from generator.model.messages import MessageCode, join_sentences
from generator.model.schema import Schema
from generator.model.text import humanize


class BayLine(NamedTuple):
    """A mount, and whether it is the first of a bay."""

    mount: Mount
    opens_bay: bool


class BaySchema(Schema):
    """One weapon bay."""

    bay: Annotated[ItemList, Field(min_length=1)] = Field(
        description="The weapons of one bay, with their ammunition and any Artemis."
    )
    rear: bool = Field(False, description="Whether the bay faces the rear.")
    spare_ammo: bool = Field(False, description="Whether it may hold ammunition that it cannot fire.")


def _expand_bay(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
    if isinstance(value, dict) and "bay" in map(to_keyword, value):
        return handler(value)
    if isinstance(value, list):
        return handler({"bay": value})
    return BaySchema.model_construct(bay=[ItemSchema.model_validate(expand_item_name(value))])


Bays = Annotated[
    list[Annotated[BaySchema, WrapValidator(_expand_bay)]],
    allow_one_or_commas(BaySchema | list[ItemSchema | str] | ItemSchema | str),
]


def _build_bay_lines(bay: BaySchema, location: str, path: KeyPath, builder: MountBuilder) -> list[BayLine]:
    """Build one bay's mounts, with the weapons first."""
    # A lone item is the whole bay, so its facing is the bay's.
    rear = bay.rear or (len(bay.bay) == 1 and bay.bay[0].rear)
    mounts = []
    for index, item in enumerate(bay.bay):
        for mount in builder.build(item, location, (*path, "bay", index)):
            mounts.append(mount._replace(rear=rear or mount.rear))
    mounts.sort(key=lambda mount: not isinstance(mount.item, Weapon))
    return [BayLine(mount, opens_bay=index == 0) for index, mount in enumerate(mounts)]


def _build_bay_mounts(bays: Iterable[tuple[BaySchema, str, KeyPath]], builder: MountBuilder) -> list[Mount]:
    """Build the mounts of every bay, number the bays, and refuse any that breaks the rules."""
    lines: list[BayLine] = []
    paths: list[KeyPath] = []
    with_spares: set[KeyPath] = set()
    for bay, location, path in bays:
        if bay.spare_ammo:
            with_spares.add(path)
        written = _merge_ammunition(_build_bay_lines(bay, location, path, builder))
        lines += written
        paths += [path] * len(written)
    mounts = number_bays(lines)
    _check_bays(list(zip(mounts, paths, strict=True)), with_spares, builder.log)
    return mounts


def _merge_ammunition(lines: list[BayLine]) -> list[BayLine]:
    """Give a bay one magazine for each kind of ammunition."""
    rounds: dict[Mount, int] = defaultdict(int)
    for mount, _ in lines:
        if isinstance(mount.item, Ammo):
            rounds[mount._replace(shots=None)] += mount.rounds
    weapons = [line for line in lines if isinstance(line.mount.item, Weapon)]
    gear = [line for line in lines if not isinstance(line.mount.item, Weapon | Ammo)]
    magazines = [BayLine(mount._replace(shots=shots), opens_bay=False) for mount, shots in rounds.items()]
    return [*weapons, *magazines, *gear]


def _check_bays(mounts: list[tuple[Mount, KeyPath]], with_spares: set[KeyPath], log: ProblemLog) -> None:
    """Refuse weapons that cannot share the bay that lists them, and ammunition that their bay cannot fire."""
    weapons: dict[int | None, set[Weapon]] = defaultdict(set)
    bays_made: dict[tuple[str, KeyPath], set[int | None]] = defaultdict(set)
    for mount, path in mounts:
        if isinstance(mount.item, Weapon):
            weapons[mount.bay].add(mount.item)
            bays_made[mount.location, path].add(mount.bay)
    for (location, path), made in bays_made.items():
        if len(made) > 1:
            cause = f"These weapons of the {humanize(location)} cannot share a bay."
            rule = "A bay has one class of weapon, one facing and at most 70 capital (700 standard) damage."
            log.refuse(path, cause, join_sentences(rule, MessageCode.SPLIT_BAY(bays=len(made))))
    excused = with_spares | {path for (_, path), made in bays_made.items() if len(made) > 1}
    for mount, path in mounts:
        if (
            isinstance(mount.item, Ammo)
            and path not in excused
            and not any(map(mount.item.fits, weapons[mount.bay]))
        ):
            remedy = 'Give "shots" to the weapon, or list both under one "bay".'
            log.refuse(path, f"{mount.item.name} is not in a bay that can fire it.", remedy)
