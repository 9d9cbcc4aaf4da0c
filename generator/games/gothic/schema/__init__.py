"""Gothic's YAML: `designs.py` reads ships and commanders, and `export.py` writes them.

`choices.py` has the keys that Gothic adds to a roster's entry. All but `export.py` load pydantic.
"""
