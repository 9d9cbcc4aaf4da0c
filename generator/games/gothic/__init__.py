"""Battlefleet Gothic: its ships, their BattleScribe files and their rules. Start at `game.py`."""
