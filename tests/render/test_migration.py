"""Templates that users have stored keep printing."""

import pytest

from generator.render.templates.files import migrate_template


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
