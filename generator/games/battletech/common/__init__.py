"""What the BattleTech rulesets share: a unit's condition, weapon profiles, movement, heat and transport.

Start with `condition.py`, which turns a roster's damage into the boxes that a card crosses off.
"""
