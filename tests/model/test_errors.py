from generator.model.errors import suggest


def test_a_misspelled_word_gets_the_nearest_one():
    assert suggest("engnie", ["engine", "gyro"]) == 'Did you mean "engine"?'


def test_a_wrong_number_gets_every_choice_and_no_lookalike():
    assert suggest("19", ["1", "2"]) == "Use one of: 1, 2."
