"""BattleTech's designs and equipment in Total Warfare figures, which readers build and rulesets convert.

Start at `designs`, and then `equipment`.
"""
