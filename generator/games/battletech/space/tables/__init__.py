"""Loads the figures of the space rules from the YAML files here, and applies house rules.

Start with `constants.py`. `house.py` loads pydantic, so only a run with a house rules file imports it.
"""
