"""A record behaves as a frozen dataclass with keyword arguments does."""

from dataclasses import FrozenInstanceError, field, replace

import pytest

from generator.model.records import record


@record
class Boat:
    name: str
    berth: int = field(default=0, compare=False, repr=False)


@record
class Gunboat(Boat):
    guns: int = 1


def test_records_are_equal_by_their_class_and_the_fields_that_are_compared():
    assert len({Gunboat(name="Wasp"), Gunboat(name="Wasp", berth=4)}) == 1
    assert Gunboat(name="Wasp") != Gunboat(name="Wasp", guns=2)
    assert Gunboat(name="Wasp") != Boat(name="Wasp")


def test_a_record_is_replaced_and_never_changed():
    boat = Gunboat(name="Wasp")
    assert repr(replace(boat, guns=3)) == "Gunboat(name='Wasp', guns=3)"
    with pytest.raises(FrozenInstanceError):
        boat.guns = 3
