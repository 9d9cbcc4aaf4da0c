import pytest

from tests.support.counters import pieces_of, sample, side_of

CRUISER = sample("tribune-cruiser")


def space(*units):
    return pieces_of("override-space", *units)


def missile_bays():
    (profile,) = side_of(CRUISER).profiles
    return [bay for bay in profile.bays if bay.scale == "capital" and not bay.direct_fire]


@pytest.mark.parametrize(
    ("design", "art", "scale"),
    [
        ("tribune-cruiser", "warship", "capital"),
        ("wayfarer-jumpship", "jumpship", "capital"),
        ("tollgate-station", "station", "capital"),
        ("cairn-dropship", "spheroid_dropship", "standard"),
        ("shearwater-dropship", "aerodyne_dropship", "standard"),
        ("wherry-assault-boat", "aerodyne_small_craft", "standard"),
        ("petrel", "fighter", "standard"),
    ],
)
def test_a_craft_has_the_silhouette_of_its_kind_and_its_scale_as_a_target(design, art, scale):
    (piece,) = space(sample(design, rules="override-space"))["craft"]
    assert (piece.art, piece.figure) == (art, scale)


def test_counters_and_vectors_keep_the_numbers_of_their_sheets_after_a_loss():
    units = [CRUISER | {"name": "Lost", "status": "destroyed"}, CRUISER | {"name": "Afloat"}]
    assert [profile.counter for profile in side_of(*units).profiles] == [1, 2]
    pieces = space(*units)
    assert [(piece.number, piece.name) for piece in pieces["craft"]] == [(2, "Afloat")]
    assert [(piece.number, piece.name) for piece in pieces["vectors"]] == [(2, "Afloat")]


def test_a_station_has_no_vector():
    assert space(sample("tollgate-station"))["vectors"] == ()


def test_a_squadron_shows_the_fighters_that_survive():
    fighters = [sample("petrel", count=2), sample("petrel", status="in_bay")]
    fighters.append(sample("lammergeier", status="destroyed"))
    (piece,) = space({"squadron": "Gold", "fighters": fighters})["squadrons"]
    assert (piece.name, piece.detail, piece.art) == ("Gold", "Petrel", "flight_3")


def test_each_half_of_a_split_squadron_has_its_own_counter():
    pieces = space({"squadron": "Gold", "fighters": [sample("petrel", count=8)]})["squadrons"]
    assert [piece.number for piece in pieces] == [1, 2]
    assert sum(int(piece.art.removeprefix("flight_")) for piece in pieces) == 8


def test_a_side_has_a_salvo_for_each_capital_missile_bay():
    assert len(missile_bays()) == 4
    salvos = space(CRUISER, CRUISER, sample("cairn-dropship"))["salvos"]
    assert len(salvos) == 8


def test_a_bay_that_is_destroyed_or_empty_launches_no_salvo():
    lost, empty = [bay.number for bay in missile_bays() if len(bay.options) == 1][:2]
    assert len(space(CRUISER | {"damage": {"bays": [lost], "ammunition": {empty: 0}}})["salvos"]) == 2
