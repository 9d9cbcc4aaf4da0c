"""How the design editor shows a real-world vehicle."""

from generator.games.real_world.design import ModernVehicle
from generator.games.real_world.schema import ArmorSchema
from generator.pipeline.customising.controls import (
    Control,
    EditorLabels,
    RecordList,
    build_controls,
    build_records,
)
from generator.pipeline.customising.editable import EditableDesign
from generator.pipeline.customising.form import DesignForm

SECTIONS = {"Movement": ("cruise", "flank", "motion"), "Armor": ("armor",)}
NEW_WEAPON = {"name": "New weapon", "damage": "2", "mount": "front"}


class RealWorldForm(DesignForm[ModernVehicle]):
    """The real-world vehicles' part of the design editor."""

    labels = EditorLabels(keys={"motion": "Moves by", "tons": "Tonnage"})
    sections = SECTIONS

    def list_controls(self, editable: EditableDesign[ModernVehicle], key: str) -> list[Control]:
        """Give the armor a field for each location."""
        if key == "armor":
            return build_controls(ArmorSchema, (key,), editable.data, self.labels)
        return super().list_controls(editable, key)

    def list_record_lists(self, editable: EditableDesign[ModernVehicle]) -> list[RecordList]:
        """Give the vehicle's weapons."""
        rows = build_records(editable, ("weapons",), self.labels)
        return [RecordList("weapons", "Weapons", rows, NEW_WEAPON)]
