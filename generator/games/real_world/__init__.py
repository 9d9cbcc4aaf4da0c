"""Real-world armored vehicles for BattleTech."""
