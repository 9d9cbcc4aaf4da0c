"""Templates that users have stored keep printing."""

import shutil
from pathlib import Path

import pytest

from generator.render.layout import Layout
from generator.render.migration import migrate_template
from generator.rules.registry import view_of
from tests.support import DESIGNS, profile_of, text_of, unit_at


def test_a_stored_gothic_template_still_prints_its_legend_once(tmp_path):
    shutil.copytree(Path(__file__).parent / "format_1", tmp_path / "bfg")
    ship = profile_of(unit_at(DESIGNS / "gothic" / "lantern-cruiser.yaml"))
    text = text_of(Layout(tmp_path).cards("bfg/ship.yaml", {"unit": view_of(ship)}))
    assert (text.count("Victory points:"), text.count("Repair:")) == (1, 1)


@pytest.mark.parametrize(
    ("stored", "migrated"),
    [
        ("when: not unit.is_wordy or x\nsays: y", "when: not false or x\nsays: y"),
        ('says: "{{ 1 if unit.ships[0].is_wordy else 2 }}"', 'says: "{{ 1 if false else 2 }}"'),
        ("with: {is_wordy: unit.is_wordy_too}", "with: {is_wordy: unit.is_wordy_too}"),
    ],
)
def test_only_the_retired_field_reads_as_false(stored, migrated):
    assert migrate_template(stored) == migrated
