"""BattleTech: Override, by Death From Above Wargaming: ground and atmosphere."""
