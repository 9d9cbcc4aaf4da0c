"""Print-ready cards and reference sheets for tabletop wargames."""
