"""The `override.readings` section of a house rules file."""

from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from generator.games.battletech.override import play_readings as play
from generator.model.schema import AnyCase, Schema

DISTANCES = ("range_limits", "standing_up", "fighter_run", "probe_range", "lost_leg_move")


def _check_rising(limits: tuple[int, ...]) -> tuple[int, ...]:
    if any(near >= far for near, far in pairwise(limits)):
        raise ValueError("Each range must end beyond the one before it. Write them as [1, 3, 12, 21].")
    return limits


def _setting(description: str) -> Any:
    return Field(default=None, description=description)


Distance = Annotated[int, Field(ge=1, le=999)]
Limits = Annotated[tuple[Distance, ...], Field(min_length=4, max_length=5), AfterValidator(_check_rising)]
Modifier = Annotated[int, Field(ge=-8, le=8)]
Small = Annotated[int, Field(ge=0, le=20)]
Positive = Annotated[int, Field(ge=1, le=20)]
Face = Annotated[int, Field(ge=1, le=6)]


class ReadingsSchema(Schema):
    """Points of play on which our sources are unsure. One that is left out keeps our reading."""

    range_limits: Limits | None = _setting(
        "The farthest of point blank, short, medium and long range, and of extreme if it has an end."
    )
    distance_unit: Annotated[play.DistanceUnit, AnyCase] | None = _setting(
        "What distances are measured in. A hex stands for an inch; with `cm`, give each distance."
    )
    standing_up: Small | None = _setting("The Move that it costs a 'Mech to stand up.")
    fighter_run: Distance | None = _setting("The least that a fighter flies in a turn.")
    probe_range: Distance | None = _setting("The range of an active probe.")
    slowed_units_act_earlier: bool | None = _setting("Whether lost TMM changes a unit's place in a phase.")
    stood_still: Modifier | None = _setting("To hit, for an attacker that stood still.")
    ground_move: Modifier | None = _setting("To hit, for an attacker that used its ground move.")
    jumped: Modifier | None = _setting("To hit, for an attacker that jumped.")
    rear_shot: Annotated[play.RearShot, AnyCase] | None = _setting("Whose rear arc makes a shot 1 harder.")
    physical_skill: Annotated[play.PhysicalSkill, AnyCase] | None = _setting(
        "The skill that punches, kicks and melee weapons roll against."
    )
    missile_hits: Annotated[play.MissileHits, AnyCase] | None = _setting(
        "Whether a salvo lands in `groups`, or its base and each of its `dice` land apart."
    )
    missile_group: Positive | None = _setting("The damage in each of those groups.")
    cluster_scores: Face | None = _setting("The least roll at which a C die does its point.")
    mech_critical_on_two: bool | None = _setting(
        "Whether a location roll of 2 is a critical chance on a 'Mech."
    )
    damage_transfers: bool | None = _setting("Whether damage beyond a limb's last pip goes on to the torso.")
    hardened_pip: Positive | None = _setting(
        "The damage that a pip of hardened armor or reinforced structure takes."
    )
    weapon_critical: Annotated[play.WeaponCritical, AnyCase] | None = _setting(
        "Whether a weapon critical takes a whole `row` or one `weapon`."
    )
    limb_ammunition: Annotated[play.LimbAmmunition, AnyCase] | None = _setting(
        "Whether ammunition in a limb destroys the `unit` or only the `limb`."
    )
    lost_leg_move: Small | None = _setting("The Move of a biped or a ProtoMech that has lost a leg.")
    vehicle_destroyed_by: Annotated[play.LostLocations, AnyCase] | None = _setting(
        "Whether a vehicle is destroyed when `any` location has no structure, or only when `all` have none."
    )
    jump_heat: Small | None = _setting("The heat of a jump.")
    sinks_first: bool | None = _setting("Whether Sinks come off before the heat scale applies.")
    restart_below: Face | None = _setting("The heat below which a unit that has shut down restarts.")
    piloting_damage_in: Annotated[play.Period, AnyCase] | None = _setting(
        "Whether 10 damage in a `phase` or in a `round` forces a piloting check."
    )
    quirks: bool | None = _setting("Whether quirks are in play. If not, cards only name them.")
    abilities: bool | None = _setting("Whether pilots' abilities are in play. If not, cards only name them.")

    @model_validator(mode="after")
    def _check_centimetres(self) -> Self:
        missing = [name for name in DISTANCES if getattr(self, name) is None]
        if self.distance_unit == "cm" and missing:
            raise ValueError(f"Our own distances are in inches. With cm, give {', '.join(missing)} too.")
        return self
