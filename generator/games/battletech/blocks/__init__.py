"""The blocks that only BattleTech's templates use."""
