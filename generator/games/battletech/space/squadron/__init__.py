"""Converts a force of fighters: from a `Unit` and its members to a `SquadronProfile` for each sheet.

Start with `convert.py`.
"""
