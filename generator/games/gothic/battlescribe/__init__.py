"""Reads BattleScribe catalogues, and BattleScribe and New Recruit rosters, into rosters of our designs.

Start at `catalogue.py` or `roster.py`. Both finish each design in `amending.py`.
"""
