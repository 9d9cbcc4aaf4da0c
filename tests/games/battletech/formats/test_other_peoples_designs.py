"""Designs from outside MegaMek's catalogue of 2025."""

from contextlib import suppress
from zipfile import ZipFile

import pytest

from generator.model.errors import CardwrightError
from tests.support.paths import MEGAMEK
from tests.support.units import unit_of

pytestmark = pytest.mark.catalogue


def read_archive(name):
    designs = []
    with ZipFile(MEGAMEK.parent / "other-tools" / name) as archive:
        for member in archive.namelist():
            with suppress(CardwrightError):
                designs.append(unit_of(archive.read(member), member).design)
    return designs


def has_unknown(design, what=""):
    return any(f"Unknown {what}" in warning or "not a known type" in warning for warning in design.warnings)


def test_every_export_of_solaris_skunk_werks_is_read_with_nothing_unknown():
    designs = read_archive("ssw-exports.zip")
    assert len(designs) == 229
    assert not [design.name for design in designs if has_unknown(design)]


def test_most_old_and_fan_made_designs_are_read():
    designs = read_archive("old-and-fan.zip")
    assert len(designs) >= 280
    assert sum(has_unknown(design, "equipment") for design in designs) <= 45


def test_the_units_of_2026_print_and_the_building_is_named(cardwright):
    files = sorted((MEGAMEK.parent / "megamek-2026").glob("*.blk"))
    results = [cardwright("cards", str(file), "-o", f"{number}.pdf") for number, file in enumerate(files)]
    [refused] = [result for result in results if result.code]
    assert len(results) == 10
    assert "is a building" in refused.err
    assert not any("warning" in result.err for result in results)
