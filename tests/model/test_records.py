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


@pytest.mark.parametrize("given", [{}, {"name": "Wasp", "sails": 2}])
def test_a_missing_or_unknown_field_is_refused(given):
    with pytest.raises(TypeError):
        Gunboat(**given)


def test_each_record_has_a_list_of_its_own_and_is_checked_once_made():
    @record
    class Convoy:
        boats: list = field(default_factory=list)

        def __post_init__(self):
            self.boats.append("escort")

    assert [Convoy().boats, Convoy().boats] == [["escort"], ["escort"]]
