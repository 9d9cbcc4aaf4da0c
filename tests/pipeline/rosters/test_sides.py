from generator.pipeline.rosters.sides import number_namesakes


def test_a_sides_numbered_name_is_never_that_of_another():
    names = number_namesakes(["Raiders", "Raiders (2)", "Raiders"])
    assert names == ["Raiders", "Raiders (2)", "Raiders (3)"]
