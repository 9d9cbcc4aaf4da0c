"""BattleTech designs in our own YAML."""
