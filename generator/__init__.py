"""Print-ready cards and reference sheets for tabletop wargames. The Python API is `generator.api`."""
