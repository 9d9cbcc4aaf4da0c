"""A side's counters in space: its units, their vectors and their missile salvos."""

from collections.abc import Sequence

from generator.games.battletech.common.craft import shape_of
from generator.games.battletech.kinds import LANDERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.squadron.profile import SquadronProfile
from generator.games.battletech.space.weapons.bays import Bay
from generator.rules.counters import CounterSet, Piece
from generator.rules.profile import Profile

# Only these missiles can stay on the map from one turn to the next.
CAPITAL_MISSILE_BAYS = ("capital_missile", "tele_missile", "ar10")


def list_counter_sets(profiles: Sequence[Profile]) -> list[CounterSet]:
    """List the sets of counters that one side puts on the map."""
    craft = [profile for profile in profiles if isinstance(profile, SpaceProfile)]
    squadrons = [profile for profile in profiles if isinstance(profile, SquadronProfile)]
    moving = [profile for profile in profiles if profile.unit.design.kind is not BattleTechKind.STATION]
    return [
        CounterSet("craft", tuple(map(_make_craft_piece, craft))),
        CounterSet("squadrons", tuple(map(_make_squadron_piece, squadrons))),
        CounterSet("vectors", tuple(Piece(profile.title, number=profile.counter) for profile in moving)),
        CounterSet("salvos", _make_salvo_pieces(craft), is_numbered_through=True),
        CounterSet("compass", (Piece(),), is_shared=True),
    ]


def _make_craft_piece(profile: SpaceProfile) -> Piece:
    unit = profile.unit
    detail = unit.design.title if unit.name else profile.variant or profile.type_name
    art = _name_silhouette(unit.of(Craft).design)
    return Piece(profile.title, detail, art, profile.counter, profile.scale)


def _name_silhouette(design: Craft) -> str:
    return f"{shape_of(design)}_{design.kind.value}" if design.kind in LANDERS else design.kind.value


def _make_squadron_piece(profile: SquadronProfile) -> Piece:
    """Make a squadron's counter. It shows the fighters still in a bay too, since they may join it."""
    fighters = [member.unit for member in profile.members if not member.condition.is_destroyed]
    chassis = dict.fromkeys(fighter.design.title for fighter in fighters)
    return Piece(profile.title, ", ".join(chassis), f"flight_{len(fighters)}", profile.counter, profile.scale)


def _make_salvo_pieces(craft: Sequence[SpaceProfile]) -> tuple[Piece, ...]:
    """Make a counter for each capital missile bay, so that all can have a salvo in flight."""
    launchers = [bay for profile in craft for bay in profile.bays or () if _can_launch(bay)]
    return (Piece(),) * len(launchers)


def _can_launch(bay: Bay) -> bool:
    """Tell whether a bay can still launch capital missiles."""
    if bay.destroyed or bay.bay_class not in CAPITAL_MISSILE_BAYS:
        return False
    supplies = [supply for option in bay.options for supply in option.ammunition]
    # A bay whose design lists no ammunition still has its figures on the sheet.
    return not supplies or any(supply.left != 0 for supply in supplies)
