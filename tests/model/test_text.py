import pytest

from generator.model.text import alphanumeric_key, name_key


@pytest.mark.parametrize(("typed", "known"), [("ac 20", "AC/20"), ("lb_10x", "LB 10-X"), ("GROSS", "Groß")])
def test_only_letters_and_digits_count_in_the_name_of_an_item(typed, known):
    assert alphanumeric_key(typed) == alphanumeric_key(known)


@pytest.mark.parametrize(("typed", "known"), [("merlin  m-8", "Mĕrlín M–8"), ("Yak'Jo", "Yak’ Jo")])
def test_case_spacing_accents_and_typography_do_not_count_in_the_name_of_a_design(typed, known):
    assert name_key(typed) == name_key(known)


def test_punctuation_tells_designs_apart():
    assert name_key("Brock B-1") != name_key("Brock B-1+")
