from collections import Counter

import pytest

from tests.support import MEGAMEK, cards_of, pdf_pages, pips_on, profile_of, text_of, unit_at

pytestmark = pytest.mark.catalogue
FOLDERS = ("fighters", "smallcraft", "dropships", "jumpships", "warship", "spacestation")


def files(pattern="*.blk"):
    return [path for folder in FOLDERS for path in sorted((MEGAMEK / folder).rglob(pattern))]


def space(pattern):
    return profile_of(unit_at(files(pattern)[0]), "override-space")


def test_a_sample_of_designs_prints_each_weapon_once_and_all_its_pips():
    units = [unit for unit in map(unit_at, files()[::13]) if unit.design.kind != "conventional_fighter"]
    assert len({unit.design.kind for unit in units}) == 6
    for unit in units:
        profile = profile_of(unit, "override-space")
        cards = cards_of(profile)
        text, weapons = text_of(cards), list(unit.design.weapons())
        if profile.bays is None:
            assert sum(row.count for row in profile.weapons) == len(weapons), profile.name
        else:
            assert len(profile.bays) == len({mount.bay for mount, _ in weapons}), profile.name
            assert all(f" {bay.number} {bay.name}" in text for bay in profile.bays), profile.name
            assert text.count("· native heat") >= len({bay.arc for bay in profile.bays}), profile.name
        drives = sum(part.points for part in profile.jump.values())
        assert pips_on(cards) == sum(profile.armor.values()) + drives, profile.name
        assert pips_on(cards, square=True) == profile.structure["si"], profile.name


@pytest.mark.parametrize("pattern", ["Castrum*", "Leviathan II *", "*Pavise*"])
def test_the_largest_hulls_hold_their_pips_in_the_picture(pattern):
    profile = space(pattern)
    assert pips_on(cards_of(profile)[:1]) >= sum(profile.armor.values())
    assert "boxes follow" not in text_of(cards_of(profile))


def test_the_union_fits_one_sheet_and_carries_units_not_tons():
    union = space("Union (2708).blk")
    assert union.thresholds == {"nose": 18, "left": 18, "right": 18, "aft": 11}
    assert [hold.label for hold in union.carried][:2] == ["'Mechs 12 (4 doors)", "Fighters 2 (2 doors)"]
    assert len(cards_of(union)) == 1


def test_the_mckenna():
    mckenna = space("McKenna Battleship (2652).blk")
    assert [part.points for part in mckenna.jump.values()] == [37, 8]
    assert Counter(mckenna.armor.values()) == {50: 1, 63: 4, 36: 1}
    assert len(mckenna.arc_heat) == 8


def test_the_stuka():
    rows = {(row.name, row.arc): row.damage for row in space("Stuka STU-K5.blk").weapons}
    assert rows["LRM 20", "nose"] == ("2+M2 (7)",) * 3 + (0,)
    assert rows["Medium Laser", "aft"] == (4, 0, 0, 0)


def test_letter_and_a4_have_the_same_text(cardwright, tmp_path):
    design = files("McKenna Battleship (2652).blk")[0]
    for paper in ("letter", "a4"):
        assert cardwright("cards", design, "--paper", paper, "-o", f"{paper}.pdf").code == 0
    assert pdf_pages(tmp_path / "letter.pdf") == pdf_pages(tmp_path / "a4.pdf")
