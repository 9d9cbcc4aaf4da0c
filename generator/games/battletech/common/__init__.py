"""What the BattleTech rulesets share."""
